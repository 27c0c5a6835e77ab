"""Calling a model many times with nobody waiting: retries, pacing and a spending cap."""
