"""What a number of labelled passages buys: `yuantu train` on seeded samples, with its defaults.

    python benchmarks/learning.py TRAIN.jsonl DEV.jsonl 10 50 200

Needs the `train` extra.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def main(train, dev, *counts):
    lines = Path(train).read_bytes().splitlines()
    random.Random(0).shuffle(lines)
    for count in map(int, counts):
        with tempfile.TemporaryDirectory() as folder:
            (labels := Path(folder, "labels.jsonl")).write_bytes(b"\n".join(lines[:count]))
            options = ["--dev", dev, "-o", Path(folder, "model"), "--json"]
            start = time.perf_counter()
            output = subprocess.check_output(
                [sys.executable, "-m", "yuantu", "train", labels, *options]
            )
        totals = {row["part"]: row["f1"] for row in json.loads(output)["scores"] if not row["type"]}
        print(f"{count} passages: F1 {totals}, {time.perf_counter() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
