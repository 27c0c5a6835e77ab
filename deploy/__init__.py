"""The production processes, run on one machine's loopback without containers."""
