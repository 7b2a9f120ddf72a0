"""What all commands share: progress bars, and errors without a traceback."""

from collections.abc import Iterable
from typing import Any

import typer
from typer.core import TyperGroup

from .. import progress
from ..errors import InputError


class _Commands(TyperGroup):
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
