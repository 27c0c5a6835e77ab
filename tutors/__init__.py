"""Who teaches: providers, practice tutors, prompts, experiments and assignment."""
