"""Moodle's GIFT: questions between empty lines, with their answers in braces."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from content.banks.html import BLANK, RichText
from content.banks.readers import _lms
from content.banks.readers._lms import Answer, Margin, read_number
from content.banks.readers._moodle import read_category, read_text
from content.banks.readers._refusals import refuse
from content.banks.readers._text import read_head, read_lines
from content.banks.records import Fields, Found, Problem, build_record
from content.banks.source import Source
from content.errors import InputError
from content.text.maths import PLATFORM, find_maths

NAME = "Moodle GIFT"

# Private-use characters stand in for control characters that are meant as text.
_CONTROLS, _MASKS = "~=#{}:\\", "\ue020\ue021\ue022\ue023\ue024\ue025\ue026"
_MASK = str.maketrans(_CONTROLS, _MASKS)
_UNMASK = str.maketrans(_MASKS + "\ue027", _CONTROLS + "\n")
_ESCAPE = re.compile(r"\\([~=#{}:\\]|n)")
# In a formula, \neq is a command and not a line break.
_TEX_ESCAPE = re.compile(r"\\([~=#{}:\\]|n(?!(?:eq?|eg|u|abla|ot|otin|i|mid|[lg]eq)(?![a-z])))")
_DOUBLED = re.compile(r"\\\\(?=[()\]]|\[(?!-?[\d.]+[a-z]{2}\]))")

_SENTENCE_ENDS = tuple("?.!？。！")
_CATEGORY = re.compile(r"\s*\$CATEGORY:(.*)", re.I)
_TAG = re.compile(r"\[tag:([^\]]{1,100})\]")
_TITLE = re.compile(r"\s*::(.*?)::", re.S)
_FORMAT = re.compile(r"^\s*\[(html|moodle|plain|markdown)\]", re.I)
_BLOCK = re.compile(r"\{([^{}]*)\}")
_CLOZE = re.compile(r"\{\d*:[A-Z_]+:")
_WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:[.,]\d+)?)%")
_TRUTH = re.compile(r"\s*(T|TRUE|F|FALSE)\s*(?:#([^#]*)(?:#(.*))?)?", re.S | re.I)
_SIGNS = re.compile(
    r"""^[ ]*(?:\$CATEGORY:|::[^\n]{1,300}::|\[(?:html|moodle|plain|markdown)\]|[=~][^=~\n]+$)
    | (?<![\\^_}]) \{ \s* (?: [=~] | \#\s*[-=\d.] | (?:T|F|TRUE|FALSE) \s* (?:\#|\}\.?[ ]*$) )
    | (?: [?.？。][ ]*\{[^{}\n]{0,40} | \w[ ]\{ ) \}[ ]*$""",
    re.M | re.X,
)


@dataclass(slots=True)
class _Passage:
    """The lines of one question, masked."""

    start: int
    lines: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    has_answers: bool = False
    is_open: bool = False

    def add(self, line: str) -> None:
        self.lines.append(line)
        if "{" in line or "}" in line:
            self.has_answers = True
            self.is_open = line.rfind("{") > line.rfind("}")

    def continues(self, line: str, *, after_gap: bool) -> bool:
        """Authors leave out the empty line between questions, and put others within one."""
        line = line.strip()
        if line.startswith("::"):
            return False
        if self.is_open:
            return "{" not in line and (not after_gap or line[0] in "=~#}")
        if not self.has_answers:
            only_title = len(self.lines) == 1 and _TITLE.fullmatch(self.lines[0])
            return not after_gap or bool(only_title) or bool(re.fullmatch(r"\{[^}]*\}?", line))
        if after_gap:
            return False
        if not self.lines[-1].endswith(("}", "}.", "}。")) or line[0].islower():
            return True
        # After the braces comes either the rest of a sentence or the next question.
        stem = "\n".join(self.lines).partition("{")[0].rstrip()
        return not re.search("[{}]", line) and not stem.endswith(_SENTENCE_ENDS)


def recognise(source: Source) -> bool:
    head = read_head(source)
    if source.name.lower().endswith((".gift", ".gift.txt")):
        return bool(head)
    # A table or a YAML file may quote GIFT, but has something else as its first question.
    paragraphs = re.split(r"\n\s*\n", re.sub(r"(?m)^[ \t]*//.*\n", "", head).strip())
    if re.match(r"[^\n{]*(?:(?:[,;\t]\w+){2}$|^\w+:$)|- \w+:", paragraphs[0].partition("\n")[0]):
        return False
    return 3 * sum(bool(_SIGNS.search(one)) for one in paragraphs) >= len(paragraphs)


def read(source: Source) -> Iterator[Found | Problem]:
    category = ""
    for passage in _split(source):
        if isinstance(passage, str):
            category = read_category(passage)
            continue
        text = "\n".join(passage.lines)
        where = _("line %d") % passage.start
        if title := _TITLE.match(text):
            text = text[title.end() :]
            where = _lms.name_place(where, title[1].translate(_UNMASK))
        yield build_record(where, _read_fields, text, category, passage.tags)


def _split(source: Source) -> Iterator[_Passage | str]:
    """Each question, and the path of each change of category."""
    passage = None
    tags: list[str] = []
    after_gap = False
    for number, raw in read_lines(source):
        if raw.lstrip().startswith("//"):
            tags += _TAG.findall(raw)
            continue
        if not raw:
            after_gap = True
            continue
        line, category = _mask(raw), _CATEGORY.match(raw)
        if passage and (category or not passage.continues(line, after_gap=after_gap)):
            yield passage
            passage = None
        if category:
            yield category[1]
        else:
            passage = passage or _Passage(number)
            passage.add(line)
            passage.tags += tags
            tags = []
        after_gap = False
    if passage:
        yield passage


def _mask(line: str) -> str:
    """Hide what is escaped, and formulas, whose braces authors seldom escape."""

    def hide(escape: re.Match[str]) -> str:
        return "\ue027" if escape[1] == "n" else escape[1].translate(_MASK)

    def hide_formula(formula: str) -> str:
        # Dollar signs in two answers are no formula, and nor is one with answers inside.
        if re.search(r"(?<!\\)\{[=~#]|^\$\$[^$\\^_]*\s[=~]\$", formula):
            return formula
        is_escaped = formula.startswith("\\\\") or not re.search(r"(?<!\\)[{=]", formula)
        tex = _TEX_ESCAPE.sub(hide, formula) if is_escaped else _unescape_mixed(formula)
        return tex.translate(_MASK)

    pieces, done = [], 0
    # GIFT may double a mark's backslash. Blanking the first moves nothing.
    for start, end, *_rest in find_maths(_DOUBLED.sub(r" \\", line), PLATFORM):
        start -= line.endswith("\\", done, start)
        pieces += [line[done:start], hide_formula(line[start:end])]
        done = end
    return _ESCAPE.sub(hide, "".join([*pieces, line[done:]]))


def _unescape_mixed(tex: str) -> str:
    """Beside bare braces, `\\{` is TeX's own; beside a bare `=` it is GIFT's."""
    return re.sub(r"\\([=:])" if re.search(r"(?<!\\)\{", tex) else r"\\([=:{}])", r"\1", tex)


def _read_fields(text: str, category: str, tags: list[str]) -> Fields:
    if _CLOZE.search(text):
        raise refuse("cloze")
    before, *rest = _BLOCK.split(text)
    if re.search("[{}]", before + "".join(rest[1::2])):
        raise InputError(_("The braces do not pair up. Write a brace in the text as \\{ or \\}."))
    if not rest:
        raise refuse("description")
    if len(rest) > 2:
        raise InputError(
            _(
                "The question has several blanks or pairs of braces. "
                "Write a brace in the text as \\{ or \\}."
            )
        )
    block, after = rest
    block, _mark_sign, solution = block.rpartition("####") if "####" in block else (block, "", "")
    named = _FORMAT.match(before)
    default = named[1].lower() if named else "moodle"
    has_words_after = re.search(r"\w", re.sub(r"<[^<>]*>", "", after))
    ends_sentence = before.rstrip().endswith(_SENTENCE_ENDS)
    takes_blank = block.strip() and not _TRUTH.fullmatch(block)
    if takes_blank and (has_words_after or (after.strip() and not ends_sentence)):
        before += BLANK + after
    elif has_words_after or not ends_sentence:
        before = before.rstrip(" ") + after
    stem = _read(before, default)
    key = _mark(block.strip(), stem, default)
    return {"tags": tags} | _lms.build_fields(
        stem, key, solution=_read(solution, default).markdown, category=category
    )


def _read(text: str, default: str) -> RichText:
    if named := _FORMAT.match(text):
        text, default = text[named.end() :], named[1].lower()
    return read_text(text.translate(_UNMASK), default)


def _mark(block: str, stem: RichText, default: str) -> Fields:
    if not block:
        return {"kind": "open"}
    if truth := _TRUTH.fullmatch(block):
        wrong = Answer("", 0, _read(truth[2] or "", default).markdown)
        right = Answer("", 1, _read(truth[3] or "", default).markdown)
        true, false = (right, wrong) if truth[1][0] in "Tt" else (wrong, right)
        return _lms.mark_true_false(stem, true, false)
    if block.startswith("#"):
        answers = [_read_answer(part, default) for part in _split_answers(block[1:].strip())]
        return _lms.mark_number(
            [one.holding(_read_margin(one.value)) for one in answers if one.value not in ("", "*")]
        )
    parts = _split_answers(block)
    if "~" in block:
        # In a list of options, one with no sign is wrong.
        answers = [_read_answer(part, default, unsigned=0) for part in parts]
        options = [one.holding(_read(one.value, default)) for one in answers]
        return _lms.mark_choice(options, single=any(part[0] == "=" for part in parts))
    answers = [_read_answer(part, default) for part in parts]
    if len(answers) > 1 and any("->" in one.value for one in answers):
        raise refuse("matching")
    words = [_FORMAT.sub("", one.value, count=1).translate(_UNMASK) for one in answers]
    return _lms.mark_text(
        [one.holding(" ".join(word.split())) for one, word in zip(answers, words, strict=True)]
    )


def _split_answers(block: str) -> list[str]:
    """With one answer to a line, the = in "~x = 2" or "~2+2=5" is part of the answer."""
    signs = [line.lstrip()[:1] for line in block.split("\n")]
    one_a_line = "=" in signs and signs.count("=") + signs.count("~") > 1
    sign = r"(?m)^[ \t]*(?==)|(?<=\s)(?==\S)|(?=~)" if one_a_line else r"(?=[=~])"
    return [part.strip() for part in re.split(sign, block) if part.strip()]


def _read_answer(part: str, default: str, unsigned: float = 1) -> Answer[str]:
    credit = {"=": 1, "~": 0}.get(part[0], unsigned)
    part = part[part[0] in "=~" :]
    if weight := _WEIGHT.match(part):
        credit, part = float(weight[1].replace(",", ".")) / 100, part[weight.end() :]
    value, _sign, feedback = part.partition("#")
    return Answer(value.strip(), credit, _read(feedback, default).markdown)


def _read_margin(text: str) -> Margin:
    low, dots, high = text.partition("..")
    if dots:
        return Margin.between(read_number(low), read_number(high))
    centre, _colon, tolerance = text.translate(_UNMASK).partition(":")
    return Margin(read_number(centre), abs(read_number(tolerance.strip() or "0")))
