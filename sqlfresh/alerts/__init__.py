"""Takes events from incidents to sinks.

`routing`, `damping` and `messages` decide, as pure functions, what each sink is told. `queueing`
runs them in the transaction that stores a scan, and `delivery` then empties the outbox.
"""
