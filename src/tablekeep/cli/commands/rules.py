"""`tablekeep rules`: read or search a game's rules reference."""

import click

from tablekeep.cli.completion import complete_games
from tablekeep.cli.game_options import pack_option
from tablekeep.cli.options import json_option
from tablekeep.cli.rendering.json_output import serialize_reference
from tablekeep.cli.rendering.output import echo_json, escape_control_characters
from tablekeep.errors import TablekeepError
from tablekeep.files.game_registry import build_rules_context, find_game
from tablekeep.reference import build_reference, render_markdown
from tablekeep.rules.content import Pack
from tablekeep.rules.words import find_closest_name


@click.command("rules")
@click.argument("game_name", metavar="GAME", shell_complete=complete_games)
@click.argument("search_words", metavar="[WORDS]...", nargs=-1)
@click.option("--markdown", "as_markdown", is_flag=True, help="Print it as Markdown.")
@pack_option
@json_option
def command(
    game_name: str,
    search_words: tuple[str, ...],
    as_markdown: bool,
    packs: tuple[Pack, ...],
    as_json: bool,
) -> None:
    """Show a game’s rules, or only the topics that have all the WORDS."""
    if as_json and as_markdown:
        raise click.UsageError("Choose one of --json and --markdown.")
    game, query = find_game(game_name), " ".join(search_words)
    reference = build_reference(game, build_rules_context(game, packs=packs))
    matches = reference.filter_entries(query)
    if query and not matches.topics:
        suggestion = find_closest_name(query, (topic.name for topic in reference.topics))
        hint = f" Did you mean “{suggestion}”?" if suggestion else ""
        raise TablekeepError(f"No rule of {reference.title} has the words “{query[:80]}”.{hint}")
    if as_json:
        echo_json(serialize_reference(matches))
    elif as_markdown:
        # Write bytes, so that redirected output is UTF-8 on every platform.
        click.echo(escape_control_characters(render_markdown(matches)).encode(), nl=False)
    else:
        # Imported here so that the other formats do not load rich.
        from tablekeep.cli.rendering.reference import render_reference
        from tablekeep.cli.rendering.rich_text import create_console

        console = create_console()
        console.print(*render_reference(console, matches), sep="\n", crop=False)
