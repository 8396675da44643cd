"""All that follows `parlour trap`."""

import typer

from parlour.trap.commands import lab, playing
from parlour.worksheet_command import add_worksheet

app = typer.Typer(help="Trap: records, the engine, matches and training.", no_args_is_help=True)
app.add_typer(playing.app)
app.add_typer(lab.app)
add_worksheet(app, "parlour.trap.worksheet:trap_worksheet")
