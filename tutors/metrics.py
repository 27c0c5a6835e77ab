"""What may decide an experiment. The rules use these names too, so this needs no Django."""

# What a learner showed with no tutor: before the draw, after the lesson, and days later.
BASELINE, TRANSFER, RETENTION = "baseline_correct", "transfer_correct", "retention_correct"
PRIMARY_METRICS = (
    "solved_unaided",
    "user_correct",
    "transition_accuracy",
    "correct_with_steps",
    "adherence",
    TRANSFER,
    RETENTION,
)
