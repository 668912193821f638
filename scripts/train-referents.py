"""Trains the referent model, which decides whom a pronoun means and who speaks to whom.

    pip install torch transformers onnx onnxruntime
    node scripts/referent-stretches.js NOVELS_DIR > stretches.jsonl
    python scripts/train-referents.py stretches.jsonl

It follows each person through a stretch's mentions, forwards and backwards, and revises its
choices in several rounds. It first learns from whole novels, by guessing names that are hidden.
A run takes 20 minutes on one core.
"""

import json
import random
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import torch
from networks import BASE, ROOT, export_quantized, start_run
from torch import Tensor, nn
from torch.nn.functional import one_hot, pad
from transformers import AutoModel, AutoTokenizer, get_linear_schedule_with_warmup

WORDS = 4000
# A word that few stories use may be one book's own.
STORIES_PER_WORD = 12
LINKS = 12
HEADS = 4
POOLS = 4
NEVER = -1e4
CELLS_PER_BATCH = 3000
WIDTH = 60
ROUNDS = 3

Row = dict[str, Any]


class Inputs(NamedTuple):
    """As src/reading/models/referent-inputs.ts makes them. Sign 0 is no sign."""

    words: Tensor
    people: Tensor
    signs: Tensor
    clues: Tensor
    # For each mention: its first and last word, whom it names, its wording, then its links.
    places: Tensor
    relatives: Tensor


class Stretch(NamedTuple):
    group: str
    inputs: Inputs
    # For each mention and person, whether that is right. None in the unlabelled parts of a novel.
    answers: Tensor | None
    is_asked: Tensor


def rows_in(path: Path) -> Iterator[Row]:
    with path.open() as lines:
        yield from map(json.loads, lines)


def vocabulary_of(path: Path) -> tuple[list[str], list[str]]:
    """The signs, of which the first is none, and the words."""
    uses: Counter[str] = Counter()
    stories: dict[str, set[str]] = defaultdict(set)
    signs: set[str] = set()
    for row in rows_in(path):
        own = [word.split(" ") for word in row["words"]]
        uses.update(word for word, _, _ in own)
        for word in {word for word, _, _ in own}:
            stories[word].add(row["source"])
        if "answers" in row:
            signs.update(sign for _, *rest in own for sign in rest)
            signs.update(sign for person in row["people"] for sign in person)
            for mention in row["mentions"]:
                signs.update(mention["signs"], (sign for _, sign in mention["clues"]))
    words = [word for word, _ in uses.most_common() if len(stories[word]) >= STORIES_PER_WORD]
    return ["", *sorted(signs)], [word for word in words[:WORDS] if word not in signs]


def stretch_of(row: Row, ids: dict[str, int]) -> Stretch:
    def bags(lists: list[list[str]]) -> Tensor:
        most = max(1, *map(len, lists))
        padded = [[ids.get(one, 0) for one in own] + [0] * (most - len(own)) for own in lists]
        return torch.tensor(padded, dtype=torch.int16)

    mentions, people = row["mentions"], len(row["people"])
    clues: list[list[str]] = [[] for _ in range(len(mentions) * people)]
    relatives = torch.zeros(len(mentions), people, people, dtype=torch.bool)
    answers = torch.zeros(len(mentions), people, dtype=torch.bool)
    given = row.get("answers", [None] * len(mentions))
    for at, (mention, right) in enumerate(zip(mentions, given, strict=True)):
        for person, sign in mention["clues"]:
            clues[at * people + person].append(sign)
        for owner, holder in mention["relatives"]:
            relatives[at, owner, holder] = True
        if right:
            answers[at, right] = True
    inputs = Inputs(
        bags([word.split(" ") for word in row["words"]]),
        bags(row["people"]),
        bags([one["signs"] for one in mentions]),
        bags(clues).reshape(len(mentions), people, -1),
        torch.tensor(
            [[*m["span"], m["named"], m["wording"], *m["links"]] for m in mentions]
        ).short(),
        relatives,
    )
    is_asked = torch.tensor([one is not None for one in given])
    return Stretch(group_of(row), inputs, answers if "answers" in row else None, is_asked)


def group_of(row: Row) -> str:
    """The later scorers learn from the manuscripts that lack marked passages, so this must not."""
    source, kind = row["source"], row["kind"]
    if kind == "manuscript":
        is_tried = not (ROOT / f"bench/corpus/marked/found/{source}.txt").exists()
    else:
        is_tried = zlib.crc32(source.encode()) % 9 == 0
    return kind if is_tried else "training"


