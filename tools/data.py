"""The labelled rows that are fitted on and measured, in one form."""

import json
import random
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from files import ROOT

Case = dict[str, Any]

# Each is a fold of its own, so that cross-validation leaves a whole source out.
DOCUMENTS = ["devdocs", "handbook", "health", "help", "manual", "plans", "policies"]
FOLDS = len(DOCUMENTS)
SHORT_SENTENCE = re.compile(r"(?:^|(?<=\. ))[A-Z][a-z]+(?: [a-z]+){2,6}\.")
OPENING_REPLY = re.compile(r"\W*(Yes|No)\**[,.!]")
MARK = re.compile(r"<<((?:(?!<<).)*?)\|\|\|(.*?)\|\|\|(\w+)>>", re.DOTALL)


@dataclass
class Row:
    source: str
    inputs: Case
    is_bad: bool
    group: str
    fold: int
    # In UTF-8 bytes into the answer.
    spans: list[tuple[int, int]] = field(default_factory=list)
    # The kind of its fault, where that is known.
    fault: str | None = None
    # The set of the row that it was made from.
    origin: str | None = None


def fold_of(source: str, group: str) -> int:
    return DOCUMENTS.index(source) if source in DOCUMENTS else zlib.crc32(group.encode()) % FOLDS


def from_case(source: str, case: Case, check: str) -> Row:
    meta = case.get("meta", {})
    inputs: Case = {
        key: case[key] for key in ("query", "original" if check == "preserved" else "context", "answer") if key in case
    }
    spans = [
        (len(case["answer"][:start].encode()), len(case["answer"][:end].encode()))
        for start, end in meta.get("unsupported_spans", [])
    ]
    is_bad = case.get("expect", {}).get(check) is False
    group = meta.get("group", case["name"])
    return Row(source, inputs, is_bad, group, fold_of(source, group), spans, meta.get("fault"))


def read_lines(path: Path) -> list[Case]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def read_yaml(path: Path) -> list[Case]:
    file = yaml.load(path.read_bytes(), TextLoader)
    return [file.get("defaults", {}) | case for case in file["cases"]]


def labelled(data: Path, name: str, check: str) -> list[Row]:
    """A set of DATA, which may come in numbered parts."""
    paths = sorted([*data.glob(f"*/{name}.jsonl"), *data.glob(f"*/{name}.[0-9].jsonl")])
    cases = [case for path in paths for case in read_lines(path)]
    if not cases:
        raise SystemExit(f"{data} has no set {name}")
    return [from_case(name, case, check) for case in cases]


def faulty_copies(marked: str) -> Iterator[tuple[str, tuple[int, int], str]]:
    """For each mark of an answer: the answer with that fault, and the fault's span and kind."""
    for mark in MARK.finditer(marked):
        before, after = MARK.sub(r"\1", marked[: mark.start()]), MARK.sub(r"\1", marked[mark.end() :])
        start = len(before.encode())
        yield before + mark[2] + after, (start, start + len(mark[2].encode())), mark[3]


def pairs(source: str, pattern: str) -> list[Row]:
    """The invented answers in tools/pairs, and their faulty copies."""
    rows = []
    for path in sorted((ROOT / "tools/pairs").glob(pattern)):
        for number, entry in enumerate(yaml.safe_load(path.read_bytes())):
            group = f"{path.stem}-{number}"
            for item in entry["answers"]:
                marked = item["answer"].strip()
                faithful = MARK.sub(r"\1", marked)
                inputs = {"query": str(item["query"]), "context": entry["context"]}
                rows.append(Row(source, inputs | {"answer": faithful}, False, group, fold_of(source, group)))
                rows += [
                    Row(source, inputs | {"answer": answer}, True, group, fold_of(source, group), [span], kind)
                    for answer, span, kind in faulty_copies(marked)
                ]
    return rows


def small_cases(source: str, pattern: str, check: str) -> list[Row]:
    """Our own cases that ask for `check` with no option."""
    cases: list[Case] = []
    for path in sorted(ROOT.glob(pattern)):
        cases += read_lines(path) if path.suffix == ".jsonl" else read_yaml(path)
    needed = "original" if check == "preserved" else "context"
    return [
        from_case(source, case, check)
        for case in cases
        if {needed, "answer"} <= case.keys()
        and not {"params", "skip"} & case.keys()
        and isinstance(case.get("expect", {check: True}).get(check), bool)
    ]


def unrelated(source: str, rows: list[Row]) -> list[Row]:
    """Each short context with a sentence of another as its answer, as when a citation names the wrong passage."""
    contexts = {row.inputs["context"]: row for row in rows if isinstance(row.inputs["context"], str)}
    contexts |= {row.inputs["context"][0]: row for row in rows if is_list_of_texts(row.inputs["context"])}
    sentences = [found[0] for text in contexts for found in SHORT_SENTENCE.finditer(text)]
    chance = random.Random(0)
    others = [(text, row, chance.choice(sentences)) for text, row in contexts.items() for _ in range(2)]
    return [
        Row(source, {"context": text, "answer": answer}, True, row.group, row.fold)
        for text, row, answer in others
        if answer not in text
    ]


def replies(source: str, rows: list[Row]) -> list[Row]:
    """The "Yes" or "No" that a faithful answer opens with, alone, and its opposite. There are as many of each."""
    questions = {row.inputs["query"]: row for row in rows if not row.is_bad and "?" in row.inputs.get("query", "")}
    sides: dict[str, list[Row]] = {"Yes": [], "No": []}
    for row in questions.values():
        if opening := OPENING_REPLY.match(row.inputs["answer"]):
            sides[opening[1]].append(row)
    count, chance = min(map(len, sides.values())), random.Random(0)
    return [
        Row(source, row.inputs | {"answer": f"{word}."}, word != right, row.group, row.fold, origin=row.source)
        for right, own in sides.items()
        for row in chance.sample(own, count)
        for word in sides
    ]


def is_list_of_texts(context: object) -> bool:
    return isinstance(context, list) and bool(context) and isinstance(context[0], str)


class TextLoader(yaml.BaseLoader):
    """Reads scalars as groundcheck does: as they are spelt, apart from `true` and `false`."""

    def construct_scalar(self, node: Any) -> Any:  # noqa: ANN401
        return {"true": True, "false": False}.get(node.value, node.value) if node.style is None else node.value
