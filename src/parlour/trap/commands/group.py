"""All that follows `parlour trap`."""

import typer

from parlour.paper.command import add_worksheet
from parlour.trap.commands import development, playing

app = typer.Typer(help="Trap: records, the engine, matches and training.", no_args_is_help=True)
app.add_typer(playing.app)
app.add_typer(development.app)
add_worksheet(app, "parlour.trap.drawing.worksheet:trap_worksheet")
