"""Whether a tutor that writes the marker is moving on, or only talking about it.

A decision stands outside the sentences, or is tacked on where the reply ends. A mention is a word
of its sentence: the sentence runs on past it, or closes after it while the tutor still waits.
"""

import re

from content.text.sentences import HAN

QUOTES = {'"': '"', "'": "'", "`": "`", "“": "”", "‘": "’", "「": "」", "『": "』"}

_EMOJI = "\u2600-\u27bf\U0001f300-\U0001faff"
_STOPS = ".!?。！？…"
# A colon leads into the next line. A point inside a number ends nothing.
_BOUNDARY = re.compile(rf"[!?。！？…~～{_EMOJI}]|\.(?!\d)|(?<![:：\n])\n")
_LEADS_IN = re.compile(r"(?:[^\W_]|[,，:：—–-])[\s*_(（]*\Z")
_RUNS_ON = re.compile(rf"[ *_)）]*(?P<pause>[,，、;；:：=→—–(（'’-]+ *)?(?:[a-z]|{HAN.pattern})")
_WRAPPED = re.compile(r"\A *\n(?=[a-z])")
_CLOSES = re.compile(rf"[ *_)）]*[{_STOPS}]")
_ASKS = re.compile("[?？]")
_EXCLAIMS = re.compile(rf"[^{_STOPS}{_EMOJI}]*[!！{_EMOJI}]\W*")
# Position cannot tell "When you have it, I write X." from "Well done X.", but grammar can.
_CONDITION = re.compile(
    r"\b(?:when(?:ever)?|once|if|after|until|unless|as soon as|and (?:then )?i(?:['’]ll| will))\b"
    r"|了，?我就|如果|一旦|只要|只有|直到|[等当][你我]|(?<![然最稍])后(?![面会])|(?<![小随同])时(?![间速])|(?<![刚天])才",
    re.I,
)
# In words. A cheer is "Well done", and a farewell "See you in the next one".
_CHEER, _FAREWELL = 2, 8


def is_mention(before: str, after: str) -> bool:
    """From the reply on each side of a marker, with any backticks that enclose it."""
    before, after, quoted = _unquote(before, after)
    lead = _BOUNDARY.split(before)[-1]
    # Glued to a Latin word, it is no word itself.
    inside = _LEADS_IN.search(lead) and (quoted or not re.search(r"[A-Za-z]\Z", lead))
    if inside:
        after = _WRAPPED.sub(" ", after)
    runs_on = _RUNS_ON.match(after)
    rest = _BOUNDARY.split(after)[0] if runs_on else ""
    conditional = bool(_CONDITION.search(f"{lead} {rest}"))
    asks, goes_on = bool(_ASKS.search(after)), _count_words(after) > _FAREWELL
    is_cheer = _count_words(lead) <= _CHEER

    if runs_on:
        signs_off = _EXCLAIMS.fullmatch(after) and not goes_on
        if quoted or inside:
            is_brief = is_cheer and _count_words(after) <= 2 * _CHEER
            return quoted or conditional or not (is_brief and signs_off)
        # It opens a sentence. Only lower case shows that it is the subject, and Chinese has none.
        if runs_on["pause"] or HAN.match(runs_on[0][-1]):
            return goes_on and asks and not _ASKS.match(after, len(rest))
        return not signs_off and _count_words(after) > _CHEER + 1
    if not inside:
        return False
    waits = quoted or bool(_ASKS.search(before))
    if _CLOSES.match(after):
        return conditional or asks or ((waits or goes_on) and not is_cheer)
    # The very end of the reply is where the prompt asks for it, so there it takes more.
    return conditional and (waits or bool(after.strip("*_ \n")) or lead.rstrip()[-1] in ":：")


def _unquote(before: str, after: str) -> tuple[str, str, bool]:
    """Take out a quotation that ends with the marker, since its stops end no sentence."""
    for opening, closing in QUOTES.items():
        start = re.search(rf"(?<![A-Za-z0-9]){opening}[^{opening}{closing}\n]*\Z", before)
        end = re.match(rf"([,，{_STOPS}]?){closing}", after)
        if start and end:
            return before[: start.start()], end[1] + after[end.end() :], True
    return before, after, False


def _count_words(text: str) -> float:
    """A Chinese word is about two characters."""
    spaced, characters = HAN.subn(" ", text)
    return len(re.findall(r"[^\W_][\w'’]*", spaced)) + characters / 2
