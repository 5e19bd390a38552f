"""The features of each word of some rows, as the binary measures them."""

import json
import math
import subprocess
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from data import FOLDS, Row
from numpy.typing import NDArray

Claim = dict[str, Any]

# A word is lacking from the context up to this value of the feature `presence`.
LACKING = 2


@dataclass
class Measured:
    row: Row
    claims: list[Claim]
    # One row for each word of the claims.
    features: NDArray[np.float32]

    def words(self) -> list[tuple[int, int, str | None]]:
        return [word for claim in self.claims for word in claim["words"]]

    def suspects(self) -> NDArray[np.bool_]:
        """The words that the fault of a bad row may be in."""
        words = np.array([word[:2] for word in self.words()]).reshape(-1, 2)
        owners = np.array([claim["span"] for claim in self.claims for _ in claim["words"]]).reshape(-1, 2)
        # A dropped word leaves its whole claim at fault.
        for spans, reach in ((words, 0), (owners, 2)):
            inside = np.zeros(len(words), dtype=bool)
            for start, end in self.row.spans:
                inside |= (spans[:, 0] < end + reach) & (start - reach < spans[:, 1])
            if inside.any():
                return inside
        return np.full(len(words), self.row.is_bad and not self.row.spans)


@dataclass
class Signals:
    names: list[str]
    sharpness: float
    # What `method: model` combines.
    inputs: list[str]
    measured: list[Measured]


def measure(binary: Path, rows: list[Row], usage: str, *options: str) -> Signals:
    with tempfile.TemporaryDirectory() as folder:
        cases, features, table = (Path(folder, name) for name in ("cases.jsonl", "features", "usage.txt"))
        cases.write_text("".join(json.dumps(row.inputs) + "\n" for row in rows))
        table.write_text(usage)
        arguments: list[str | Path] = [cases, "--features", features, "--usage", table, *options]
        output = subprocess.check_output([binary, "signals", *arguments])
        *entries, summary = map(json.loads, output.splitlines())
        matrix = np.fromfile(features, dtype="<f4").reshape(-1, len(summary["features"]))
    ends = np.cumsum([sum(len(claim["words"]) for claim in entry["claims"]) for entry in entries])
    parts = zip(rows, entries, np.split(matrix, ends[:-1]), strict=True)
    measured = [Measured(row, entry["claims"], own) for row, entry, own in parts]
    return Signals(summary["features"], summary["sharpness"], summary["inputs"], measured)


def stems_of(binary: Path, words: list[str]) -> list[str]:
    with tempfile.NamedTemporaryFile("w") as listed:
        listed.write("\n".join(words))
        listed.flush()
        return subprocess.check_output([binary, "signals", "--stems", listed.name], text=True).split()


def measure_by_fold(binary: Path, rows: list[Row], tables: list[str]) -> Signals:
    """Each row is measured with the table of its fold."""
    with ThreadPoolExecutor(2) as pool:
        folds = list(pool.map(lambda at: measure(binary, [r for r in rows if r.fold == at], tables[at]), range(FOLDS)))
    return replace(folds[0], measured=[row for fold in folds for row in fold.measured])


class Usage:
    """Under which documents an answer brought each word in, faithfully or as its fault."""

    def __init__(self, signals: Signals) -> None:
        self.uses: dict[str, tuple[set[tuple[int, str]], ...]] = defaultdict(lambda: (set(), set()))
        presence, kind = signals.names.index("presence"), signals.names.index("kind")
        for measured in signals.measured:
            row = measured.row
            if row.is_bad and not row.spans:
                continue
            is_brought = (measured.features[:, presence] <= LACKING) | (measured.features[:, kind] == 0)
            for (start, end, stem), counts in zip(measured.words(), is_brought, strict=True):
                is_faulty = any(start < last and first < end for first, last in row.spans)
                if stem and counts and is_faulty == row.is_bad:
                    self.uses[stem][is_faulty].add((row.fold, row.group))

    def table(self, without: int | None = None) -> str:
        bands = defaultdict(list)
        for stem, sides in sorted(self.uses.items()):
            counts = tuple(rounded(sum(fold != without for fold, _ in side)) for side in sides)
            if any(counts):
                bands[counts].append(stem)
        lines = ["# How often faithful answers, and then faults, bring these stems in. Written by tools/fit.py."]
        for (faithful, faulty), stems in sorted(bands.items()):
            lines += [f"{faithful} {faulty} {' '.join(stems[at : at + 14])}" for at in range(0, len(stems), 14)]
        return "\n".join(lines) + "\n"


def rounded(count: int) -> int:
    return count if count < 5 else round(1.3 ** round(math.log(count, 1.3)))
