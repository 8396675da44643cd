"""The bases of all that crosses a seam: what clients send, and what they are told."""

from typing import Any

from pydantic import BaseModel, ConfigDict

_set = object.__setattr__


class Strict(BaseModel):
    """Input from a client. A misspelt field or a number in quotes is refused, not guessed at."""

    model_config = ConfigDict(
        strict=True, extra="forbid", allow_inf_nan=False, json_schema_serialization_defaults_required=True
    )


class Answer(BaseModel):
    """Output to a client. Its fields are sent as they are, so it has no aliases or serializers."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class QuickAnswer(Answer):
    """One that goes out with every move, where validating it would cost a tenth of the server's rate.

    The type checker vouches for it instead. Give every field, in its order.
    """

    def __init__(self, **fields: object) -> None:
        _set(self, "__dict__", fields)
        _set(self, "__pydantic_fields_set__", set(fields))
        _set(self, "__pydantic_extra__", None)
        _set(self, "__pydantic_private__", None)


def _require_type(schema: dict[str, Any]) -> None:
    schema["required"] = list(dict.fromkeys(["type", *schema.get("required", ())]))


class Action(Strict):
    """Something done at a table. Each kind narrows `type` to one word, which is also its default."""

    model_config = ConfigDict(json_schema_extra=_require_type)

    type: str


def type_of(model: type[Action]) -> str:
    return str(model.model_fields["type"].default)
