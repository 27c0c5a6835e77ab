"""What happened: transcripts, scores, statistics and reports."""