def batch_of(stretches: list[Inputs]) -> Inputs:
    return Inputs(*(stacked([one.long() for one in own]) for own in zip(*stretches, strict=True)))


def stacked(tensors: list[Tensor]) -> Tensor:
    shape = [max(sizes) for sizes in zip(*(one.shape for one in tensors), strict=True)]
    gaps = [
        [n for a, b in zip(shape[::-1], one.shape[::-1], strict=True) for n in (0, a - b)]
        for one in tensors
    ]
    return torch.stack([pad(one, own) for one, own in zip(tensors, gaps, strict=True)])


def picked(rows: Tensor, at: Tensor) -> Tensor:
    """`rows[b, at[b]]` for each stretch b of a batch."""
    offsets = torch.arange(rows.shape[0])[:, None, None] * rows.shape[1]
    return nn.functional.embedding(at + offsets, rows.flatten(0, 1))


class Round(nn.Module):
    """A cell is what the model thinks of one person at one mention."""

    def __init__(self, width: int, wide: int) -> None:
        super().__init__()
        news = 1 + LINKS + HEADS + 2 + 2 * POOLS
        self.attending = nn.Linear(wide, 2 * HEADS * 16)
        self.slopes = nn.Parameter(torch.linspace(0.3, 2, HEADS))
        self.sides = nn.Parameter(torch.zeros(2, HEADS))
        self.pools = nn.Linear(wide, 2 * POOLS)
        self.gates = nn.Linear(wide, news)
        self.news = nn.Linear(2 * news, width)
        self.shared = nn.Linear(wide + width, width)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(2))
        self.timeline = nn.LSTM(width, width, bidirectional=True, batch_first=True)
        self.merge = nn.Linear(2 * width, width)
        self.think = nn.Sequential(
            nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )
        self.score = nn.Linear(width, 1)

    def attention(self, mentions: Tensor, is_alike: Tensor, is_real: Tensor) -> Tensor:
        batch, count = mentions.shape[:2]
        queries, keys = (
            self.attending(mentions).reshape(batch, count, 2, HEADS, 16).permute(2, 0, 3, 1, 4)
        )
        distance = (torch.arange(count) - torch.arange(count)[:, None]).float()
        slopes, later, alike = (one[:, None, None] for one in (self.slopes, *self.sides))
        bias = (
            later * (distance > 0) - slopes * (distance.abs() + 1).log() + NEVER * (distance == 0)
        )
        scores = queries @ keys.transpose(2, 3) / 4 + bias + alike * is_alike[:, None]
        return (scores + NEVER * (1 - is_real[:, None, None])).softmax(3)

    def forward(self, cells: Tensor, chances: Tensor, mentions: Tensor, inputs: Inputs) -> Tensor:
        batch, count, people, width = cells.shape
        is_real = (inputs.signs[..., 0] > 0).float()
        chances = chances * is_real[..., None]
        wording, links = inputs.places[..., 3], inputs.places[..., 4:]
        is_alike = (wording[:, None] == wording[..., None]).float()
        linked = picked(pad(chances, (0, 0, 1, 0)), links + 1)
        attended = self.attention(mentions, is_alike, is_real) @ chances[:, None]
        given, sought = self.pools(mentions).sigmoid().split(POOLS, 2)
        # What the whole stretch says of a person, such as how often they are "she".
        pooled = (given.transpose(1, 2) @ chances + 1).log()[:, None]
        news = torch.cat(
            [
                chances[:, :, None],
                linked,
                attended.transpose(1, 2),
                ((is_alike @ chances - chances).relu() + 1).log()[:, :, None],
                linked[:, :, :1] @ inputs.relatives.float(),
                pooled * sought[..., None],
                pooled * (1 - sought[..., None]),
            ],
            2,
        ).transpose(2, 3)
        gated = news * self.gates(mentions).tanh()[:, :, None]
        chosen = (chances[:, :, None] @ cells)[:, :, 0]
        shared = self.shared(torch.cat([mentions, chosen], 2))[:, :, None]
        cells = cells + self.news(torch.cat([news, gated], 3)) + shared
        lines = (self.norms[0](cells) * is_real[..., None, None]).transpose(1, 2).flatten(0, 1)
        followed = self.timeline(lines)[0].reshape(batch, people, count, 2 * width).transpose(1, 2)
        cells = cells + self.merge(followed)
        return cells + self.think(self.norms[1](cells))


