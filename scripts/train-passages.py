"""Fine-tunes MiniLM to say what passes between two people, and writes models/passages.

    pip install torch transformers onnx onnxruntime
    node scripts/marked-passages.js NOVELS_DIR > passages.txt
    python scripts/train-passages.py passages.txt

It also writes passages.pt beside the passages, for train-cues.py. bench/corpus/marked/README.md
describes the marks and labels. A run takes 40 minutes on two cores that have bfloat16.
"""

import json
import random
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import onnx
import torch
from networks import BASE, INVERSES, ROOT, batches_by_length, export_quantized, start_run
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer, get_linear_schedule_with_warmup

GUIDE = (ROOT / "bench/corpus/marked/README.md").read_text()
ACTS = ["-", *re.findall(r"^\| `([a-z]+)`", GUIDE, re.MULTILINE)]
TIES = ["-", *re.findall(r"`([A-Z][A-Z_]+)`", GUIDE.split("third label")[1])]
# Each mark becomes a letter that English does not use, which starts as the mean of these words.
MARKS = {
    "[A]": ("α", "john mary he she first"),
    "[B]": ("β", "peter anna him her second"),
    "[X]": ("χ", "someone smith"),
    "(A>B)": ("γ", "john mary told"),
    "(B>A)": ("δ", "peter anna replied"),
    "(A>X)": ("ε", "john mary remarked"),
    "(B>X)": ("ζ", "peter anna announced"),
    "(X>A)": ("η", "someone asked john"),
    "(X>B)": ("θ", "someone informed peter"),
    "(X>X)": ("ι", "someone said"),
}
MARK = re.compile(r"\[[ABX]\]|\([ABX]>[ABX]\)")
LONGEST = 96
BATCH = 32
# Most passages show nothing, and a share of those teaches as much as all.
SHARE_OF_BLANKS = 0.6
# What was learnt by heart goes first.
SHARE_UNDONE = 0.25
IGNORED = -100
THIRD_LAYER = "/encoder/layer.2/output/LayerNorm/Add_1_output_0"
# The act and attitude of A, the same of B, the tie, and whether it is stated, likely or over.
HEADS = [len(ACTS), 5, len(ACTS), 5, len(TIES), 3]

tokenizer = AutoTokenizer.from_pretrained(BASE)


class Example(NamedTuple):
    source: str
    text: str
    labels: tuple[str, str, str]

    def swapped(self) -> "Example":
        text = MARK.sub(lambda mark: mark[0].translate(str.maketrans("AB", "BA")), self.text)
        tie = re.sub(r"[A-Z_]+", lambda name: INVERSES.get(name[0], name[0]), self.labels[2])
        return Example(self.source, text, (self.labels[1], self.labels[0], tie))

    def ids(self) -> list[int]:
        text = MARK.sub(lambda mark: f" {MARKS.get(mark[0], MARKS['(X>X)'])[0]} ", self.text)
        text = text.translate(str.maketrans("“”‘’", "\"\"''"))
        return tokenizer(text, truncation=True, max_length=LONGEST)["input_ids"]

    def targets(self) -> list[int]:
        acts = [
            (0, 2) if one == "-" else (ACTS.index(one[:-1]), int(one[-1]) - 1)
            for one in self.labels[:2]
        ]
        tie = self.labels[2]
        kind = IGNORED if tie == "-" else 2 if tie.startswith("ex-") else int(tie.endswith("?"))
        return [*acts[0], *acts[1], TIES.index(tie.removeprefix("ex-").rstrip("?")), kind]


