#!/usr/bin/env python3
"""Time inputs that tend to grow badly, at one size and at four times that.

    benches/growth.py BINARY [ROW...]

It exits 1 if four times the input costs more than six times the CPU, or a context of 10 MB takes over 200 MiB. Linux only.
"""

import json
import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from program import Cost, cost
from workload import facts

MOST_GROWTH = 6
MOST_MIB = 200
Cases = list[dict[str, Any]]


def citations(scale: int, _: Path) -> Cases:
    """100 citations of one passage of 107 kB, which grows with them."""
    sentences = facts(random.Random(0), 1400 * scale)
    answer = " ".join(fact.replace(" can ", " may ").replace(".", " [1].") for fact in sentences[::14])
    return [{"context": " ".join(sentences), "answer": answer, "expect": {"citations": True}}]


def preserved(scale: int, _: Path) -> Cases:
    """A rewrite of 75 kB, in which every sentence differs."""
    original = " ".join(facts(random.Random(0), 1000 * scale))
    return [{"original": original, "answer": original.replace(" can ", " may ")}]


def excludes(scale: int, _: Path) -> Cases:
    """2,000 terms, on an answer of 120 kB."""
    terms = [f"secret {number}x" for number in range(2000 * scale)]
    return [{"answer": " ".join(facts(random.Random(0), 1600 * scale)), "expect": {"excludes": terms}}]


def chinese(scale: int, _: Path) -> Cases:
    """One sentence of 17 kB, joined by commas."""
    chance = random.Random(0)
    who, act, what = (
        ["会员", "访客", "学生", "员工"],
        ["借阅", "预订", "归还", "续借"],
        ["图书", "耳机", "地图", "雨伞"],
    )
    clauses = [f"{chance.choice(who)}可以{chance.choice(act)}{chance.choice(what)}{n}天" for n in range(520 * scale)]
    return [{"context": "，".join(clauses) + "。", "answer": "，".join(clauses).replace("可以", "能够") + "。"}]


def bullets(scale: int, _: Path) -> Cases:
    """5,000 bullets after an abstention."""
    answer = "I don't know.\n\n" + "".join(f"- Ask about locker {number}\n" for number in range(5000 * scale))
    return [{"context": "Lockers are free.", "answer": answer, "expect": {"refuses": True, "grounded": True}}]


def shared_passage(scale: int, folder: Path) -> Cases:
    """75 cases that share one passage file of 125 kB, which grows with them."""
    sentences = facts(random.Random(0), 1600 * scale)
    (folder / "passage.txt").write_text(" ".join(sentences))
    answers = (fact.replace(" can ", " may ") for fact in sentences[: 75 * scale])
    return [{"context": [{"file": "passage.txt"}], "answer": answer} for answer in answers]


def shared_passages(scale: int, folder: Path) -> Cases:
    """75 cases that take turns with six passage files of 125 kB, which grow with them."""
    files = [facts(random.Random(seed), 1600 * scale) for seed in range(6)]
    for number, sentences in enumerate(files):
        (folder / f"{number}.txt").write_text(" ".join(sentences))
    answers = ((at % 6, files[at % 6][at].replace(" can ", " may ")) for at in range(75 * scale))
    return [{"context": [{"file": f"{number}.txt"}], "answer": answer} for number, answer in answers]


def large_context(scale: int, _: Path) -> Cases:
    """A context of 2.5 MB."""
    sentences = facts(random.Random(0), 32_500 * scale)
    return [{"context": " ".join(sentences), "answer": sentences[-1].replace(" can ", " may ")}]


ROWS = [citations, preserved, excludes, chinese, bullets, shared_passage, shared_passages, large_context]


def measured(binary: str, row: Callable[[int, Path], Cases], scale: int) -> Cost:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        lines = (json.dumps(case, ensure_ascii=False) + "\n" for case in row(scale, folder))
        (folder / "cases.jsonl").write_text("".join(lines))
        return cost([binary, "run", "cases.jsonl"], folder, 3)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    binary, names, is_over = str(Path(sys.argv[1]).resolve()), sys.argv[2:], False
    for row in (row for row in ROWS if not names or row.__name__ in names):
        small, large = (measured(binary, row, scale) for scale in (1, 4))
        is_over |= large.cpu / small.cpu > MOST_GROWTH or (row is large_context and large.mib > MOST_MIB)
        times = f"{small.cpu:.3f} and {large.cpu:.3f} CPU-seconds"
        print(f"{row.__name__}: {times}, {large.cpu / small.cpu:.1f}x, {large.mib:.0f} MiB", flush=True)
    sys.exit(is_over)


if __name__ == "__main__":
    main()
