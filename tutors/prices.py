"""What model calls cost, from the prices that an analyst has entered."""

from collections.abc import Mapping, Sequence

from pydantic import Field

from content.spec import Frozen
from tutors.backends import PROVIDERS, Backend, parse_backend
from tutors.models import Price
from tutors.reply import Reply

# What a provider's preamble adds to a request, and a chat template to each further message.
_FRAMING_TOKENS = 500
_TOKENS_A_MESSAGE = 20

# A request that is turned down before it runs is not billed.
_TURNED_DOWN = ("auth", "bad_request", "rate_limited", "busy", "budget_spent")


class Usage(Frozen):
    """Tokens. `input` includes the cached and cache-write ones, as in a Reply."""

    input: int = 0
    output: int = 0
    cached: int = 0
    cache_write: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: count + getattr(other, name) for name, count in self})


class Rates(Frozen):
    """US dollars a million tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cached: float | None = Field(default=None, ge=0)
    cache_write: float | None = Field(default=None, ge=0)

    def charge(self, usage: Usage) -> float:
        """Each input token is charged once, at the rate of its kind."""
        fresh = max(usage.input - usage.cached - usage.cache_write, 0)
        return (
            fresh * self.input
            + usage.cached * (self.input if self.cached is None else self.cached)
            + usage.cache_write * (self.input if self.cache_write is None else self.cache_write)
            + usage.output * self.output
        ) / 1e6


def read_usage(reply: Reply) -> Usage | None:
    """None where the provider did not say: that cost is unknown, not nothing."""
    failure = reply.failure
    if reply.input_tokens is None or reply.output_tokens is None:
        turned_down = failure and failure.kind in _TURNED_DOWN and reply.first_token_ms is None
        return Usage() if turned_down else None
    # A stream that broke off has given only its opening count.
    if failure and not reply.finish_reason:
        return None
    return Usage(
        input=reply.input_tokens,
        output=reply.output_tokens,
        cached=reply.cached_tokens or 0,
        cache_write=reply.cache_write_tokens or 0,
    )


def bound_cost(backend: Backend, rates: Rates, texts: Sequence[str]) -> float:
    """The most that a call can cost: a token holds at least a byte, and the reply is capped."""
    read = sum(len(text.encode(errors="surrogatepass")) for text in texts)
    read += _FRAMING_TOKENS + _TOKENS_A_MESSAGE * (len(texts) - 1)
    fields = backend.request_fields()
    caps = (fields.get("max_tokens"), fields.get("max_completion_tokens"))
    written = max([backend.options.max_tokens, *(cap for cap in caps if isinstance(cap, int))])
    return max(
        rates.charge(Usage(input=read, output=written, cached=cached, cache_write=to_cache))
        for cached, to_cache in ((0, 0), (read, 0), (0, read))
    )


def name_priced(text: str) -> str:
    """A price belongs to a model, wherever it is served, so a backend loses its address."""
    is_backend = text.strip().lower().startswith(tuple(f"{name}:" for name in PROVIDERS))
    return parse_backend(text).name if is_backend or "://" in text else text.strip()


def load_prices() -> dict[str, Rates]:
    rows = Price.objects.values("model", *Rates.model_fields)
    return {row["model"]: Rates.model_validate(row) for row in rows}


def find_rates(prices: Mapping[str, Rates], name: str) -> Rates | None:
    """`name` is "provider:model" with no address, a model alone, or an imported arm's name."""
    return prices.get(name) or prices.get(name.partition(":")[2])
