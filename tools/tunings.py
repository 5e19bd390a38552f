"""Which entailment models are tuned, on what, and with which settings."""

from dataclasses import dataclass
from pathlib import Path

from files import ROOT

# In so many layers at the top, only the claim is updated, and the premise is merely read.
CLAIM_LAYERS = 2


@dataclass(frozen=True)
class Model:
    name: str
    path: Path
    tuned_layers: int
    rate: float


FOLDER = ROOT / "src/backends/models/tunings"
MODELS = {
    "base": Model("MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", FOLDER / "base.safetensors", 8, 3e-4),
    "small": Model("cross-encoder/nli-deberta-v3-xsmall", FOLDER / "small.safetensors", 12, 5e-4),
}

# How many faults of each set are taught in each round.
FAULTS_BY_ROUND = {
    **dict.fromkeys(["devdocs", "handbook", "health", "manual", "plans"], (90, 90, 50, 50)),
    "tools": (50, 50, 40, 40),
    "pairs": (540, 540, 430, 500),
    "table_pairs": (65, 65, 45, 50),
    "tool_pairs": (230, 230, 400, 400),
    "replies": (0, 0, 170, 100),
    "probes": (35, 35, 20, 20),
    "small_cases": (30, 30, 20, 20),
    "ragtruth_qa_train": (155, 155, 100, 100),
    "summedits": (0, 0, 200, 150),
    "bump": (65, 65, 50, 50),
    "defacto": (25, 25, 10, 15),
    "factcheck_gpt": (30, 30, 20, 20),
    "fool_me_twice": (20, 20, 10, 10),
    "paws_wiki": (60, 60, 35, 35),
}


@dataclass(frozen=True)
class Share:
    """How many rows of a set are measured, and its say in the weights that combine the model with the words."""

    rows: int
    say: float


@dataclass(frozen=True)
class Combination:
    sets: dict[str, Share]
    # How much a miss counts beside a false alarm.
    miss_cost: float
    # The model is not asked about a claim whose words have less doubt than this, unless it is always asked.
    ask_from: float


COMBINATIONS = {
    "grounded": Combination(
        {
            "help": Share(400, 2),
            "policies": Share(400, 2),
            "tools": Share(400, 1.5),
            "replies": Share(120, 0.2),
            "ragtruth_qa": Share(200, 0.5),
            "wice_oracle": Share(200, 0.3),
            "summedits": Share(200, 0.5),
            "lfqa_answers": Share(200, 0),
            "acceptance": Share(400, 1),
        },
        miss_cost=0.8,
        ask_from=-2.6,
    ),
    "preserved": Combination(
        {"paws_wiki": Share(200, 1), "summedits_pairs": Share(100, 1), "acceptance": Share(100, 0.7)},
        miss_cost=1,
        ask_from=-3,
    ),
}
