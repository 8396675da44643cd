"""Rendering pages with Jinja. It needs no request, so the site's pages can be rendered ahead of time."""

from collections.abc import Mapping, Sequence

import jinja2

from parlour.core.faces import OUTFITS
from parlour.core.files import PACKAGE_DIR
from parlour.core.language import LANGUAGES, translator
from parlour.core.manifest import Manifest


class Templates:
    """A game's templates are named `GAME/PAGE`, and the shared ones just `PAGE`."""

    def __init__(
        self, games: Sequence[Manifest], files: str, *, on_device: bool = False, app: str | None = None
    ) -> None:
        """`files` starts the address of every script, style and picture. `app` is that of a kept site."""
        self._games = games
        by_game = {game.name: jinja2.FileSystemLoader(game.folder / "web/templates") for game in games}
        self._jinja = jinja2.Environment(
            loader=jinja2.ChoiceLoader(
                [jinja2.FileSystemLoader(PACKAGE_DIR / "web/templates"), jinja2.PrefixLoader(by_game)]
            ),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._jinja.globals.update({game.name: game.template_values() for game in games})
        self._jinja.globals.update(
            languages=LANGUAGES,
            games=games,
            files=files,
            on_device=on_device,
            app=app,
            room_games=[game for game in games if game.room()],
            computer_levels={game.name: game.table().computer_levels for game in games},
        )

    def render(self, page: str, language: str, data: Mapping[str, object]) -> str:
        """A game's page carries only that game's words and values."""
        own = [game for game in self._games if page.startswith(f"{game.name}/")]
        translate = translator(language, own or self._games)
        for_scripts = {
            "messages": translate.script_messages(),
            "titles": {game.name: game.title for game in self._games},
            "outfits": OUTFITS,
            "casts": {game.name: game.cast for game in own or self._games},
            **{game.name: game.script_values() for game in own or self._games},
            **data,
        }
        template = self._jinja.get_template(f"{page}.html")
        return template.render(_=translate, language=language, game=own[0] if own else None, data=for_scripts)
