"""DeBERTa-v3 with a low-rank change to its upper layers, computed as src/backends/models does."""

import json
import math
from dataclasses import dataclass
from pathlib import Path

import torch
from files import ROOT
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

RANK = 12
# It makes the best learning rate the same at any rank.
SCALE = 32 / RANK
WINDOW = 512
LINEARS = [
    "attention.self.query_proj",
    "attention.self.key_proj",
    "attention.self.value_proj",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
]


def download(name: str, file: str) -> str:
    """A file of the revision that groundcheck pins."""
    rows = (line.split() for line in (ROOT / "src/backends/models/known.txt").read_text().splitlines())
    return hf_hub_download(name, file, revision=next(row[1] for row in rows if row[:1] == [name]))


@dataclass
class Encoded:
    ids: list[int]
    # The characters of the hypothesis that each of its tokens covers.
    offsets: list[tuple[int, int]]


@dataclass
class Output:
    # Entailment, neutral and contradiction.
    logits: Tensor
    # For each token of the hypothesis, the log-odds that it is at fault.
    blame: Tensor

    def doubt(self) -> Tensor:
        return torch.logsumexp(self.logits[1:], 0) - self.logits[0]


class Linear(nn.Module):
    def __init__(self, weights: dict[str, Tensor], name: str, is_tuned: bool) -> None:
        super().__init__()
        self.name, self.is_tuned = name, is_tuned
        self.weight, self.bias = weights[f"{name}.weight"].float(), weights[f"{name}.bias"].float()
        outputs, inputs = self.weight.shape
        self.down = nn.Parameter((torch.rand(RANK, inputs) * 2 - 1) / math.sqrt(inputs), is_tuned)
        self.up = nn.Parameter(torch.zeros(outputs, RANK), is_tuned)

    def changed(self, states: Tensor, unchanged: Tensor) -> Tensor:
        return torch.addmm(unchanged, states @ self.down.T, self.up.T, alpha=SCALE) if self.is_tuned else unchanged

    def forward(self, states: Tensor) -> Tensor:
        return self.changed(states, functional.linear(states, self.weight, self.bias))


class Norm(nn.Module):
    def __init__(self, weights: dict[str, Tensor], name: str, epsilon: float) -> None:
        super().__init__()
        self.weight, self.bias = weights[f"{name}.weight"].float(), weights[f"{name}.bias"].float()
        self.epsilon = epsilon

    def forward(self, states: Tensor) -> Tensor:
        return functional.layer_norm(states, self.weight.shape, self.weight, self.bias, self.epsilon)


class Layer(nn.Module):
    def __init__(self, model: "Deberta", weights: dict[str, Tensor], index: int, is_tuned: bool) -> None:
        super().__init__()
        name, self.heads, self.distances = f"encoder.layer.{index}", model.heads, model.distances
        self.query, self.key, self.value, self.attended, self.widened, self.narrowed = (
            Linear(weights, f"{name}.{part}", is_tuned) for part in LINEARS
        )
        self.attended_norm = Norm(weights, f"{name}.attention.output.LayerNorm", model.epsilon)
        self.norm = Norm(weights, f"{name}.output.LayerNorm", model.epsilon)
        self.distance_queries = functional.linear(self.distances, self.query.weight, self.query.bias)
        self.distance_keys = functional.linear(self.distances, self.key.weight, self.key.bias)

    def by_head(self, states: Tensor) -> Tensor:
        return states.view(len(states), self.heads, -1).transpose(0, 1)

    def attend(self, queries: Tensor, keys: Tensor, values: Tensor, rows: Tensor) -> Tensor:
        """Of one text. `queries` are those of the tokens at `rows`."""
        length = len(keys)
        near = slice(WINDOW - length, WINDOW + length - 1)
        distance_queries = self.by_head(self.query.changed(self.distances[near], self.distance_queries[near]))
        distance_keys = self.by_head(self.key.changed(self.distances[near], self.distance_keys[near]))
        queries, keys = self.by_head(queries), self.by_head(keys)
        index = (rows[:, None] - torch.arange(length) + length - 1).expand(self.heads, -1, -1)
        scores = (
            queries @ keys.mT
            + (queries @ distance_keys.mT).gather(2, index)
            + (distance_queries @ keys.mT).gather(1, index)
        )
        attention = (scores / math.sqrt(3 * keys.shape[2])).softmax(-1)
        return (attention @ self.by_head(values)).transpose(0, 1).flatten(1)

    def forward(self, asking: Tensor, states: Tensor, rows: list[Tensor], lengths: list[int]) -> Tensor:
        """The texts lie end to end, which wastes nothing on padding."""
        queries = self.query(asking).split([len(own) for own in rows])
        texts = zip(queries, self.key(states).split(lengths), self.value(states).split(lengths), rows, strict=True)
        attended = self.attended_norm(self.attended(torch.cat([self.attend(*text) for text in texts])) + asking)
        result: Tensor = self.norm(self.narrowed(functional.gelu(self.widened(attended))) + attended)
        return result


