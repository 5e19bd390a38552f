#!/usr/bin/env python3
"""Measure `method: model` on rows that it was not tuned on, and refit how it weighs the model against the words.

    tools/fit_model.py BINARY DATA MODEL           print the accuracy, and change nothing
    tools/fit_model.py BINARY DATA MODEL --write   also rewrite its part of src/metrics/support/entailment.txt

BINARY needs the feature `models`, and MODEL is `base` or `small`. A first run with a tuning takes up to a CPU-hour, and
later ones read the cache of results.
"""

import argparse
import contextlib
import dataclasses
import json
import random
import tempfile
from dataclasses import dataclass
from pathlib import Path

import fit
import numpy as np
import trees
from data import Row
from files import FITTED, ROOT, replace
from plans import PLANS, is_held_out
from scipy.optimize import minimize
from scipy.special import expit
from signals import Measured, Signals, measure
from trees import Array
from tunings import COMBINATIONS, MODELS, Combination

WEIGHTS = ROOT / "src/metrics/support/entailment.txt"
SHRINKAGE = 0.0005
# As in src/metrics/support/entailment.rs.
SUREST_OF_WORDS = 5


@dataclass
class Heard:
    """The claims of some rows as arrays. One that the model is not asked about keeps the doubt of its words."""

    owner: np.typing.NDArray[np.intp]
    is_asked: np.typing.NDArray[np.bool_]
    inputs: Array
    words: Array
    is_bad: np.typing.NDArray[np.bool_]
    sharpness: float

    def doubts(self, weights: Array) -> tuple[Array, Array]:
        """Each row's pooled doubt, and how much each claim's combined doubt moves it."""
        odds = np.exp(self.sharpness * np.clip(np.where(self.is_asked, self.inputs @ weights, self.words), -30, 30))
        total = np.bincount(self.owner, odds, len(self.is_bad)) + 1e-30
        return np.log(total) / self.sharpness, odds / total[self.owner] * self.is_asked

    def loss(self, weights: Array, miss_cost: float) -> tuple[float, Array]:
        """Log loss with a miss weighed at `miss_cost`, and its gradient."""
        pooled, pull = self.doubts(weights)
        share = np.where(self.is_bad, miss_cost / self.is_bad.sum(), 1 / (~self.is_bad).sum())
        slope = (share * (expit(pooled) - self.is_bad))[self.owner] * pull
        return float(share @ np.logaddexp(0, np.where(self.is_bad, -pooled, pooled))), slope @ self.inputs

    def figures(self, weights: Array) -> str:
        doubts = self.doubts(weights)[0]
        bad, good = doubts[self.is_bad], doubts[~self.is_bad]
        caught, false_alarms, auc = 100 * (bad > 0).mean(), 100 * (good > 0).mean(), (bad[:, None] > good).mean()
        return f"{(caught + 100 - false_alarms) / 2:9.1f} {caught:7.1f} {false_alarms:13.1f} {auc:6.3f}"


def hear(rows: list[Measured], words: list[Array], signals: Signals, ask_from: float) -> Heard:
    """`words` has the doubt of each word of each row."""
    owner, doubts, inputs, always = [], [], [], []
    for index, (row, own) in enumerate(zip(rows, words, strict=True)):
        ends = np.cumsum([len(claim["words"]) for claim in row.claims])
        for claim, part in zip(row.claims, np.split(own, ends[:-1]), strict=False):
            owner.append(index)
            always.append(claim["is_always_asked"])
            doubts.append(np.log(np.exp(signals.sharpness * part).sum() + 1e-30) / signals.sharpness)
            inputs.append(claim.get("inputs", [0] * len(signals.inputs)))
    matrix, pooled = np.array(inputs, dtype=float), np.array(doubts)
    matrix[:, signals.inputs.index("words")] = np.clip(pooled, -SUREST_OF_WORDS, SUREST_OF_WORDS)
    is_asked = (matrix[:, signals.inputs.index("bias")] == 1) & ((pooled >= ask_from) | np.array(always))
    return Heard(np.array(owner), is_asked, matrix, pooled, np.array([m.row.is_bad for m in rows]), signals.sharpness)


