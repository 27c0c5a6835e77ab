"""The filter's stages in order: reasoning, the marker, names, outer whitespace."""

from collections.abc import Iterable, Sequence

from tutors.filtering.identity import IdentityMasker
from tutors.filtering.marker import MarkerRemover
from tutors.filtering.reasoning import Break, ReasoningSplitter


class ReplyFilter:
    """Give `feed` each chunk, then call `finish`. Both return the text that is newly safe to show.

    The results are the same wherever the chunks break. `text` is the returned pieces joined,
    unless a lone closing tag showed that the earlier ones were reasoning.
    """

    def __init__(
        self,
        *,
        lesson: str = "",
        model: str = "",
        names: Sequence[str] = (),
        starts_in_reasoning: bool = False,
    ) -> None:
        self._splitter = ReasoningSplitter(lesson=lesson, starts_inside=starts_in_reasoning)
        self._masker = IdentityMasker(lesson=lesson, model=model, names=tuple(names))
        self._restart()

    @property
    def text(self) -> str:
        return "".join(self._shown)

    @property
    def reasoning(self) -> str:
        return self._splitter.reasoning

    @property
    def advance(self) -> bool:
        return self._remover.found

    @property
    def identity_leak(self) -> bool:
        return self._masker.found

    def feed(self, chunk: str) -> str:
        return self._pass_on(self._splitter.feed(chunk))

    def finish(self, *, cut: bool = False) -> str:
        """`cut` says that the model was stopped, so its last characters may be half of a tag."""
        shown = self._pass_on(self._splitter.flush(cut=cut))
        return shown + self._show(self._masker.flush(self._remover.flush(cut=cut), cut=cut))

    def _restart(self) -> None:
        self._remover = MarkerRemover()
        self._masker.restart()
        self._shown: list[str] = []
        self._spaces: list[str] = []

    def _pass_on(self, parts: Iterable[str | Break]) -> str:
        pieces: list[str] = []
        for part in parts:
            if part is Break.RESTART:
                self._restart()
                pieces.clear()
                continue
            if part is Break.GAP:
                text = self._remover.flush(cut=False) + self._remover.mark_gap()
            else:
                text = self._remover.feed(part)
            pieces.append(self._show(self._masker.feed(text)))
        return "".join(pieces)

    def _show(self, text: str) -> str:
        """Whitespace waits for the next word, so a reply neither starts nor ends with it."""
        words = text.rstrip()
        if not words:
            self._spaces.append(text)
            return ""
        piece = "".join(self._spaces) + words if self._shown else words.lstrip()
        self._spaces = [text[len(words) :]]
        self._shown.append(piece)
        return piece
