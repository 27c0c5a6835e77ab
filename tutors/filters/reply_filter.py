"""The filter's stages in order: reasoning, the marker, names, outer whitespace."""

from collections.abc import Iterable

from tutors.filters.identity import IdentityMasker
from tutors.filters.marker import MarkerRemover
from tutors.filters.names import Names
from tutors.filters.reasoning import Break, ReasoningSplitter, Start


class ReplyFilter:
    """Give `feed` each chunk, then call `finish`. Both return the text that is newly safe to show.

    The results are the same wherever the chunks break. `text` is the returned pieces joined,
    unless a lone closing tag showed that the earlier ones were reasoning. With `in_doubt`,
    nothing is returned until that can be ruled out.
    """

    def __init__(
        self,
        names: Names,
        *,
        lesson: str = "",
        starts_in_reasoning: bool = False,
        in_doubt: bool = False,
    ) -> None:
        self._splitter = ReasoningSplitter(
            lesson=lesson, starts_inside=starts_in_reasoning, in_doubt=in_doubt
        )
        self._masker = IdentityMasker(names, lesson)
        self._restart()

    @property
    def text(self) -> str:
        return "".join(self._shown)

    @property
    def reasoning(self) -> str:
        return self._splitter.reasoning

    @property
    def start(self) -> Start | None:
        return self._splitter.start

    @property
    def advance(self) -> bool:
        return self._remover.decided

    @property
    def identity_leak(self) -> bool:
        return self._masker.found

    def feed(self, chunk: str) -> str:
        self._take(self._splitter.feed(chunk))
        return self._release()

    def finish(self, *, cut: bool = False) -> str:
        """`cut` says that the model was stopped, so its last characters may be half of a tag."""
        self._take(self._splitter.flush(cut=cut))
        self._show(self._masker.flush(self._remover.flush(cut=cut), cut=cut))
        return self._release()

    def _restart(self) -> None:
        self._remover = MarkerRemover()
        self._masker.restart()
        self._shown: list[str] = []
        self._spaces: list[str] = []
        self._released = 0

    def _release(self) -> str:
        if self._splitter.in_doubt:
            return ""
        pieces, self._released = self._shown[self._released :], len(self._shown)
        return "".join(pieces)

    def _take(self, parts: Iterable[str | Break]) -> None:
        for part in parts:
            if part is Break.RESTART:
                self._restart()
                continue
            text = self._remover.skip() if part is Break.GAP else self._remover.feed(part)
            self._show(self._masker.feed(text))

    def _show(self, text: str) -> None:
        """Whitespace waits for the next word, so a reply neither starts nor ends with it."""
        words = text.rstrip()
        if not words:
            self._spaces.append(text)
            return
        piece = "".join(self._spaces) + words if self._shown else words.lstrip()
        self._spaces = [text[len(words) :]]
        self._shown.append(piece)
