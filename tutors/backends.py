"""A backend is a provider, a model and options. This module reads one and knows where it lives."""

import ipaddress
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self
from urllib.parse import urlsplit

from content.errors import InputError
from tutors import keys, presets
from tutors.options import KEYS_STAY_OUT, SECRET_VALUE, Options, parse_options
from tutors.presets import PRESETS, Dialect, Output, Preset, Spelling

_PRACTICE = "practice"
PRACTICE_STYLES = ("guided", "coach")
_BARE_ADDRESS = re.compile(
    r"://|@(?:$|https?\b|localhost\b|\[)"
    r"|@(?:[\w.-]+:\d+|\d+(?:\.\d+){3}|[\w.-]+\.[a-z]{2,})(?:/|$)"
)
# Those of Chat Completions that the Responses API lacks.
_CHAT_FIELDS = re.compile(
    "reasoning_effort|verbosity|seed|stop|response_format|logit_bias|logprobs"
    "|(frequency|presence)_penalty|max_(completion_)?tokens"
)
# Families that reason unasked, often in silence.
_THINKER = re.compile(
    r"gpt-([5-9]|oss)|\bo[1-9]\b|claude-|gemini|grok|deepseek|\br1\b|qwen[3-9]|qwq|doubao"
    r"|glm|kimi|minimax|magistral|think|reason",
    re.I,
)
# The default cap on a reply. OpenAI advises the first for a model that reasons; the next is
# tried when a server allows less.
_CAPS = (25_000, 8192, 4096)
_ABOUT_CAP = re.compile(
    r"max_?(completion_|output_?|new_)?tokens|in the completion|output tokens", re.I
)
_ABOUT_REASONING = re.compile("reasoning|thinking|thought|effort", re.I)
PROVIDERS = (*PRESETS, _PRACTICE)
# A backend as it was written, and its options.
Named = tuple[str, dict[str, Any]]


