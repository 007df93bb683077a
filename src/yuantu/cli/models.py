"""`train` and `model import`, which each write a model's folder."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from yuantu.cli.output import AsJson, report, say, say_json, say_table
from yuantu.errors import ModelError
from yuantu.i18n import _
from yuantu.training.recipe import Recipe

if TYPE_CHECKING:
    from yuantu.training.fit import Progress
    from yuantu.training.scores import Score

app = typer.Typer()
model_app = typer.Typer(help=_("Use other people's models."), no_args_is_help=True)
app.add_typer(model_app, name="model")
Output = Annotated[Path, typer.Option("-o", "--output", help=_("The folder to write to."))]


@app.command(help=_("Fine-tune a model on a doccano export, for `extract --model`."))
def train(
    labels: Annotated[list[Path], typer.Argument(metavar="LABELS", readable=False)],
    output: Output,
    dev: Annotated[
        Path | None, typer.Option(help=_("Evaluate on these labels, not on a held-out tenth."))
    ] = None,
    encoder: Annotated[str, typer.Option(help=_("A BERT's hub name or folder."))] = Recipe.encoder,
    layers: Annotated[int, typer.Option(min=1, help=_("Keep this many layers."))] = Recipe.layers,
    epochs: Annotated[
        int | None, typer.Option(min=1, help=_("By default, 2 for many labels and 80 for few."))
    ] = None,
    width: Annotated[
        int | None, typer.Option(min=1, help=_("Then narrow the encoder, for speed: 320."))
    ] = None,
    as_json: AsJson = False,
) -> None:
    from yuantu.extract.new_folder import check_free, writing_to
    from yuantu.training.labels import hold_out, read_labels

    examples = read_labels(labels)
    examples, held_out = (examples, read_labels([dev])) if dev else hold_out(examples)
    with writing_to(output):
        check_free(output)
    try:
        from yuantu.training import run
    except ImportError as error:
        message = _("Training needs {name}. Install Yuantu with its `train` extra.")
        raise ModelError(message.format(name=error.name)) from error

    message = _("Training on {trained} passages, and evaluating on {held}.")
    report(message.format(trained=len(examples), held=len(held_out)))
    with _show_progress() as watch:
        run.train(examples, Recipe(encoder, layers, epochs, width), output, watch)
    _say_scores(output, run.evaluate(output, held_out), as_json)


@model_app.command("import", help=_("Convert a PaddleNLP UIE checkpoint, for `extract --model`."))
def import_model(
    checkpoint: Annotated[Path, typer.Argument(readable=False)],
    output: Output,
    exact: Annotated[
        bool, typer.Option("--exact", help=_("Keep float32 weights, which are slower."))
    ] = False,
    as_json: AsJson = False,
) -> None:
    from yuantu.extract.paddle import import_checkpoint

    import_checkpoint(checkpoint, output, exact=exact)
    say_json({"model": str(output)}) if as_json else say(output)


@contextmanager
def _show_progress() -> Iterator[Callable[["Progress"], None]]:
    """A bar in a terminal, and a line for each epoch everywhere."""
    from rich import progress as bars
    from rich.console import Console

    def watch(progress: "Progress") -> None:
        bar.update(task, completed=progress.done, total=progress.epochs)
        if progress.done.is_integer():
            line = _("Epoch {done:.0f} of {epochs}: loss {loss:.1f}")
            report(line.format(**asdict(progress)))

    with bars.Progress(
        console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task(_("Training"))
        yield watch


def _say_scores(folder: Path, scores: Mapping[tuple[str, str], "Score"], as_json: bool) -> None:
    rows = [
        {"part": part, "type": kind or None, "labelled": score.labelled}
        | {name: round(getattr(score, name), 3) for name in ("precision", "recall", "f1")}
        for (part, kind), score in scores.items()
    ]
    if as_json:
        say_json({"model": str(folder), "scores": rows})
        return
    if rows:
        parts = {"entities": _("entities"), "relations": _("relations")}
        say_table(
            ["", _("type"), _("labelled"), _("precision"), _("recall"), "F1"],
            (
                [parts[str(row["part"])], row["type"] or _("all"), *[*row.values()][2:]]
                for row in rows
            ),
        )
    say(_("The model is in {folder}.").format(folder=folder))
