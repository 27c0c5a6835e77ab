"""A backend is a provider, a model and options. This module reads one and knows where it lives."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args
from urllib.parse import urlsplit

from pydantic import ConfigDict, Field, JsonValue, ValidationError, field_validator

from content.errors import InputError, describe_invalid
from content.spec import Frozen

# How a reply is held to JSON: by its schema, as any JSON object, or by the prompt alone.
Output = Literal["schema", "json", "prompt"]

_PRACTICE = "practice"
PRACTICE_STYLES = ("guided", "coach")
_KEYS_STAY_OUT = "Keys stay in the environment: set a variable and name it with key_env."
_SECRET_NAME = re.compile(
    r"^(?:key|token|auth)$|(?:api|access|auth|secret|bearer)[-_ ]?(?:key|token)$"
    r"|secret|password|authorization|credential",
    re.I,
)
_SECRET_VALUE = re.compile(r"sk-[\w-]{16,}|AIza[\w-]{30,}|Bearer \S+")
_BARE_ADDRESS = re.compile(
    r"://|@(?:$|https?\b|localhost\b|\[)"
    r"|@(?:[\w.-]+:\d+|\d+(?:\.\d+){3}|[\w.-]+\.[a-z]{2,})(?:/|$)"
)
# The request fields that the adapters depend on.
_RESERVED_FIELDS = frozenset({"model", "messages", "system", "stream", "n", "tools"})


@dataclass(frozen=True)
class _Preset:
    address: str
    key_env: str
    # The request fields that turn reasoning on and off.
    reasoning_on: Mapping[str, Any]
    reasoning_off: Mapping[str, Any]
    output: Output = "schema"
    # The module in tutors.providers that speaks its protocol.
    adapter: str = "openai_chat"


_EFFORT = ({"reasoning_effort": "medium"}, {"reasoning_effort": "none"})
_THINKING = ({"thinking": {"type": "enabled"}}, {"thinking": {"type": "disabled"}})
_PRESETS = {
    "openai": _Preset("https://api.openai.com/v1", "OPENAI_API_KEY", *_EFFORT),
    "anthropic": _Preset(
        "https://api.anthropic.com",
        "ANTHROPIC_API_KEY",
        {"thinking": {"type": "adaptive", "display": "summarized"}},
        {"thinking": {"type": "disabled"}},
        adapter="anthropic_messages",
    ),
    "gemini": _Preset(
        "https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY", *_EFFORT
    ),
    "deepseek": _Preset("https://api.deepseek.com", "DEEPSEEK_API_KEY", *_THINKING, "json"),
    "qwen": _Preset(
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        "DASHSCOPE_API_KEY",
        {"enable_thinking": True},
        {"enable_thinking": False},
        "json",
    ),
    "doubao": _Preset("https://ark.cn-beijing.volces.com/api/v3", "ARK_API_KEY", *_THINKING),
    "openrouter": _Preset(
        "https://openrouter.ai/api/v1",
        "OPENROUTER_API_KEY",
        {"reasoning": {"enabled": True}},
        {"reasoning": {"enabled": False}},
    ),
    "ollama": _Preset("http://127.0.0.1:11434/v1", "OLLAMA_API_KEY", *_EFFORT),
}
PROVIDERS = (*_PRESETS, _PRACTICE)


class Options(Frozen):
    model_config = ConfigDict(extra="forbid")

    # Reasoning counts toward the cap, so it is far more than a tutor's reply needs.
    max_tokens: int = Field(default=4096, ge=1, strict=True)
    max_tokens_parameter: Literal["max_tokens", "max_completion_tokens"] | None = None
    key_env: str | None = Field(default=None, pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")
    starts_in_reasoning: bool = False
    reasoning: bool | None = None
    temperature: float | None = Field(default=None, ge=0, le=2)
    extra_body: dict[str, JsonValue] = Field(default_factory=dict)
    names: tuple[str, ...] = Field(default=(), max_length=50)
    structured_output: Output | None = None

    @field_validator("key_env")
    @classmethod
    def _check_key_env(cls, name: str | None) -> str | None:
        # Its value is sent to the arm's address, so it must not be one of our own secrets.
        if name and (name.upper().startswith("TENQUIZ_") or not re.search("(?i)key|token", name)):
            raise ValueError(
                "name an environment variable with KEY or TOKEN in it, not one of ours"
            )
        return name

    @field_validator("extra_body")
    @classmethod
    def _check_extra_body(cls, body: dict[str, JsonValue]) -> dict[str, JsonValue]:
        if reserved := sorted(_RESERVED_FIELDS & body.keys()):
            raise ValueError(f"{reserved[0]} cannot be changed")
        return body

    @field_validator("names")
    @classmethod
    def _check_names(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if not all(2 <= len(name.strip()) <= 100 for name in names):
            raise ValueError("each name must have 2 to 100 characters")
        return tuple(name.strip() for name in names)

    def __hash__(self) -> int:
        return hash((self.max_tokens, self.key_env, self.reasoning, self.temperature, self.names))


@dataclass(frozen=True)
class Backend:
    provider: str
    model: str
    # None unless the analyst wrote one; `address` is where requests go.
    base_url: str | None = None
    options: Options = field(default_factory=Options)

    def __str__(self) -> str:
        return self.name + (f"@{self.base_url}" if self.base_url else "")

    @property
    def name(self) -> str:
        """Without the address, which may be private."""
        return f"{self.provider}:{self.model}"

    @property
    def outputs(self) -> tuple[Output, ...]:
        """The ways to ask for JSON, strictest first. A server may refuse any but the last."""
        if self.options.structured_output:
            return (self.options.structured_output,)
        if self.provider == "anthropic":
            return ("schema", "prompt")
        ladder = get_args(Output)
        return ladder[ladder.index(_PRESETS[self.provider].output) :]

    @property
    def adapter(self) -> str:
        return _PRESETS[self.provider].adapter

    @property
    def address(self) -> str:
        return self.base_url or _PRESETS[self.provider].address

    @property
    def key_env(self) -> str:
        return self.options.key_env or _PRESETS[self.provider].key_env

    def read_key(self) -> str:
        """The key without the whitespace that pasting leaves, or "" if none is set."""
        return os.environ.get(self.key_env, "").strip()

    def missing_key(self) -> str | None:
        """The environment variable that is needed and not set."""
        if self.provider == _PRACTICE:
            return None
        optional = not self.options.key_env and (self.base_url or self.provider == "ollama")
        return None if optional or self.read_key() else self.key_env

    def request_fields(self) -> dict[str, Any]:
        """The options, as this provider spells them in a request's body."""
        options, preset = self.options, _PRESETS[self.provider]
        # OpenAI's reasoning models reject max_tokens; Ollama silently ignores the other name.
        at_openai = (urlsplit(self.address).hostname or "").endswith(".openai.com")
        cap = "max_completion_tokens" if at_openai else "max_tokens"
        fields: dict[str, Any] = {options.max_tokens_parameter or cap: options.max_tokens}
        if at_openai:
            fields["store"] = False
        if options.reasoning is not None:
            fields |= preset.reasoning_on if options.reasoning else preset.reasoning_off
        if options.temperature is not None:
            fields["temperature"] = options.temperature
        return fields | options.extra_body


