"""A game's `worksheet` command."""

import pkgutil

import typer

from parlour.core.files import writing
from parlour.core.terminal import Grade, Language, PaperSize, PdfFile, Seed, say


def add_worksheet(app: typer.Typer, maker: str) -> None:
    """`maker` names what makes the PDF, as `module:function`, so that only this command loads it."""

    @app.command()
    def worksheet(
        context: typer.Context,
        out: PdfFile,
        seed: Seed = None,
        difficulty: Grade = "mixed",
        paper: PaperSize = "a4",
        language: Language = "en",
    ) -> None:
        """Make a PDF with a page of six graded tasks, and a page of answers."""
        from parlour.core.language import translator
        from parlour.core.service import print_seed

        pdf = pkgutil.resolve_name(maker)(
            number := print_seed(seed), difficulty, paper, translator(language, context.obj)
        )
        with writing(out) as file:
            file.write(pdf)
        say(f"Worksheet {number} is ready. Its second page has the answers.")
