"""Replies that this process is still writing. They are provisional, and never leave it."""

import asyncio
import uuid
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass
class Draft:
    dialogue_id: uuid.UUID
    request: int
    _pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self._pieces)

    def add(self, piece: str) -> None:
        self._pieces.append(piece)
        for wake in _watchers.get(self.dialogue_id, ()):
            wake.set()


_drafts: dict[uuid.UUID, Draft] = {}
_watchers: defaultdict[uuid.UUID, set[asyncio.Event]] = defaultdict(set)


def find_draft(dialogue_id: uuid.UUID) -> Draft | None:
    return _drafts.get(dialogue_id)


@contextmanager
def writing(dialogue_id: uuid.UUID, request: int) -> Iterator[Draft]:
    draft = _drafts[dialogue_id] = Draft(dialogue_id, request)
    try:
        yield draft
    finally:
        # After a skip, the next stage's draft may have taken this one's place.
        if _drafts.get(dialogue_id) is draft:
            del _drafts[dialogue_id]


@contextmanager
def watching(dialogue_id: uuid.UUID, wake: asyncio.Event) -> Iterator[None]:
    _watchers[dialogue_id].add(wake)
    try:
        yield
    finally:
        _watchers[dialogue_id].discard(wake)
        if not _watchers[dialogue_id]:
            del _watchers[dialogue_id]
