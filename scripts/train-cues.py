"""Trains the cue model, which finds the words that tell a tie.

    pip install torch transformers onnx onnxruntime
    node scripts/cue-scenes.js NOVELS_DIR > scenes.jsonl
    python scripts/train-cues.py scenes.jsonl passages.pt

It starts as a copy of the passage model's upper three layers, which train-passages.py leaves in
passages.pt. The lower three are shared, and stay as they are. bench/corpus/cues/README.md describes
the labels. A run takes 20 minutes on two cores that have bfloat16.
"""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy
import onnxruntime
import torch
from networks import BASE, INVERSES, ROOT, WEIGHTS, batches_by_length, export_quantized, start_run
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer, get_linear_schedule_with_warmup

MANUSCRIPTS = {one.name for one in (ROOT / "bench/corpus/manuscripts").iterdir()}
TIES = ["-", *json.loads((WEIGHTS / "labels.json").read_text())["ties"]]
INVERSE = torch.tensor([TIES.index(INVERSES.get(tie, tie)) for tie in TIES])
# Nobody, and ten people.
PEOPLE = 11
ROLES = 3
LONGEST = 320
WIDTH = 64
BATCH = 8
TINY = 1e-7

tokenizer = AutoTokenizer.from_pretrained(BASE)
trunk = onnxruntime.InferenceSession(WEIGHTS / "trunk.onnx")


class Scene(NamedTuple):
    source: str
    states: Tensor
    # For each piece and role, the chance of each person.
    people: Tensor
    # Whether each piece begins a word whose labels are known.
    judged: Tensor
    # Rows of place, holder, tie, owner, and whether it is stated, likely or over.
    cues: Tensor


def scene_of(line: str) -> Scene:
    row = json.loads(line)
    pieces = tokenizer(row["words"], add_special_tokens=False)["input_ids"]
    ids, judged, starts = [tokenizer.cls_token_id], [0], []
    people: list[list] = [[]]
    for own, roles, is_judged in zip(pieces, row["people"], row["judged"], strict=True):
        starts.append(len(ids))
        for index, piece in enumerate(own[: LONGEST - 1 - len(ids)]):
            ids.append(piece)
            people.append(roles)
            judged.append(is_judged * (index == 0))
    cues = [
        [starts[at], holder, TIES.index(name), owner, 2 if tie[0] == "e" else int(tie[-1] == "?")]
        for at, holder, tie, owner in row["cues"]
        if (name := tie.removeprefix("ex-").rstrip("?")) in TIES
        and starts[at] < len(ids)
        and row["judged"][at]
    ]
    chances = numpy.zeros((len(ids) + 1, ROLES, PEOPLE), "float32")
    for at, roles in enumerate(people):
        for role, candidates in enumerate(roles):
            for number, chance in candidates:
                chances[at, role, number] = chance
    states = trunk.run(None, {"ids": [[*ids, tokenizer.sep_token_id]]})[0][0]
    return Scene(
        row["source"],
        torch.tensor(states).half(),
        torch.tensor(chances[..., 1:]),
        torch.tensor([*judged, 0]).bool(),
        torch.tensor(cues, dtype=torch.long).reshape(-1, 5),
    )


