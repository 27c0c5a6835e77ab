"""What each line of a pasted worksheet is: a heading, a numbered start, a label or more text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from content.banks.levels import names_check
from content.banks.readers._text import keep_indent
from content.text.sentences import NARROW

Part = Literal[
    "body", "answer", "analysis", "topic", "difficulty", "type", "level", "tags", "aside"
]

# Full-width letters and digits only: Chinese keeps its own punctuation.
_NARROW = {code: narrow for code, narrow in NARROW.items() if chr(code).isalnum()}
_NARROW[0x3000] = 0x20
# Invisible characters, Markdown's headings and rules, and labels that only repeat the obvious.
_NOISE = re.compile(r"[\u200b\ufeff]|^#{1,6} (?=[^ -~]|\d)|^[-=*]{3,}$|【(?:题目|题干|题文|选项)】")
_PART_ANALYSIS = re.compile(r"【小问(\d+)详解】")

_LABELS: dict[str, Part] = {
    **dict.fromkeys(("答案", "参考答案", "正确答案", "标准答案", "answer"), "answer"),
    **dict.fromkeys(("解析", "答案解析", "试题解析", "详解", "分析", "解答"), "analysis"),
    **dict.fromkeys(("explanation", "试题分析", "解题思路"), "analysis"),
    **dict.fromkeys(("知识点", "考点", "章节"), "topic"),
    **dict.fromkeys(("难度", "难易程度"), "difficulty"),
    **dict.fromkeys(("点评", "点睛", "专题", "来源", "分值", "名师点睛"), "aside"),
    **dict.fromkeys(("级别", "层次"), "level"),
    "标签": "tags",
    **dict.fromkeys(("题型", "类型"), "type"),
}
_NAMES = "|".join(sorted(_LABELS, key=len, reverse=True))
_LABEL = re.compile(
    rf"""[【\[〖] \ ? ({_NAMES}) \ ? [】\]〗] [:：]?
    | (?: [(（] | (?<![\u4e00-\u9fff]) ) (?<![a-z]\ ) ({_NAMES}) \ ? [:：]
    | ^(答案|解析) (?= \ | [A-H√×]+$ )""",
    re.X | re.I,
)
_NUMBER = re.compile(
    r"""(?P<lead> [(（] \ * [A-H√×对错]{0,8} \ * [)）] \ * )?
    (?: 第 \ ? (?P<named>\d{1,6}) \ ? 题 [.．、:：]? | 【 第? (?P<boxed>\d{1,6}) (?:题(?:答案)?)? 】
      | (?P<dotted>\d{1,6}) \ ? (?: [.．、] | (?=[(（]\d+分|【) )
      | [(（]? (?P<bracketed>\d{1,3}) [)）] [.．、]? )""",
    re.X,
)
_TYPES = {
    "choice": "单选|多选|选择|选一选|不定项",
    "truth": "判断|是非|辨一辨|判一判",
    "blank": "填空|填一填",
    "matching": "连线|连一连|匹配|配对",
    "ordering": "排序|排一排",
    "cloze": "完形填空|完型填空",
    "media": "听力",
    "open": "简答|问答|论述|解答|计算|应用|证明|作文|写作|名词解释|分析|实验|综合|非选择|解决问题",
}
_TYPE_WORDS = "|".join(_TYPES.values())
_HEADING = re.compile(
    rf"""(?: [(（]? (?P<ordinal>[一二三四五六七八九十]{{1,3}}) \ ? [、.．)）]
      | 第 \ ? [一二三四五六七八九十\dⅠⅡⅢIV]{{1,3}} \ ? (?:部分|卷|章|单元|节|课) (?=[\ :：(（]|$)
      | (?= (?:\d{{1,2}}[.．、]\ ?)? [【\[]? (?:[单多]项)? (?:{_TYPE_WORDS})
            (?: 题 [】\]]? [:：。]? | $ ) \ ? (?: [(（] [^()（）]* [分题] [^()（）]* [)）] )? $ )
    )""",
    re.X,
)
_KEY_HEADING = re.compile(
    r"(?:[^\d。？?]{0,4}|.{0,40}(?=参考答案))(?:参考|标准)?答案(?:[与及和]?(?:试题)?(?:解析|详解)|.评分.{2})?"
    r"(?:部分|[(（].{1,20})?"
    r"[】\]）):：\-—= ]*|answer key:?|answers:?",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Line:
    """A line, or the piece of one from a label up to the next."""

    place: int
    raw: str
    kind: Literal["text", "heading", "number", "label", "key"] = "text"
    # What follows the number, label or ordinal.
    text: str = ""
    number: int = 0
    is_bracketed: bool = False
    part: Part = "body"
    ordinal: str = ""

    @property
    def may_be_decimal(self) -> bool:
        return bool(re.match(r"\d+[.．、]\d", self.raw))


@dataclass(slots=True)
class Item:
    """A numbered question, or an entry in an answer key."""

    place: int
    number: int
    heading: Line | None
    passage: str = ""
    is_numbered: bool = True
    # Whether it stands in a section of checks.
    is_check: bool = False
    part: Part = "body"
    # Each label adds a text to its part.
    parts: dict[Part, list[list[str]]] = field(default_factory=dict)

    def begin(self, part: Part, text: str) -> None:
        self.part = part
        self.parts.setdefault(part, []).append([text])

    def add(self, text: str) -> None:
        self.parts[self.part][-1].append(text)

    def list_texts(self, part: Part) -> list[str]:
        return [text for lines in self.parts.get(part, []) if (text := "\n".join(lines).strip())]

    def read(self, part: Part) -> str:
        return "\n".join(self.list_texts(part))


def name_type(text: str) -> str:
    """The type that is named first, so that 非选择题 is not 选择题."""
    found = [(match.start(), name) for name in _TYPES if (match := re.search(_TYPES[name], text))]
    return min(found)[1] if found else ""


def classify(lines: Iterable[tuple[int, str]]) -> Iterator[Line]:
    for place, original in lines:
        raw = _NOISE.sub("", original.translate(_NARROW)).strip()
        raw = _PART_ANALYSIS.sub(r"【详解】(\1)", raw)
        if _is_key_heading(raw):
            yield Line(place, raw, "key")
            continue
        labels = list(_LABEL.finditer(raw))
        ends = [*(label.start() for label in labels), len(raw)]
        if start := raw[: ends[0]].strip():
            line = _classify_start(Line(place, start, text=start))
            is_whole = line.kind == "text" and start == original.strip()
            yield replace(line, text=keep_indent(original)) if is_whole else line
        for label, end in zip(labels, ends[1:], strict=True):
            text = raw[label.end() : end].strip()
            if label[0][0] in "(（":
                text = re.sub(r"[)）][。.]?$", "", text)
            part = _LABELS[label[label.lastindex or 0].lower()]
            yield Line(place, raw[label.start() : end], "label", text, part=part)


def _is_key_heading(raw: str) -> bool:
    if len(raw) > 70 or not _KEY_HEADING.fullmatch(raw) or _LABEL.fullmatch(raw):
        return False
    return not _NUMBER.match(raw) and not re.search("[写出的选确]答案|^[A-H][.．、]", raw)


def _classify_start(line: Line) -> Line:
    if line.raw[0] not in "(（" and not line.raw.isascii() and names_check(line.raw):
        return replace(line, kind="heading")
    if heading := _HEADING.match(line.raw):
        text = line.raw[heading.end() :].strip()
        return replace(line, kind="heading", text=text, ordinal=heading["ordinal"] or "")
    if start := _NUMBER.match(line.raw):
        text = line.raw[start.end() :].strip()
        if start["lead"]:
            text = start["lead"] + text
        number = int(start[start.lastgroup or 0])
        return replace(
            line, kind="number", text=text, number=number, is_bracketed=bool(start["bracketed"])
        )
    if re.match("[解答][:：]", line.raw):
        part: Part = "analysis" if line.raw[0] == "解" else "answer"
        return replace(line, kind="label", text=line.raw[2:].strip(), part=part)
    return line