class ReferentModel(nn.Module):
    def __init__(self, vocabulary: list[str], signs: int, width: int, rounds: int) -> None:
        super().__init__()
        wide = 2 * width
        self.words = nn.Embedding.from_pretrained(
            meanings(vocabulary, signs, 48), freeze=False, padding_idx=0
        )
        self.prose = nn.LSTM(48, width, bidirectional=True, batch_first=True)
        self.mention = nn.Linear(2 * wide, wide)
        self.signs, self.traits, self.clues = (
            nn.Embedding.from_pretrained(
                pad(torch.randn(signs - 1, size) * 0.2, (0, 0, 1, 0)), freeze=False, padding_idx=0
            )
            for size in (wide, wide, width)
        )
        self.deeper = nn.Sequential(nn.LayerNorm(wide), nn.Linear(wide, wide), nn.ReLU())
        self.asks = nn.Linear(wide, wide)
        self.first = nn.Sequential(nn.ReLU(), nn.Linear(width, 1))
        self.rounds = nn.ModuleList(Round(width, wide) for _ in range(rounds))
        self.dropout = nn.Dropout(0.1)

    def forward(self, *tensors: Tensor) -> list[Tensor]:
        """The scores of each person for each mention, after each round."""
        inputs = Inputs(*tensors)
        prose = self.prose(self.dropout(self.words(inputs.words).sum(2)))[0]
        ends = picked(prose, inputs.places[..., :2]).flatten(2)
        mentions = self.mention(self.dropout(ends)) + self.signs(inputs.signs).sum(2)
        mentions = self.dropout(mentions + self.deeper(mentions))
        own, times = self.asks(mentions)[:, :, None].chunk(2, 3)
        person, factor = self.traits(inputs.people).sum(2)[:, None].chunk(2, 3)
        cells = own + person + times * factor + self.clues(inputs.clues).sum(3)
        absent = NEVER * (inputs.people[:, None, :, 0] == 0)
        named = inputs.places[..., 2:3]
        is_named = (named == torch.arange(cells.shape[2])).float()
        scores = [self.first(cells)[..., 0].float() + absent]
        for one in self.rounds:
            chances = is_named + (named < 0) * scores[-1].softmax(2)
            cells = one(cells, chances, mentions, inputs)
            scores.append(one.score(cells)[..., 0].float() + absent)
        return scores


def meanings(vocabulary: list[str], signs: int, size: int) -> Tensor:
    """A word starts as MiniLM has it, in its main dimensions."""
    rows = AutoModel.from_pretrained(BASE).embeddings.word_embeddings.weight.data
    pieces = AutoTokenizer.from_pretrained(BASE)(vocabulary[signs:], add_special_tokens=False)
    whole = torch.stack([rows[own or [0]].mean(0) for own in pieces["input_ids"]])
    main = torch.linalg.svd(whole - whole.mean(0), full_matrices=False)[0][:, :size]
    return torch.cat(
        [torch.zeros(1, size), torch.randn(signs - 1, size) * 0.2, main / main.std() * 0.4]
    )


def batches(stretches: list[Stretch]) -> list[list[Stretch]]:
    """Stretches of like length go together, which spares padding."""
    groups: list[list[Stretch]] = [[]]
    for one in sorted(stretches, key=lambda one: len(one.is_asked) * random.uniform(1, 1.1)):
        if sum(own.inputs.clues[..., 0].numel() + 100 for own in groups[-1]) > CELLS_PER_BATCH:
            groups.append([])
        groups[-1].append(one)
    return random.sample(groups, len(groups))


def lesson(stretch: Stretch, ids: dict[str, int]) -> tuple[Inputs, Tensor]:
    """The stretch with some things hidden, and the weight of each right answer."""
    inputs = stretch.inputs
    count, people = inputs.clues.shape[:2]
    is_guess = (inputs.clues == ids["guessed=1"]) | (inputs.clues == ids["guessed=0"])
    words = inputs.words * (torch.rand(inputs.words.shape) > torch.tensor([0.05, 0.02, 0]))
    if stretch.answers is not None:
        hidden = is_guess & (torch.rand(count, 1, 1) < random.choice([0.1, 0.3, 1]))
        # "Her aunt" is rarer than "she", and tells a tie.
        weights = 1.0 + (inputs.signs[:, :1] == ids["kind=description"])
        return inputs._replace(words=words, clues=inputs.clues * ~hidden), stretch.answers * weights
    places = inputs.places.clone()
    named = places[:, 2].long()
    is_hidden = (inputs.signs[:, 0] == ids["kind=name"]) & (named > 0) & (torch.rand(count) < 0.2)
    places[is_hidden, 2] = -1
    # The rules saw those names, so their guesses are hidden too, and serve as rough answers.
    answers = one_hot(named.clamp(min=0), people) * is_hidden[:, None] * 1.0
    answers += (inputs.clues == ids["guessed=1"]).any(2) * 0.5 + (
        inputs.clues == ids["guessed=0"]
    ).any(2) * 0.1
    clues = inputs.clues * ~is_guess * (inputs.clues != ids["isNew"])
    return inputs._replace(words=words, clues=clues, places=places), answers