class CueModel(nn.Module):
    def __init__(self, start: Path) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(
            BASE,
            attn_implementation="eager",
            add_pooling_layer=False,
            hidden_dropout_prob=0.1,
            attention_probs_dropout_prob=0,
        )
        base.load_state_dict(torch.load(start))
        size = base.config.hidden_size
        self.encoder = base.encoder
        self.encoder.layer = self.encoder.layer[3:]
        self.roles = nn.Linear(ROLES * (PEOPLE + 1), size, bias=False)
        nn.init.normal_(self.roles.weight, std=0.04)
        self.kinds = nn.Linear(size, len(TIES) + 3)
        self.kinds.bias.data[0] = 7
        # For the holder and for the owner, a word points at another word in one of its roles.
        self.queries = nn.Linear(size, 2 * WIDTH)
        self.keys = nn.Linear(size, 2 * WIDTH)
        self.asked = nn.Linear(size, 2 * (ROLES + 1))
        self.offered = nn.Linear(size, 2 * ROLES)
        self.by_distance = nn.Parameter(torch.zeros(41, 2, ROLES))

    def encode(self, states: Tensor, people: Tensor, padding: Tensor | None = None) -> Tensor:
        marks = [people, people.sum(-1, keepdim=True), people.amax(-1, keepdim=True)]
        states = states + self.roles(torch.cat(marks, -1).flatten(-2))
        return self.encoder(states, attention_mask=padding)[0]

    def point(self, states: Tensor, people: Tensor, at: Tensor) -> Tensor:
        """For the words `at` of one scene: the chance of each person as holder and as owner."""
        own = states[at]
        queries = self.queries(own).reshape(-1, 2, WIDTH).transpose(0, 1)
        match = queries @ self.keys(states).reshape(-1, 2, WIDTH).permute(1, 2, 0) / WIDTH**0.5
        distance = (torch.arange(states.shape[0]) - at[:, None]).float()
        bucket = (distance.sign() * (distance.abs().log1p() * 4).clamp(max=20).round()).long() + 20
        asked = self.asked(own).reshape(-1, 1, 2, ROLES + 1)
        scores = (
            match.permute(1, 2, 0)[..., None]
            + 3 * self.by_distance[bucket]
            + asked[..., 1:]
            + self.offered(states).reshape(-1, 2, ROLES)
            # A speech has many words and one speaker, who must not win by their number.
            - torch.tensor([0.0, 3, 3])
            + (people.sum(-1) + TINY**2).log()[:, None, :]
        )
        chances = torch.cat([asked[:, 0, :, :1], scores.transpose(1, 2).flatten(2)], 2).softmax(2)
        whose = people.flatten(0, 1)
        whose = torch.cat([(1 - whose.sum(1, keepdim=True)).clamp(min=0), whose], 1)
        return chances @ torch.cat([torch.eye(PEOPLE)[:1], whose])

    def forward(self, states: Tensor, people: Tensor) -> tuple[Tensor, Tensor]:
        states = self.encode(states, people[None])[0]
        return self.kinds(states), self.point(states, people, torch.arange(states.shape[0]))


def pairs_of(pointed: Tensor) -> Tensor:
    """The chance of each holder with each owner. Nobody is their own sister."""
    same = torch.eye(PEOPLE)
    same[0, 0] = 0
    joint = pointed[:, 0, :, None] * pointed[:, 1, None, :] * (1 - same)
    return joint / (joint.sum((1, 2), keepdim=True) + TINY)


def encoded(model: CueModel, scenes: list[Scene]) -> Iterator[tuple[Scene, Tensor]]:
    pad = nn.utils.rnn.pad_sequence
    is_word = pad([torch.ones(len(one.people)) for one in scenes], batch_first=True)
    with torch.autocast("cpu"):
        states = model.encode(
            pad([one.states.float() for one in scenes], batch_first=True),
            pad([one.people for one in scenes], batch_first=True),
            (is_word[:, None, None, :] - 1) * 1e4,
        ).float()
    return ((one, own[: len(one.people)]) for one, own in zip(scenes, states, strict=True))


def loss_of(model: CueModel, scene: Scene, states: Tensor) -> Tensor:
    ties, kinds = model.kinds(states).split([len(TIES), 3], 1)
    ties = ties.log_softmax(1)
    at, holder, tie, owner, kind = scene.cues.T
    is_blank = scene.judged.index_fill(0, at, False)
    loss = -0.5 * ties[is_blank, 0].sum()
    loss += 0.5 * nn.functional.cross_entropy(kinds[at], kind, reduction="sum")
    pairs = pairs_of(model.point(states, scene.people, at))
    # A person whom the reader missed could be anyone.
    holders, owners = (
        ((one[:, None] == torch.arange(PEOPLE)) | (one[:, None] < 0)).float()
        for one in (holder, owner)
    )
    direct = ties[at, tie].exp() * torch.einsum("ch,cho,co->c", holders, pairs, owners)
    # "Hired" makes one an employer as much as it makes the other an employee.
    turned = ties[at, INVERSE[tie]].exp() * torch.einsum("ch,cho,co->c", owners, pairs, holders)
    return loss - (0.7 * (direct + turned + TINY).log() + 0.3 * (direct + TINY).log()).sum()


