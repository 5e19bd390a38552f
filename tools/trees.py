"""Fits boosted trees that score words, from labels that belong to whole answers."""

from dataclasses import dataclass
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray
from scipy.special import expit
from signals import Measured

Array = NDArray[np.float64]

# More of these can only add doubt, or only take it away. That keeps the trees sensible where the data is thin.
RISING = [
    "suspicion",
    "novelty",
    "run_novelty",
    "near_novelty",
    "phrase_novelty",
    "clause_novelty",
    "claim_novelty",
    "faulty_uses",
    "plain_conflict",
    "plain_conflicts",
    "value_conflict",
    "misplaced_conflict",
    "bound_conflict",
    "unit_conflict",
    "negation_conflict",
    "opposite_conflict",
    "name_conflict",
    "roles_conflict",
    "literal_conflict",
    "record_conflict",
    "status_conflict",
    "word_conflict",
    "qualifier_conflict",
    "better_without",
    "setting_better_elsewhere",
    "unit_has_opposite",
    "opposite_in_context",
    "reply_at_odds",
    "rival_lead",
    "rival_query_lead",
    "identifier_unknown",
    "denial_differs",
    "denied_otherwise",
    "displaced",
    "exchange",
    "crossings",
    "repeats",
    "claim_lacking",
    "claim_lacking_names",
    "claim_lacking_values",
]
FALLING = ["presence", "faithful_uses", "own_share", "mentions", "synonym_mentions"]


@dataclass(frozen=True)
class Shape:
    trees: int
    leaves: int
    rate: float
    # The weight of the loss on single words, beside that on whole answers.
    word_weight: float


class Bags:
    """Sets of words. A good one has no word at fault, and a bad one has at least one."""

    def __init__(self, rows: list[tuple[Measured, float]]) -> None:
        places: dict[bytes, int] = {}
        vectors: list[NDArray[np.float32]] = []
        members, labels, weights, is_marked = [], [], [], []
        for measured, weight in rows:
            suspects = measured.suspects()
            chosen = measured.features[suspects] if measured.row.is_bad else measured.features
            if len(chosen):
                for vector in chosen:
                    if places.setdefault(vector.tobytes(), len(vectors)) == len(vectors):
                        vectors.append(vector)
                members.append([places[vector.tobytes()] for vector in chosen])
                labels.append(measured.row.is_bad)
                weights.append(weight)
                is_marked.append(bool(measured.row.spans))
        self.features = np.array(vectors)
        self.word = np.concatenate(members)
        self.bag = np.repeat(np.arange(len(members)), [len(words) for words in members])
        self.is_bad, self.is_marked = np.array(labels), np.array(is_marked)
        self.weight = np.array(weights) / np.mean(weights)

    def slopes(self, doubts: Array, sharpness: float, word_weight: float) -> tuple[Array, Array]:
        """The gradient and the curvature of the loss for each word."""
        own = doubts[self.word]
        odds = np.exp(sharpness * np.clip(own, -30, 30))
        total = np.bincount(self.bag, odds)
        risk, share = expit(np.log(total) / sharpness), odds / total[self.bag]
        gradient = (self.weight * (risk - self.is_bad))[self.bag] * share
        curvature = (self.weight * np.maximum(risk * (1 - risk), 0.03))[self.bag] * share
        # Alone, the pooled loss learns only from the worst word of each answer.
        size = np.bincount(self.bag)
        weight = (word_weight * self.weight * np.where(self.is_bad, self.is_marked / size, 1 / np.sqrt(size)))[self.bag]
        risk = expit(own)
        gradient += weight * (risk - self.is_bad[self.bag])
        curvature += weight * risk * (1 - risk)
        return np.bincount(self.word, gradient).astype(float), np.bincount(self.word, curvature).astype(float)


# The doubt of every word before the first tree.
START = -1.5


def fit(bags: Bags, names: list[str], sharpness: float, shape: Shape) -> lightgbm.Booster:
    """Its predictions lack START."""
    settings = {
        "objective": lambda doubts, _: bags.slopes(doubts + START, sharpness, shape.word_weight),
        "learning_rate": shape.rate,
        "num_leaves": shape.leaves,
        "max_depth": 8,
        "min_sum_hessian_in_leaf": 2,
        "min_data_in_leaf": 10,
        "lambda_l2": 10,
        "feature_fraction": 0.35,
        "max_bin": 31,
        "use_missing": False,
        "monotone_constraints": [(name in RISING) - (name in FALLING) for name in names],
        "deterministic": True,
        "force_col_wise": True,
        "num_threads": 2,
        "verbose": -1,
    }
    return lightgbm.train(settings, lightgbm.Dataset(bags.features, np.zeros(len(bags.features))), shape.trees)


# As in src/metrics/support/forest.rs, where the bias is the first tree.
FIRST_TREES, PLAINLY_IN_ORDER, REST = 23, -2.1, -1


def doubts(booster: lightgbm.Booster, features: NDArray[np.float32], bias: float) -> Array:
    """Of each word."""
    first, whole = (np.asarray(booster.predict(features, num_iteration=n)) + START + bias for n in (FIRST_TREES, -1))
    return np.asarray(np.where(first < PLAINLY_IN_ORDER, first + REST, whole))


def exact(threshold: float) -> str:
    """The 32-bit float that divides all others as `threshold` does. Rounding would move a value that lies beside it."""
    nearest = np.float32(threshold)
    return str(nearest if float(nearest) <= threshold else np.nextafter(nearest, np.float32(-np.inf)))


def written(booster: lightgbm.Booster, names: list[str], bias: float) -> str:
    """As src/metrics/support/forest.rs reads it."""

    def words(node: dict[str, Any]) -> list[str]:
        if "leaf_value" in node:
            return [f"{node['leaf_value']:.3f}"]
        split = f"{node['split_feature']}:{exact(node['threshold'])}"
        return [split, *words(node["left_child"]), *words(node["right_child"])]

    lines = ["# Written by tools/fit.py.", "[features]"]
    lines += [" ".join(names[at : at + 6]) for at in range(0, len(names), 6)]
    lines += ["[trees]", f"{bias:.3f}"]
    lines += [" ".join(words(tree["tree_structure"])) for tree in booster.dump_model()["tree_info"]]
    return "\n".join(lines) + "\n"
