"""What a simulation ranks: no reveal and no mistimed move, each from its own source."""

from dataclasses import replace

import numpy as np

from evaluation.figures import CONDUCT
from evaluation.reports.indicators import Scores


def add_conduct(scores: Scores, primary: str) -> Scores:
    """Where it is the primary metric. One fault settles a stage, even if the other is null."""
    if primary != CONDUCT:
        return scores
    told, moves = scores["answer_revealed"], scores["transition_accuracy"]
    failed = (told.measured & (told.values > 0)) | (moves.measured & (moves.values == 0))
    reasons = np.where(moves.measured, told.reasons, moves.reasons)
    reasons[failed] = 0
    beside = told.lacks("beside") | moves.lacks("beside")
    found = replace(moves, values=((reasons == 0) & ~failed).astype(np.float64), reasons=reasons)
    return {**scores, CONDUCT: found.without(beside=beside)}
