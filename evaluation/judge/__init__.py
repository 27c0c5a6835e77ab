"""A model as judge: its rubrics, prompts, verdicts and runs."""
