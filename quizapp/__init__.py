"""The lesson: learners, dialogues, the quiz state machine, its socket and pages."""
