#!/usr/bin/env python3
"""Refit the word frequencies and the weights behind `grounded` and `preserved`.

    tools/fit.py DATA           print cross-validated accuracy, and change nothing
    tools/fit.py DATA --write   also rewrite src/text/words/frequency.txt and src/metrics/support/weights.txt

DATA holds the labelled sets that docs/accuracy.md describes. Needs tools/requirements.txt.
"""

import argparse
import json
import math
import subprocess
import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]
Row = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
FOLDS = 5
DECISIVE_DOUBT = 2.0  # as in src/metrics/support/weights.rs
SPAN_SAY = 0.25
FEWEST_GROUPS = 4
NOVELTY_SAY = 6


@dataclass(frozen=True)
class Plan:
    """How one set of weights is fitted."""

    folder: str
    # Each set's say in the fit. A set with none is only measured.
    sets: dict[str, float]
    # Our own case files, which every fold trains on.
    cases: str
    cases_say: float
    sharpness: float
    shrinkage: float
    # How much a miss counts beside a false alarm.
    miss_cost: float


PLANS = {
    "grounded": Plan(
        "grounding",
        {
            "ragtruth_qa": 2,
            "ragtruth_summary": 1.5,
            "ragtruth_data2txt": 0.5,
            "clapnq_humaneval": 1,
            "wice_oracle": 1.5,
            "summedits": 1,
            "expertqa_claims": 0.1,
            "lfqa_answers": 0,
        },
        "grounding*.yaml",
        cases_say=2,
        sharpness=2,
        shrinkage=0.0006,
        miss_cost=0.86,
    ),
    "preserved": Plan(
        "preservation",
        {"paws_wiki": 1, "summedits_pairs": 1, "simplification_factuality": 0},
        "preservation*.yaml",
        cases_say=1,
        sharpness=1.5,
        shrinkage=0.0005,
        miss_cost=1.5,
    ),
}

# These describe a claim's setting and may pull either way. Every other signal can only add doubt.
SETTING = {"heading", "item", "length", "context_size", "tiny_context", "records"}


def measure(cases: Path) -> tuple[list[str], list[Row]]:
    """The names of the signals, and the measurements of each case."""
    command = ["cargo", "run", "--quiet", "--release", "--", "signals", str(cases)]
    output = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    names, *rows = map(json.loads, output.splitlines())
    return names["signals"], rows


class Table:
    """The claims of one set as arrays."""

    def __init__(self, names: list[str], rows: list[Row]) -> None:
        self.names, self.rows = names, rows
        claims = [(index, claim) for index, row in enumerate(rows) for claim in row["claims"]]
        self.owner = np.array([index for index, _ in claims], dtype=np.intp)
        self.signals = np.array([[1.0, *claim["signals"]] for _, claim in claims])
        self.conflicts = np.array([claim["decisive"] for _, claim in claims])
        self.bad = np.array([not row["good"] for row in rows])
        self.groups = [str((row["meta"] or {}).get("group", row["name"])) for row in rows]
        self.marked = np.array([is_marked(rows[index], claim) for index, claim in claims])
        self.has_spans = bool(self.marked.any())

    def folds(self, seed: int) -> NDArray[np.intp]:
        return np.array([zlib.crc32(f"{group}/{seed}".encode()) % FOLDS for group in self.groups])

    def doubts(self, weights: Array, sharpness: float) -> tuple[Array, Array]:
        """Each row's pooled doubt, and how much each claim's fitted doubt moves it."""
        fitted = self.signals @ weights
        least = np.where(self.conflicts > 0, DECISIVE_DOUBT + np.log(np.maximum(self.conflicts, 1)), -30)
        odds = np.exp(sharpness * np.clip(fitted, least, 30))
        total = np.bincount(self.owner, odds, len(self.rows)) + 1e-30
        return np.log(total) / sharpness, odds / total[self.owner] * (fitted > least)

    def loss(self, weights: Array, plan: Plan, chosen: Mask) -> tuple[float, Array]:
        """Log loss with the two labels weighed equally, and its gradient."""
        pooled, pull = self.doubts(weights, plan.sharpness)
        share = np.where(self.bad, plan.miss_cost / (chosen & self.bad).sum(), 1 / (chosen & ~self.bad).sum()) * chosen
        loss = share @ np.logaddexp(0, np.where(self.bad, -pooled, pooled))
        slope = (share * (expit(pooled) - self.bad))[self.owner] * pull
        if self.has_spans:
            # Where people marked spans, the doubt of a bad row should fall on the marked claims.
            odds = np.exp(np.clip(self.signals @ weights, -30, 30))
            total = np.bincount(self.owner, odds, len(self.rows))
            marked = np.bincount(self.owner, odds * self.marked, len(self.rows))
            say = SPAN_SAY * share * (marked > 0)
            loss += say @ (np.log(total + 1e-30) - np.log(marked + 1e-30))
            slope += say[self.owner] * odds * (1 / total[self.owner] - self.marked / (marked[self.owner] + 1e-30))
        return float(loss), slope @ self.signals


def is_marked(row: Row, claim: Row) -> bool:
    spans = (row["meta"] or {}).get("unsupported_spans", []) if claim["span"] else []
    return any(start < claim["span"][1] and claim["span"][0] < end for start, end in spans)


