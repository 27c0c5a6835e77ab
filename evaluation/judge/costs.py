"""What a run has used, or would use."""

import json
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field

from evaluation.judge.ledger import has_failed
from evaluation.judge.planning import Plan, Progress
from evaluation.judge.prompts import Prompt, pose
from evaluation.rules import Finding
from tutors import prices
from tutors.backends import Backend
from tutors.prices import Rates, Usage, find_rates, load_prices

# A reason, a quote or two and the JSON around them.
_TOKENS_A_LABEL = 60


@dataclass
class Account:
    """One judge's share of a run. A verdict is one rubric on one stage."""

    rates: Rates | None
    calls: int = 0
    usage: Usage = field(default_factory=Usage)
    # Calls that may be billed, but whose tokens the provider did not give.
    unmetered: int = 0
    judged: int = 0
    failed: int = 0
    # Left for another run, because the provider gave no reply.
    unanswered: int = 0
    last_failure: str = ""
    last_fault: str = ""

    @property
    def cost(self) -> float | None:
        return self.rates.charge(self.usage) if self.rates else None

    def add_call(self, usage: Usage | None) -> None:
        self.calls += 1
        self.usage += usage or Usage()
        self.unmetered += usage is None

    def add_verdict(self, findings: Sequence[Finding]) -> None:
        if has_failed(findings):
            self.failed += 1
            self.last_failure = findings[0].reason
        else:
            self.judged += 1

    def add_fault(self, detail: str) -> None:
        self.unanswered += 1
        self.last_fault = detail


def open_account(scorer: str) -> Account:
    return Account(find_rates(load_prices(), _name_model(scorer)))


def ask_for_price(scorer: str) -> str:
    model = shlex.quote(_name_model(scorer))
    return f"enter one with `tenquiz prices set {model} --input DOLLARS --output DOLLARS`"


def _name_model(scorer: str) -> str:
    """A judge's options do not change its price."""
    return scorer.partition("#")[0]


def estimate_costs(plan: Plan, progress: Progress | None = None) -> dict[str, Account]:
    """For one call a verdict, with nothing cached and no reasoning."""
    accounts = {judge: open_account(judge) for judge in plan.panel.judges}
    for job, findings in plan.list_jobs(progress):
        if findings is None:
            text = _spell_out(pose(job.rubric, job.stage))
            # About four characters a token in English, and one in Chinese.
            latin = len(text.encode("ascii", "ignore"))
            read, written = (
                latin // 4 + len(text) - latin,
                _TOKENS_A_LABEL * len(job.rubric.criteria),
            )
            accounts[job.scorer].add_call(Usage(input=read, output=written))
    return accounts


def bound_cost(backend: Backend, rates: Rates, prompt: Prompt, follow_up: str) -> float:
    return prices.bound_cost(backend, rates, [_spell_out(prompt) + follow_up])


def _spell_out(prompt: Prompt) -> str:
    return prompt.system + prompt.user + json.dumps(prompt.schema)
