"""TAL-SCQ5K: single-choice competition mathematics, in Chinese and in English."""

import re
from collections.abc import Iterator
from string import ascii_uppercase

from django.utils.translation import gettext as _

from content.banks.json_lines import recognise_rows
from content.banks.readers._latex import convert_latex
from content.banks.readers._open_sets import (
    Fields,
    Item,
    build_choice,
    check_complete,
    read_items,
    split_steps,
)
from content.banks.records import Found, Problem
from content.banks.source import Source
from content.errors import InputError

NAME = "TAL-SCQ5K"

_CHINESE = re.compile(r"[\u4e00-\u9fff]")
# A number, marks or a heading left over from the paper that the question was printed in.
_PAPER_LABEL = re.compile(
    r"\A(?:\s*(?:\d+(?:\. |、(?!\d))|（(?:\d+分|单选题)）|【[^】]*卷[^】]*】))+"
)
_NO_SOLUTION = re.compile(r"\W*(?:略|无|暂无|omitted|n/?a|nil|none|[A-H])?\W*", re.IGNORECASE)
_MODULE = re.compile(r"\s*(?:模块|Modules?)$")
# Levels of a route that name a curriculum or a kind of tag, not a topic.
_FRAMES = re.compile(
    r"知识标签|拓展思维|学习能力|竞赛|.*体系|.*知识点|Knowledge Point|Overseas.*", re.IGNORECASE
)
_RENAMED = {"能力": "思维能力", "七大能力": "思维能力", "思想": "数学思想"}


class _Option(Item):
    aoVal: str  # noqa: N815
    content: str = ""


class _Question(Item):
    dataset_name: str = ""
    problem: str
    answer_option_list: list[list[_Option]]
    answer_value: str = ""
    answer_analysis: list[str] = []
    knowledge_point_routes: list[str] = []
    competition_source_list: list[str] = []
    difficulty: str = ""


def recognise(source: Source) -> bool:
    return recognise_rows(source, lambda row: {"problem", "answer_option_list"} <= row.keys())


def read(source: Source) -> Iterator[Found | Problem]:
    return read_items(source, _Question, _convert)


def _convert(question: _Question) -> Fields:
    options = [option for group in question.answer_option_list for option in group]
    options.sort(key=lambda option: option.aoVal)
    if [option.aoVal for option in options] != list(ascii_uppercase[: len(options)]):
        raise InputError(_("The options are not lettered A, B, C… in order."))
    check_complete("\n".join([question.problem, *(option.content for option in options)]))
    if "_ch_" in question.dataset_name or "_en_" in question.dataset_name:
        chinese = "_ch_" in question.dataset_name
    else:
        chinese = bool(_CHINESE.search(question.problem))
    solution = "\n".join(
        part for part in question.answer_analysis if not _NO_SOLUTION.fullmatch(part)
    )
    contest = next((name for name in question.competition_source_list if name != "其它"), "")
    return {
        "text": _show(_PAPER_LABEL.sub("", question.problem)),
        **build_choice(question.answer_value, [_show(option.content) for option in options]),
        "steps": split_steps(solution, _show),
        "language": "zh" if chinese else "en",
        "category": _name_category(question.knowledge_point_routes, chinese=chinese),
        "difficulty": {str(level): level + 1 for level in range(5)}.get(question.difficulty),
        "source": f"TAL-SCQ5K, by TAL Education Group: {contest}".removesuffix(": ")[:300],
        "licence": "MIT, © TAL Education Group",
    }


def _show(text: str) -> str:
    # The set writes a line break as two spaces.
    return convert_latex(
        re.sub(r"(?<=[^\s(（]) {2,}(?=[^\s)）.．])", "\n", text), double_is_inline=True
    )


def _name_category(routes: list[str], *, chinese: bool) -> str:
    """The top two levels of a route: any deeper, and most hold one question."""
    paths = [[level.strip() for level in route.split("->")] for route in routes]
    # A route through a module names a topic; the others name a skill or a way of thinking.
    paths.sort(key=lambda path: not any(map(_MODULE.search, path)))
    for path in paths:
        levels = [_MODULE.sub("", level) for level in path if not _FRAMES.fullmatch(level)]
        levels = [_RENAMED.get(level, level).replace(" / ", "/") for level in levels if level]
        if levels and bool(_CHINESE.search(levels[0])) == chinese:
            return " / ".join(["数学" if chinese else "Mathematics", *levels[:2]])
    return "数学 / 综合" if chinese else "Mathematics / Mixed problems"
