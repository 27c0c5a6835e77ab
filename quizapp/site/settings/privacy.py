"""What is kept of learners, and for how long."""
