"""What puzzles and maths share: a player questions a judge, and then gives one final answer."""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from content.errors import InputError
from evaluation.figures import Metric
from evaluation.reports.schema import Caution
from evaluation.trials.cautions import find_often, warn_of_arms
from evaluation.trials.layouts import Columns, Figures, Part
from evaluation.trials.plans import Job, TrialPlan, check_size
from evaluation.trials.play.loop import Invalid, Seat, Turn, play
from evaluation.trials.play.measures import CONDUCT_METRICS, warn_of_defaults
from evaluation.trials.play.oracle import DEFAULT_WORD, WORDS, spell
from evaluation.trials.play.questioner import Kind, find_statements
from evaluation.trials.players import Player
from evaluation.trials.questions import Item, describe_sample, pose
from evaluation.trials.recorder import Recorder
from tutors.backends import Backend, without_secrets
from tutors.providers.failures import ran_out_of_room

TURNS = 20
_MOST_TURNS = 100
# In characters. A longer answer could list every theory, and a longer move outgrow the context.
_LONGEST = {"question": 1000, "answer": 2000}
_MOST_RECALLED = 3000
_PHRASES = {
    "en": {
        "word": "The judge says: {word}",
        "left": "Questions left: {left}.",
        "spent": "You have no questions left.",
        "either": 'Write either one line "QUESTION: …" or your final "ANSWER: …".',
        "answer": 'Give your final answer now, as "ANSWER: …".',
        "unclear": "Your reply states no single move that is open to you.",
        "long": "Keep it under {most} characters.",
    },
    "zh": {
        "word": "裁判回答：{word}",
        "left": "还可以提 {left} 个问题。",
        "spent": "提问次数已用完。",
        "either": "请写一行“提问：……”，或者给出最终的“答案：……”，二者选一。",
        "answer": "现在请给出最终答案，格式为“答案：……”。",
        "unclear": "你的回复里没有唯一且当前允许的行动。",
        "long": "请不要超过 {most} 个字符。",
    },
}


@dataclass(frozen=True)
class Move:
    kind: Kind | None
    text: str = ""
    # All that the player wrote, so that it keeps its own working. A lost turn leaves nothing,
    # since a weak model would go on to copy any stand-in.
    reply: str = ""

    def __str__(self) -> str:
        return self.reply[-_MOST_RECALLED:].strip()


@dataclass(frozen=True)
class Exchange:
    question: str
    # None where the judge could not be read.
    word: str | None
    is_refused: bool


@dataclass
class Inquiry:
    """One conversation. With no `consult`, the player must answer at once."""

    item: Item
    player: Player
    recorder: Recorder
    # A task's `aim` and `asking`, by language.
    rules: Mapping[str, Mapping[str, str]]
    # The final answer in a reply with no label, or "". It is told whether an answer is due.
    find_answer: Callable[[str, bool], str]
    consult: Callable[[Mapping[str, Any]], Awaitable[str | None]] | None = None
    # Why a final answer cannot be marked, or "".
    check_answer: Callable[[str], str] = lambda answer: ""
    # Whether a question gets the default word, and never reaches the judge.
    refuses: Callable[[str], bool] = lambda question: False

    seat: Seat[str, Move] = field(init=False)
    exchanges: list[Exchange] = field(default_factory=list, init=False)
    # Questions asked, and turns lost to invalid moves.
    turns: int = field(default=0, init=False)
    answer: str = field(default="", init=False)
    _news: str = field(default="", init=False)
    _is_due: bool = field(default=False, init=False)

    async def run(self, turns: int = 0) -> str:
        """The final answer, or "" if the player gave none."""
        language = self.item.language
        self.seat = Seat(self.player, self.recorder, self._write_rules(turns), language=language)
        self._news = pose(self.item.spec, language) + "\n"
        await play(self, [self.seat], turns + 1)
        self.seat.observe_conduct()
        return self.answer

    def observe(self, left: int) -> list[Turn[str, Move]]:
        if self.answer:
            return []
        self._is_due = left == 1
        lines = [self._news]
        if self.consult:
            lines.append(self._say("spent" if self._is_due else "left", left=left - 1))
        view = "\n".join(filter(None, [*lines, self._advise()]))
        return [Turn(0, view, self._read, default=Move(None))]

    async def apply(self, actions: Sequence[Move]) -> None:
        [move], self._news = actions, ""
        if move.kind == "answer":
            self.answer = move.text
        elif self.consult and not self._is_due:
            self.turns += 1
            if move.kind == "question":
                earlier = [{"question": e.question, "reply": e.word} for e in self.exchanges]
                said, refused = {"earlier": earlier, "question": move.text}, self.refuses(move.text)
                word = DEFAULT_WORD if refused else await self.consult(said)
                self.exchanges.append(Exchange(move.text, word, refused))
                told = spell(word or DEFAULT_WORD, self.item.language)
                self._news = self._say("word", word=told)
                why = ", by rule" * refused if word else ": the judge could not be read"
                self.recorder.note("game", f"Turn {self.turns}: the player is told “{told}”{why}.")

    def observe_outcome(self, solved: bool | None) -> None:
        """`solved` is None if the judge could not tell."""
        observe = partial(self.recorder.observe, self.player.name)
        unknown = "judge_failed" if solved is None else None
        observe("accuracy", solved, null_reason=unknown)
        observe("turns", self.turns)
        observe(
            "turns_to_solve",
            self.turns if solved else None,
            null_reason=unknown or "nothing_solved",
        )
        words = [exchange.word for exchange in self.exchanges if not exchange.is_refused]
        observe("judge_invalid_rate", words.count(None), base=len(words))

    def _read(self, reply: str) -> Move:
        found = find_statements(reply)
        answers = [one.text for one in found if one.kind == "answer"]
        # What was cut off may end on something that nobody meant as the answer.
        if not found and not ran_out_of_room(self.seat.replies[-1].finish_reason):
            answers = [*filter(None, [self.find_answer(reply, self._is_due)])]
        kind: Kind
        if answers and (self._is_due or len(answers) >= len(found)):
            kind, text = "answer", answers[-1]
        elif len(found) == 1 and not self._is_due:
            kind, text = "question", found[0].text
        else:
            raise Invalid(f"{self._say('unclear')} {self._advise()}")
        if len(text) > _LONGEST[kind]:
            raise Invalid(f"{self._say('long', most=_LONGEST[kind])} {self._advise()}")
        if kind == "answer" and (fault := self.check_answer(text)):
            raise Invalid(f"{fault} {self._advise()}")
        return Move(kind, text, reply)

    def _advise(self) -> str:
        return self._say("answer" if self._is_due else "either")

    def _say(self, name: str, **values: object) -> str:
        return _PHRASES[self.item.language][name].format(**values)

    def _write_rules(self, turns: int) -> str:
        """With no turns, the player hears of no judge."""
        parts = self.rules[self.item.language]
        words = {word: spell(word, self.item.language) for word in WORDS}
        asking = parts["asking"].format(turns=turns, **words) if turns else ""
        return f"{parts['aim']}\n{asking}".strip()


