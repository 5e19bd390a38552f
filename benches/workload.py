#!/usr/bin/env python3
"""Write the same seeded cases for groundcheck and for promptfoo: benches/workload.py FOLDER COUNT"""

import json
import random
import sys
from pathlib import Path

ITEMS = ["audio guides", "reading lamps", "day lockers", "folding maps", "study rooms", "spare chargers"]
SLOTS = [
    ["Annual members", "Visiting scholars", "Night porters", "Ticket holders", "School groups"],
    ["can borrow", "can reserve", "can return", "can renew", "can collect", "can exchange"],
    ITEMS,
    ["at the front desk", "in the east wing", "by telephone", "on the ground floor"],
    ["for up to # days.", "with a deposit of $#.", "after # minutes.", "at most # times a year."],
]


def facts(rng: random.Random, count: int) -> list[str]:
    return [" ".join(map(rng.choice, SLOTS)).replace("#", str(rng.randrange(2, 500))) for _ in range(count)]


def main() -> None:
    folder, count, rng = Path(sys.argv[1]), int(sys.argv[2]), random.Random(0)
    folder.mkdir(parents=True, exist_ok=True)
    tests = []
    with (folder / "cases.yaml").open("w") as yaml, (folder / "grounded.jsonl").open("w") as lines:
        for number in range(1, count + 1):
            context = facts(rng, 18)
            reference = " ".join(rng.sample(context, 3))
            answer = reference if number % 10 else " ".join(facts(rng, 3))
            item = next(item for item in ITEMS if item in reference)
            case = {"query": f"What are the rules for {item}?", "context": " ".join(context), "answer": answer}
            lines.write(json.dumps(case) + "\n")
            case |= {"answer": answer.replace(" can ", " may ", 1), "reference": reference}
            expect = {"contains": item, "rouge": {"variant": 1, "min_score": 0.8}, "bleu": {"min_score": 0.6}}
            yaml.write(f"  - expect: {json.dumps(expect)}\n")
            yaml.writelines(f"    {key}: {json.dumps(text)}\n" for key, text in case.items())
            overlaps = [
                {"type": kind, "value": reference, "threshold": least}
                for kind, least in (("rouge-n", 0.8), ("bleu", 0.6))
            ]
            tests.append({"vars": case, "assert": [{"type": "contains", "value": item}, *overlaps]})
    (folder / "promptfoo.json").write_text(
        json.dumps({"providers": ["echo"], "prompts": ["{{answer}}"], "tests": tests})
    )


if __name__ == "__main__":
    main()
