"""A pretrained BERT, cut down to the layers and tokens that the prompt model uses."""

from collections.abc import Iterable

from transformers import AutoConfig, AutoTokenizer, BertModel
from transformers.utils import logging

from yuantu.errors import ModelError
from yuantu.extract.encoding import STAND_INS, Vocabulary
from yuantu.i18n import _

SPECIAL_TOKENS = {"[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *STAND_INS.values()}


def load_encoder(name: str, layers: int, prompts: Iterable[str]) -> tuple[BertModel, Vocabulary]:
    """From a hub name or a folder. Keeps the first layers, single characters and the prompts."""
    try:
        encoder, ids = _load_bert(name, layers)
    except (OSError, ValueError) as error:
        message = _("The encoder {name} cannot be loaded: {cause}")
        raise ModelError(message.format(name=name, cause=error)) from error
    words = SPECIAL_TOKENS | {prompt.lower() for prompt in prompts}
    kept = sorted(
        (token for token in ids if len(token) == 1 or token in words), key=ids.__getitem__
    )
    table = encoder.embeddings.word_embeddings
    # Frozen, so that characters absent from the training set stay comparable with the rest.
    encoder.embeddings.word_embeddings = table.from_pretrained(
        table.weight[[ids[token] for token in kept]], freeze=True
    )
    return encoder, Vocabulary({token: n for n, token in enumerate(kept)})


def _load_bert(name: str, layers: int) -> tuple[BertModel, dict[str, int]]:
    # The layers that are left out would each be reported.
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    config, ids = AutoConfig.from_pretrained(name), AutoTokenizer.from_pretrained(name).get_vocab()
    if config.model_type != "bert" or config.max_position_embeddings < 512 or ids.get("[PAD]"):
        raise ValueError(_("it is not a BERT with 512 positions"))
    # Dropout halves a CPU's training speed; masked characters regularise in its place.
    encoder = BertModel.from_pretrained(
        name,
        num_hidden_layers=min(layers, config.num_hidden_layers),
        add_pooling_layer=False,
        hidden_dropout_prob=0.0,
        attention_probs_dropout_prob=0.0,
        attn_implementation="eager",
    )
    return encoder.float(), ids
