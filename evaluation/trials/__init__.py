"""Studies without learners. They use the rest of `evaluation`, never the reverse."""
