"""The choices that a training run leaves open."""

from dataclasses import dataclass

FEWEST_EPOCHS, MOST_EPOCHS = 2, 80


@dataclass(frozen=True)
class Recipe:
    encoder: str = "google-bert/bert-base-chinese"
    layers: int = 4
    epochs: int | None = None
    # Narrow the trained encoder to this width, and train it as long again.
    width: int | None = None

    def count_epochs(self, characters: int) -> int:
        """By default, four times the text is read half as often."""
        suited = round(1500 / characters**0.5)
        return self.epochs or min(MOST_EPOCHS, max(FEWEST_EPOCHS, suited))
