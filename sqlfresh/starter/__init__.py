"""A newcomer's first minutes: the demo, and a first config for a real warehouse."""
