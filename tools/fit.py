#!/usr/bin/env python3
"""Refit the models behind `grounded` and `preserved`.

    tools/fit.py BINARY DATA           print cross-validated accuracy, and change nothing
    tools/fit.py BINARY DATA --write   rewrite src/metrics/support/fitted and tests/fixtures/fitted.jsonl

DATA holds the labelled sets that docs/accuracy.md describes. Needs tools/requirements.txt.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

import lightgbm
import numpy as np
import trees
from data import DOCUMENTS, FOLDS, Row
from files import FITTED, ROOT, replace
from plans import PLANS, USAGE_SOURCES, Plan
from signals import Measured, Signals, Usage, measure, measure_by_fold

# So many of our own cases for each check go in the file that the Rust tests compare with.
SAMPLES = 40


def fit(plan: Plan, signals: Signals, held_out: int | None = None) -> lightgbm.Booster:
    """A set has its say whatever its size, half of it for each label."""
    rows = [m for m in signals.measured if m.row.fold != held_out and plan.says[m.row.source]]
    sizes = Counter((m.row.source, m.row.is_bad) for m in rows)
    weighted = [(m, plan.weight(m.row) / sizes[m.row.source, m.row.is_bad]) for m in rows]
    return trees.fit(trees.Bags(weighted), signals.names, signals.sharpness, plan.shape)


def count_usage(binary: Path, rows: list[Row]) -> Usage:
    return Usage(measure_by_fold(binary, [row for row in rows if row.source in USAGE_SOURCES], [""] * FOLDS))


def measure_apart(binary: Path, rows: list[Row], usage: Usage) -> Signals:
    """A row is measured without the counts of its own fold. With them, each fault would give itself away."""
    return measure_by_fold(binary, rows, [usage.table(without=fold) for fold in range(FOLDS)])


def doubts(booster: lightgbm.Booster, rows: list[Measured], plan: Plan, sharpness: float) -> list[float]:
    """The pooled doubt of each row."""
    words = trees.doubts(booster, np.concatenate([m.features for m in rows]), plan.bias)
    parts = np.split(words, np.cumsum([len(m.features) for m in rows])[:-1])
    return [float(np.log(np.exp(sharpness * part).sum() + 1e-30) / sharpness) for part in parts]


def cross_validate(plan: Plan, signals: Signals) -> None:
    results: dict[str, list[tuple[bool, float]]] = defaultdict(list)
    for fold in range(FOLDS):
        rows = [m for m in signals.measured if m.row.fold == fold]
        for m, doubt in zip(rows, doubts(fit(plan, signals, fold), rows, plan, signals.sharpness), strict=True):
            results[m.row.source].append((m.row.is_bad, doubt))
    results["documents"] = [result for name in DOCUMENTS for result in results[name]]
    print(f"{'set':26} {'balanced':>9} {'caught':>7} {'false alarms':>13} {'AUC':>6}  balanced at a bias of -0.2, +0.2")
    for name in [*plan.says, "documents"]:
        bad, good = (np.array([doubt for label, doubt in results[name] if label == side]) for side in (True, False))
        if len(bad) and len(good):
            rates = [(100 * (bad > cut).mean(), 100 * (good > cut).mean()) for cut in (0, 0.2, -0.2)]
            own, lower, higher = ((caught + 100 - false_alarms) / 2 for caught, false_alarms in rates)
            auc = (bad[:, None] > good).mean() + (bad[:, None] == good).mean() / 2
            print(f"{name:26} {own:9.1f} {rates[0][0]:7.1f} {rates[0][1]:13.1f} {auc:6.3f}  {lower:.1f} {higher:.1f}")


def samples(binary: Path, plan: Plan, signals: Signals, booster: lightgbm.Booster, usage: str) -> list[str]:
    """Cases with the doubt that LightGBM gives them."""
    own = [m.row for m in signals.measured if m.row.source == "small_cases" and len(m.features)]
    rows = measure(binary, own[:: len(own) // SAMPLES], usage).measured
    return [
        json.dumps(m.row.inputs | {"meta": {"doubt": round(doubt, 3)}}) + "\n"
        for m, doubt in zip(rows, doubts(booster, rows, plan, signals.sharpness), strict=True)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--write", action="store_true")
    args = parser.parse_args()
    rows = {check: plan.rows(args.data, check) for check, plan in PLANS.items()}
    usage = count_usage(args.binary, rows["grounded"])
    written, cases = {FITTED / "usage.txt": usage.table()}, []
    for check, plan in PLANS.items():
        signals = measure_apart(args.binary, rows[check], usage)
        if args.write:
            booster = fit(plan, signals)
            written[FITTED / f"{check}.txt"] = trees.written(booster, signals.names, trees.START + plan.bias)
            cases += samples(args.binary, plan, signals, booster, usage.table())
        else:
            cross_validate(plan, signals)
    if args.write:
        for path, text in (written | {ROOT / "tests/fixtures/fitted.jsonl": "".join(cases)}).items():
            replace(path, text.encode())


if __name__ == "__main__":
    main()
