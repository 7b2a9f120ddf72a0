"""What all commands share: progress bars, and errors without a traceback."""

from collections.abc import Iterable
from typing import Any

import typer
from typer.core import TyperGroup

from .. import progress
from ..errors import InputError

# The order of `--help`. A command that is not listed comes last.
SECTIONS = {
    "Analyse ads": "analyze extract terms",
    "Topics, step by step": "topics infer coherence index search align export-topics",
    "Train on your own labels": "prelabel convert cluster train evaluate assemble",
    "Rerun the papers": "paper compare term-experiments",
}
_REST = "Rebuild the shipped pipelines"


class _Commands(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        left, width = dict(self.commands), max(map(len, self.commands))
        for title, names in [*SECTIONS.items(), (_REST, "")]:
            rows = [
                (name.ljust(width), left.pop(name).get_short_help_str(100))
                for name in names.split() or [*left]
            ]
            with formatter.section(title):
                formatter.write_dl(rows)

    def invoke(self, ctx: Any) -> Any:
        progress.set_display(_bar)
        try:
            return super().invoke(ctx)
        except (InputError, OSError) as error:
            typer.echo(f"Error: {error}", err=True)
            raise typer.Exit(1) from error
        finally:
            progress.set_display(None)


def _bar(items: Iterable[Any], description: str, total: int | None) -> Iterable[Any]:
    from tqdm import tqdm

    return tqdm(items, description, total, delay=1, mininterval=0.5)


app = typer.Typer(
    cls=_Commands,
    help="Turn noisy job ads into what employers ask for.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