def batches(scenes: list[Scene]) -> list[list[Scene]]:
    return batches_by_length(scenes, lambda one: len(one.people), BATCH)


@torch.no_grad()
def report(model: CueModel, name: str, scenes: list[Scene]) -> None:
    """A scene's ties between two people who are in it, by whichever word."""
    model.eval()
    chances, truths = [torch.zeros(0)], [torch.zeros(0).bool()]
    for scene, states in (one for batch in batches(scenes) for one in encoded(model, batch)):
        ties = model.kinds(states)[:, : len(TIES)].softmax(1)
        at = (scene.judged & (ties[:, 0] < 0.95)).nonzero()[:, 0]
        pairs = pairs_of(model.point(states, scene.people, at))
        found = ties[at, :, None, None] * pairs[:, None]
        found = nn.functional.pad(found + found[:, INVERSE].mT, (0, 0) * 3 + (0, 1)).amax(0)
        true = torch.zeros_like(found, dtype=torch.bool)
        _, holder, tie, owner, _ = scene.cues.clamp(min=0).T
        true[tie, holder, owner] = true[INVERSE[tie], owner, holder] = True
        chances.append(found[1:, 1:, 1:].flatten())
        truths.append(true[1:, 1:, 1:].flatten())
    chance, true = torch.cat(chances), torch.cat(truths)
    figures = [
        f"{least}: precision {true[chance > least].float().mean():.2f}, "
        f"recall {true[chance > least].sum() / true.sum():.2f}"
        for least in (0.3, 0.5, 0.8)
    ]
    print(f"  {name} at", "; ".join(figures), flush=True)


def train(model: CueModel, scenes: list[Scene], tried: list[Scene], passes: int) -> None:
    heads = [one for name, one in model.named_parameters() if not name.startswith("encoder")]
    optimizer = torch.optim.AdamW(
        [{"params": model.encoder.parameters(), "lr": 2.2e-4}, {"params": heads, "lr": 2e-3}],
        fused=True,
    )
    # What was found in real stories is scarce, and is what the model will meet.
    scenes = scenes + [one for one in scenes if one.source in MANUSCRIPTS]
    steps = passes * len(batches(scenes))
    schedule = get_linear_schedule_with_warmup(optimizer, steps // 20, steps)
    for number in range(1, passes + 1):
        model.train()
        for batch in batches(scenes):
            torch.stack([loss_of(model, *one) for one in encoded(model, batch)]).mean().backward()
            nn.utils.clip_grad_norm_(model.parameters(), 5)
            optimizer.step()
            schedule.step()
            model.zero_grad()
        print(f"Pass {number}, on {len(tried)} scenes of stories left out:")
        report(model, "written", [one for one in tried if one.source.startswith("written")])
        report(model, "found", [one for one in tried if not one.source.startswith("written")])


def main() -> None:
    options = start_run(__doc__, "scenes", "passage_model", passes=3)
    lines = options.scenes.read_text().splitlines()
    sources = sorted({json.loads(one)["source"] for one in lines})[3::18]
    left_out = {one for one in lines if json.loads(one)["source"] in sources}
    kept = [
        scene_of(one) for one in lines if one not in left_out and random.random() < options.share
    ]
    model = CueModel(options.passage_model)
    tried = [scene_of(one) for one in sorted(left_out)]
    train(model, kept, tried, options.passes)
    export_quantized(
        model,
        {"states": kept[0].states.float()[None], "people": kept[0].people},
        ["kinds", "pointed"],
        {"states": {1: "token"}, "people": {0: "token"}},
        options.out / "cues.onnx",
        operators=["MatMul"],
    )


if __name__ == "__main__":
    main()
