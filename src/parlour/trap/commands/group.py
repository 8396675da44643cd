"""All that follows `parlour trap`."""

import typer

from parlour.paper.command import add_worksheet
from parlour.trap.commands import development as lab
from parlour.trap.commands import playing

app = typer.Typer(help="Trap: records, the engine, matches and training.", no_args_is_help=True)
app.add_typer(playing.app)
app.add_typer(lab.app)
add_worksheet(app, "parlour.trap.drawing.worksheet:trap_worksheet")
