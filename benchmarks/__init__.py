"""Speed figures, from real processes on loopback. docs/performance.md has the method and the results."""
