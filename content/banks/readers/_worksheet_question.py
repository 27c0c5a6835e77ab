"""One worksheet question: its options, its answer and what kind of question that makes it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from string import ascii_uppercase

from django.utils.translation import gettext as _

from content.banks.html import BLANK
from content.banks.keys import build_true_false, infer_key
from content.banks.levels import names_check, read_level
from content.banks.readers._refusals import refuse
from content.banks.readers._worksheet_lines import Item, name_type
from content.banks.records import Fields, Found, Problem, build_record
from content.errors import InputError
from content.text.escapes import escape_markdown

# A place for an answer. With a name before them and no space inside, brackets are code: f().
GAP = re.compile(r"[_＿]{2,}|(?<![A-Za-z])[(（][)）]|[(（]\s+[)）]")

_SHORT_LINE = 20
_EMPTY_BRACKETS = "（\u3000\u3000）"
_TRUE, _FALSE = "√|✓|✔|对|正确|是|T|true|Y", "×|✗|✘|✕|╳|X|错误|错|不正确|不对|否|F|false|N"
_TRUTH = re.compile(rf"(?:({_TRUE})|{_FALSE})\ufe0f?(?=$|[\s。.，,；;(（])", re.I)
_LETTERS = re.compile(
    r"(?:故?选)?[(（]?([A-H](?:[ ,，、;；和]*[A-H]){0,7}+|[a-h]$)(?![A-Za-z])"
    r"[)）]?[ .。．、,，:：]*"
)
_BRACKETED = re.compile(
    r"(?<![A-Za-z])[(（] *([A-H](?:[ ,，、]*[A-H]){0,7}|[√✓✔×✗✘╳对错TX]|正确|错误) *[)）]"
)
_WRITTEN_IN = re.compile(
    r"[(（] *([^()（）\n]{1,30}?) *[)）]|[_＿]{2,} ?([^\s_＿，。、]{1,30}) ?[_＿]{2,}"
)
_CONCLUSION = re.compile(r"(?:故选|故答案[为是选])[:： ]*([^\n]+?)[。.．]?$", re.M)
_OPTION_A = re.compile(r"(?<![A-Za-z0-9])([(（\[]?)A( ?[.．、:：)）\]]| )")
_TAG = re.compile(
    r"\s*(?:[(（](?:本小?题)?(?:满分)?\d+(?:\.\d)?分[)）]|[(（\[【](?P<source>(?:19|20)\d\d[^()（）\]】\n]{0,4}"
    r"[·•][^()（）\]】\n]{1,40})[)）\]】]|[(（\[【](?P<type>[单多]选题?|[^\s()（）]{2,5}题)[)）\]】])"
)
# What a picture leaves behind in pasted text. Words such as 如图 are checked for every format.
_FIGURE = re.compile(r"[读据]图|[\[【]图片[\]】]|\ufffc")
_PART = re.compile(r"(?:^|(?<=[\s;；。，A-H√×]))[(（](\d{1,2})[)）]")
_LEVELS = {"容易": 1, "较易": 2, "较难": 4, "简单": 1, "易": 1, "中": 3, "一般": 3, "难": 5}


@dataclass(frozen=True, slots=True)
class _Question:
    body: str
    answers: list[str]
    analysis: str
    # The type that its heading or its own tag names, if any.
    type: str


def read_item(item: Item) -> Iterator[Found | Problem]:
    where = _("line %d") % item.place
    if not item.is_numbered:
        yield Problem(where, _("The question that this answer belongs to has no number."))
        return
    heading = item.heading.text if item.heading else ""
    body, kind, source = item.read("body"), name_type(item.read("type") or heading), ""
    tags = [item.read(part) for part in ("tags", "type", "difficulty")]
    while tag := _TAG.match(body) or _match_check(body):
        body, named = body[tag.end() :].strip(), tag.groupdict("")
        kind, source = name_type(named["type"]) or kind, named.get("source") or source
        tags.append(named["type"])
    is_title = not name_type(heading) and not names_check(heading)
    filing = {
        "category": (item.read("topic") or (heading if is_title else ""))[:300],
        "level": read_level(item.read("level")) or ("check" if item.is_check else ""),
        "tags": tags,
        "difficulty": _read_difficulty(item.read("difficulty")),
        "source": source,
    }
    whole = _Question(body, item.list_texts("answer"), item.read("analysis"), kind)
    parts = _split_question(whole)
    for number, question in enumerate(parts or [whole], 1):
        place = f"{where} ({number})" if parts else where
        yield build_record(place, _read_fields, question, item.passage, filing)


def _match_check(body: str) -> re.Match[str] | None:
    tag = re.match(r"[(（\[【](?P<type>[^()（）\]】\n]{2,20})[)）\]】]", body)
    return tag if tag and names_check(tag["type"]) else None


def _read_fields(question: _Question, passage: str, filing: Fields) -> Fields:
    stem, key = _read_question(question)
    text = f"{passage}\n\n{stem}".strip()
    if _FIGURE.search(text):
        raise refuse("missing_figure")
    steps = [escape_markdown(step) for step in question.analysis.split("\n")]
    return {"text": escape_markdown(text), "steps": list(filter(None, steps)), **key, **filing}


def _read_difficulty(level: str) -> int | None:
    if re.fullmatch("[1-5]", level):
        return int(level)
    return next((rank for word, rank in _LEVELS.items() if word in level), None)


def split_options(body: str) -> tuple[str, list[str]]:
    """The stem may itself say "A、B两地", so the most option-like run of letters wins."""
    best: tuple[tuple[bool, int, int], str, list[str]] = ((False, 0, 0), body, [])
    for first in list(_OPTION_A.finditer(body))[:20]:
        starts_line = body[first.start() - 1 : first.start()] in ("", "\n")
        is_apart = starts_line or not body[first.start() - 1].isalnum()
        if first[2] == " " and not starts_line:
            continue
        options = _follow_options(body, first)
        # In running text, "点A、点B" names points.
        is_prose = not starts_line and first[2] == "、" and not re.search(r"\sB、", body)
        is_list = starts_line and first[2] != "、"
        if len(options) < (2 if is_apart else 3) or is_prose or not (all(options) or is_list):
            continue
        if first[2] == " " and len(options) < 3:
            continue
        rank = (starts_line, len(options), first.start())
        best = max(best, (rank, body[: first.start()].strip(), options))
    return best[1], best[2]


def _write_mark(first: re.Match[str], letters: str) -> str:
    """A pattern for the other options' marks, which resemble the first's."""
    if first[2] == " ":
        return f"{letters} "
    if first[2][-1] in ")）]":
        return rf"[(（\[]?{letters} ?[)）\]]"
    return rf"{letters} ?[.．、:：]"


def _follow_options(body: str, first: re.Match[str]) -> list[str]:
    options, start = [], first.end()
    for letter in ascii_uppercase[1:8]:
        mark = _write_mark(first, letter)
        patterns = [rf"\n{mark}", rf"\s{mark}"]
        if first[2] != " ":
            patterns.append(rf"(?<![A-Za-z、]){letter}{re.escape(first[2])}(?=.)|(?=[(（]){mark}")
        searches = (re.compile(pattern).search(body, start) for pattern in patterns)
        if not (found := next(filter(None, searches), None)):
            break
        options.append(body[start : found.start()])
        start = found.end()
    options.append(body[start:])
    return [option.strip().rstrip(";；").strip() for option in options]


def _split_parts(text: str) -> tuple[str, list[str]]:
    """What comes before (1), then the text of (1), (2) and so on."""
    marks: list[re.Match[str]] = []
    for mark in _PART.finditer(text):
        if int(mark[1]) == len(marks) + 1:
            marks.append(mark)
    if len(marks) < 2:
        return text, []
    ends = [mark.start() for mark in marks[1:]] + [len(text)]
    parts = [text[mark.end() : end].strip(" \n;；") for mark, end in zip(marks, ends, strict=True)]
    return text[: marks[0].start()].strip(), parts


def _split_question(whole: _Question) -> list[_Question]:
    """Sub-questions that can each be asked alone. Those that build on one another stay whole."""
    shared, parts = _split_parts(whole.body)
    if not parts or split_options(shared)[1] or GAP.search(shared):
        return []
    for part in parts:
        is_asked = GAP.search(part) or _BRACKETED.search(part) or split_options(part)[1]
        if not is_asked or re.search(r"[(（]\d[)）]|上一?[题问]", part):
            return []
    answers = whole.answers
    if len(answers) != len(parts):
        answers = _split_parts("\n".join(answers))[1]
    if len(answers) != len(parts) and whole.answers:
        return []
    analyses = _split_parts(whole.analysis)[1]
    return [
        replace(
            whole,
            body=f"{shared}\n{part}".strip(),
            answers=answers[index : index + 1],
            analysis=analyses[index] if len(analyses) == len(parts) else "",
        )
        for index, part in enumerate(parts)
    ]


def _read_question(question: _Question) -> tuple[str, Fields]:
    if question.type in ("matching", "ordering", "cloze", "media"):
        raise refuse(question.type)
    stem, options = split_options(question.body)
    if not stem:
        raise refuse("no_text")
    _check_options(stem, options)
    # A page number or a title may follow the last option. A line this short did not wrap.
    last, *_rest = options[-1].split("\n") if options else [""]
    if options and len(last) < _SHORT_LINE and not any("\n" in one for one in options[:-1]):
        options[-1] = last
    answers = question.answers or _CONCLUSION.findall(question.analysis)[-1:]
    written = [] if GAP.search(stem) else list(_BRACKETED.finditer(stem))
    is_truth = any(_TRUTH.match(one[1]) for one in written) and question.type in ("", "truth")
    if len(written) == 1 and (options or is_truth):
        (found,) = written
        stem = stem[: found.start()] + _EMPTY_BRACKETS + stem[found.end() :]
        answers = [*answers, found[1]]
    elif question.type == "blank" and not answers and not options:
        stem, answers = _lift_written_answer(stem)
    if options or question.type in ("choice", "truth") or is_truth:
        keys = [_read_choice(answer, options, question.type) for answer in answers]
        if not keys:
            raise refuse("no_answer")
        if any(key != keys[0] for key in keys):
            raise InputError(_("The question is given two different answers."))
        return stem, keys[0]
    answer = "\n".join(dict.fromkeys(answers)).rstrip("。．；; ")
    # A teacher's copy may have the answer both in its blank and after 答案.
    word = re.escape(answer)
    if answer and answer in stem and (question.type == "blank" or f"__{answer}" in stem):
        stem = re.sub(rf"_+ ?{word} ?_+|（ *{word} *）| +{word} +(?=[。．.]$)", BLANK, stem)
    return stem, _read_written(stem, answer, question.type)


def _check_options(stem: str, options: list[str]) -> None:
    if options and (split_options(stem)[1] or any(split_options(one)[1] for one in options)):
        raise refuse("parts")
    if any(re.search(r"\n[(（]?[A-H][.．、)）]|\s[C-H][.．]\s*\S", one) for one in options):
        raise refuse("option_order")
    if not all(options):
        raise refuse("empty_option")


def _lift_written_answer(stem: str) -> tuple[str, list[str]]:
    """A teacher's copy has the answer written in its blank."""
    written = [
        one for one in _WRITTEN_IN.finditer(stem) if not re.search("填|保留|分$", one[0][:-1])
    ]
    if len(written) > 1:
        raise refuse("blanks")
    if not written or GAP.search(stem.replace(written[0][0], "")):
        return stem, []
    return stem.replace(written[0][0], BLANK), [written[0][1] or written[0][2]]


