#!/usr/bin/env python3
"""Measure the verdicts against their labels, and fail if a set is more than a point under docs/accuracy.md.

tools/accuracy.py BINARY DATA [--trigram]
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean
from typing import Any

import references

Row = dict[str, Any]

DOCUMENT = Path(__file__).resolve().parent.parent / "docs/accuracy.md"
SLACK = 1.0


def run(binary: Path, rows: list[Row], **options: str) -> list[Row]:
    """The report's entry for each row. The binary sees no label."""

    def unlabelled(row: Row) -> Row:
        (check,) = row["expect"]
        settings: Row = {"allow_abstention": True} if check == "grounded" else {}
        return row | {"expect": {check: settings | options or True}, "meta": None, "name": None}

    with tempfile.TemporaryDirectory() as folder:
        cases, report = Path(folder, "cases.jsonl"), Path(folder, "report.json")
        cases.write_text("".join(json.dumps(unlabelled(row)) + "\n" for row in rows))
        done = subprocess.run([binary, "run", cases, "--json", report], capture_output=True, check=False)
        if done.returncode > 1:
            sys.exit(f"some rows could not be checked:\n{(done.stdout + done.stderr).decode()[-2000:]}")
        entries: list[Row] = json.loads(report.read_bytes())["cases"]
        return entries


def is_bad(row: Row) -> bool:
    return False in row["expect"].values()


def rates(rows: list[Row], entries: list[Row]) -> tuple[float, float, float]:
    """Balanced accuracy, the share of bad rows caught, and the share of good rows flagged."""

    def flagged(bad: bool) -> float:
        statuses = [entry["status"] for row, entry in zip(rows, entries, strict=True) if is_bad(row) == bad]
        return 100 * statuses.count("failed") / len(statuses)

    return (flagged(True) + 100 - flagged(False)) / 2, flagged(True), flagged(False)


def span_figures(rows: list[Row], entries: list[Row]) -> tuple[float, float, float]:
    """Over the flagged rows with marked spans: the share with an overlap, and character precision and recall."""
    pairs = []
    for row, entry in zip(rows, entries, strict=True):
        marked = {at for start, end in row["meta"].get("unsupported_spans", []) for at in range(start, end)}
        found: set[int] = set()
        for finding in entry["checks"][0]["findings"]:
            start = len(row["answer"].encode()[: finding["start"]].decode())
            found.update(range(start, start + len(finding["text"])))
        if marked and entry["status"] == "failed":
            pairs.append((marked, found))
    shared = sum(len(marked & found) for marked, found in pairs)
    return (
        100 * sum(bool(marked & found) for marked, found in pairs) / len(pairs),
        100 * shared / sum(len(found) for _, found in pairs),
        100 * shared / sum(len(marked) for marked, _ in pairs),
    )


def share_contradicted(rows: list[Row], entries: list[Row]) -> float:
    """The share of good rows with a claim that is called contradicted."""
    checks = [entry["checks"][0] for row, entry in zip(rows, entries, strict=True) if not is_bad(row)]
    return 100 * mean(any(claim["support"] == "contradicted" for claim in check.get("claims", [])) for check in checks)


def documented() -> dict[str, float]:
    """The first figure after each name in the document's tables."""
    figures: dict[str, float] = {}
    for line in DOCUMENT.read_text(encoding="utf-8").splitlines():
        if line.startswith("| `"):
            name, figure = (cell.partition("(")[0].strip(" `*") for cell in line.split("|")[1:3])
            if figure.replace(".", "").isdigit():
                figures.setdefault(name, float(figure))
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--trigram", action="store_true", help="also measure `method: trigram`")
    args = parser.parse_args()
    measured: dict[str, float] = {}
    chat_rows, chat_entries = [], []
    print(f"{'set':26} {'rows':>5} {'balanced':>9} {'caught':>7} {'false alarms':>13} {'trigram':>18}")
    for folder in ("chat", "grounding", "preservation", "refusal"):
        for path in sorted((args.data / folder).glob("*.jsonl")):
            rows = [json.loads(line) for line in path.read_bytes().splitlines()]
            entries = run(args.binary, rows)
            balanced, caught, false_alarms = rates(rows, entries)
            trigram = (
                () if folder == "refusal" or not args.trigram else rates(rows, run(args.binary, rows, method="trigram"))
            )
            figures = f"{balanced:9.1f} {caught:7.1f} {false_alarms:13.1f}  " + "".join(f"{x:6.1f}" for x in trigram)
            print(f"{path.stem:26} {len(rows):5} {figures}")
            measured[path.stem] = balanced
            if folder == "chat":
                chat_rows += rows
                chat_entries += entries
            if path.stem == "ragtruth_qa":
                measured["overlap"], precision, recall = span_figures(rows, entries)
                print(f"  findings: overlap {measured['overlap']:.1f}, precision {precision:.1f}, recall {recall:.1f}")
    for name, rows in references.sets(args.data).items():
        measured[name], caught, false_alarms = rates(rows, run(args.binary, rows))
        print(f"{name:26} {len(rows):5} {measured[name]:9.1f} {caught:7.1f} {false_alarms:13.1f}")
    measured["on_the_fault"] = span_figures(chat_rows, chat_entries)[0]
    measured["not_contradicted"] = 100 - share_contradicted(chat_rows, chat_entries)
    print(f"chat: on_the_fault {measured['on_the_fault']:.1f}, not_contradicted {measured['not_contradicted']:.1f}")
    figures_by_set = documented()
    faults = [
        f"{name}: measured {measured.get(name)}, documented {figures_by_set.get(name)}"
        for name in sorted(measured.keys() | figures_by_set.keys())
        if measured.get(name, -1) < figures_by_set.get(name, 101 + SLACK) - SLACK
    ]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