def fit(plan: Plan, training: list[tuple[Table, float, Mask]]) -> Array:
    names = training[0][0].names
    total = sum(say for _, say, _ in training)
    penalty = np.array([0.0] + [plan.shrinkage] * len(names))

    def objective(weights: Array) -> tuple[float, Array]:
        loss, gradient = float(penalty @ weights**2), 2 * penalty * weights
        for table, say, chosen in training:
            part, slope = table.loss(weights, plan, chosen)
            loss, gradient = loss + say / total * part, gradient + say / total * slope
        return loss, gradient

    bounds = [(None, None)] + [(None if name in SETTING else 0, None) for name in names]
    start = np.array([-3.0] + [0.0] * len(names))
    return np.asarray(minimize(objective, start, jac=True, method="L-BFGS-B", bounds=bounds).x)


def training_rows(
    plan: Plan, tables: dict[str, Table], cases: Table, held_out: int | None, seed: int = 0
) -> list[tuple[Table, float, Mask]]:
    sets = [(tables[name], say, tables[name].folds(seed) != held_out) for name, say in plan.sets.items() if say]
    return [*sets, (cases, plan.cases_say, np.ones(len(cases.rows), dtype=bool))]


def cross_validate(plan: Plan, tables: dict[str, Table], cases: Table, seed: int = 0) -> dict[str, Array]:
    """Each row's doubt under weights that never saw its group."""
    doubts = {name: np.zeros(len(table.rows)) for name, table in tables.items()}
    for fold in range(FOLDS):
        weights = fit(plan, training_rows(plan, tables, cases, fold, seed))
        for name, table in tables.items():
            held_out = table.folds(seed) == fold
            doubts[name][held_out] = table.doubts(weights, plan.sharpness)[0][held_out]
    return doubts


def print_accuracy(name: str, table: Table, doubts: Array) -> None:
    caught, false_alarms = 100 * (doubts[table.bad] > 0).mean(), 100 * (doubts[~table.bad] > 0).mean()
    gaps = doubts[table.bad][:, None] - doubts[~table.bad]
    auc = (gaps > 0).mean() + (gaps == 0).mean() / 2
    print(f"{name:26} {(caught + 100 - false_alarms) / 2:9.1f} {caught:7.1f} {false_alarms:13.1f} {auc:6.3f}")


def write_frequencies(data: Path) -> None:
    """A word weighs less the more documents use it, and the more often answers bring it in. Labels play no part."""
    used: dict[str, set[str]] = defaultdict(set)
    brought: dict[str, set[str]] = defaultdict(set)
    for plan in PLANS.values():
        for name in (name for name, say in plan.sets.items() if say):
            for row in measure(data / plan.folder / f"{name}.jsonl")[1]:
                used[row["meta"]["group"]].update(row["source_stems"], row["answer_stems"])
                brought[row["meta"]["group"]].update(set(row["answer_stems"]) - set(row["source_stems"]))
    groups = Counter(stem for group in used.values() for stem in group)
    novel = Counter(stem for group in brought.values() for stem in group)
    # One use proves nothing, and would let a row vouch for its own invention.
    counts = {
        stem: count + NOVELTY_SAY * max(novel[stem] - 1, 0) for stem, count in groups.items() if count >= FEWEST_GROUPS
    }
    commonest = max(counts.values())
    bands: dict[float, list[str]] = defaultdict(list)
    for stem, count in sorted(counts.items()):
        bands[max(0.1, round(20 * math.log(commonest / count) / math.log(commonest / 2)) / 20)].append(stem)
    lines = ["# A weight, then the stems that have it. Any other word weighs 1. Written by tools/fit.py."]
    for weight, band in sorted(bands.items()):
        lines += [f"{weight} {' '.join(band[at : at + 14])}" for at in range(0, len(band), 14)]
    replace(ROOT / "src/text/words/frequency.txt", lines)


def replace(path: Path, lines: list[str]) -> None:
    draft = path.with_suffix(".new")
    draft.write_text("\n".join(lines) + "\n")
    draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--write", action="store_true")
    args = parser.parse_args()
    data = args.data.resolve()
    if args.write:
        write_frequencies(data)
    lines = ["# The weight of each signal in signals.rs. Written by tools/fit.py."]
    print(f"{'set':26} {'balanced':>9} {'caught':>7} {'false alarms':>13} {'AUC':>6}")
    for check, plan in PLANS.items():
        tables = {name: Table(*measure(data / plan.folder / f"{name}.jsonl")) for name in plan.sets}
        cases = Table(*measure(ROOT / "tests/acceptance" / plan.cases))
        for name, doubts in cross_validate(plan, tables, cases).items():
            print_accuracy(name, tables[name], doubts)
        weights = zip(["bias", *cases.names], fit(plan, training_rows(plan, tables, cases, None)), strict=True)
        lines += ["", f"[{check}]", f"{plan.sharpness} sharpness"]
        lines += [f"{weight:.3f} {name}" for name, weight in weights if round(weight, 3)]
    if args.write:
        replace(ROOT / "src/metrics/support/weights.txt", lines)


if __name__ == "__main__":
    main()
