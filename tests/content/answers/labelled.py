"""The model-labelled chat messages in cases/.

A line of JSON sets the key. Each line under it is a verdict's sign, a space and a message,
in which ⏎ is a line break.
"""

import json
from pathlib import Path

from content.spec import Key, QuestionSpec

VERDICTS = {"+": "correct", "-": "incorrect", "0": "no_answer", "?": "ambiguous"}
FILES = sorted((Path(__file__).parent / "cases").glob("*.txt"))


def read_cases(path):
    key = None
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("{"):
            fields = json.loads(line)
            key = (QuestionSpec if "text" in fields else Key)(**fields)
        elif line:
            yield key, line[2:].replace("⏎", "\n"), VERDICTS[line[0]]
