"""A judge's rate, corrected by people's labels on a random sample of the same stages."""

import numpy as np
from numpy.typing import NDArray

from evaluation.stats.blends import blend
from evaluation.stats.rates import ALPHA, Floats, Integers, Rate, weigh_evidence


def correct_rate(
    judged: Floats, human: Floats, learners: Integers, unreached: NDArray[np.bool_] | None = None
) -> Rate | None:
    """The rate that people would have found, by prediction-powered inference. None with no label.

    The arrays have an entry for each stage: the judge's 0 or 1, and the person's, which is NaN
    outside the random sample. `unreached` marks stages that are 0 for certain and never sampled.

    With 0/1 verdicts the power-tuned estimate (PPI++) is a sum of rates: how often people say yes
    where the judge did, and where it did not, each weighted by its share of all stages. So labels
    that all agree with the judge still leave the doubt that belongs to their number.
    """
    reached = np.ones(len(judged), dtype=bool) if unreached is None else ~unreached
    labelled = reached & ~np.isnan(human)
    if not labelled.any():
        return None
    groups = [labelled & (judged == 1), labelled & (judged == 0)]
    terms = []
    if all(group.any() for group in groups):
        after_yes, after_no = (weigh_evidence(human[g], learners[g]) for g in groups)
        yes = weigh_evidence(judged, learners)
        no = float(np.mean(reached & (judged == 0)))
        mean, base = yes.mean * after_yes.mean + no * after_no.mean, after_no
        terms += [(yes.mean, after_yes), (no, after_no), (after_yes.mean - after_no.mean, yes)]
    else:
        # The sample met only one of the judge's verdicts, so cannot show what they are worth.
        base = weigh_evidence(human[labelled], learners[labelled])
        mean = float(reached.mean()) * base.mean
        terms.append((float(reached.mean()), base))
    if not reached.all():
        terms.append((base.mean, weigh_evidence(reached.astype(np.float64), learners)))
    down, up = blend(terms).reach(ALPHA, "wilson")
    return Rate(min(mean, 1), max(mean - down, 0), min(mean + up, 1))
