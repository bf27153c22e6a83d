"""What scans have stored: runs, results, events and where each source stands."""
