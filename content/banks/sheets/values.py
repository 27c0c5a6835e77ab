"""The words that teachers put in a sheet's cells, and the damage that Excel does to them."""

import re
import unicodedata
from string import ascii_uppercase
from typing import Any

from django.utils.translation import gettext as _

from content.banks.records import Fields
from content.errors import InputError


def _invert(spellings: dict[Any, str]) -> dict[str, Any]:
    return {word: value for value, words in spellings.items() for word in words.split()}


_KINDS = _invert(
    {
        "number": "number numeric numerical 数值 数字",
        "expression": "expression formula 表达式",
        "choice": "choice multiplechoice singlechoice multichoice mc mcq checkbox multiselect "
        "multipleresponse 单选 多选 选择 单项选择 多项选择 不定项选择",
        "text": "text 文本",
        "open": "open openended essay 问答 论述 开放",
        "true_false": "truefalse trueorfalse tf boolean 判断 是非",
        "blank": "fillintheblank fillintheblanks 填空",
        "unservable": "poll survey draw match matching ordering reorder cloze wordcloud slide "
        "连线 匹配 排序 完形填空 投票",
    }
)
_RANKS = _invert(
    {
        1: "1 veryeasy 很容易 很简单 极易 ★",
        2: "2 easy low simple beginner 易 容易 简单 较易 低 ★★",
        3: "3 medium moderate normal average intermediate 中 中等 一般 适中 普通 ★★★",
        4: "4 hard difficult high challenging 难 困难 较难 高 ★★★★",
        5: "5 veryhard verydifficult expert 很难 极难 ★★★★★",
    }
)
_WORDS = {
    "language": _invert(
        {
            "en": "en enus engb english 英语 英文",
            "zh": "zh zhcn zhhans cn chinese 中文 汉语 简体中文",
        }
    ),
    "status": _invert(
        {"draft": "draft 草稿", "published": "published 已发布", "retired": "retired 已停用"}
    ),
    "held_back": _invert({True: "yes true 1 是", False: "no false 0 否"}),
    "difficulty": _RANKS | {"basic": 2, "advanced": 4},
}
_UNSTATED = {"", "na", "#na", "nan", "null", "none", "无", "—"}
_OPTIONAL = ("difficulty", "language", "tolerance", "relative_tolerance")

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(rf"\d\d?(?:-|\. ){_MONTH}|{_MONTH}-\d\d|\d\d?月\d\d?日", re.IGNORECASE)
_ASKS_DATE = re.compile(r"\b(?:when|date|day)\b|[日天号节]|时间|时候", re.IGNORECASE)
_ERROR = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|#{3,})")


def read_kind(word: str) -> str:
    """One of our kinds, "true_false", "blank", or "" where the answer must tell."""
    kind = str(_KINDS.get(_simplify(word).removesuffix("题"), ""))
    if kind == "unservable":
        raise InputError(_("A question of type “%s” cannot be asked in a chat.") % word)
    return kind


def read_setting(name: str, value: Any) -> Any:
    """A cell that holds a setting, in the form that validation expects. Others pass through."""
    if name == "rank":
        return _RANKS.get(_simplify(value))
    if value == "":
        is_optional = name in _OPTIONAL or name.endswith("_position")
        return None if is_optional else False if name == "held_back" else ""
    if name in _WORDS:
        word = _simplify(re.sub(r"[.,]0+$", "", value))
        if word in _WORDS[name]:
            return _WORDS[name][word]
        if word in _UNSTATED:
            return read_setting(name, "")
        allowed = ", ".join(str(one).lower() for one in dict.fromkeys(_WORDS[name].values()))
        raise InputError(
            _("The %(column)s “%(value)s” should be empty or one of: %(allowed)s.")
            % {"column": name, "value": value, "allowed": allowed}
        )
    if name in ("tolerance", "relative_tolerance"):
        return value.replace(",", ".").lstrip("±")
    if name == "category" and " / " not in value:
        return re.sub(r"\s+>\s+|(?<=[\u4e00-\u9fff])[/>](?=[\u4e00-\u9fff])", " / ", value)
    return value


def split_options(cell: str) -> list[str]:
    """Options that share one cell: labelled "A." onwards, or else one a line or between bars."""
    if first := re.match(r"[(（]?A[.．、:：)）]", cell):
        options, rest = [], cell[first.end() :]
        for letter in ascii_uppercase[1:]:
            label = re.search(rf"(?<![A-Za-z])[(（]?{letter}[.．、:：)）]", rest)
            if label is None:
                break
            options.append(rest[: label.start()])
            rest = rest[label.end() :]
        return [option.strip().rstrip("|;；").strip() for option in (*options, rest)]
    between = next((mark for mark in ("\n", "|", ";", "；") if mark in cell), "\n")
    return [option.strip() for option in cell.split(between) if option.strip()]


def drop_labels(options: list[str]) -> list[str]:
    """Remove "A. ", "B. "… if every option begins with its own letter."""
    labels = [
        re.match(rf"[(（]?{letter}[.．、)）]\s*(?=\S)", option)
        for letter, option in zip(ascii_uppercase, options, strict=False)
    ]
    bare = [label.string[label.end() :] for label in labels if label]
    return bare if len(bare) == len(options) else options


def refuse_dates(entry: Fields, kind: str) -> None:
    """Saved as text, a fraction that Excel took for a date reads "2-Jan" or "1月2日"."""
    if kind in ("text", "open") or (kind == "choice" and entry.get("tenquiz_id")):
        return
    for value in (entry["answer"], *entry.get("options", ())):
        if _DATE.fullmatch(value) and not _ASKS_DATE.search(entry["text"]):
            raise InputError(describe_date(value))


def refuse_errors(entry: Fields, kind: str) -> None:
    # A question about spreadsheets may well offer "#DIV/0!" as an option.
    for value in (entry["text"], "" if entry.get("options") or kind == "text" else entry["answer"]):
        if _ERROR.fullmatch(value):
            raise InputError(describe_error(value))


def describe_date(shown: str) -> str:
    return (
        _(
            "A cell holds the date %s, which is what Excel makes of entries such as 1/2. "
            "Format the cell as Text and type it again."
        )
        % shown
    )


def describe_error(shown: str) -> str:
    return _("A cell holds the spreadsheet error %s.") % shown


def _simplify(word: str) -> str:
    return re.sub(r"[\s/_-]", "", unicodedata.normalize("NFKC", word).casefold())
