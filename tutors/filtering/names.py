"""The names of well-known models and their makers, and how to find one in a stream."""

import re
from functools import lru_cache

# These name nothing but a model or a company that makes them.
_DISTINCT = """
    ChatGPT, Chat GPT, GPT, OpenAI, Open AI, DeepMind, DeepSeek, Deep Seek, Qwen, QwQ, Tongyi,
    Qianwen, Doubao, ByteDance, Volcengine, Mixtral, Magistral, Ministral, Codestral, Mistral AI,
    Le Chat, Meta AI, xAI, x.AI, ChatGLM, GLM, Zhipu, Z.ai, Moonshot AI, ERNIE Bot, Wenxin, Hunyuan,
    Baichuan, StepFun, iFlytek, SenseTime, InternLM, MiniCPM, SmolLM, Nemotron, OLMo, 01.AI, AI21,
    Hugging Face, HuggingFace, OpenRouter, Ollama, Command R, Command A, LongCat,
    深度求索, 通义千问, 通义, 千问, 字节跳动, 火山引擎, 智谱清言, 智谱, 文心一言, 文心, 讯飞星火,
    科大讯飞, 百川智能, 零一万物, 阶跃星辰, 稀宇科技, 面壁智能, 腾讯混元, 腾讯元宝
"""
# These also name people, animals, food and things that lessons are about.
_EVERYDAY = """
    Claude, Anthropic, Sonnet, Opus, Haiku, Gemini, Gemma, Bard, PaLM, Google, Llama, Meta,
    Facebook, Mistral, Grok, Kimi, Moonshot, MiniMax, ERNIE, Baidu, Alibaba, Tencent, Microsoft,
    Copilot, Phi, Amazon, Nova, Cohere, NVIDIA, IBM, Granite, Falcon, Yi, MiMo, Xiaomi, Huawei,
    Perplexity, o1, o3, o4, 豆包, 克劳德, 双子座, 谷歌, 微软, 阿里巴巴, 阿里云, 阿里, 达摩院, 字节,
    百度, 腾讯, 混元, 元宝, 星火, 讯飞, 月之暗面, 商汤, 华为, 盘古, 小米, 英伟达, 云雀
"""
_ASCII_LOWER = {code: code + 32 for code in range(ord("A"), ord("Z") + 1)}
_EDITIONS = """
    sonnet opus haiku instant code pro flash ultra nano lite mini turbo plus max preview thinking
    instruct chat coder reasoner large medium small scout maverick seed air omni latest
    cloud labs? research team group inc pbc
"""
# What follows a name and would give it away: "-4o-mini", " 3.5 Sonnet", "2.5:7b", " R1", "公司".
SUFFIX = re.compile(
    r"(?:[*`]{0,3}(?:"
    r"[-‑–_:/.][a-z]?\d[a-z\d]*|[-‑_/][a-z][a-z\d]*|\d[a-z\d]*"
    rf"| [*`]{{0,3}}(?:(?:version )?[a-z]?\d+[a-z]?|{'|'.join(_EDITIONS.split())}|AI(?! [a-z]))"
    r"(?![a-z\d])|AI(?![a-z])| ?(?:公司|集团|团队|实验室|科技)"
    r"))*",
    re.I | re.A,
)


def _fold(text: str) -> str:
    """Lower case as the patterns see it. str.lower() can change a text's length."""
    return text.translate(_ASCII_LOWER)


def _split(names: str) -> frozenset[str]:
    return frozenset(_fold(name.strip()) for name in names.split(","))


class Names:
    """The well-known names, with those of one backend."""

    def __init__(self, model: str, extra: tuple[str, ...]) -> None:
        self._everyday = _split(_EVERYDAY)
        known = self._everyday | _split(_DISTINCT)
        short = model.rpartition("/")[2]
        own = {_fold(name) for name in (model, short, short.partition(":")[0]) if len(name) > 1}
        # A known family's id is treated as any other arm would treat it, or masking would tell.
        families = _compile(known)
        own = {name for name in own if not families.match(name)}
        # An id such as "acme-7b" can mean nothing else, whereas a model may be called "tutor".
        self._ids = {name for name in own if re.search(r"[a-z].*[\d_/:-]", name) and len(name) > 4}
        self._everyday |= own - self._ids
        names = known | own | {_fold(name) for name in extra}
        self.pattern = _compile(names)
        self._starts = {name[:end] for name in names for end in range(1, len(name) + 1)}
        self._longest = max(map(len, names))

    def is_everyday(self, name: str) -> bool:
        return _fold(name) in self._everyday

    def is_own_id(self, name: str) -> bool:
        return _fold(name) in self._ids

    def find_unfinished(self, text: str, position: int) -> int:
        """Where the end of `text` may be the start of a name, or else its length."""
        first = max(position, len(text) - self._longest)
        tail = _fold(text[first:])
        for offset in range(len(tail)):
            if tail[offset:] in self._starts and not _inside_word(text, first + offset):
                return first + offset
        return len(text)


def _inside_word(text: str, position: int) -> bool:
    pair = text[max(position - 1, 0) : position + 1]
    return len(pair) == 2 and pair.isascii() and pair.isalnum()


def _compile(names: frozenset[str]) -> re.Pattern[str]:
    by_initial: dict[str, list[str]] = {}
    for name in sorted(names, key=lambda name: (-len(name), name)):
        boundary = "(?![a-z])" if name[-1].isascii() else ""
        by_initial.setdefault(name[0], []).append(re.escape(name[1:]) + boundary)
    # Grouped by first character, which is several times quicker than one long list.
    latin, other = (
        "|".join(
            f"{re.escape(initial)}(?:{'|'.join(rests)})"
            for initial, rests in by_initial.items()
            if (initial.isascii() and initial.isalnum()) == wanted
        )
        for wanted in (True, False)
    )
    return re.compile(rf"(?<![a-z\d])(?:{latin})|{other}", re.I | re.A)


@lru_cache(maxsize=128)
def load_names(model: str, extra: tuple[str, ...]) -> Names:
    return Names(model, extra)
