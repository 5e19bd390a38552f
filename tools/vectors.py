#!/usr/bin/env python3
"""Write the table of word vectors that the default method carries.

    tools/vectors.py BINARY

Each is the embedding that all-MiniLM-L6-v2 gives a word alone, cut to its principal components. Needs torch and
transformers.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from files import FITTED, replace
from signals import stems_of
from transformers import AutoModel, AutoTokenizer  # type: ignore[import-not-found]

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
# As in src/metrics/support/vectors.rs.
DIMENSIONS = 48
LENGTH = 127
# The model's vocabulary is in order of frequency, and lacks the words of software and support that these files have.
OWN_TEXTS = Path(__file__).parent / "pairs"
MOST_STEMS = 14_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    args = parser.parse_args()
    tokenizer = AutoTokenizer.from_pretrained(MODEL, revision=REVISION)
    model = AutoModel.from_pretrained(MODEL, revision=REVISION).eval()
    known = [word for word, _ in sorted(tokenizer.get_vocab().items(), key=lambda entry: entry[1])]
    own = sorted({word for path in OWN_TEXTS.glob("*.yaml") for word in path.read_text().split()} - set(known))
    words = [
        word for word in known[:10_000] + own + known[10_000:] if word.isascii() and word.isalpha() and word.islower()
    ]
    first: dict[str, str] = {}
    for stem, word in zip(stems_of(args.binary, words), words, strict=True):
        if len(word) > 2 and len(first) < MOST_STEMS:
            first.setdefault(stem, word)
    stems = sorted(first)
    batches = []
    with torch.no_grad():
        for at in range(0, len(stems), 256):
            tokens = tokenizer([first[stem] for stem in stems[at : at + 256]], padding=True, return_tensors="pt")
            summed = (model(**tokens).last_hidden_state * tokens["attention_mask"][..., None]).sum(1)
            batches.append(torch.nn.functional.normalize(summed).numpy())
    vectors = np.concatenate(batches)
    vectors -= vectors.mean(0)
    vectors = vectors @ np.linalg.svd(vectors, full_matrices=False)[2][:DIMENSIONS].T
    scaled = np.round(LENGTH * vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.int8)
    entries = (bytes([len(stem)]) + stem.encode() + row.tobytes() for stem, row in zip(stems, scaled, strict=True))
    replace(FITTED / "vectors.bin", b"".join(entries))


if __name__ == "__main__":
    main()
