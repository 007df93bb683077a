"""A tiny encoder with random weights, for the trainers to start from."""

import subprocess

import pytest
from environments import TRAIN_PYTHON

# All that the invented labels are written with.
CHARACTERS = (
    "青白云龙石金南北沙松柳桃水库河流拦蓄的上游建有今年已经加固名称，。严查培育资助企业芯片场景"
)
MAKE_ENCODER = """
import sys, torch, transformers
folder, *tokens = sys.argv[1:]
torch.manual_seed(0)
shape = dict(hidden_size=64, num_attention_heads=4, intermediate_size=128, num_hidden_layers=1)
config = transformers.BertConfig(vocab_size=len(tokens), **shape)
transformers.BertModel(config).save_pretrained(folder)
open(f"{folder}/vocab.txt", "w", encoding="utf-8").write("\\n".join(tokens))
"""


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bert")
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *CHARACTERS]
    subprocess.run([TRAIN_PYTHON, "-c", MAKE_ENCODER, folder, *tokens], check=True)
    return folder