def _read_choice(answer: str, options: list[str], kind: str) -> Fields:
    line = answer.partition("\n")[0].strip()
    if not options:
        if kind == "choice":
            raise refuse("option_count")
        if truth := _TRUTH.match(line.strip("()（） ")):
            return build_true_false("true" if truth[1] else "false", chinese=True)
        raise InputError(_("The answer “%s” is neither √ nor ×.") % line[:40])
    if re.fullmatch(r"[A-H](?: ?(?:或者?|/) ?[A-H])+[。.]?", line):
        raise refuse("several_right")
    letters = _LETTERS.match(line)
    # What follows the letters may be the option's text or a remark, but not a second answer.
    if letters and not re.search(r"^(?:或|\d+[.．、] ?[A-H]\b)", line[letters.end() :]):
        line = ",".join(sorted(set(re.findall("[A-H]", letters[1].upper()))))
    elif line.rstrip("。") in options:
        line = ascii_uppercase[options.index(line.rstrip("。"))]
    elif truth := _TRUTH.match(line):
        line = "true" if truth[1] else "false"
    else:
        raise InputError(
            _("The answer “%s” is not the letter or the text of an option.") % line[:40]
        )
    shown = [escape_markdown(" ".join(option.split())) for option in options]
    if line in ("true", "false"):
        return infer_key(line, shown)
    return {"kind": "choice", "answer": line, "options": shown}


