"""The report of a trial, from its observations and its kind's layout."""
