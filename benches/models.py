#!/usr/bin/env python3
"""Time `method: model`, as ratios within one run.

    benches/models.py BINARY CASES [--beside BINARY] [--onnx]

CASES is a JSON Lines file of cases with `context` and `answer`. Each binary needs the feature `models`. --onnx needs
torch, transformers, onnx and onnxruntime. Linux only.
"""

import argparse
import importlib
import json
import os
import random
import resource
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

MODELS = {"base": "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "small": "cross-encoder/nli-deberta-v3-xsmall"}
ANSWERS = 40
ENCODED_ANSWERS = 10
# The cheapest case that makes a binary load its model.
LOADING = {"context": "The doctor purchased a large automobile.", "answer": "The medic acquired a spacious vehicle."}

Row = dict[str, Any]


def fetched(binary: Path, model: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "groundcheck.yaml").write_text(json.dumps({"models": {"entailment": model}}))
        output = subprocess.check_output([binary, "fetch", "entailment"], cwd=folder, text=True)
    return output.strip().split(" is in ")[1]


def cold(command: Sequence[str | Path], model: str, rows: list[Row]) -> tuple[float, str]:
    """The CPU-seconds and the output of a command, on one thread and with an empty cache of results."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "groundcheck.yaml").write_text(json.dumps({"models": {"entailment": model}}))
        expect = {"grounded": {"method": "model", "allow_abstention": True}}
        Path(folder, "cases.jsonl").write_text("".join(json.dumps(row | {"expect": expect}) + "\n" for row in rows))
        variables = os.environ | {"HF_HOME": folder, "RAYON_NUM_THREADS": "1", "GROUNDCHECK_JOBS": "1"}
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        done = subprocess.run(
            [*command, "cases.jsonl"], cwd=folder, env=variables, capture_output=True, text=True, check=False
        )
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode > 1:
        raise SystemExit(f"{command} could not run: {done.stdout}{done.stderr}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout


def time_answers(binary: Path, model: str, rows: list[Row]) -> tuple[float, float]:
    """The CPU-seconds to load the model, and for an answer."""
    loading = cold([binary, "run"], model, [LOADING])[0]
    return loading, (cold([binary, "run"], model, [LOADING, *rows])[0] - loading) / len(rows)


def time_onnx(model: str, pairs: list[Row]) -> float:
    torch, transformers, runtime = map(importlib.import_module, ("torch", "transformers", "onnxruntime"))
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    network = transformers.AutoModelForSequenceClassification.from_pretrained(model).float().eval()
    inputs = [tokenizer(pair["premise"], pair["hypothesis"], return_tensors="pt")["input_ids"] for pair in pairs]
    options = runtime.SessionOptions()
    options.intra_op_num_threads = 1
    with tempfile.NamedTemporaryFile(suffix=".onnx") as file:
        axes = {"ids": {1: "length"}}
        torch.onnx.export(network, (inputs[0],), file.name, input_names=["ids"], dynamic_axes=axes, dynamo=False)
        session = runtime.InferenceSession(file.name, options)
    session.run(None, {"ids": inputs[0].numpy()})
    started = time.process_time()
    for ids in inputs:
        session.run(None, {"ids": ids.numpy()})
    return time.process_time() - started


def compare_encoders(binary: Path, name: str, model: str, rows: list[Row]) -> None:
    command: list[str | Path] = [binary, "signals", "--pairs", "--model"]
    loading, (total, output) = cold(command, model, [LOADING])[0], cold(command, model, [LOADING, *rows])
    claims = [claim for line in output.splitlines()[1:-1] for claim in json.loads(line)["claims"] if "pair" in claim]
    # Each pair is computed once, however often it recurs.
    pairs = list({json.dumps(claim["pair"]): claim["pair"] for claim in claims}.values())
    ours, theirs = (total - loading) / len(pairs), time_onnx(model, pairs) / len(pairs)
    print(f"{name}: {ours:.3f} CPU-seconds a pair, {ours / theirs:.2f}x ONNX Runtime's {theirs:.3f}, on {len(pairs)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--beside", type=Path, help="another binary, to time with the base model")
    parser.add_argument("--onnx", action="store_true", help="time the encoder beside ONNX Runtime")
    args = parser.parse_args()
    binary, cases = args.binary.resolve(), [json.loads(line) for line in args.cases.read_text().splitlines()]
    rows = [
        {key: row.get(key) for key in ("query", "context", "answer")} for row in random.Random(0).sample(cases, ANSWERS)
    ]
    folders = {name: fetched(binary, model) for name, model in MODELS.items()}
    theirs = time_answers(args.beside.resolve(), folders["base"], rows)[1] if args.beside else None
    for name, folder in folders.items():
        loading, ours = time_answers(binary, folder, rows)
        ratio = f", {ours / theirs:.2f}x the other binary's {theirs:.2f}" if theirs else ""
        print(f"{name}: {loading:.1f} CPU-seconds to load, and {ours:.2f} an answer{ratio}", flush=True)
        if args.onnx:
            compare_encoders(binary, name, folder, rows[:ENCODED_ANSWERS])


if __name__ == "__main__":
    main()
