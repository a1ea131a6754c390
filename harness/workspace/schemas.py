"""The JSON Schemas of the four files, for editors and other tools."""

from typing import Any

from jsonschema import Draft202012Validator

from harness.workspace.models import DOCUMENT_MODELS


def schema(name: str) -> dict[str, Any]:
    generated = {
        "$schema": Draft202012Validator.META_SCHEMA["$id"],
        **DOCUMENT_MODELS[name].model_json_schema(),
    }
    Draft202012Validator.check_schema(generated)
    return generated
