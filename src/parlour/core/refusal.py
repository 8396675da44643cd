"""The API's errors, with their codes and HTTP statuses. A refused request changes nothing."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from parlour.core.models import OutputModel
from parlour.core.text import N_, Message, excerpt

Model = TypeVar("Model", bound=BaseModel)

STATUSES = {
    "bad_token": 401,
    "password_needed": 401,
    "forbidden": 403,
    "not_found": 404,
    "wrong_method": 405,
    "too_slow": 408,
    "against_rules": 409,
    "table_full": 409,
    "room_full": 409,
    "room_locked": 409,
    "damaged": 409,
    "too_new": 409,
    "too_large": 413,
    "malformed": 422,
    "too_many": 429,
    "unavailable": 503,
}


class Error(OutputModel):
    code: str
    message: str


class Refused(OutputModel):
    error: Error


class RefusalError(Exception):
    def __init__(self, code: str, message: str | Message, **values: object) -> None:
        self.code = code
        self.status = STATUSES[code]
        self.message = Message(message, **values) if isinstance(message, str) else message
        super().__init__(str(self.message))

    def body(self, translate: Callable[[str], str]) -> Refused:
        return Refused(error=Error(code=self.code, message=self.message.translated(translate)))


def too_large(most: int) -> RefusalError:
    return RefusalError(
        "too_large", N_("That is too much at once: the limit is {most} kB."), most=most // 1024
    )


def malformed(errors: Sequence[Mapping[str, Any]]) -> RefusalError:
    """The first of Pydantic's errors, in our own words where a validator of ours raised it."""
    error = errors[0]
    if isinstance(cause := error.get("ctx", {}).get("error"), Message):
        return RefusalError("malformed", cause)
    field = ".".join(str(part) for part in error["loc"] if part not in ("body", "query")) or "JSON"
    return RefusalError(
        "malformed", N_("Check {field}: {problem}."), field=excerpt(field), problem=error["msg"]
    )


def parse_model(model: type[Model], data: object) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise malformed(error.errors()) from None