def parse_backend(text: str, options: Mapping[str, Any] | None = None) -> Backend:
    """Read `provider:model` or `provider:model@BASE_URL`.

    No message repeats an address or an option's value, since either may hold a key.
    """
    provider, colon, rest = text.strip().partition(":")
    provider = provider.lower()
    if not colon or provider not in PROVIDERS:
        raise InputError(
            "A backend is written provider:model or provider:model@BASE_URL, "
            f"and the providers are {', '.join(_PRESETS)} and {_PRACTICE}."
        )
    model, base_url = _split_address(rest)
    if _SECRET_VALUE.fullmatch(model):
        raise InputError(f"The model's name looks like a key. {_KEYS_STAY_OUT}")
    if not model or len(model) > 200 or " " in model or not model.isprintable():
        raise InputError(f"Write the model's name after {provider}:, with no spaces.")
    if provider == _PRACTICE and (model not in PRACTICE_STYLES or base_url or options):
        raise InputError(
            "The practice tutors are practice:guided and practice:coach, "
            "and they take no address or options."
        )
    parsed = _parse_options({} if options is None else options)
    if provider == "anthropic" and parsed.max_tokens_parameter == "max_completion_tokens":
        raise InputError("The anthropic protocol calls its token cap max_tokens and nothing else.")
    if provider == "anthropic" and parsed.structured_output == "json":
        raise InputError("The anthropic protocol's structured_output is schema or prompt.")
    return Backend(provider, model, base_url, parsed)


def parse_judge(text: str, options: Mapping[str, Any] | None = None) -> Backend:
    if text.strip().lower().startswith(f"{_PRACTICE}:"):
        raise InputError("A practice tutor is scripted and cannot judge; name a model.")
    return parse_backend(text, options)


def _split_address(text: str) -> tuple[str, str | None]:
    # A model may hold @ too (claude-x@20250101), so the address starts at its scheme.
    found = re.search(r"@(?=[A-Za-z][A-Za-z0-9+.-]*://)", text)
    if found:
        return text[: found.start()], _check_address(text[found.end() :])
    # Taken for a model's name, a mistyped address would send the chat to the preset's host.
    if _BARE_ADDRESS.search(text):
        raise InputError(
            "Write the address after the model and an @, starting with http:// or https://."
        )
    return text, None


def _check_address(address: str) -> str:
    if "@" in address or "?" in address or "#" in address:
        raise InputError(f"An address cannot hold a user name, password or query. {_KEYS_STAY_OUT}")
    try:
        parts = urlsplit(address)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or " " in address or not address.isprintable():
        raise InputError("The address must look like http://HOST:PORT/PATH or https://HOST/PATH.")
    address = address.rstrip("/")
    if endpoint := re.search(r"/(?:chat/completions|messages)$", address):
        raise InputError(f"Leave {endpoint[0]} off the address: it is added to each request.")
    return address


def _parse_options(options: Mapping[str, Any]) -> Options:
    if not isinstance(options, Mapping):
        raise InputError("A backend's options must be a table of names and values.")
    for name, value in _walk("", options):
        if _SECRET_NAME.search(name) or (isinstance(value, str) and _SECRET_VALUE.fullmatch(value)):
            raise InputError(f"The option {name} looks like a key. {_KEYS_STAY_OUT}")
    if unknown := [name for name in options if name not in Options.model_fields]:
        raise InputError(
            f"There is no option {unknown[0]}. The options are {', '.join(Options.model_fields)}."
        )
    try:
        parsed = Options.model_validate(dict(options))
        json.dumps(parsed.extra_body, allow_nan=False)
    except ValidationError as error:
        raise InputError(f"An option is not valid: {describe_invalid(error)}.") from None
    except ValueError:
        raise InputError("The option extra_body cannot hold nan or inf.") from None
    return parsed


def _walk(name: str, value: object) -> Iterator[tuple[str, object]]:
    """Every value at any depth, with the name it is stored under."""
    yield name, value
    if isinstance(value, Mapping):
        for inner_name, inner in value.items():
            yield from _walk(str(inner_name), inner)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _walk(name, inner)
