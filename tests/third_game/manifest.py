import typer

from parlour.core.manifest import Manifest
from parlour.core.service import Service, ServiceContext
from tests.third_game.game import Nim, NimOptions, Take, best_take


def advice(heap: NimOptions, _call: ServiceContext) -> Take:
    return Take(count=best_take(heap.matches))


class NimManifest(Manifest):
    name = "nim"
    title = "Nim"

    def table(self):
        return Nim()

    def services(self):
        return [Service(path="advice", request=NimOptions, function=advice, runs="worker")]

    def commands(self):
        app = typer.Typer()

        @app.command()
        def best(matches: int):
            print(best_take(matches))

        return app
