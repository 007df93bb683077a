"""The Pythons that `make test` installs beside ours, for what is too large or would clash."""

from pathlib import Path

CACHE = Path(__file__).parents[1] / ".cache"
TRAIN_PYTHON, PADDLE_PYTHON = CACHE / "train/bin/python", CACHE / "paddle/bin/python"