def sample(rows: list[Row], source: str, count: int) -> list[Row]:
    """Held-out rows, if the set has any, after a shuffle with seed 0."""
    own = [row for row in rows if row.source == source]
    own = [row for row in own if is_held_out(row)] or own
    random.Random(0).shuffle(own)
    return own[:count]


def listen(binary: Path, data: Path, check: str, model: str) -> tuple[Signals, dict[str, Heard]]:
    """The words' doubts come from trees and word counts that are fitted without the held-out rows."""
    plan, combination = PLANS[check], COMBINATIONS[check]
    rows = plan.rows(data, check)
    training = [row for row in rows if not is_held_out(row)]
    usage = fit.count_usage(binary, training) if check == "grounded" else None
    table = usage.table() if usage else (FITTED / "usage.txt").read_text()
    booster = fit.fit(plan, fit.measure_apart(binary, training, usage) if usage else measure(binary, training, table))
    heard = {}
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("groundcheck.yaml").write_text(json.dumps({"models": {"entailment": MODELS[model].name}}))
        for source, share in combination.sets.items():
            signals = measure(binary, sample(rows, source, share.rows), table, "--model")
            words = [
                trees.doubts(booster, m.features, plan.bias) if len(m.features) else np.zeros(0)
                for m in signals.measured
            ]
            heard[source] = hear(signals.measured, words, signals, combination.ask_from)
    return signals, heard


def combine(heard: dict[str, Heard], combination: Combination) -> Array:
    """The first weight is the bias. The others can only agree with their inputs."""
    count, total = next(iter(heard.values())).inputs.shape[1], sum(share.say for share in combination.sets.values())
    penalty = np.array([0] + [SHRINKAGE] * (count - 1))

    def objective(weights: Array) -> tuple[float, Array]:
        loss, gradient = float(penalty @ weights**2), 2 * penalty * weights
        for source, share in combination.sets.items():
            part, slope = heard[source].loss(weights, combination.miss_cost)
            loss, gradient = loss + share.say / total * part, gradient + share.say / total * slope
        return loss, gradient

    bounds: list[tuple[float | None, None]] = [(None, None), *[(0, None)] * (count - 1)]
    return np.asarray(minimize(objective, np.zeros(count), jac=True, method="L-BFGS-B", bounds=bounds).x)


def report(heard: dict[str, Heard], weights: Array) -> None:
    print(
        f"{'set':20} {'rows':>5} {'balanced':>9} {'caught':>7} {'false alarms':>13} {'AUC':>6} {'asked':>6}  words alone"
    )
    for source, own in heard.items():
        alone = dataclasses.replace(own, is_asked=np.zeros_like(own.is_asked))
        print(
            f"{source:20} {len(own.is_bad):5} {own.figures(weights)} {own.is_asked.mean():6.2f} {alone.figures(weights)}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("model", choices=MODELS)
    parser.add_argument("--write", action="store_true")
    args = parser.parse_args()
    heading, *sections = WEIGHTS.read_text().strip().split("\n\n")
    sections = [section for section in sections if not section.startswith(f"[{args.model}.")]
    for check, combination in COMBINATIONS.items():
        signals, heard = listen(args.binary.resolve(), args.data, check, args.model)
        weights = combine(heard, combination)
        report(heard, weights)
        named = [(combination.ask_from, "ask_from"), *zip(weights, signals.inputs, strict=True)]
        lines = [f"{weight:.3f} {name}" for weight, name in named if round(weight, 3)]
        sections.append("\n".join([f"[{args.model}.{check}]", *lines]))
    if args.write:
        replace(WEIGHTS, ("\n\n".join([heading, *sorted(sections)]) + "\n").encode())


if __name__ == "__main__":
    main()