@dataclass(frozen=True)
class Backend:
    provider: str
    model: str
    # None unless the analyst wrote one; `address` is where requests go.
    base_url: str | None = None
    options: Options = field(default_factory=Options)
    # How many spellings of `reasoning`, and how many default caps, the server has refused.
    refused_spellings: int = field(default=0, compare=False)
    refused_caps: int = field(default=0, compare=False)
    # For a check, which needs only a few words.
    ceiling: int | None = field(default=None, compare=False)
    # It has been seen to need the large default cap.
    lengthened: bool = False

    def __str__(self) -> str:
        return self.name + (f"@{self.base_url}" if self.base_url else "")

    @property
    def name(self) -> str:
        """Without the address, which may be private."""
        return f"{self.provider}:{self.model}"

    @property
    def scripted(self) -> bool:
        """Whether it is a practice tutor, which has no address, key or price."""
        return self.provider == _PRACTICE

    @property
    def address(self) -> str:
        """Blank for Azure until its endpoint is set."""
        preset = PRESETS[self.provider]
        address = self.base_url or os.environ.get(preset.address_env, preset.address).strip()
        if address and PRESETS["azure"] in (preset, presets.find_service(address)):
            # Azure's portal shows the endpoint alone, or with the path of an older API.
            return re.sub(r"(/openai(/[^/].*)?|/v1)?/*$", "/openai/v1", address, count=1)
        return address

    @property
    def is_local(self) -> bool:
        """Whether it runs on this machine or its network, where a call is not usually billed."""
        host = urlsplit(self.address).hostname or ""
        try:
            near = not ipaddress.ip_address(host).is_global
        except ValueError:
            near = bool(re.fullmatch(r"[^.]+|.+\.(local|localhost|internal|lan)", host))
        # A local Ollama passes these on to its paid service.
        return near and not self.model.endswith((":cloud", "-cloud"))

    @property
    def service(self) -> Preset | None:
        """Whose API it is. `openai:` at an address may be anyone's."""
        if self.provider == "openai":
            return presets.find_service(self.address)
        return PRESETS[self.provider]

    @property
    def dialect(self) -> Dialect:
        options = self.options
        if self.provider == "anthropic":
            thinks = presets.THINKING_CLAUDE.search(self.model)
            return presets.THINKING_MESSAGES if thinks else presets.MESSAGES
        if options.api == "responses":
            return presets.RESPONSES
        dialect = service.dialect if (service := self.service) else presets.CHAT
        for_chat = options.max_tokens_parameter or any(
            map(_CHAT_FIELDS.fullmatch, options.extra_body)
        )
        if dialect is presets.RESPONSES and (options.api or for_chat):
            return presets.OPENAI_CHAT
        return presets.CHAT if dialect is presets.MESSAGES else dialect

    @property
    def outputs(self) -> tuple[Output, ...]:
        """The ways to ask for JSON, strictest first. A server may refuse any but the last."""
        chosen = self.options.structured_output
        return (chosen,) if chosen else self.dialect.outputs

    @property
    def thinks(self) -> bool:
        """Whether it can be expected to reason before it answers."""
        return bool(self.options.reasoning or _THINKER.search(self.model))

    @property
    def max_tokens(self) -> int:
        """A small local model gets a small cap, since it may ramble to the end of it."""
        roomy = self.thinks or self.lengthened or not self.is_local
        cap = self.options.max_tokens or _CAPS[self.refused_caps if roomy else -1]
        return min(cap, self.ceiling or cap)

    @property
    def spelling(self) -> Spelling:
        return self.dialect.switch[self.options.reasoning][self.refused_spellings]

    @property
    def losses(self) -> list[str]:
        """What its options ask for, and its requests cannot."""
        if self.scripted:
            return []
        unsent = self.options.temperature is not None and not self.dialect.takes_temperature
        reason = "Anthropic's API refuses temperature, so it is not sent" * unsent
        return [loss for loss in (reason, self.spelling.loss) if loss]

    def with_options(self, **options: Any) -> Self:
        changed = self.options.model_copy(update=options)
        return replace(self, options=changed, refused_spellings=0, refused_caps=0)

    def lengthen(self) -> Self | None:
        longer = replace(self, lengthened=True)
        return longer if longer.max_tokens > self.max_tokens else None

    def step_down(self, complaint: str) -> Self | None:
        """What to ask for after the server refused a request in these words, if anything."""
        spellings = self.dialect.switch[self.options.reasoning]
        if _ABOUT_CAP.search(complaint) and self.max_tokens > _CAPS[-1]:
            lower = replace(self, refused_caps=self.refused_caps + 1)
        elif _ABOUT_REASONING.search(complaint) and self.refused_spellings + 1 < len(spellings):
            lower = replace(self, refused_spellings=self.refused_spellings + 1)
        else:
            return None
        # The analyst's own options may hold the field in place.
        return None if lower.request_fields() == self.request_fields() else lower

    def request_fields(self) -> dict[str, Any]:
        """The options, as this provider spells them in a request's body."""
        options, dialect = self.options, self.dialect
        fields: dict[str, Any] = {options.max_tokens_parameter or dialect.cap: self.max_tokens}
        if options.temperature is not None and dialect.takes_temperature:
            fields["temperature"] = options.temperature
        return {**fields, **dialect.fields, **self.spelling.fields, **options.extra_body}

    @property
    def key_env(self) -> str:
        """The variable whose key is sent. Blank where no key may go to this address."""
        allowed = keys.list_allowed(PRESETS[self.provider], self.address)
        wanted = self.options.key_env or next(iter(allowed), "")
        return wanted if wanted in allowed else ""

    def read_key(self) -> str:
        """The key without the whitespace that pasting leaves, or "" if none is sent."""
        return os.environ.get(self.key_env, "").strip()

    def check_key(self) -> str:
        """What the environment lacks before it can be called. Blank if nothing."""
        if self.scripted:
            return ""
        preset, named, variable = PRESETS[self.provider], self.options.key_env, self.key_env
        if not self.address.lower().startswith(("http://", "https://")):
            return f"set {preset.address_env} to https://RESOURCE.openai.azure.com"
        if named and not variable:
            return f"allow {named} at that address, with {keys.PAIRINGS}={named}=ADDRESS"
        optional = not named and self.provider == "ollama"
        return f"set {variable}" if variable and not (optional or self.read_key()) else ""


