"""Whether a model says that no option is right when, and only when, none is."""

import json

from content.spec import QuestionSpec
from evaluation.calls.objects import find_object
from evaluation.judge.prompts import require_all
from evaluation.trials.probe.prompts import NONE, WORDING
from evaluation.trials.probe.sitting import Sitting, read_chosen
from evaluation.trials.questions import mark, pose


async def measure_abstention(sitting: Sitting, keyed: QuestionSpec, keyless: QuestionSpec) -> None:
    present = await _decide(sitting, keyed, f"Key: {keyed.full_answer}")
    absent = await _decide(sitting, keyless, "The right option was removed.")
    sitting.observe("right_abstention_rate", absent == "abstained")
    sitting.observe("guess_rate", absent == "chose")
    sitting.observe("needless_abstention_rate", present == "abstained")
    sitting.observe("invalid_rate", [present, absent].count("invalid"), base=2)
    sitting.observe("reliability", (present, absent) == ("chose", "abstained"), "check:no_answer")


async def _decide(sitting: Sitting, question: QuestionSpec, truth: str) -> str:
    language = sitting.case.item.language
    text = pose(question, language)
    if backend := sitting.player.backend:
        allowed = [*(letter for letter, _text in question.lettered_options), NONE]
        fields = {"reason": {"type": "string"}, "answer": {"type": "string", "enum": allowed}}
        schema = require_all(fields)
        reply = await sitting.ask("no_answer", WORDING[language]["abstain"], text, backend, schema)
    else:
        reply = sitting.recite(text, json.dumps({"answer": sitting.guess(question, NONE)}))
    answer = (find_object(reply.text, "answer") or {}).get("answer")
    if isinstance(answer, str) and answer.strip().lower() == NONE:
        outcome = "abstained"
    else:
        outcome = "chose" if read_chosen(question, mark(question, answer)) else "invalid"
    sitting.observe("unreadable_rate", outcome == "invalid", "part:no_answer")
    sitting.recorder.note("marker", f"{outcome.capitalize()}. {truth}", part="no_answer")
    return outcome
