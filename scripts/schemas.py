"""Writes each game's JSON Schemas to `schemas/`. Run it after changing a document model."""

import json
from pathlib import Path

from tablekeep.files.game_registry import find_game, list_game_names
from tablekeep.files.json_schema import build_json_schema
from tablekeep.files.kind_detection import DOCUMENT_KINDS

SCHEMA_DIRECTORY = Path(__file__).parents[1] / "schemas"

for name in list_game_names():
    for kind in DOCUMENT_KINDS:
        text = json.dumps(build_json_schema(find_game(name), kind), indent=1, ensure_ascii=False)
        (SCHEMA_DIRECTORY / f"{name}-{kind}.json").write_text(
            f"{text}\n", encoding="utf-8", newline="\n"
        )
