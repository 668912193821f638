"""What the trainers of the neural networks share."""

import argparse
import random
import re
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

BASE = "sentence-transformers/all-MiniLM-L6-v2"
ROOT = Path(__file__).parent.parent
WEIGHTS = ROOT / "models/passages"
OPPOSITES = re.findall(
    r"(\w+)/(\w+)",
    "PARENT/CHILD GRANDPARENT/GRANDCHILD AUNT_OR_UNCLE/NIECE_OR_NEPHEW GUARDIAN/WARD "
    "ADMIRER/ADMIRED EMPLOYER/EMPLOYEE MENTOR/STUDENT PROVIDER/CLIENT",
)
INVERSES = dict(OPPOSITES) | {b: a for a, b in OPPOSITES}

Item = TypeVar("Item")


def start_run(description: str | None, *files: str, passes: int) -> argparse.Namespace:
    """Reads the command line, and fixes the seeds."""
    parser = argparse.ArgumentParser(description=description)
    for name in files:
        parser.add_argument(name, type=Path)
    parser.add_argument("--passes", type=int, default=passes)
    parser.add_argument(
        "--share", type=float, default=1, help="of the labels, for a learning curve"
    )
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    random.seed(1)
    torch.manual_seed(1)
    torch.set_flush_denormal(True)
    return options


def batches_by_length(
    items: list[Item], length: Callable[[Item], int], size: int
) -> list[list[Item]]:
    """Shuffled, with items of like length together, which spares padding."""
    rows = sorted(items, key=lambda one: length(one) * random.uniform(1, 1.08))
    groups = [rows[start : start + size] for start in range(0, len(rows), size)]
    return random.sample(groups, len(groups))


def export_quantized(
    model: nn.Module,
    inputs: dict[str, Tensor],
    outputs: list[str],
    axes: dict[str, dict[int, str]],
    path: Path,
    operators: list[str] | None = None,
) -> None:
    with TemporaryDirectory() as scratch:
        whole = f"{scratch}/model.onnx"
        torch.onnx.export(
            model.eval(),
            tuple(inputs.values()),
            whole,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=14,
            dynamo=False,
        )
        # Without the reduced range, processors that lack VNNI overflow.
        quantize_dynamic(
            whole,
            path,
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,
            op_types_to_quantize=operators,
        )
