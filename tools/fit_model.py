#!/usr/bin/env python3
"""Refit how `method: model` combines the entailment model's opinion with the words.

    tools/fit_model.py BINARY DATA           print accuracy on the held-out rows, and change nothing
    tools/fit_model.py BINARY DATA --write   also rewrite src/metrics/support/entailment.txt

BINARY needs the feature `models`. The first run takes about a CPU-hour, and later ones read the cache of results.
"""

import argparse
import json
import random
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from data import Row, labelled, small_cases
from files import ROOT, replace
from scipy.optimize import minimize
from scipy.special import expit
from trees import Array

# So many rows of each set, after a shuffle with seed 0, are never fitted on.
HELD_OUT = 200
SHRINKAGE = 0.001


@dataclass(frozen=True)
class Share:
    """How many rows of a set are fitted on and measured, and its say in the fit."""

    fitted: int
    say: float
    measured: int = HELD_OUT


SETS = {
    "grounded": {
        "ragtruth_qa": Share(130, 1),
        "wice_oracle": Share(175, 1),
        "summedits": Share(300, 1.5),
        "lfqa_answers": Share(0, 0),
    },
    "preserved": {"paws_wiki": Share(100, 1, 100), "summedits_pairs": Share(100, 1, 100)},
}
CASES_SAY = 0.5
# How much a miss counts beside a false alarm.
MISS_COST = {"grounded": 0.86, "preserved": 1.5}


class Heard:
    """The claims of some rows as arrays. One that the model did not hear keeps the doubt of its words."""

    def __init__(self, binary: Path, rows: list[Row]) -> None:
        with tempfile.TemporaryDirectory() as folder:
            cases = Path(folder, "cases.jsonl")
            cases.write_text("".join(json.dumps(row.inputs) + "\n" for row in rows))
            output = subprocess.check_output([binary, "signals", "--model", cases])
        *entries, summary = map(json.loads, output.splitlines())
        self.names: list[str] = summary["inputs"]
        self.sharpness: float = summary["sharpness"]
        claims = [(index, claim) for index, entry in enumerate(entries) for claim in entry["claims"]]
        self.owner = np.array([index for index, _ in claims], dtype=np.intp)
        self.heard = np.array([claim["inputs"] is not None for _, claim in claims])
        self.inputs = np.array([[1.0, *(claim["inputs"] or [0.0] * len(self.names))] for _, claim in claims])
        self.words = np.array([-30.0 if claim["doubt"] is None else claim["doubt"] for _, claim in claims])
        self.bad = np.array([row.is_bad for row in rows])

    def doubts(self, weights: Array) -> tuple[Array, Array]:
        """Each row's pooled doubt, and how much each claim's fitted doubt moves it."""
        odds = np.exp(self.sharpness * np.clip(np.where(self.heard, self.inputs @ weights, self.words), -30, 30))
        total = np.bincount(self.owner, odds, len(self.bad)) + 1e-30
        return np.log(total) / self.sharpness, odds / total[self.owner] * self.heard

    def loss(self, weights: Array, miss_cost: float) -> tuple[float, Array]:
        """Log loss with a miss weighed at `miss_cost`, and its gradient."""
        pooled, pull = self.doubts(weights)
        share = np.where(self.bad, miss_cost / self.bad.sum(), 1 / (~self.bad).sum())
        slope = (share * (expit(pooled) - self.bad))[self.owner] * pull
        return float(share @ np.logaddexp(0, np.where(self.bad, -pooled, pooled))), slope @ self.inputs

    def balanced(self, weights: Array) -> float:
        flagged = self.doubts(weights)[0] > 0
        return float(50 * (flagged[self.bad].mean() + 1 - flagged[~self.bad].mean()))


def hear(binary: Path, rows: list[Row], start: int, count: int) -> Heard:
    shuffled = rows.copy()
    random.Random(0).shuffle(shuffled)
    return Heard(binary, shuffled[start : start + count])


def fit(training: list[tuple[Heard, float]], miss_cost: float) -> Array:
    names, total = training[0][0].names, sum(say for _, say in training)
    penalty = np.array([0.0] + [SHRINKAGE] * len(names))

    def objective(weights: Array) -> tuple[float, Array]:
        loss, gradient = float(penalty @ weights**2), 2 * penalty * weights
        for heard, say in training:
            part, slope = heard.loss(weights, miss_cost)
            loss, gradient = loss + say / total * part, gradient + say / total * slope
        return loss, gradient

    bounds: list[tuple[float | None, None]] = [(None, None)]
    bounds += [(0, None)] * len(names)
    return np.asarray(minimize(objective, np.zeros(len(names) + 1), jac=True, method="L-BFGS-B", bounds=bounds).x)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--write", action="store_true")
    args = parser.parse_args()
    lines = ["# The weight of each input in entailment.rs. Written by tools/fit_model.py."]
    for check, sets in SETS.items():
        rows = {name: labelled(args.data, name, check) for name in sets}
        training = [(hear(args.binary, rows[name], HELD_OUT, s.fitted), s.say) for name, s in sets.items() if s.say]
        cases = Heard(args.binary, small_cases("acceptance", "tests/acceptance/*.yaml", check))
        weights = fit([*training, (cases, CASES_SAY)], MISS_COST[check])
        for name, share in sets.items():
            print(f"{name:26} {hear(args.binary, rows[name], 0, share.measured).balanced(weights):5.1f}")
        named = zip(["bias", *cases.names], weights, strict=True)
        lines += ["", f"[{check}]", *(f"{weight:.3f} {name}" for name, weight in named if round(weight, 3))]
    if args.write:
        replace(ROOT / "src/metrics/support/entailment.txt", ("\n".join(lines) + "\n").encode())


if __name__ == "__main__":
    main()
