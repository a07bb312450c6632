"""A table's packs apply in the lab's workers and in the printable sheet."""

import json

from tests.support.tables import SAMPLES_DIRECTORY


def test_pack_content_applies_in_lab_and_printable_sheet(server):
    gm = server.connect_gm(table := server.create_table("arple"))
    gm.act(None, "add-pack", files=[gm.upload(SAMPLES_DIRECTORY / "homebrew" / "saltmarsh.yaml")])
    gm.act(None, "load", files=[gm.upload(SAMPLES_DIRECTORY / "homebrew" / "wren.yaml")])

    def get_win_probability():
        wren, creature = (
            {"source": "table", "name": "wren-sedge"},
            {"source": "template", "name": "Bog Lurker"},
        )
        body = {"table": table, "query": {"kind": "duel", "a": wren, "b": creature}}
        response = server.send_http_request("POST", "api/lab", json=body).raise_for_status()
        return json.loads(response.text.splitlines()[-1])["result"]["duel"]["a_wins"]

    original_probability = get_win_probability()
    gm.act(None, "edit-item:weapons:Eel Spear", damage="3d6")
    assert 0 < original_probability < get_win_probability() < 1
    sheet_html = server.send_http_request(
        "GET", f"api/tables/{table}/characters/wren-sedge/sheet"
    ).text
    assert "Eel Spear" in sheet_html
    assert "3d6" in sheet_html
    gm.close()
