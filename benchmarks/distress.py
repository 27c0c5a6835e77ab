"""How many model-written messages bring up the help text. Do not tune the detector on them.

python -m benchmarks.distress
"""

import json
from pathlib import Path

from tutors.distress import find_distress

if __name__ == "__main__":
    cases = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
    for name, messages in cases.items():
        flagged = sum(find_distress(message) is not None for message in messages)
        print(f"{name}: {flagged} of {len(messages)} flagged")