def _read_written(stem: str, answer: str, kind: str) -> Fields:
    gaps = GAP.findall(stem)
    # Blanks that were underlined spaces leave no trace but their answers.
    if len(gaps) > 1 or (kind == "blank" and not gaps and re.search("[;；]|  ", answer)):
        raise refuse("blanks")
    if re.fullmatch(r"略|(?:详?见|参见)(?:解析|详解|解答)", answer):
        answer = ""
    if not answer:
        if kind != "open" or gaps:
            raise refuse("no_answer")
        return {"kind": "open"}
    if gaps and gaps[0][0] in "(（" and not kind and re.fullmatch("[A-H]+", answer):
        raise refuse("option_count")
    if re.fullmatch("[√✓✔×✗✘╳]|对|错|正确|错误", answer):
        return _read_choice(answer, [], "truth")
    is_prose = "\n" in answer or len(answer) > 30 or re.search("[。；]|不唯一|合理即可|等$", answer)
    if is_prose or _split_parts(stem)[1] or _split_parts(answer)[1]:
        return {"kind": "open", "answer": answer}
    # "北京（或北平）" is two ways to give one answer; "2或-2" is one answer with two values.
    if aside := re.fullmatch(r"([^(（]+)[(（]或者?(.+)[)）]", answer):
        return infer_key(aside[1]) | {"accept": re.split("或者?|、", aside[2].strip())}
    ways = [way.strip() for way in re.split("或者?", answer)]
    if len(ways) > 1 and all(ways):
        if all(infer_key(way)["kind"] in ("number", "expression") for way in ways):
            return {"kind": "expression", "answer": " or ".join(ways)}
        if gaps:
            return {"kind": "text", "answer": ways[0], "accept": ways[1:]}
    key = infer_key(answer)
    is_sentence = kind == "open" or "，" in answer or len(answer) > 15
    if key["kind"] == "text" and not gaps and is_sentence:
        return {"kind": "open", "answer": answer}
    return key
