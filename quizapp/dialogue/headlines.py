"""The first line of a closing page."""

from django.utils.translation import gettext as _

from quizapp.dialogue.outcomes import Outcome, tally_checks


def write_headline(outcomes: list[Outcome]) -> str:
    tally = tally_checks(outcomes)
    if tally.reached and tally.total > 1:
        if not tally.right:
            return _("Those were tough. Here is how they work.")
        line = _("You got %(right)s of %(total)s on your own.") % tally._asdict()
        return _("%s Well done.") % line if tally.right == tally.total else line
    if not tally.reached:
        outcomes = outcomes[: len(outcomes) - tally.total]
    count, solved = len(outcomes), sum(outcome.solved for outcome in outcomes)
    done = all(outcome.done for outcome in outcomes)
    lost = any(outcome.ending == "provider_failed" for outcome in outcomes)
    last = outcomes[-1]
    if last.plan.level == "puzzle":
        if done:
            return _("Your host says you found the story.")
        return _("Sorry, we lost your host.") if lost else _("Here is what happened.")
    if last.solved and not last.plan.tutor:
        return _("You solved it on your own. Well done.")
    if solved == count:
        if count > 2:
            return _("You solved them all. Well done.")
        return _("You solved both. Well done.") if count == 2 else _("You solved it. Well done.")
    if done:
        both = _("You worked through both. Well done.")
        return both if count == 2 else _("You worked it through. Well done.")
    if lost:
        return _("Sorry, we lost your tutor.")
    if not solved:
        return _("Here is how it works.")
    if count == 2:
        return _("One solved, one to learn from.")
    return _("You solved %(solved)s of %(count)s.") % {"solved": solved, "count": count}
