"""Joining a school's table of marks to an experiment's learners."""
