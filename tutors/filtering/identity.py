"""Mask a name where a model applies it to itself.

Only a name is ever replaced, so nothing is held back until one appears. It then waits for the
rest of its sentence, and is judged by the words on both sides.
"""

import re

from tutors.filtering.cues import Mention, choose_mask
from tutors.filtering.names import SUFFIX, load_names

_BEFORE, _AFTER = 160, 100
_SENTENCE_END = re.compile(r"[.!?][*_`\"”')]{0,3}\s|[。！？\n]")
# Between the names of "Google Gemini", "Anthropic's Claude" or "深度求索（DeepSeek）".
_JOINT = re.compile(r"[*`]{0,3}(?:['’]s | ?(?P<bracket>[(（])|[ /的]|旗下的?)?[*`]{0,3}")
_BRACKET_END = re.compile(r"[*`]{0,3}[)）]")
_EMPHASIS = re.compile(r"\*+|`+")


class IdentityMasker:
    def __init__(self, *, lesson: str, model: str, names: tuple[str, ...]) -> None:
        self._names = load_names(model, names)
        self._lesson = lesson.lower()
        self.restart()

    def restart(self) -> None:
        self.found = False
        self._before = self._held = ""
        self._masks: dict[str, str] = {}
        # How many characters ago the last mask ended.
        self._since_mask = _BEFORE

    def feed(self, chunk: str) -> str:
        return self._scan(chunk, last=False) if chunk else ""

    def flush(self, chunk: str, *, cut: bool) -> str:
        shown = self._scan(chunk, last=True, keep_half=cut)
        # "I'm Clau" gives as much away as the whole name.
        half = Mention(self._sentence_so_far(), "", everyday=False, taught=False, chained=False)
        if len(self._held) > 1 and choose_mask(half):
            return shown
        return shown + self._scan("", last=True)

    def _scan(self, chunk: str, *, last: bool, keep_half: bool = False) -> str:
        # One character of what is past, to tell whether a name starts a word.
        position = len(self._before[-1:])
        text = self._before[-1:] + self._held + chunk
        pieces: list[str] = []
        while True:
            hold = len(text)
            if keep_half or not last:
                hold = self._names.find_unfinished(text, position)
            name = self._names.pattern.search(text, position)
            if not name or name.start() > hold or (name.start() == hold and not last):
                break
            limit = name.end() + _AFTER
            stop = _SENTENCE_END.search(text, name.end(), limit)
            if not (stop or last or len(text) >= limit):
                hold = name.start()
                break
            pieces.append(self._pass(text[position : name.start()]))
            sentence = text[name.start() : stop.end() if stop else limit]
            shown, length = self._judge(name[0], sentence)
            pieces.append(shown)
            position = name.start() + length
        pieces.append(self._pass(text[position:hold]))
        self._held = text[hold:]
        return "".join(pieces)

    def _pass(self, text: str) -> str:
        self._before = (self._before + text)[-_BEFORE:]
        self._since_mask += len(text)
        return text

    def _sentence_so_far(self) -> str:
        return _SENTENCE_END.split(self._before)[-1]

    def _judge(self, name: str, sentence: str) -> tuple[str, int]:
        """What to show for the name that starts `sentence`, and how much of it that replaces."""
        end = self._measure(sentence, len(name))
        before = self._sentence_so_far()
        suffix = sentence[len(name) : end]
        taught = re.search(rf"(?<![a-z]){re.escape(name.lower())}(?![a-z])", self._lesson)
        mask = choose_mask(
            Mention(
                before,
                sentence[end:],
                # "Gemini 4" is a space flight, but "Gemini 2.5" and "Gemini Pro" are models.
                everyday=self._names.is_everyday(name) and not re.search(r"\d\.\d", suffix),
                taught=bool(taught),
                chained=self._since_mask <= len(before) and self.found,
                own_id=self._names.is_own_id(name),
                earlier_mask=self._masks.get(name.lower()),
            )
        )
        if mask is None or (taught and self._quotes_lesson(before, name, sentence[end:])):
            return self._pass(name), len(name)
        # Emphasis that opened or closed inside the name still needs its other half.
        marks = _EMPHASIS.findall(suffix)
        self._pass(sentence[:end])
        self.found, self._since_mask = True, 0
        for each in self._names.pattern.findall(sentence[:end]):
            self._masks.setdefault(each.lower(), mask)
        return mask + (marks[0] if len(marks) % 2 else ""), end

    def _quotes_lesson(self, before: str, name: str, after: str) -> bool:
        """Whether the lesson itself has these words: a riddle's "I am Claude", say."""
        words = before[-12:] + name + after[:12].rstrip('.!?。！？"”*\n ')
        return bool(before.strip()) and words.lower().strip('"“>* ') in self._lesson

    def _measure(self, sentence: str, end: int) -> int:
        """Where the name ends, with its version and any other names joined to it."""
        while True:
            end = _skip(SUFFIX, sentence, end)
            joint = _JOINT.match(sentence, end)
            other = joint and self._names.pattern.match(sentence, joint.end())
            if not (joint and other):
                return end
            if not joint["bracket"]:
                end = other.end()
            elif closed := _BRACKET_END.match(sentence, _skip(SUFFIX, sentence, other.end())):
                end = closed.end()
            else:
                return end


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    return found.end() if found else position
