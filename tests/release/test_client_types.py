"""The client's generated types follow the server's, and tsc holds the client to them."""

import re
import shutil
import subprocess

from scripts.protocol_types import OUTPUT_PATH, PROJECT_ROOT, build_schema, compile_declarations

RENAMED_FIELDS = {
    "CharacterCardView": "portrait",  # in a keyed section
    "MapView": "drawings",
    "Update": "close_reason",
    "ResolveClaimRequest": "is_approved",
    "InvitationLinks": "is_reachable",  # in a reply
    "CreateTableRequest": "game",  # in an HTTP body
    "RollOdds": "error_bound",  # in an HTTP response
    "WinEstimate": "hidden_count",  # in a job's result
}


def test_renaming_server_fields_fails_type_check(tmp_path):
    def run_tsc(schema):
        declarations_path.write_text(compile_declarations(schema), encoding="utf-8")
        command = ["node", PROJECT_ROOT / "node_modules/typescript/bin/tsc"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    declarations_path = tmp_path / OUTPUT_PATH.relative_to(PROJECT_ROOT)
    shutil.copytree(OUTPUT_PATH.parents[1], declarations_path.parents[1])
    shutil.copy(PROJECT_ROOT / "tsconfig.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(PROJECT_ROOT / "node_modules")
    schema = build_schema()
    assert run_tsc(schema).returncode == 0

    for class_name, field_name in RENAMED_FIELDS.items():
        definition = schema["$defs"][class_name]
        definition["properties"]["renamed"] = definition["properties"].pop(field_name)
        definition["required"][definition["required"].index(field_name)] = "renamed"
    errors = run_tsc(schema).stdout
    for class_name, field_name in RENAMED_FIELDS.items():
        assert re.search(rf"\b({class_name}|{field_name})'", errors), class_name
