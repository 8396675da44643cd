"""The Pydantic base classes for what clients send and receive."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field


class InputModel(BaseModel):
    """Input from a client. A misspelt field or a number in quotes is refused, not guessed at."""

    model_config = ConfigDict(
        strict=True, extra="forbid", allow_inf_nan=False, json_schema_serialization_defaults_required=True
    )


class OutputModel(BaseModel):
    """Output to a client."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


def unless_none(description: str) -> Any:
    """A field that is left out of the JSON while it is None."""
    return Field(default=None, exclude_if=lambda value: value is None, description=description)


def _require_type(schema: dict[str, Any]) -> None:
    schema["required"] = list(dict.fromkeys(["type", *schema.get("required", ())]))


class Action(InputModel):
    """Something done at a table. Each kind narrows `type` to one word, which is also its default."""

    model_config = ConfigDict(json_schema_extra=_require_type)

    type: str


def type_of(model: type[Action]) -> str:
    return str(model.model_fields["type"].default)
