"""What each model is fitted on, and with which settings."""

from dataclasses import dataclass
from pathlib import Path

from data import DOCUMENTS, Row, labelled, pairs, replies, small_cases, unrelated
from trees import Shape

OWN_PAIRS = {"pairs": "[!t]*.yaml", "table_pairs": "tables-*.yaml", "tool_pairs": "tools-*.yaml"}
OWN_CASES = {
    "probes": "tools/cases/probes.jsonl",
    "small_cases": "tools/cases/{check}.jsonl",
    "rewrites": "tools/cases/rewrites.jsonl",
    "acceptance": "tests/acceptance/*.yaml",
}
# The sets whose faults are marked word by word.
USAGE_SOURCES = {*DOCUMENTS, *OWN_PAIRS, "tools", "small_cases"}
USAGE_SOURCES |= {"ragtruth_qa_train", "ragtruth_qa", "ragtruth_summary", "ragtruth_data2txt"}


# Answers put a record into words of their own, so at the same cost of a miss these would have twice the false alarms.
RECORD_SOURCES = {"tools", "tool_pairs"}
RECORD_MISS_SHARE = 0.55
# The entailment models are not tuned on these sets, nor on these folds of the others, so that they can be measured.
HELD_OUT = {"help", "policies", "ragtruth_qa", "lfqa_answers", "wice_oracle"}
HELD_OUT_FOLDS = {name: {0, 1, 2} for name in ("tools", "summedits", "summedits_pairs")} | {"paws_wiki": {0}}


def is_held_out(row: Row) -> bool:
    source = row.origin or row.source
    return source in HELD_OUT or row.fold in HELD_OUT_FOLDS.get(source, ())


@dataclass(frozen=True)
class Plan:
    # Each set's say in the fit. A set with none is only measured.
    says: dict[str, float]
    shape: Shape
    # How much a miss counts beside a false alarm.
    miss_cost: float
    # Added to every doubt. It sets the rate of false alarms, and is chosen by cross-validation.
    bias: float

    def weight(self, row: Row) -> float:
        miss_cost = self.miss_cost * (RECORD_MISS_SHARE if row.source in RECORD_SOURCES else 1)
        return self.says[row.source] * (miss_cost if row.is_bad else 1)

    def rows(self, data: Path, check: str) -> list[Row]:
        rows = []
        for name in self.says:
            if name in OWN_PAIRS:
                rows += pairs(name, OWN_PAIRS[name])
            elif name in OWN_CASES:
                rows += small_cases(name, OWN_CASES[name].format(check=check), check)
            elif name == "unrelated":
                rows += unrelated(name, [row for row in rows if row.source in OWN_CASES])
            elif name == "replies":
                rows += replies(name, [row for row in rows if row.source in {*DOCUMENTS, *OWN_PAIRS, "tools"}])
            else:
                rows += labelled(data, name, check)
        return rows


PLANS = {
    "grounded": Plan(
        {
            **dict.fromkeys(DOCUMENTS, 1),
            "tools": 1.2,
            "pairs": 5,
            "table_pairs": 0.7,
            "tool_pairs": 3,
            "probes": 2,
            "small_cases": 2,
            "acceptance": 4,
            "unrelated": 1,
            "replies": 0.3,
            "ragtruth_qa_train": 2,
            "ragtruth_qa": 0.5,
            "ragtruth_summary": 0.8,
            "ragtruth_data2txt": 0.7,
            "clapnq_humaneval": 0.3,
            "wice_oracle": 0.7,
            "summedits": 0.8,
            "expertqa_claims": 0.6,
            "lfqa_answers": 0,
            "defacto": 0.3,
            "bump": 0.3,
            "begin_wow": 0.1,
            "factcheck_gpt": 0.1,
            "fool_me_twice": 0.1,
            "fever_symmetric": 0.1,
        },
        Shape(trees=200, leaves=24, rate=0.12, word_weight=0.15),
        miss_cost=0.7,
        bias=-0.05,
    ),
    "preserved": Plan(
        {
            "paws_wiki": 1.5,
            "summedits_pairs": 1,
            "rewrites": 1,
            "probes": 0.6,
            "small_cases": 0.5,
            "acceptance": 0.5,
            "simplification_factuality": 0,
        },
        Shape(trees=150, leaves=16, rate=0.12, word_weight=0.02),
        miss_cost=1,
        bias=0.05,
    ),
}
