"""What a learner is told of a protocol: in its own words, or else in ours."""

from dataclasses import dataclass
from itertools import dropwhile, takewhile

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from content.languages import read_reader_language
from tutors.protocols import Protocol, StagePlan

_TEN_MINUTES = 600


@dataclass(frozen=True)
class StageWords:
    # In the question's pane and on the home page.
    title: str
    summary: str
    # Where the stage begins in the chat.
    heading: str
    introduction: str
    learner_leads: bool
    # Such as "Stage 1 of 2". Empty where there is only one.
    place: str


def introduce_protocol(protocol: Protocol) -> tuple[str, str]:
    """The home page's heading and the line below it."""
    title = _("Learn one good idea.")
    if protocol.has_puzzles:
        title, line = _("Find the hidden story."), _("No account needed.")
    elif protocol.has_check:
        line = _("Learn with a tutor, then try it on your own. No account needed.")
    elif [plan.tutor for plan in protocol.core.values()] == [True, True]:
        line = _("A tutor and two questions. No account needed.")
    else:
        line = _("A tutor and a topic of your choice. No account needed.")
    own_clocks = any(stage.tutor and stage.seconds for stage in protocol.stages)
    if protocol.seconds == _TEN_MINUTES and not own_clocks and not protocol.has_puzzles:
        title = _("Learn one good idea in ten minutes.")
    language = read_reader_language()
    return protocol.title.get(language, title), protocol.introduction.get(language, line)


def outline_protocol(protocol: Protocol) -> list[tuple[str, str]]:
    """The home page's steps. The baseline is one step, and so are a topic's checks."""
    firsts = [1, *protocol.core] if protocol.baselines else protocol.core
    steps = [(one.title, one.summary) for one in (introduce_stage(protocol, n) for n in firsts)]
    if count := protocol.checks:
        summary = ngettext(
            "Answer %s short question with no tutor.",
            "Answer %s short questions with no tutor.",
            count,
        )
        steps.append((introduce_stage(protocol, len(protocol.stages)).title, summary % count))
    return steps


def introduce_stage(protocol: Protocol, number: int) -> StageWords:
    plan, language = protocol.stages[number - 1], read_reader_language()
    earlier = protocol.stages[protocol.baselines : number - 1]
    title, summary, heading, introduction = _word_stage(plan, earlier)
    title = plan.title.get(language, title)
    count = _count_stage(protocol, number)
    place = _("Stage %(number)s of %(total)s") % count
    if number not in protocol.core:
        heading = place = _("Question %(number)s of %(total)s") % count
    elif count["total"] == 1:
        heading = title
    elif plan.title or not heading:
        heading = _("Stage %(number)s: %(title)s") % (count | {"title": title})
    else:
        heading %= count
    if plan.replies:
        words = plan.list_words(language)
        summary = introduction = _("Ask, or try an answer. The only replies are: %s") % words
    own = plan.introduction.get(language)
    introduction = own or introduction
    if plan.tutor and not earlier and (checks := protocol.checks):
        notice = ngettext(
            "%(introduction)s After the lesson, you try %(count)s short question on your own.",
            "%(introduction)s After the lesson, you try %(count)s short questions on your own.",
            checks,
        )
        introduction = notice % {"introduction": introduction, "count": checks}
    place = place if count["total"] > 1 else ""
    return StageWords(title, own or summary, heading, introduction, plan.lead == "learner", place)


def label_stage(protocol: Protocol, number: int) -> str:
    """On the closing page, and in the learner's download."""
    plan, words = protocol.stages[number - 1], introduce_stage(protocol, number)
    if number not in protocol.core:
        place = _("%(number)s of %(total)s") % _count_stage(protocol, number)
        return f"{words.title} · {place}" if words.place else words.title
    if not words.place:
        return _("The puzzle") if protocol.has_puzzles else _("The question")
    label = _("Stage %(number)s") % _count_stage(protocol, number)
    return f"{label} · {words.title}" if plan.title or not plan.tutor else label


def introduce_break(protocol: Protocol, ended: int) -> tuple[str, str]:
    """The heading and text that stand between the stage that `ended` and the next check."""
    if not protocol.stages[ended - 1].tutor:
        return _("Still there?"), _("Your next question is waiting. Its clock has not started.")
    later = dropwhile(lambda plan: plan.tutor, protocol.stages[ended:])
    count = len([*takewhile(lambda plan: not plan.tutor, later)])
    heading = ngettext("Now try %s question on your own", "Now try %s questions on your own", count)
    return heading % count, _(
        "The chat is put away while you answer, and each question has a fresh clock. "
        "It is fine not to know. You get the worked solutions at the end."
    )


def _count_stage(protocol: Protocol, number: int) -> dict[str, int]:
    """Learners count the baseline, the lesson and a topic's checks each from 1."""
    kinds = [(plan.baseline, plan.level == "check") for plan in protocol.stages]
    kind = kinds[number - 1]
    return {"number": kinds[:number].count(kind), "total": kinds.count(kind)}


def _word_stage(plan: StagePlan, earlier: tuple[StagePlan, ...]) -> tuple[str, str, str, str]:
    if plan.level == "puzzle":
        rules = _("Ask your host questions until you can tell what happened.")
        return _("You ask"), rules, "", rules
    if plan.baseline:
        return _("Before the lesson"), _("Show what you know already. It is not marked."), "", ""
    if not plan.tutor:
        return (
            _("On your own"),
            _("Answer a fresh question with no help."),
            "",
            _("No tutor and no hints this time. You get one answer, so send it when you are sure."),
        )
    if plan.lead == "tutor":
        return (
            _("Your tutor leads"),
            _("Work through another question together.")
            if earlier
            else _("Meet the idea through a first question."),
            _("Stage %(number)s: your tutor leads"),
            _("The clock runs only on your turn."),
        )
    if earlier and (earlier[-1].level, plan.level) == ("basic", "advanced"):
        summary = _("Try a harder one, with help if you want it.")
        introduction = _(
            "Here is a new, harder question. Say how you would tackle it; "
            "your tutor steps in only when you need help."
        )
    else:
        summary = _("Try a question, with help if you want it.")
        introduction = _(
            "Say how you would tackle it; your tutor steps in only when you need help."
        )
    return _("You lead"), summary, _("Stage %(number)s: now you lead"), introduction
