"""What all SQL engines share: reads as steps, the pool, the planner, MAX and names."""
