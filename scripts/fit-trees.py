"""Fits boosted trees for trees.js, which sends the examples as JSON and reads the trees back."""

import json
import sys
from typing import Any

import lightgbm
import numpy

Tree = float | list[Any]


def compact(node: dict[str, Any]) -> Tree:
    if "leaf_value" in node:
        return round(float(node["leaf_value"]), 4)
    threshold = float(f"{node['threshold']:.4g}")
    sides = (compact(node["left_child"]), compact(node["right_child"]))
    return [node["split_feature"], threshold, *sides]


def main() -> None:
    job = json.load(sys.stdin)
    examples = lightgbm.Dataset(numpy.array(job["rows"]), job["labels"], weight=job["weights"])
    settings = {
        "objective": "binary",
        "learning_rate": 0.06,
        "feature_fraction": 0.4,
        "bagging_fraction": 0.8,
        "bagging_freq": 1,
        "lambda_l2": 3,
        "use_missing": False,
        "num_threads": 1,
        "verbose": -1,
    }
    model = lightgbm.train(settings | job["settings"], examples).dump_model()
    json.dump([compact(tree["tree_structure"]) for tree in model["tree_info"]], sys.stdout)


if __name__ == "__main__":
    main()
