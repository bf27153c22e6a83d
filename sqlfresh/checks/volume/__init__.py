"""The volume check: written bounds on a row count, and a learned expectation for each day."""
