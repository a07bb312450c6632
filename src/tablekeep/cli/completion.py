"""Shell completion of games, files and tables. click completes commands and options."""

from contextlib import suppress

import click
from click.shell_completion import CompletionItem

from tablekeep.errors import TablekeepError


def complete_games(_: click.Context, __: click.Parameter, prefix: str) -> list[CompletionItem]:
    from tablekeep.files.game_registry import list_game_names

    return [CompletionItem(name) for name in list_game_names() if name.startswith(prefix.lower())]


def complete_files(_: click.Context, __: click.Parameter, prefix: str) -> list[CompletionItem]:
    """Complete paths, for an argument that is either a file or a name."""
    return [CompletionItem(prefix, type="file")]


def complete_tables(
    context: click.Context, _: click.Parameter, prefix: str
) -> list[CompletionItem]:
    """Complete each table as a slug, which needs no quoting, or as its id if that is ambiguous."""
    from tablekeep.rules.words import make_unique_id, normalize_name
    from tablekeep.table.data_directory import Shelf

    with suppress(TablekeepError):
        shelf = Shelf(context.params.get("data_directory"))
        summaries = [shelf.read_summary(table_id) for table_id in shelf.list_ids()]
        names = [normalize_name(summary.name) for summary in summaries]
        completions = []
        for summary, name in zip(summaries, names, strict=True):
            slug = make_unique_id(summary.name, ())
            is_unambiguous = normalize_name(slug) == name and names.count(name) == 1
            word = slug if is_unambiguous else summary.id
            if word.startswith(prefix.lower()):
                completions.append(CompletionItem(word, help=summary.game))
        return completions
    return []