class PassageModel(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        # So small a model, in so few passes, learns too little rather than too much.
        self.encoder = AutoModel.from_pretrained(
            BASE,
            add_pooling_layer=False,
            attn_implementation="eager",
            hidden_dropout_prob=0,
            attention_probs_dropout_prob=0,
        )
        self.words = self.encoder.embeddings.word_embeddings
        self.words.sparse = True
        self.mark_ids = tokenizer.convert_tokens_to_ids([letter for letter, _ in MARKS.values()])
        rows = self.words.weight.data
        rows[self.mark_ids] = 1.5 * torch.stack(
            [rows[tokenizer(words)["input_ids"][1:-1]].mean(0) for _, words in MARKS.values()]
        )
        self.head = nn.Sequential(
            nn.Dropout(0.15), nn.Linear(3 * self.encoder.config.hidden_size, sum(HEADS))
        )

    def forward(self, ids: Tensor) -> Tensor:
        is_mark = (ids[..., None] == torch.tensor(self.mark_ids)).float()
        is_word = (ids != 0).float()
        states = self.encoder.embeddings(inputs_embeds=self.words(ids))
        padding = (is_word[:, None, None, :] - 1) * 1e4
        states = self.encoder.encoder(states, attention_mask=padding)[0]
        # The whole passage, then the marks of A and of B, with the speeches of each.
        weights = torch.stack(
            [is_word, is_mark[..., [0, 3, 5]].sum(-1), is_mark[..., [1, 4, 6]].sum(-1)], 1
        )
        return self.head((weights @ states / weights.sum(-1, keepdim=True).clamp(min=1)).flatten(1))


def batches(examples: list[Example]) -> Iterator[tuple[Tensor, Tensor]]:
    rows = [(one.ids(), one.targets()) for one in examples]
    for group in batches_by_length(rows, lambda row: len(row[0]), BATCH):
        ids = nn.utils.rnn.pad_sequence([torch.tensor(own) for own, _ in group], batch_first=True)
        yield ids, torch.tensor([targets for _, targets in group])


def loss_of(logits: Tensor, targets: Tensor) -> Tensor:
    losses = [
        nn.functional.cross_entropy(own, targets[:, head], reduction="sum")
        for head, own in enumerate(logits.split(HEADS, 1))
    ]
    return torch.stack(losses) @ torch.tensor([0.6, 1, 0.6, 1, 1, 0.5]) / len(targets)


def one_pass(examples: list[Example]) -> list[Example]:
    kept = [
        one
        for one in examples
        if set(one.labels) != {"-"} or one.source == "written" or random.random() < SHARE_OF_BLANKS
    ]
    return [one.swapped() if random.random() < 0.5 else one for one in kept]


@torch.no_grad()
def answers_to(model: PassageModel, examples: list[Example]) -> tuple[Tensor, Tensor]:
    model.eval()
    with torch.autocast("cpu"):
        logits, targets = zip(*((model(ids), own) for ids, own in batches(examples)), strict=True)
    return torch.cat(logits).float(), torch.cat(targets)


def report(logits: Tensor, targets: Tensor) -> None:
    heads = [head.softmax(1) for head in logits.split(HEADS, 1)]
    attitudes, true = (
        torch.cat([heads[1], heads[3]]),
        (torch.cat([targets[:, 1], targets[:, 3]]) - 2).sign(),
    )
    warm, cold = attitudes[:, 3:].sum(1), attitudes[:, :2].sum(1)
    tie_chance, tie = heads[4][:, 1:].max(1)
    for name, chance, is_right, total in [
        ("feelings", torch.max(warm, cold), (warm - cold).sign() == true, (true != 0).sum()),
        ("ties", tie_chance, tie + 1 == targets[:, 4], (targets[:, 4] > 0).sum()),
    ]:
        figures = [
            f"{least}: precision {is_right[chance > least].float().mean():.2f}, "
            f"recall {is_right[chance > least].sum() / total:.2f}"
            for least in (0.5, 0.7, 0.9)
        ]
        print(f"  {name} at", "; ".join(figures))
    for name, chance, sign in [("warm", warm, 1), ("cold", cold, -1)]:
        hits = (true == sign)[chance.argsort(descending=True)]
        precisions = hits.cumsum(0) / torch.arange(1, len(hits) + 1)
        print(f"  {name}: average precision {precisions[hits].mean():.3f}", flush=True)


def train(examples: list[Example], tried: list[Example], passes: int) -> PassageModel:
    model = PassageModel()
    layers = [one for one in model.encoder.parameters() if one is not model.words.weight]
    optimizers = [
        torch.optim.AdamW(
            [{"params": layers, "lr": 1.8e-4}, {"params": model.head.parameters(), "lr": 2e-3}],
            fused=True,
        ),
        torch.optim.SparseAdam([model.words.weight], lr=4e-4),
    ]
    rounds = [list(batches(one_pass(examples))) for _ in range(passes)]
    steps = sum(map(len, rounds))
    schedules = [get_linear_schedule_with_warmup(one, steps // 20, steps) for one in optimizers]
    for number, own in enumerate(rounds, 1):
        model.train()
        for ids, targets in own:
            with torch.autocast("cpu"):
                loss = loss_of(model(ids), targets)
            loss.backward()
            nn.utils.clip_grad_norm_(layers, 1)
            for optimizer, schedule in zip(optimizers, schedules, strict=True):
                optimizer.step()
                schedule.step()
            model.zero_grad()
        print(f"Pass {number}, on {len(tried)} passages of stories left out:")
        report(*answers_to(model, tried))
    return model


@torch.no_grad()
def calibrate(model: PassageModel, tried: list[Example]) -> None:
    """Undoes a share of the fine-tuning, then scales the outputs to fit stories left out."""
    start = PassageModel().encoder.parameters()
    for own, first in zip(model.encoder.parameters(), start, strict=True):
        own.lerp_(first, SHARE_UNDONE)
    logits, targets = answers_to(model, tried)
    scale = min(torch.arange(0.4, 1.2, 0.02), key=lambda one: loss_of(logits * one, targets).item())
    for weights in model.head.parameters():
        weights *= scale
    print(f"Partly undone, and scaled by {scale:.2f}:")
    report(logits * scale, targets)


def split(whole: Path, folder: Path) -> None:
    """The lower three layers go in a file of their own, which the cue model shares."""
    model = onnx.load(whole)
    for node in model.graph.node:
        for names in (node.input, node.output):
            names[:] = ["states" if name == THIRD_LAYER else name for name in names]
    shape = ["passage", "token", "width"]
    model.graph.value_info.append(onnx.helper.make_tensor_value_info("states", 1, shape))
    parts = onnx.utils.Extractor(model)
    onnx.save(parts.extract_model(["ids"], ["states"]), folder / "trunk.onnx")
    onnx.save(parts.extract_model(["ids", "states"], ["logits"]), folder / "verdicts.onnx")


def export(model: PassageModel, folder: Path) -> None:
    model.words.sparse = False
    with TemporaryDirectory() as scratch:
        whole = Path(scratch, "model.onnx")
        ids = torch.ones(2, 8, dtype=torch.long)
        export_quantized(
            model, {"ids": ids}, ["logits"], {"ids": {0: "passage", 1: "token"}}, whole
        )
        split(whole, folder)
    (folder / "tokenizer.json").write_text(tokenizer.backend_tokenizer.to_str())
    letters = {mark: letter for mark, (letter, _) in MARKS.items()}
    labels = {"marks": letters, "longest": LONGEST, "acts": ACTS[1:], "ties": TIES[1:]}
    (folder / "labels.json").write_text(json.dumps(labels, ensure_ascii=False) + "\n")


def main() -> None:
    options = start_run(__doc__, "passages", passes=4)
    rows = re.findall(
        r"^(.*)\t(\S+) (\S+) (\S+) \| (.*)$", options.passages.read_text(), re.MULTILINE
    )
    examples = [Example(source, text, (a, b, tie)) for source, a, b, tie, text in rows]
    left_out = {one.source for one in examples if zlib.crc32(one.source.encode()) % 9 == 0} - {
        "written"
    }
    kept = [
        one for one in examples if one.source not in left_out and random.random() < options.share
    ]
    tried = [one for one in examples if one.source in left_out]
    model = train(kept, tried, options.passes)
    calibrate(model, tried)
    torch.save(model.encoder.state_dict(), options.passages.with_suffix(".pt"))
    export(model, options.out)


if __name__ == "__main__":
    main()
