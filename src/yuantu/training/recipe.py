"""The choices that a training run leaves open."""

from dataclasses import dataclass

# Without a number of epochs, a run reads about this many characters, within these bounds.
CHARACTERS, FEWEST_EPOCHS, MOST_EPOCHS = 700_000, 2, 30


@dataclass(frozen=True)
class Recipe:
    encoder: str = "google-bert/bert-base-chinese"
    layers: int = 4
    epochs: int | None = None
    # Narrow the trained encoder to this width, and train it as long again.
    width: int | None = None

    def count_epochs(self, characters: int) -> int:
        return self.epochs or min(MOST_EPOCHS, max(FEWEST_EPOCHS, round(CHARACTERS / characters)))
