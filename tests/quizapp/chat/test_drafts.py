"""A draft is sent in parts, and the page that joins them shows what the whole would."""

import random
import uuid

from content.text.markup import render_markdown
from quizapp.chat.drafts import Draft, Drawing

BLOCKS = [
    "Plain words, with **bold** and $x^2$.",
    "It costs $5 or $6.",
    "# 标题",
    "**重点：**正文",
    "12 pens are left.",
    "1. One\n2. Two",
    "3. Three",
    "- A point",
    "* Another",
    "   Indented under it.",
    "> Quoted",
    "| a | b |\n|---|--:|\n| 1 | 2 |",
    "---",
    "$$\nx = 1\n\ny = 2\n$$",
    "\\[ a\n\nb \\]",
    "\\begin{align*}\na &= 1 \\\\\n\nb &= 2\n\\end{align*}",
    "So $ F = 100 $ and $f = \\begin{cases}\na\n\nb\n\\end{cases}$.",
    "```math\nx\n\ny\n```",
    "*提示：*先加",
    "```python\nx = 1\n\nprint(x)\n```",
    "````\n```\n\ninner\n```\n\nouter\n````",
    "~~~\nx\n\ny\n~~~",
]


def stream(text, size):
    draft = Draft(uuid.uuid4(), 1)
    drawing = Drawing(draft)
    for start in range(0, len(text), size):
        draft.add(text[start : start + size])
        yield drawing.draw_news()
    assert drawing.draw_news() is None


def test_parts_join_to_the_whole_wherever_the_frames_fall():
    chance = random.Random(0)
    for _ in range(150):
        text = "\n\n".join(chance.choices(BLOCKS, k=5))
        frames = list(stream(text, chance.randint(1, 30)))
        shown = "".join(frame.get("settled", "") for frame in frames) + frames[-1]["html"]
        assert shown == render_markdown(text, unfinished=True), text
        assert [n for n, frame in enumerate(frames) if frame.get("fresh")] == [0]


def test_long_reply_is_not_sent_again_and_again():
    text = "```\ncode\n```\n\n" + "A short paragraph with $x + 1$ in it.\n\n" * 200
    assert max(len(str(frame)) for frame in stream(text, 20)) < 500


def test_plain_line_is_drawn_as_markdown_would():
    chance = random.Random(0)
    for _ in range(2000):
        line = "a" + "".join(chance.choices("ab1 \t\u3000重.:!#-+=|'[]()*_`~&<>\"\\", k=5))
        # A leading space changes nothing, but takes the long way.
        assert render_markdown(line) == render_markdown(f" {line}"), line
