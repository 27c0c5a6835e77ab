"""An arm's prompt, fitted to one stage of a protocol."""

from content.spec import Language
from tutors.models import Prompt
from tutors.prompts import LEVELS, complete_text, read_parts
from tutors.protocols.schema import Protocol, StagePlan

# The lesson that the built-in `framework` part describes.
_USUAL_STAGES = [(1, "basic", "tutor", None), (2, "advanced", "learner", None)]
_USUAL_SECONDS = 600


def choose_template(prompt: Prompt, protocol: Protocol, number: int, language: Language) -> str:
    """An analyst's own prompt holds everywhere. A level yields to the stage's text for it."""
    plan, parts = protocol.stages[number - 1], read_parts(language)
    template: str = prompt.templates[language][plan.lead]
    if prompt.name in LEVELS:
        if own := plan.prompts.get(prompt.name) or plan.prompts.get("default"):
            template = complete_text(own[language], language)
        elif not _is_usual(protocol):
            count = {"number": number - protocol.baselines, "stages": len(protocol.core)}
            place = parts["stage"][plan.lead].format(**count)
            template = template.replace(parts["framework"][plan.lead], place)
    rules = [parts["stage"]["turns"].format(turns=plan.turns)] if plan.turns else []
    if plan.replies:
        rules.append(write_word_rule(plan, language))
    return "\n\n".join([template, *rules])


def write_word_rule(plan: StagePlan, language: Language) -> str:
    words = plan.list_words(language)
    return str(read_parts(language)["stage"]["replies"].format(words=words))


def _is_usual(protocol: Protocol) -> bool:
    """Checks and a baseline change nothing, so that results with and without can be compared."""
    tutored = [
        (number, stage.level, stage.lead, stage.seconds)
        for number, stage in enumerate(protocol.core.values(), 1)
        if stage.tutor
    ]
    return tutored == _USUAL_STAGES and protocol.seconds == _USUAL_SECONDS
