"""Replies that this process is still writing. They are provisional, and never leave it."""

import asyncio
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass
class Draft:
    request: int
    pieces: list[str] = field(default_factory=list)


_drafts: dict[uuid.UUID, Draft] = {}
_watchers: defaultdict[uuid.UUID, set[asyncio.Event]] = defaultdict(set)


def find_draft(dialogue_id: uuid.UUID) -> Draft | None:
    return _drafts.get(dialogue_id)


@contextmanager
def writing(dialogue_id: uuid.UUID, request: int) -> Iterator[Callable[[str], None]]:
    draft = _drafts[dialogue_id] = Draft(request)

    def add(piece: str) -> None:
        draft.pieces.append(piece)
        for wake in _watchers.get(dialogue_id, ()):
            wake.set()

    try:
        yield add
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
