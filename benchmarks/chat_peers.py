"""The chat benchmark's other servers: a scripted provider, and the least that can relay it."""

import asyncio
import json
import random
import sys
from itertools import pairwise

from aiohttp import ClientSession, TCPConnector, web

CHUNKS, CHUNKS_A_SECOND = 200, 40

_BLOCKS = [
    "You have the **first step** right: ${a} \\times {b}$ is the part that repeats. Before we go"
    " on, look again at what the question asks for, and at which numbers you have not used yet.",
    "Think of {a} boxes with {b} pencils in each. If we take away {c} pencils, the boxes no longer"
    " hold the same number, so we *cannot* simply divide.",
    "We can write that as an equation:\n\n$$\\frac{{{a}x + {b}}}{{{c}}} = {d}$$",
    "1. Multiply both sides by ${c}$ to clear the fraction.\n2. Subtract {b} from each side.\n"
    "3. Check that \\(x^2 - {d}\\) is still positive.",
    "A common slip here is to add before multiplying. Try a smaller case, such as {c} and {b},"
    " and see whether your method gives an answer that makes sense to you.",
    "**Your turn:** what do you get for ${d} - {a}$, and what does that number mean in the story?"
    " Tell me how you worked it out, even if you are not sure.",
]


def write_reply() -> list[str]:
    """About 860 characters, with new numbers each time so that no cache has its formulas."""
    blocks = random.sample(_BLOCKS, len(_BLOCKS))
    text = "\n\n".join(
        block.format(**{name: random.randrange(2, 1000) for name in "abcd"}) for block in blocks
    )
    cuts = [len(text) * number // CHUNKS for number in range(CHUNKS + 1)]
    return [text[start:end] for start, end in pairwise(cuts)]


def _frame_openai(pieces: list[str]) -> list[str]:
    def event(**fields: object) -> str:
        head = {"id": "chatcmpl-0", "object": "chat.completion.chunk", "model": "scripted"}
        return f"data: {json.dumps(head | fields)}\n\n"

    shape = event(choices=[{"index": 0, "delta": {"content": "@"}, "finish_reason": None}])
    events = [shape.replace('"@"', json.dumps(piece)) for piece in pieces]
    events[-1] += event(choices=[{"index": 0, "delta": {}, "finish_reason": "stop"}])
    events[-1] += event(choices=[], usage={"prompt_tokens": 900, "completion_tokens": CHUNKS})
    events[-1] += "data: [DONE]\n\n"
    return events


def _frame_anthropic(pieces: list[str]) -> list[str]:
    def event(kind: str, **fields: object) -> str:
        return f"event: {kind}\ndata: {json.dumps({'type': kind} | fields)}\n\n"

    shape = event("content_block_delta", index=0, delta={"type": "text_delta", "text": "@"})
    events = [shape.replace('"@"', json.dumps(piece)) for piece in pieces]
    message = {"model": "scripted", "usage": {"input_tokens": 900}}
    events[0] = event("message_start", message=message) + events[0]
    usage = {"output_tokens": CHUNKS}
    events[-1] += event("message_delta", delta={"stop_reason": "end_turn"}, usage=usage)
    events[-1] += event("message_stop")
    return events


async def provide(request: web.Request) -> web.StreamResponse:
    """The first chunk goes at once, so a learner's whole wait for it is ours."""
    body = await request.json()
    # Where only the messages that follow are measured, a full greeting would just take time.
    terse = body.get("model") == "terse" and len(body["messages"]) < 3
    frame = _frame_anthropic if request.path.endswith("messages") else _frame_openai
    response = web.StreamResponse(headers={"content-type": "text/event-stream"})
    await response.prepare(request)
    clock = asyncio.get_running_loop().time
    began = clock()
    for number, event in enumerate(frame(["Hello."] if terse else write_reply())):
        await asyncio.sleep(began + number / CHUNKS_A_SECOND - clock())
        await response.write(event.encode())
    return response


async def relay(request: web.Request) -> web.WebSocketResponse:
    """Sends each chunk's text on. It stores, filters and renders nothing."""
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    last = 0
    async for message in socket:
        if message.json()["type"] == "say":
            async with request.app[_CLIENT].post("v1/chat/completions", data=message.data) as reply:
                async for line in reply.content:
                    if line.startswith(b"data: {"):
                        for choice in json.loads(line[6:])["choices"]:
                            if text := choice["delta"].get("content"):
                                await socket.send_json({"type": "draft", "html": text})
            last += 2
        await socket.send_json({"type": "update", "phase": "learner", "last": last})
    return socket


_CLIENT = web.AppKey("client", ClientSession)


async def _build_app(provider_url: str) -> web.Application:
    app = web.Application()
    app[_CLIENT] = ClientSession(provider_url, connector=TCPConnector(limit=0))
    app.add_routes([web.post("/v1/{path:.*}", provide), web.get("/socket/", relay)])
    app.on_cleanup.append(lambda app: app[_CLIENT].close())
    return app


if __name__ == "__main__":
    port, provider_url = sys.argv[1:]
    web.run_app(
        _build_app(provider_url),
        host="127.0.0.1",
        port=int(port),
        backlog=1024,
        shutdown_timeout=0.1,
        handler_cancellation=True,
        print=lambda banner: print("Ready", flush=True),
    )
