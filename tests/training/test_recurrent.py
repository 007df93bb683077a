"""RNN and LSTM forecasts: trained with torch in an environment of its own, and run without it."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
from environments import TRAIN_PYTHON

from yuantu.forecast import load_model
from yuantu.forecast.sample import invent_log
from yuantu.forecast.writers import write_csv

AGREEMENT = """
import numpy as np, torch
from yuantu.forecast.features import Vocabulary
from yuantu.forecast.models import standardise
from yuantu.forecast.sample import invent_log
from yuantu.training.recurrent import export_network

prefixes = Vocabulary.learn(cases := invent_log(10)).encode(cases)
mean, spread = ([value] * prefixes.features.shape[1] for value in (0.5, 2.0))
inputs = torch.tensor(standardise(prefixes, mean, spread)).split([len(c.events) for c in cases])
for cell, kind in (("rnn", torch.nn.RNN), ("lstm", torch.nn.LSTM)):
    layer, head = kind(len(mean), 8), torch.nn.Linear(8, 3)
    theirs = torch.cat([head(layer(case)[0]) for case in inputs]).detach()
    ours = export_network(cell, mean, spread, layer, head).score(prefixes)
    np.testing.assert_allclose(ours, theirs, atol=1e-5)
"""


@pytest.fixture
def log(tmp_path):
    (path := tmp_path / "log.csv").write_bytes(write_csv(invent_log(160)))
    return path


def forecast(*arguments, python=TRAIN_PYTHON):
    command = [python, "-m", "yuantu", "forecast", *arguments, "--end", "办结", "--json"]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_both_are_compared_in_one_evaluation(log):
    result = json.loads(forecast("evaluate", log, "--compare", "rnn", "--compare", "lstm").stdout)
    assert [other["model"] for other in result["others"]] == ["rnn", "lstm"]
    for other in result["others"]:
        assert other["mae_days"] < 0.8 * result["baseline_mae_days"]
        assert other["next_accuracy"] > 0.8


def test_a_saved_network_runs_without_torch(log, tmp_path):
    forecast("train", log, "--network", "lstm", "-o", tmp_path / "model.json").check_returncode()
    forecaster = load_model(tmp_path / "model.json").forecaster
    new = [replace(case, events=case.events[:2]) for case in invent_log(40, 1)[:10]]
    assert forecaster.timer.cell == "lstm"
    assert {one.next_activity for one in forecaster.predict(new)} == {"现场勘查"}


def test_numpy_runs_a_network_as_torch_does():
    """torch sees one case at a time and looks only back, so this holds of ours too."""
    subprocess.run([TRAIN_PYTHON, "-c", AGREEMENT], check=True)


def test_without_the_extra(log):
    refused = forecast("evaluate", log, "--compare", "rnn", python=sys.executable)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "`train` extra" in refused.stderr
