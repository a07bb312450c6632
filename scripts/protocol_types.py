"""Generates the client's `api/protocol.d.ts` from the server's types. It needs `npm ci`.

With `--check`, it writes nothing, and fails if the file is out of date.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from tablekeep.lab.win_estimate import WinEstimate
from tablekeep.rules.content import RuleSource
from tablekeep.rules.fields import Value
from tablekeep.rules.offers import Tone
from tablekeep.table.model.drawings import Point
from tablekeep.web.error_responses import ErrorResponse
from tablekeep.web.jobs.lab_queries import LabRequest
from tablekeep.web.jobs.lab_results import LabResult
from tablekeep.web.jobs.playtest_runner import PlaytestResult
from tablekeep.web.realtime import protocol
from tablekeep.web.routes import ROUTES
from tablekeep.web.routes.base import JsonRoute
from tablekeep.web.routes.job_responses import JobProgress, JobResult
from tablekeep.web.routes.playtest import PlaytestRequest

PROJECT_ROOT = Path(__file__).parents[1]
OUTPUT_PATH = PROJECT_ROOT / "src/tablekeep/web/client/api/protocol.d.ts"
COMPILER_PATH = PROJECT_ROOT / "node_modules/json-schema-to-typescript/dist/src/cli.js"
BANNER = "// Generated from the server's types by `python -m scripts.protocol_types`. Do not edit."

# JSON Schema inlines these, and the client needs them by name.
TYPE_ALIASES = {
    "Point": Point,
    "RuleSource": RuleSource,
    "Tone": Tone,
    "Value": Value,
    "Values": dict[str, Value],
}
# The server process never imports these result types, so their routes cannot declare them.
JOB_ROUTES = {
    "POST api/tables/{table}/playtest": (PlaytestRequest, PlaytestResult),
    "POST api/lab": (LabRequest, LabResult),
    "GET api/tables/{table}/win-estimate": (None, WinEstimate | None),
}


class WireSchemaGenerator(GenerateJsonSchema):
    """Describes output as `encode_json` writes it, in the JSON Schema that the compiler reads."""

    def field_is_required(self, field, total):
        return self.mode == "serialization" or super().field_is_required(field, total)

    def field_title_should_be_set(self, schema):
        return False

    def default_schema(self, schema):
        return self.generate_inner(schema["schema"])

    def function_plain_schema(self, schema):
        """Only a `Fraction` has a plain validator."""
        return {"type": "string"}

    def generate_inner(self, schema):
        json_schema = super().generate_inner(schema)
        if schema["type"] == "dict":
            json_schema.setdefault("additionalProperties", True)
        if "prefixItems" in json_schema:
            json_schema["items"] = json_schema.pop("prefixItems")
            for item in json_schema["items"]:
                item.pop("title", None)
        return json_schema


def build_schema():
    """Return one JSON Schema, whose root has a property for each kind of message."""
    annotations = []

    def declare_type(annotation, mode, **keywords):
        """Return a schema that is filled in below, once all definitions are known."""
        annotations.append((annotation, mode, keywords))
        return keywords

    def declare_exchanges(title, exchanges):
        return make_object_schema(
            {
                name: make_object_schema(
                    {
                        "request": declare_type(request_type, "validation"),
                        "result": declare_type(result_type, "serialization"),
                    }
                )
                for name, (request_type, result_type) in exchanges.items()
            },
            title=title,
        )

    socket_requests = {
        name: (request_class, request_class.result_type)
        for name, request_class in protocol.REQUEST_CLASSES.items()
    }
    json_routes = {
        f"{route.method} {route.path.removeprefix('/')}": (route.body_type, route.response_type)
        for route in ROUTES
        if isinstance(route, JsonRoute)
    }
    properties = {
        "handshake": declare_type(protocol.Handshake, "validation"),
        "update": declare_type(protocol.Update, "serialization"),
        "job_message": declare_type(JobProgress | JobResult | ErrorResponse, "serialization"),
        "socket_requests": declare_exchanges("SocketRequests", socket_requests),
        "json_routes": declare_exchanges("JsonRoutes", json_routes),
        "job_routes": declare_exchanges("JobRoutes", JOB_ROUTES),
        **{
            name: declare_type(alias, "serialization", title=name)
            for name, alias in TYPE_ALIASES.items()
        },
    }
    schemas, definitions = TypeAdapter.json_schemas(
        [
            (index, mode, TypeAdapter(annotation))
            for index, (annotation, mode, _) in enumerate(annotations)
        ],
        schema_generator=WireSchemaGenerator,
    )
    for index, (_, mode, placeholder) in enumerate(annotations):
        placeholder.update(schemas[index, mode])
    for name, definition in definitions["$defs"].items():
        # Without docstrings, editing one does not make the generated file stale.
        definition.pop("description", None)
        definition["title"] = name.replace("-", "")
    return make_object_schema(properties, title="Protocol") | definitions


def make_object_schema(properties, **keywords):
    return {"type": "object", "properties": properties, "required": list(properties), **keywords}


def compile_declarations(schema):
    """Return the TypeScript declarations for `schema`."""
    options = ["--no-additionalProperties", "--ignoreMinAndMaxItems", "--bannerComment", BANNER]
    return subprocess.run(
        ["node", COMPILER_PATH, *options],
        input=json.dumps(schema),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    is_check = parser.parse_args().check
    declarations = compile_declarations(build_schema())
    if not is_check:
        OUTPUT_PATH.write_text(declarations, encoding="utf-8", newline="\n")
    elif OUTPUT_PATH.read_text(encoding="utf-8") != declarations:
        sys.exit(f"{OUTPUT_PATH} is out of date. Run: python -m scripts.protocol_types")


if __name__ == "__main__":
    main()
