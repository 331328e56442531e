"""The protocol's JSON Schema, one for each rule set, made from the types that the server runs on."""

import operator
from functools import reduce
from typing import Any

import msgspec

from takuroku_protocol.replies import Reply
from takuroku_server.net.answers import ANSWERS
from takuroku_server.table.codec import codec_for


def schema(ruleset: str) -> dict[str, Any]:
    codec = codec_for(ruleset)
    roots = {
        "Request": reduce(operator.or_, list[Any](ANSWERS)),
        "Reply": reduce(operator.or_, list[Any](Reply.__subclasses__())),
        "Command": codec.command_type,
        "View": codec.view_type,
        "Sheet": codec.rules.types.sheet,
    }
    schemas, components = msgspec.json.schema_components(roots.values())
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Takuroku: {ruleset}",
        "$defs": dict(zip(roots, schemas, strict=True)) | components,
    }