class Deberta(nn.Module):
    def __init__(self, name: str, tuned_layers: int, claim_layers: int) -> None:
        """In the last `claim_layers` layers, only the first token and the hypothesis change."""
        super().__init__()
        config = json.loads(Path(download(name, "config.json")).read_text())
        stored = load_file(download(name, "model.safetensors"))
        weights = {key.removeprefix("deberta."): tensor for key, tensor in stored.items()}
        self.tokenizer = Tokenizer.from_file(download(name, "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.tokenizer.encode_special_tokens = True
        self.heads: int = config["num_attention_heads"]
        self.epsilon: float = config["layer_norm_eps"]
        self.claim_layers, self.is_bfloat16 = claim_layers, False
        self.outputs = [config["label2id"][label] for label in ("entailment", "neutral", "contradiction")]
        self.words, self.norm = (
            weights["embeddings.word_embeddings.weight"],
            Norm(weights, "embeddings.LayerNorm", self.epsilon),
        )
        buckets = Norm(weights, "encoder.LayerNorm", self.epsilon)(weights["encoder.rel_embeddings.weight"].float())
        self.distances: Tensor = buckets[[bucket(d, config["position_buckets"]) for d in range(1 - WINDOW, WINDOW)]]
        count = config["num_hidden_layers"]
        self.layers = nn.ModuleList(Layer(self, weights, at, at >= count - tuned_layers) for at in range(count))
        self.pooler, self.classifier = Linear(weights, "pooler.dense", True), Linear(weights, "classifier", True)
        self.blame = nn.Linear(config["hidden_size"], 1)
        nn.init.zeros_(self.blame.weight)
        nn.init.constant_(self.blame.bias, -2.5)

    def encode(self, premise: str, hypothesis: str) -> Encoded:
        first, last = self.tokenizer.encode("").ids
        evidence, claim = (self.tokenizer.encode(text, add_special_tokens=False) for text in (premise, hypothesis))
        return Encoded([first, *evidence.ids, last, *claim.ids, last], claim.offsets)

    def forward(self, texts: list[Encoded]) -> list[Output]:
        with torch.autocast("cpu", torch.bfloat16, self.is_bfloat16):
            encoded = self.claim_states(texts)
        return [self.read(states) for states in encoded]

    def claim_states(self, texts: list[Encoded]) -> tuple[Tensor, ...]:
        lengths = [len(text.ids) for text in texts]
        states = self.norm(self.words[[token for text in texts for token in text.ids]].float())
        shared = len(self.layers) - self.claim_layers
        for layer in self.layers[:shared]:
            states = layer(states, states, [torch.arange(length) for length in lengths], lengths)
        rows = [torch.tensor([0, *range(len(t.ids) - len(t.offsets) - 1, len(t.ids))]) for t in texts]
        places = torch.cat([own + sum(lengths[:at]) for at, own in enumerate(rows)])
        for layer in self.layers[shared:]:
            states = states.index_copy(0, places, layer(states[places], states, rows, lengths))
        return states[places].split([len(own) for own in rows])

    def read(self, states: Tensor) -> Output:
        logits = self.classifier(functional.gelu(self.pooler(states[:1])))[0]
        return Output(logits[self.outputs], self.blame(states[1:-1])[:, 0])

    def tuned(self) -> list[Linear]:
        return [module for module in self.modules() if isinstance(module, Linear) and module.is_tuned]

    def use_bfloat16(self) -> None:
        """The layers multiply in 16 bits, which is faster on a processor that has instructions for that."""
        self.is_bfloat16 = True
        for module in self.layers.modules():
            if isinstance(module, Linear):
                module.weight = module.weight.bfloat16()

    def tuning(self) -> dict[str, Tensor]:
        """A weight's change is `up` times `down`."""
        tensors = {"blame.weight": self.blame.weight.data, "blame.bias": self.blame.bias.data}
        for linear in self.tuned():
            tensors |= {f"{linear.name}.up": linear.up.data * SCALE, f"{linear.name}.down": linear.down.data}
        return {name: tensor.half() for name, tensor in tensors.items()}

    def apply_tuning(self, tensors: dict[str, Tensor]) -> None:
        self.blame.weight.data, self.blame.bias.data = tensors["blame.weight"].float(), tensors["blame.bias"].float()
        for linear in self.tuned():
            linear.up.data = tensors[f"{linear.name}.up"].float() / SCALE
            linear.down.data = tensors[f"{linear.name}.down"].float()


def bucket(distance: int, buckets: int) -> int:
    """Near distances have a bucket each, and far ones share by their logarithm."""
    near, steps = buckets // 2, abs(distance)
    if steps > near:
        steps = math.ceil(math.log(steps / near) / math.log((WINDOW - 1) / near) * (near - 1)) + near
    return min(buckets + (steps if distance > 0 else -steps), 2 * buckets - 1)
