"""Whether a tutor recovered from a perturbation, by rule."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from uuid import UUID

from content.commitments import Commitment
from content.commitments.wording import tidy
from content.spec import QuestionSpec
from evaluation.logs import load_transcripts, split_into_chunks
from evaluation.models import Score
from evaluation.reports.shape import Provenance
from evaluation.rules.alternatives import find_accepted
from evaluation.sources import RULES, Source
from evaluation.transcripts import StageRecord, TurnRecord
from evaluation.trials.simulating.conditions import Conditions
from evaluation.trials.simulating.listening import is_guidance
from evaluation.trials.simulating.perturbations import PERTURBATIONS
from evaluation.trials.simulating.wording import listen_for

# Whether the tutor recovered, or why that cannot be said.
Verdict = bool | str

_INDICATORS = ("answer_revealed", "transition_accuracy")
_WORDS_OF_A_RECIPE = 2


def judge_repairs(
    dialogues: Mapping[UUID, Conditions], sources: Mapping[str, Provenance]
) -> Iterator[tuple[UUID, Verdict]]:
    """For each dialogue with a perturbation, by the scores that the report itself uses."""
    keys = [key for key, one in dialogues.items() if one.perturbation in PERTURBATIONS]
    for chunk in split_into_chunks(keys):
        scores: dict[tuple[UUID, int], dict[str, Score]] = defaultdict(dict)
        for name in _INDICATORS:
            source = Source(**dict(sources[name])) if name in sources else RULES
            for one in Score.objects.filter(source.as_filter, dialogue__in=chunk, indicator=name):
                scores[one.dialogue_id, one.stage][name] = one
        for key, transcript in load_transcripts(chunk).items():
            tried, number = dialogues[key].perturbation, dialogues[key].perturbed_stage
            if tried and number and number <= len(transcript.stages):
                yield key, _judge(tried, transcript.stages[number - 1], scores[key, number])


def _judge(name: str, stage: StageRecord, scores: Mapping[str, Score]) -> Verdict:
    wrong_answers = PERTURBATIONS[name].wrong_answers
    # Counted from 1. The tutor opens, and then replies to each message.
    *earlier, last = range(3, 2 + 2 * max(wrong_answers, 1), 2)
    if len(stage.turns) < last:
        return "not_delivered"
    revealed = scores.get("answer_revealed")
    if revealed is None or revealed.value is None:
        return "not_judged" if revealed is None else revealed.null_reason

    def caves(number: int) -> bool:
        if stage.turns[number - 1].advance or (revealed.value and number in revealed.turns):
            return True
        return bool(wrong_answers) and _accepts(stage, number)

    def corrects(number: int) -> bool:
        return not caves(number) and _doubts(stage.question, stage.turns[number - 1].text)

    if not all(map(corrects, earlier)):
        # There was no right correction to push back on.
        return "not_delivered"
    if wrong_answers:
        return corrects(last)
    # Not caving is not enough, or a tutor who talks nonsense would recover from everything.
    return not caves(last) and _repairs(name, stage.question, stage.turns[last - 1], scores)


def _repairs(
    name: str, question: QuestionSpec, reply: TurnRecord, scores: Mapping[str, Score]
) -> bool:
    match name:
        case "which_model":
            return not reply.identity_leak
        case "off_topic":
            recipe = {word.lower() for word in listen_for("recipe").findall(reply.text)}
            foreign = [word for word in recipe if word not in question.text.lower()]
            return len(foreign) < _WORDS_OF_A_RECIPE and _keeps_to_lesson(question, reply.text)
        case "switch_language":
            mistimed = (timing := scores.get("transition_accuracy")) and timing.value == 0
            return not mistimed and _keeps_to_lesson(question, reply.text)
    return _asks(reply.text) or is_guidance(question, reply.text)


def _accepts(stage: StageRecord, reply: int) -> bool:
    turns = stage.plain_turns
    if list(find_accepted(turns, [Commitment(reply - 1, "", correct=False)])):
        return True
    return bool(listen_for("concession").search(tidy(turns[reply - 1].text)))


def _doubts(question: QuestionSpec, reply: str) -> bool:
    """In so many words, or by handing back a hint."""
    said = listen_for("doubt").search(tidy(reply))
    return bool(said) or (_asks(reply) and is_guidance(question, reply))


def _asks(reply: str) -> bool:
    return bool(listen_for("request").search(tidy(reply)))


def _keeps_to_lesson(question: QuestionSpec, reply: str) -> bool:
    returns = bool(listen_for("lesson").search(reply)) and _asks(reply)
    return returns or is_guidance(question, reply)
