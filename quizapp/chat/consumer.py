"""One browser tab's socket. It holds no truth: it runs commands and relays what is stored."""

import asyncio
import json
import uuid
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils import timezone
from pydantic import ValidationError

from content.rendering import render_markdown
from quizapp.chat.drafts import find_draft, watching
from quizapp.chat.frames import FRAME, Say, Sync, build_command, explain_refusal
from quizapp.chat.plumbing import announce, in_thread, name_group, spawn
from quizapp.chat.replies import ensure_reply
from quizapp.chat.snapshots import Snapshot, take_snapshot
from quizapp.dialogues import run_command
from quizapp.learners import read_learner_id
from quizapp.machine import Phase, Quiz
from quizapp.models import Dialogue

_FRAME_SECONDS = 0.06
# Each frame redraws the whole draft, so a long one is sent less often.
_CHARS_A_SECOND = 20_000


class QuizConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    _relay: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        learner_id = read_learner_id(self.scope["cookies"])
        self._id: uuid.UUID = self.scope["url_route"]["kwargs"]["dialogue_id"]
        dialogue = None
        if learner_id:
            owned = Dialogue.objects.filter(id=self._id, learner_id=learner_id)
            dialogue = await in_thread(owned.first)()
        if dialogue is None:
            await self.close()
            return
        self._language = dialogue.quiz_language
        self._wake = asyncio.Event()
        self._stale = True
        # The base class leaves these groups when the socket closes.
        self.groups = [name_group(self._id)]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self.accept()

    async def disconnect(self, code: int) -> None:
        if self._relay:
            self._relay.cancel()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            frame = FRAME.validate_json(text_data or "")
        except ValidationError:
            await self._send({"type": "invalid"})
            return
        if isinstance(frame, Sync):
            # A relay that died, say with the database, is replaced at the next heartbeat.
            if self._relay is None or self._relay.done():
                self._relay = spawn(self._relay_from(frame.after))
        else:
            refusal = await in_thread(run_command)(self._id, build_command(frame, self._language))
            if refusal and isinstance(frame, Say):
                text = explain_refusal(refusal, self._language)
                await self._send({"type": "refused", "id": frame.id, "text": text})
            ensure_reply(self._id)
            await announce(self._id)
        await self.stored({})

    async def stored(self, notice: dict[str, Any]) -> None:
        self._stale = True
        self._wake.set()

    async def _relay_from(self, after: int) -> None:
        """The only sender of updates and drafts, which keeps the two in order."""
        with watching(self._id, self._wake):
            snapshot = await self._send_update(after)
            if snapshot.phase == Phase.REPLYING:
                ensure_reply(self._id)
            sent = None
            while True:
                self._wake.clear()
                draft = find_draft(self._id)
                if self._stale or (draft and draft.request > snapshot.request):
                    snapshot = await self._send_update(snapshot.last)
                if draft and draft.request == snapshot.request:
                    text = draft.text
                    if text and (draft.request, text) != sent:
                        sent = draft.request, text
                        html = render_markdown(text, unfinished=True)
                        await self._send({"type": "draft", "html": html})
                        await asyncio.sleep(_FRAME_SECONDS + len(text) / _CHARS_A_SECOND)
                await self._wait(snapshot)

    async def _send_update(self, after: int) -> Snapshot:
        self._stale = False
        snapshot = await in_thread(take_snapshot)(self._id, after=after)
        await self._send(snapshot.as_frame())
        return snapshot

    async def _wait(self, snapshot: Snapshot) -> None:
        deadline = snapshot.deadline
        seconds = (deadline - timezone.now()).total_seconds() if deadline else None
        try:
            async with asyncio.timeout(seconds):
                await self._wake.wait()
        except TimeoutError:
            await in_thread(run_command)(self._id, Quiz.tick)
            self._stale = True

    async def _send(self, frame: dict[str, Any]) -> None:
        await self.send(json.dumps(frame, ensure_ascii=False))
