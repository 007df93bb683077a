"""PaddleNLP's UIE checkpoints, converted and run without Paddle."""

from yuantu.extract.paddle.conversion import import_checkpoint
from yuantu.extract.paddle.model import PaddleModel

__all__ = ["PaddleModel", "import_checkpoint"]
