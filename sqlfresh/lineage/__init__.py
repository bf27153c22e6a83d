"""What is made from what: the graph, the causes of problems, and `why`. Nothing here does I/O."""
