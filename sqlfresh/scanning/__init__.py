"""A scan, step by step: resolve, read, judge, record and deliver."""