def loss_of(scores: list[Tensor], answers: Tensor) -> Tensor:
    """Where the reader has one person twice, either is right."""
    weights = answers.amax(2)
    losses = [
        -((own.log_softmax(2) + NEVER * (answers == 0)).logsumexp(2) * weights).sum()
        for own in scores
    ]
    return (losses[-1] + 0.3 * torch.stack(losses[:-1]).sum()) / 200


@torch.no_grad()
def report(model: ReferentModel, stretches: list[Stretch], ids: dict[str, int]) -> None:
    model.eval()
    verdicts: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for one in stretches:
        assert one.answers is not None
        chosen = model(*batch_of([one.inputs]))[-1][0].argmax(1)
        is_right = one.answers.gather(1, chosen[:, None])[:, 0]
        for kind in ("pronoun", "description", "speaker", "addressee"):
            is_own = one.is_asked & (one.inputs.signs[:, 0] == ids[f"kind={kind}"])
            verdicts[one.group][kind] += is_right[is_own].tolist()
    for group, kinds in verdicts.items():
        figures = (f"{len(own)} {kind}s {sum(own) / len(own):.3f}" for kind, own in kinds.items())
        print(f"  {group}s left out:", ", ".join(figures), flush=True)


def train(
    model: ReferentModel, stretches: list[Stretch], ids: dict[str, int], passes: int, rate: float
) -> None:
    model.train()
    steps = [batch for _ in range(passes) for batch in batches(stretches)]
    tables = {one.weight for one in model.modules() if isinstance(one, nn.Embedding)}
    matrices = [
        one
        for one in model.parameters()
        if one.ndim == 2 and min(one.shape) > 8 and one not in tables
    ]
    others = [one for one in model.parameters() if one not in set(matrices)]
    # In so few passes, Muon gets two or three points further than AdamW alone.
    optimizers = [
        torch.optim.Muon(matrices, lr=rate, weight_decay=0.03, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, lr=2 * rate, weight_decay=0.01, fused=True),
    ]
    schedules = [get_linear_schedule_with_warmup(one, 50, len(steps)) for one in optimizers]
    for batch in steps:
        inputs, answers = zip(*(lesson(one, ids) for one in batch), strict=True)
        loss_of(model(*batch_of(list(inputs))), stacked(list(answers))).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1)
        for optimizer, schedule in zip(optimizers, schedules, strict=True):
            optimizer.step()
            schedule.step()
        model.zero_grad()


class Chances(nn.Module):
    def __init__(self, model: ReferentModel) -> None:
        super().__init__()
        self.model = model

    def forward(self, *inputs: Tensor) -> Tensor:
        return self.model(*inputs)[-1].softmax(2)


def export(model: ReferentModel, vocabulary: list[str], example: Inputs, folder: Path) -> None:
    axes = {
        name: {axis: f"{name}{axis}" for axis in range(1, one.ndim + 1)}
        for name, one in example._asdict().items()
    }
    inputs = dict(zip(Inputs._fields, batch_of([example]), strict=True))
    export_quantized(Chances(model), inputs, ["chances"], axes, folder / "referents.onnx")
    (folder / "referent-signs.json").write_text(
        json.dumps(vocabulary, separators=(",", ":")) + "\n"
    )


def main() -> None:
    options = start_run(__doc__, "stretches", passes=3)
    # The layers are too small to share among threads.
    torch.set_num_threads(1)
    signs, words = vocabulary_of(options.stretches)
    vocabulary = signs + words
    ids = {sign: number for number, sign in enumerate(vocabulary)}
    stretches = [stretch_of(row, ids) for row in rows_in(options.stretches)]
    kept = [one for one in stretches if one.group == "training"]
    tried = [one for one in stretches if one.group != "training" and one.answers is not None]
    model = ReferentModel(vocabulary, len(signs), WIDTH, ROUNDS)
    train(model, [one for one in kept if one.answers is None], ids, 1, 4e-3)
    print("Without labels:")
    report(model, tried, ids)
    labelled = [one for one in kept if one.answers is not None and random.random() < options.share]
    train(model, labelled, ids, options.passes, 2e-3)
    print("With labels:")
    report(model, tried, ids)
    export(model, vocabulary, kept[0].inputs, options.out)


if __name__ == "__main__":
    main()
