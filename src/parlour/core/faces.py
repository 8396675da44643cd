"""The pictures by which people are known, and those that they can send each other."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator

from parlour.core.models import InputModel
from parlour.core.names import validate_name

# A link holds these by their place, so a new one goes last.
Animal: TypeAlias = Literal["panda", "cat", "dog", "lion", "pig", "koala", "monkey", "bear"]
Reaction: TypeAlias = Literal["hello", "bravo", "heart", "hooray", "oops", "hmm"]


class Person(InputModel):
    name: Annotated[str, AfterValidator(validate_name)]
    animal: Animal | None = None
