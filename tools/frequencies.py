#!/usr/bin/env python3
"""Write src/text/words/frequency.txt, and then refit with tools/fit.py.

    tools/frequencies.py BINARY DATA

A word weighs less the more documents use it, and the more often answers bring it in. Labels play no part.
"""

import argparse
import math
import re
from collections import Counter, defaultdict
from pathlib import Path

from data import labelled
from files import ROOT, replace
from signals import stems_of

GROUNDING = "ragtruth_qa ragtruth_summary ragtruth_data2txt clapnq_humaneval wice_oracle summedits expertqa_claims"
SETS = dict.fromkeys(GROUNDING.split(), "grounded") | {"paws_wiki": "preserved", "summedits_pairs": "preserved"}
FEWEST_GROUPS = 4
NOVELTY_SAY = 6


def words(texts: str | list[str]) -> set[str]:
    """Those in lower case, which leaves out names."""
    found = re.findall(r"[^\W\d_]{2,}", texts if isinstance(texts, str) else " ".join(texts))
    return {word for word in found if word.isascii() and word.islower()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("data", type=Path)
    args = parser.parse_args()
    rows = [
        (row.group, words(row.inputs.get("original") or row.inputs["context"]), words(row.inputs["answer"]))
        for name, check in SETS.items()
        for row in labelled(args.data, name, check)
    ]
    listed = sorted({word for _, source, answer in rows for word in source | answer})
    stem = dict(zip(listed, stems_of(args.binary, listed), strict=True))
    used: dict[str, set[str]] = defaultdict(set)
    brought: dict[str, set[str]] = defaultdict(set)
    for group, source, answer in rows:
        used[group].update(map(stem.__getitem__, source | answer))
        brought[group].update({stem[word] for word in answer} - {stem[word] for word in source})
    groups = Counter(stem for group in used.values() for stem in group)
    novel = Counter(stem for group in brought.values() for stem in group)
    # One use proves nothing, and would let a row vouch for its own invention.
    counts = {
        stem: count + NOVELTY_SAY * max(novel[stem] - 1, 0) for stem, count in groups.items() if count >= FEWEST_GROUPS
    }
    commonest = max(counts.values())
    bands: dict[float, list[str]] = defaultdict(list)
    for known, count in sorted(counts.items()):
        bands[max(0.1, round(20 * math.log(commonest / count) / math.log(commonest / 2)) / 20)].append(known)
    lines = ["# A weight, then the stems that have it. Any other word weighs 1. Written by tools/frequencies.py."]
    for weight, band in sorted(bands.items()):
        lines += [f"{weight} {' '.join(band[at : at + 14])}" for at in range(0, len(band), 14)]
    replace(ROOT / "src/text/words/frequency.txt", ("\n".join(lines) + "\n").encode())


if __name__ == "__main__":
    main()
