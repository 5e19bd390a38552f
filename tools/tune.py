#!/usr/bin/env python3
"""Tune an entailment model on answers as assistants write them.

    tools/tune.py BINARY DATA MODEL --round N

MODEL is `base` or `small`. Round 1 starts from the published model, and each later round from the tuning in
src/backends/models/tunings, on faults that come later in one fixed order. A run that is stopped goes on from its
checkpoint in target/. Needs tools/requirements-tuning.txt.
"""

import argparse
import bisect
import json
import pickle
import random
import re
import time
from pathlib import Path

import torch
from deberta import WINDOW, Deberta, Encoded, Output
from files import FITTED, ROOT, replace
from lessons import Example, lessons
from plans import PLANS, is_held_out
from safetensors.torch import load_file, save
from signals import measure
from torch.nn import functional
from tunings import CLAIM_LAYERS, FAULTS_BY_ROUND, MODELS, Model

FIXTURES = ROOT / "tests/fixtures"
# A lesson is a fault and one or two faithful claims.
LESSONS_IN_A_STEP = 4
LESSONS_IN_A_PASS = 2
WARM_UP_STEPS = 25
# The say of the faulty words, and of the kind of fault, beside that of the verdict.
BLAME_WEIGHT = 0.5
KIND_WEIGHT = 0.15
# Whether the evidence says otherwise, for the kinds of fault where that is plain.
CONTRADICTS = {"invented": False, "polarity": True, "number": True}
# Some labels are wrong, and some premises lack their evidence.
SMOOTHING = 0.01


def course(binary: Path, data: Path, number: int) -> list[list[Example]]:
    """The lessons of one round. A set that has run out starts again."""
    rows = PLANS["grounded"].rows(data, "grounded") + PLANS["preserved"].rows(data, "preserved")
    chosen = []
    for source, counts in FAULTS_BY_ROUND.items():
        own = [row for row in rows if row.source == source and not is_held_out(row)]
        taught = lessons(measure(binary, own, (FITTED / "usage.txt").read_text(), "--pairs").measured, random.Random(0))
        chosen += [taught[at % len(taught)] for at in range(sum(counts[: number - 1]), sum(counts[:number]))]
    random.Random(number).shuffle(chosen)
    return chosen


def loss(example: Example, encoded: Encoded, output: Output) -> torch.Tensor:
    label = torch.tensor(1 - SMOOTHING if example.is_bad else SMOOTHING)
    total = functional.binary_cross_entropy_with_logits(output.doubt(), label)
    if example.fault in CONTRADICTS:
        kind = torch.tensor(int(CONTRADICTS[example.fault]))
        total += KIND_WEIGHT * functional.cross_entropy(output.logits[1:], kind)
    marked = torch.tensor([any(start < b and a < end for start, end in example.faulty) for a, b in encoded.offsets])
    if marked.any() or not example.is_bad:
        losses = functional.binary_cross_entropy_with_logits(output.blame, marked.float(), reduction="none")
        # A fault of one token counts as much as the rest of its claim.
        total += BLAME_WEIGHT * sum(losses[side].mean() for side in (marked, ~marked) if side.any())
    return total


def learn(network: Deberta, examples: list[Example]) -> list[bool]:
    """Adds the examples' gradients, and returns which of them the network got right."""
    encoded = [(example, network.encode(example.premise, example.hypothesis)) for example in examples]
    encoded = [(example, text) for example, text in encoded if len(text.ids) <= WINDOW and text.offsets]
    if not encoded:
        return []
    results = list(zip(encoded, network([text for _, text in encoded]), strict=True))
    torch.autograd.backward(torch.stack([loss(example, text, output) for (example, text), output in results]).sum())
    return [bool(output.doubt() > 0) == example.is_bad for (example, _), output in results]


def train(network: Deberta, taught: list[list[Example]], rate: float, checkpoint: Path) -> None:
    parameters = [parameter for parameter in network.parameters() if parameter.requires_grad]
    optimiser, first = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0), 0
    if checkpoint.exists():
        first, weights, moments = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    steps, right = len(taught) // LESSONS_IN_A_STEP, []
    for step in range(first, steps):
        for start in range(step * LESSONS_IN_A_STEP, (step + 1) * LESSONS_IN_A_STEP, LESSONS_IN_A_PASS):
            right += learn(network, [e for lesson in taught[start : start + LESSONS_IN_A_PASS] for e in lesson])
        optimiser.param_groups[0]["lr"] = rate * min((step + 1) / WARM_UP_STEPS, 1, 1.5 * (1 - step / steps))
        torch.nn.utils.clip_grad_norm_(parameters, 1)
        optimiser.step()
        optimiser.zero_grad()
        if (step + 1) % 25 == 0:
            print(f"{time.strftime('%X')} step {step + 1} of {steps}: {sum(right) / len(right):.3f} right", flush=True)
            right = []
            torch.save((step + 1, network.state_dict(), optimiser.state_dict()), checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)


def samples(model: Model) -> bytes:
    """What the stored tuning makes of the pairs in tests/fixtures/transformers.json, for the Rust tests to compare with."""
    network = Deberta(model.name, model.tuned_layers, CLAIM_LAYERS)
    network.apply_tuning(load_file(model.path))
    rows = json.loads((FIXTURES / "transformers.json").read_bytes())
    for row in rows:
        encoded = network.encode(row["premise"], row["hypothesis"])
        output, ends = network([encoded])[0], [word.end() for word in re.finditer(r"\S+", row["hypothesis"])]
        words = torch.tensor([bisect.bisect_left(ends, end) for _, end in encoded.offsets])
        blame = [output.blame[words == word].max().item() for word in range(len(ends))]
        row["logits"] = [round(number, 5) for number in [*output.logits.tolist(), *blame]]
    return (json.dumps(rows) + "\n").encode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("model", choices=MODELS)
    parser.add_argument("--round", type=int, required=True)
    parser.add_argument("--bfloat16", action="store_true", help="faster with AVX512-BF16 or AMX, and slower without")
    args = parser.parse_args()
    model: Model = MODELS[args.model]
    folder = ROOT / "target/tuning"
    folder.mkdir(parents=True, exist_ok=True)
    kept = folder / f"round-{args.round}.pickle"
    if not kept.exists():
        replace(kept, pickle.dumps(course(args.binary, args.data, args.round)))
    torch.manual_seed(0)
    network = Deberta(model.name, model.tuned_layers, CLAIM_LAYERS)
    if args.round > 1:
        network.apply_tuning(load_file(model.path))
    if args.bfloat16:
        network.use_bfloat16()
    rate = model.rate / args.round**0.5
    train(network, pickle.loads(kept.read_bytes()), rate, folder / f"{args.model}-{args.round}.checkpoint")
    replace(model.path, save(network.tuning()))
    replace(FIXTURES / f"tuned_{args.model}.json", samples(model))


if __name__ == "__main__":
    main()
