"""Labelled cases for `correct`, made from sets that were labelled for other checks."""

import json
import random
import re
from pathlib import Path
from typing import Any

Row = dict[str, Any]

SENTENCE = re.compile(r"\S.*?(?:(?<![A-Z])[.!?](?=\s+[A-Z\"])|$)", re.DOTALL)
WRONG_FACTS = {"number", "entity", "polarity"}


def read(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def case(row: Row, reference: str, answer: str, is_correct: bool) -> Row:
    return {"query": row["query"], "reference": reference, "answer": answer, "expect": {"correct": is_correct}}


def squad(data: Path) -> list[Row]:
    """For each answerable question, the sentence that holds the reference and a sentence of the passage without it."""
    rows, chance = [], random.Random(0)
    for row in read(data / "qa/squad2_dev.jsonl"):
        if "reference" not in row:
            continue
        reference, sentences = row["reference"], list(SENTENCE.finditer(row["context"][0]["text"]))
        start = row["meta"]["evidence_spans"][0][0]
        holding = [found[0] for found in sentences if found.start() <= start < found.end() and reference in found[0]]
        others = [found[0] for found in sentences if reference.lower() not in found[0].lower()]
        rows += [case(row, reference, sentence, True) for sentence in holding]
        rows += [case(row, reference, chance.choice(others), False)] if others else []
    return rows


def twins(data: Path) -> list[Row]:
    """With a faithful answer as the reference: that answer, and its twin with a wrong number, entity or polarity."""
    rows = []
    for path in sorted((data / "chat").glob("*.jsonl")):
        chat = read(path)
        faithful = {(row["meta"]["group"], row["query"]): row["answer"] for row in chat if row["expect"]["grounded"]}
        for row in chat:
            if row["meta"].get("fault") in WRONG_FACTS:
                reference = faithful[row["meta"]["group"], row["query"]]
                rows += [case(row, reference, reference, True), case(row, reference, row["answer"], False)]
    return rows


def sets(data: Path) -> dict[str, list[Row]]:
    own = read(Path(__file__).parent / "cases/correct.jsonl")
    return {"squad2_dev": squad(data), "chat_twins": twins(data), "own_references": own}
