"""Which column holds what, from the ways that teachers and quiz sites head them."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from content.banks.records import BankQuestion
from content.text.tables import Fit

_SPELLINGS = {
    "text": "question questions questiontext questionstem stem prompt problem q term front "
    "题目 题干 问题 试题 题目内容 试题内容 试题题干 题目描述 题干内容 题目名称 題目 題幹 問題",
    "answer": "answers correctanswer correctanswers correct correctoption correctchoice key "
    "answerkey rightanswer ans definition back 答案 正确答案 参考答案 标准答案 正确选项 正確答案",
    "kind": "type questiontype 题型 类型 题目类型 试题类型 題型",
    "options": "choices 选项 备选项 备选答案 選項",
    "steps": "workedsteps solution workedsolution explanation answerexplanation rationale feedback "
    "working 解析 答案解析 试题解析 题目解析 步骤 解题步骤 详解 解答 解释",
    "hints": "hint 提示",
    "accept": "alsoaccept acceptedanswers alternativeanswers 其他答案 也可接受",
    "unit": "units 单位",
    "tolerance": "margin 误差 允许误差 容差",
    "category": "categories chapter section 分类 类别 章节 目录",
    "topic": "knowledgepoint 主题 知识点 考点",
    "field": "subject 学科 科目 领域",
    "level": "级别 层次 等级 級別",
    "tags": "tag role purpose 标签 用途",
    "difficulty": "difficultylevel 难度 难易度 难易程度 难度等级 難度",
    "language": "lang 语言",
    "source": "来源 出处",
    "licence": "license 许可 许可证",
    "status": "状态",
    "evidence": "依据",
    "figure_description": "",
    "figure_data": "",
    "image": "imagelink imageurl picture figure 图片 配图 图片链接",
    "time": "timelimit timeinseconds",
}
_NAMES = {name.replace("_", ""): name for name in (*BankQuestion.model_fields, *_SPELLINGS)} | {
    spelling: name for name, spellings in _SPELLINGS.items() for spelling in spellings.split()
}
# "(required)", "- max 120 characters" and the like.
_REMARK = re.compile(r"(?<=\S)\s*(?:[(\[【]|\s[-–—]\s|\n).*", re.DOTALL)
_OPTION = re.compile(
    r"(?:(?:answer)?(?:option|choice)|opt|answer|选项|選項|答案|备选答案)([a-z]|[1-9]\d?)|([a-z])(?:选项)?"
)
_NUMBERED = re.compile(r"(step|hint|步骤|提示)\d+")
_WRONG = re.compile(r"(?:(?:incorrect|wrong)(?:answer|option)?|distractor|错误答案|干扰项)\d*")


@dataclass(slots=True)
class Header:
    # A name has several columns where a value is continued, or numbered as in "Step 1".
    columns: dict[str, list[int]] = field(default_factory=dict)
    # Each option's columns, by its position from 0.
    options: dict[int, list[int]] = field(default_factory=dict)
    lettered: bool = False

    @property
    def is_ours(self) -> bool:
        """Our sheets hold Markdown and the escapes of `cells`; others hold plain text."""
        return "tenquiz_id" in self.columns

    @property
    def counts_options(self) -> bool:
        """Kahoot and Quizizz, known by their time limit, give the answer as a position."""
        return "time" in self.columns and not self.lettered


def weigh_header(cells: Sequence[str]) -> Fit:
    header = read_header(cells)
    return Fit(True, len(header.columns) + len(header.options)) if header else Fit(False)


def read_header(cells: Sequence[str]) -> Header | None:
    """None unless the row names both a question and an answer column."""
    header = Header()
    words = [_simplify(cell) for cell in cells]
    # Where two columns could hold one thing, our own name for it wins, and then the first.
    chosen: dict[str, str] = {}
    for word in sorted(words, key=lambda word: word == "q" or _NAMES.get(word) != word):
        chosen.setdefault(_NAMES.get(word, ""), word)
    for index, word in enumerate(words):
        name = _NAMES.get(word)
        if name and chosen[name] == word:
            header.columns.setdefault(name, []).append(index)
        elif numbered := _NUMBERED.fullmatch(word):
            name = "steps" if numbered[1] in ("step", "步骤") else "hints"
            header.columns.setdefault(name, []).append(index)
        elif _WRONG.fullmatch(word):
            header.columns.setdefault("wrong", []).append(index)
        elif option := _OPTION.fullmatch(word):
            label = option[1] or option[2]
            position = int(label) - 1 if label.isdigit() else ord(label) - ord("a")
            # A stray "N" or "X" column is no option.
            if option[1] or position <= max(len(header.options), 4):
                header.lettered = not label.isdigit()
                header.options.setdefault(position, []).append(index)
    if "answer" not in header.columns and chosen.get("text") == "q" and 0 in header.options:
        header.columns["answer"] = header.options.pop(0)
    if "answer" not in header.columns and "solution" in words:
        header.columns["answer"] = [words.index("solution")]
        header.columns.pop("steps", None)
    return header if {"text", "answer"} <= header.columns.keys() else None


def _simplify(cell: str) -> str:
    text = unicodedata.normalize("NFKC", cell[:200]).casefold().strip()
    text = re.sub(r"\(([a-z])\)", lambda label: label[1], text)
    return re.sub(r"[\W_]", "", _REMARK.sub("", text))
