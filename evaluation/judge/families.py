"""Which arms a judge is related to. Models tend to favour their own family's writing."""

import re
from collections.abc import Iterable, Mapping

from evaluation.words import join
from tutors.backends import PROVIDERS
from tutors.models import Experiment

# By maker. A provider's name says nothing, since `openai:` also reaches any compatible server.
_FAMILIES = {
    "openai": "gpt chatgpt codex davinci o[134](?![0-9])",
    "anthropic": "claude sonnet opus haiku",
    "google": "gemini gemma palm learnlm bard",
    "meta": "llama codellama",
    "mistral": "mistral mixtral ministral magistral codestral devstral pixtral mathstral",
    "deepseek": "deepseek 深度求索",
    "alibaba": "qwen qwq qvq tongyi 通义 千问",
    "bytedance": "doubao seed-oss 豆包",
    "xai": "grok",
    "moonshot": "kimi moonshot",
    "zhipu": "glm chatglm 智谱",
    "microsoft": "phi",
    "baidu": "ernie 文心",
    "tencent": "hunyuan 混元",
    "minimax": "minimax abab",
    "cohere": "command-[ra] aya",
    "amazon": "nova titan",
    "nvidia": "nemotron",
    "ibm": "granite",
    "01.ai": "yi",
    "internlm": "internlm",
    "baichuan": "baichuan",
    "allenai": "olmo tulu",
    "huggingface": "smollm",
}
_PATTERNS = {
    maker: re.compile(rf"(?<![a-z])(?:{'|'.join(names.split())})(?![a-z])")
    for maker, names in _FAMILIES.items()
}
# These serve only their maker's models, whose ids may be opaque, as Doubao's endpoints are.
_OWN_MODELS = {"gemini": "google", "deepseek": "deepseek", "doubao": "bytedance"}
# An arm called "qwen3:8b" is a model's name, not a backend.
_BACKEND = re.compile(
    rf"(?<![^\s(])({'|'.join(PROVIDERS)}):(\S+?)(?:@https?://\S+|#\S+?)?(?=,? |\)?$)"
)


def find_kin(judge: str, arms: Mapping[str, str]) -> list[str]:
    """The arms that share a family with `judge`, which is a backend or any scorer's name.

    `arms` maps each name to its backend. Where that is blank, the name is read instead.
    """
    families = _read_families(judge)
    return [name for name, backend in arms.items() if families & _read_families(backend or name)]


def _read_families(text: str) -> set[str]:
    """Makers, and the models themselves: one of no known family is still its own kin."""
    backends = _BACKEND.findall(text)
    families = set()
    for provider, model in backends or [("", text)]:
        if provider != "practice":
            families.add(model.lower().rpartition("/")[2].partition(":")[0])
            families |= _name_makers(model) or {_OWN_MODELS.get(provider, "")}
    return families - {""}


def _name_makers(model: str) -> set[str]:
    # Case can be all that parts two words, as in "ClaudeSonnet".
    spellings = f"{model} {re.sub('(?<=[a-z])(?=[A-Z])', ' ', model)}".lower()
    return {maker for maker, pattern in _PATTERNS.items() if pattern.search(spellings)}


def warn_of_kin(experiment: Experiment, judges: Iterable[str]) -> list[str]:
    arms = dict(experiment.arms.values_list("name", "backend"))
    return [
        f"the judge {judge} shares a model family with {join([*map(repr, kin)])}, "
        "and may favour its own."
        for judge in judges
        if (kin := find_kin(judge, arms))
    ]
