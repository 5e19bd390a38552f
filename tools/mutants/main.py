#!/usr/bin/env python3
"""Tries the mutants that cargo-mutants lists, with one build for all of them. Exits 1 if any is missed.

Outcomes are kept in FOLDER, and a later run tries only the mutants that are new or were missed.
"""

import argparse
import json
import os
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mutant
import trial
from build import build

ROOT = Path(__file__).resolve().parents[2]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to build, outside the repository")
    parser.add_argument("paths", nargs="*", default=["src"], help="try only the mutants under these")
    parser.add_argument("--skip", action="append", default=[], help="leave out tests with this in their name")
    parser.add_argument("--patience", type=float, default=20, help="seconds of tests after which a mutant is missed")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    copy, journal = options.folder.resolve() / "crate", options.folder / "outcomes.jsonl"
    copy.mkdir(parents=True, exist_ok=True)
    journal.touch()

    outcomes: dict[str, str] = dict(json.loads(line) for line in journal.read_text().splitlines())
    outcomes |= dict.fromkeys((ROOT / "tools/mutants/equivalent.txt").read_text().splitlines(), "equivalent")
    mutants = [each for each in mutant.listed(ROOT) if each.file.startswith(tuple(options.paths))]

    def keep(tried: mutant.Mutant, outcome: str) -> None:
        outcomes[tried.key] = outcome
        with journal.open("a") as file:
            file.write(json.dumps([tried.key, outcome]) + "\n")

    def waiting() -> list[mutant.Mutant]:
        return [each for each in mutants if outcomes.get(each.key, "missed") == "missed"]

    tests = trial.listed(copy, build(ROOT, copy, waiting(), keep), options.skip)
    with ThreadPoolExecutor(options.jobs) as pool:
        list(pool.map(lambda test: trial.trace(copy, test), tests))
        trial.share_out(mutants, tests)
        list(pool.map(lambda each: keep(each, trial.outcome(copy, each, tests, options.patience)), waiting()))

    for each in mutants:
        if outcomes[each.key] in ("missed", "unswitched"):
            print(f"{outcomes[each.key]} at line {each.line} of {each.key}")
    counts = Counter(outcomes[each.key].split()[0] for each in mutants)
    print(", ".join(f"{count} {outcome}" for outcome, count in counts.most_common()))
    return 1 if counts["missed"] else 0


if __name__ == "__main__":
    sys.exit(main())