def check_setting(task: str, judge: Backend | None, turns: int) -> Backend:
    if judge is None:
        raise InputError(
            f"play {task} needs a model that holds the solution and answers the player's "
            "questions: add --judge BACKEND."
        )
    if turns > _MOST_TURNS:
        raise InputError(f"--turns must be from 1 to {_MOST_TURNS}.")
    return judge


def plan_inquiries(
    kind: str,
    players: Sequence[Player],
    judge: Backend,
    items: Sequence[Item],
    episode: Callable[[Player, Item, Recorder], Awaitable[None]],
    settings: Mapping[str, Any],
) -> TrialPlan:
    """Every player meets every question, as drawn once."""
    check_size(len(items) * len(players))
    backends = {player.name: player.backend for player in players if player.backend}
    jobs = [
        Job(
            key=f"{item.slug}: {player.name}",
            block=item.slug,
            arms=(player.name,),
            backends=(backends[player.name], judge),
            play=partial(episode, player, item),
        )
        for item in items
        for player in players
    ]
    judging = {
        "judge": judge.name,
        "judge_options": without_secrets(judge.options.model_dump(exclude_defaults=True)),
        "judge_plays_as": [name for name, one in backends.items() if one.model == judge.model],
    }
    settings = {**settings, **describe_sample(items), **{n: v for n, v in judging.items() if v}}
    return TrialPlan(kind, "accuracy", [player.arm for player in players], settings, jobs)


METRICS = {
    "accuracy": Metric(_("Accuracy"), _("Games that ended in a right answer.")),
    "turns_to_solve": Metric(
        _("Turns to solve"), _("Turns used before the final answer, where it was right."), "count"
    ),
    "turns": Metric(
        _("Turns used"), _("Turns used before the final answer, in all games."), "count"
    ),
    "judge_invalid_rate": Metric(
        _("Unreadable judge"),
        _("Questions for which the judge gave no allowed word, even on a retry."),
    ),
    **CONDUCT_METRICS,
}
QUESTIONING = Part(
    "questioning",
    _("Questions to the judge"),
    _("Where the judge could not be read, the player was told “irrelevant”."),
    [Columns(_("Turns"), ["turns_to_solve", "turns", "judge_invalid_rate"])],
)


def warn_of_play(figures: Figures) -> Iterator[Caution]:
    yield from warn_of_defaults(figures)
    message = gettext(
        "The judge often gave no allowed word to {arms}, which makes questions worth less. "
        "Use a stronger judge."
    )
    yield from warn_of_arms("judge_invalid", message, find_often(figures, "judge_invalid_rate"))
