#!/usr/bin/env python3
"""Time the whole program, as ratios within one run.

    benches/program.py [--promptfoo PATH]

ROUGE is compared if rouge-score is installed. Linux only.
"""

import argparse
import importlib
import importlib.util
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RUNS = 5
ROUNDS = 9


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    mib: float


def cost(command: Sequence[str | Path], folder: Path, runs: int = RUNS) -> Cost:
    """The least of several runs. GNU time reports the memory, which would otherwise include this process's."""
    costs = []
    for _ in range(runs):
        started = time.perf_counter()
        child = subprocess.Popen(
            ["time", "-q", "-f%M", "-o.memory", *command],
            cwd=folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(child.pid, 0)
        # These mean that some cases failed, as a tenth of them should.
        if os.waitstatus_to_exitcode(status) not in (0, 1, 100, 101):
            sys.exit(f"{command} could not run")
        mib = int((folder / ".memory").read_text()) / 1024
        costs.append(Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - started, mib))
    return Cost(min(c.cpu for c in costs), min(c.wall for c in costs), min(c.mib for c in costs))


def costs_in_turn(commands: dict[str, Sequence[str | Path]], folder: Path) -> dict[str, Cost]:
    """The median run of each. They take turns, so that a spell of load on the machine slows them all alike."""
    rounds = [{name: cost(command, folder, 1) for name, command in commands.items()} for _ in range(ROUNDS)]
    return {name: sorted((each[name] for each in rounds), key=lambda run: run.cpu)[ROUNDS // 2] for name in commands}


def built(folder: Path, *arguments: str) -> str:
    """The last executable that a cargo command builds."""
    command = ["cargo", *arguments, "--quiet", "--message-format=json"]
    lines = subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    return str([path for line in lines if (path := json.loads(line).get("executable"))][-1])


def downstream(folder: Path) -> str:
    """An unoptimised test target that runs cases.yaml."""
    (folder / "Cargo.toml").write_text(
        f"[package]\nname = 'user'\nedition = '2024'\n[dev-dependencies]\ngroundcheck = {{ path = '{ROOT}' }}\n"
        "[[test]]\nname = 'golden'\npath = 'golden.rs'\nharness = false\n"
    )
    (folder / "golden.rs").write_text(
        'fn main() -> std::process::ExitCode { groundcheck::Suite::new("cases.yaml").run() }'
    )
    started, before = time.perf_counter(), os.times()
    executable = built(folder, "test", "--no-run")
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    print(f"clean build of a downstream crate: {time.perf_counter() - started:.0f} s, {cpu:.0f} CPU-seconds")
    return executable


def compare_rouge(binary: str, folder: Path) -> None:
    lines = (folder / "cases.yaml").read_text().splitlines()
    answers, references = (
        [json.loads(line.split(": ", 1)[1]) for line in lines if line.startswith(f"    {key}: ")]
        for key in ("answer", "reference")
    )
    pairs = list(zip(answers, references, strict=True))
    (folder / "pairs.jsonl").write_text("".join(json.dumps({"candidate": a, "reference": r}) + "\n" for a, r in pairs))
    scorer = importlib.import_module("rouge_score.rouge_scorer").RougeScorer(["rouge1", "rouge2", "rougeL"])
    started = time.process_time()
    for answer, reference in pairs:
        scorer.score(reference, answer)
    theirs = time.process_time() - started
    ours = cost([binary, "validate", "--file", "pairs.jsonl", "--metrics", "rouge"], folder).cpu
    print(
        f"ROUGE: {len(pairs) / ours:.0f} pairs a second, {theirs / ours:.0f}x rouge-score's {len(pairs) / theirs:.0f}"
    )


def compare_scales(binary: str, folder: Path) -> None:
    rows = [json.loads(line) for line in (folder / "grounded.jsonl").read_text().splitlines()]
    for field, sizes in (("context", (10, 100)), ("answer", (10, 100))):
        costs = []
        for size in sizes:
            grown = [
                rows[at] | {field: " ".join(row[field] for row in rows[at : at + size])} for at in range(0, 1000, 100)
            ]
            (folder / "grown.jsonl").write_text("".join(json.dumps(row) + "\n" for row in grown))
            costs.append(cost([binary, "run", "grown.jsonl"], folder))
        print_growth(field, *costs)


def print_growth(what: str, small: Cost, large: Cost) -> None:
    print(f"ten times the {what}: {large.cpu / small.cpu:.1f}x the time, {large.mib / small.mib:.1f}x the memory")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "--workload", default=ROOT / "benches/workload.py", help="a script that writes the same three files"
    )
    parser.add_argument("--promptfoo", type=os.path.abspath)
    parser.add_argument("--binary", type=os.path.abspath, help="time this one, and do not build one")
    args = parser.parse_args()
    binary = args.binary or built(ROOT, "build", "--release")
    with tempfile.TemporaryDirectory() as scratch:
        small, medium, large = (Path(scratch, str(count)) for count in (1000, 10_000, 100_000))
        for folder in (small, medium, large):
            subprocess.run([sys.executable, args.workload, folder, folder.name], check=True)
        unoptimised = downstream(small)
        commands: dict[str, Sequence[str | Path]] = {
            name: [binary, "run", name] for name in ("cases.yaml", "grounded.jsonl")
        }
        commands["unoptimised cargo test"] = [unoptimised]
        if args.promptfoo:
            os.environ.update(PROMPTFOO_DISABLE_TELEMETRY="1", PROMPTFOO_DISABLE_UPDATE="1")
            flags = ["--no-cache", "--no-write", "--no-table", "--no-progress-bar"]
            commands["promptfoo"] = ["unshare", "-n", args.promptfoo, "eval", "-c", "promptfoo.json", *flags]
            # A crash exits 1, which for groundcheck means failed cases, and must not be timed as a run.
            tried = subprocess.run(commands["promptfoo"], cwd=small, check=False, capture_output=True, text=True)
            if tried.returncode not in (0, 100):
                sys.exit(f"promptfoo could not run:\n{tried.stderr}")
        ours = costs_in_turn(commands, small)
        theirs = ours.pop("promptfoo").cpu if args.promptfoo else None
        for name, spent in ours.items():
            ratio = f", {theirs / spent.cpu:.0f}x promptfoo's {theirs:.1f} s" if theirs else ""
            print(f"{name}: {spent.cpu:.3f} CPU-seconds, {spent.mib:.0f} MiB{ratio}")
        if importlib.util.find_spec("rouge_score"):
            compare_rouge(binary, medium)
        for name in ("cases.yaml", "grounded.jsonl"):
            print_growth(f"cases in {name}", *(cost(commands[name], folder, 3) for folder in (small, medium)))
        compare_scales(binary, medium)
        one, two = (cost([binary, "run", "grounded.jsonl", "--jobs", jobs], medium, 3).wall for jobs in "12")
        print(f"two cores: {one / two:.2f}x one")
        peak = cost([binary, "run", "grounded.jsonl", "--json", "report.json"], large, 1).mib
        print(
            f"100,000 cases: {peak:.0f} MiB, {peak * 2**20 / (large / 'grounded.jsonl').stat().st_size:.2f}x the file"
        )


if __name__ == "__main__":
    main()
