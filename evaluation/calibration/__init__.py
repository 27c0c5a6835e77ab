"""How far rules and judges agree with people. It loads numpy: keep it out of the server."""

from evaluation.calibration.measuring import choose_dialogues, measure_agreement
from evaluation.calibration.shape import Agreement, Calibration

__all__ = ["Agreement", "Calibration", "choose_dialogues", "measure_agreement"]