def parse_backend(text: str, options: Mapping[str, Any] | None = None) -> Backend:
    """Read `provider:model` or `provider:model@BASE_URL`.

    No message repeats an address or an option's value, since either may hold a key.
    """
    provider, colon, rest = text.strip().partition(":")
    provider = provider.lower()
    if not colon or provider not in PROVIDERS:
        raise InputError(
            "A backend is written provider:model or provider:model@BASE_URL, "
            f"and the providers are {', '.join(PRESETS)} and {_PRACTICE}."
        )
    model, base_url = _split_address(rest)
    if SECRET_VALUE.fullmatch(model):
        raise InputError(f"The model's name looks like a key. {KEYS_STAY_OUT}")
    if not model or len(model) > 200 or " " in model or not model.isprintable():
        raise InputError(f"Write the model's name after {provider}:, with no spaces.")
    if provider == _PRACTICE and (model not in PRACTICE_STYLES or base_url or options):
        raise InputError(
            "The practice tutors are practice:guided and practice:coach, "
            "and they take no address or options."
        )
    parsed = parse_options({} if options is None else options)
    if provider == "anthropic" and parsed.max_tokens_parameter == "max_completion_tokens":
        raise InputError("The anthropic protocol calls its token cap max_tokens and nothing else.")
    if provider == "anthropic" and parsed.api:
        raise InputError("The option api chooses between OpenAI's protocols, so not for anthropic.")
    if parsed.api == "responses" and parsed.max_tokens_parameter:
        raise InputError(
            "The Responses API calls its token cap max_output_tokens and nothing else."
        )
    if provider == "anthropic" and parsed.structured_output == "json":
        raise InputError("The anthropic protocol's structured_output is schema or prompt.")
    return Backend(provider, model, base_url, parsed)


def parse_judge(text: str, options: Mapping[str, Any] | None = None) -> Backend:
    if text.strip().lower().startswith(f"{_PRACTICE}:"):
        raise InputError("A practice tutor is scripted and cannot judge; name a model.")
    return parse_backend(text, options)


def trust_pairing(text: str, options: Mapping[str, Any]) -> None:
    """Let the key that `key_env` names go to this backend. Only for what the operator typed."""
    if "key_env" in options and text.strip().lower().partition(":")[0] in PRESETS:
        backend = parse_backend(text, options)
        if backend.options.key_env and not backend.key_env:
            keys.add_pairing(backend.options.key_env, backend.address)


def without_address(backend: str) -> str:
    """A backend's address is the operator's own business."""
    return re.sub(r"@https?://.*", "", backend, flags=re.I)


def without_secrets(options: Any) -> Any:
    """An arm's options, less where its key is kept and any address in `extra_body`."""
    if isinstance(options, dict):
        return {name: without_secrets(one) for name, one in options.items() if name != "key_env"}
    if isinstance(options, list):
        return [without_secrets(one) for one in options]
    return "(an address)" if isinstance(options, str) and "://" in options else options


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
        raise InputError(f"An address cannot hold a user name, password or query. {KEYS_STAY_OUT}")
    try:
        parts = urlsplit(address)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    # A comma would end the address in a list of them.
    if not valid or re.search(r"[ ,\\]", address) or not address.isprintable():
        raise InputError("The address must look like http://HOST:PORT/PATH or https://HOST/PATH.")
    address = address.rstrip("/")
    if endpoint := re.search(r"/(?:chat/completions|messages|responses)$", address):
        raise InputError(f"Leave {endpoint[0]} off the address: it is added to each request.")
    return address
