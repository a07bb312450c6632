"""The built-in commands of `tablekeep play`."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from tablekeep.cli.rendering.output import write_file
from tablekeep.cli.rendering.reference import render_reference
from tablekeep.cli.rendering.rich_text import make_text
from tablekeep.cli.rendering.sheet import print_sheet
from tablekeep.cli.rendering.table_view import print_log_lines
from tablekeep.cli.repl.builder_rolls import generate_random_answers, take_prerequisite_offers
from tablekeep.cli.repl.character_wizard import CharacterWizard
from tablekeep.cli.repl.field_prompts import split_words
from tablekeep.cli.repl.session import ExitRepl, ReplCommand, ReplSession
from tablekeep.cli.repl.solo import begin_solo_play
from tablekeep.reference import build_reference
from tablekeep.rules.fields import Field, InvalidChoiceError
from tablekeep.rules.state import Character
from tablekeep.rules.words import normalize_name
from tablekeep.table import Choice, saving, solo_setup, source_resolver
from tablekeep.table.engine.offer_registry import list_secondary_offers
from tablekeep.table.offers import add_characters, character_builder
from tablekeep.table.views import table_view
from tablekeep.table.views.homebrew_view import build_homebrew_view
from tablekeep.table.views.offer_view import OfferView, build_offer_views

CommandHandler = Callable[[ReplSession, str], None]

COMMANDS: dict[str, ReplCommand] = {}
LOG_LINE_COUNT = 20


def register_command(
    usage: str, help: str, *, is_gm_only: bool = False
) -> Callable[[CommandHandler], CommandHandler]:
    """Return a decorator that registers a handler under the first word of `usage`."""

    def add_handler(handler: CommandHandler) -> CommandHandler:
        COMMANDS[usage.split()[0]] = ReplCommand(usage, help, handler, is_gm_only)
        return handler

    return add_handler


@register_command("as NAME", "Act for a character or, with “as gm”, for nobody.")
def _select_actor(session: ReplSession, name: str) -> None:
    actor = None if normalize_name(name) in ("", "gm") else _resolve_character(session, name)
    if actor and session.table.is_table_gm and not actor.in_party:
        raise InvalidChoiceError(f"The table plays {actor.name}. Type solo off first.")
    session.select_actor(actor.id if actor else "")
    session.print_table()


@register_command("look", "Show the table and its offers again. So does an empty line.")
def _print_table(session: ReplSession, _: str) -> None:
    session.print_table()


@register_command("sheet [NAME]", "Show a character’s sheet, with its odds.")
def _print_sheet(session: ReplSession, name: str) -> None:
    sheet = table_view.build_sheet(session.seat_context, _resolve_character(session, name))
    print_sheet(sheet, session.table.game.title)


@register_command("more [NAME]", "List all else for a character: tests, shopping, setting values.")
def _list_character_offers(session: ReplSession, name: str) -> None:
    character = _resolve_character(session, name)
    _print_grouped_menu(
        session, table_view.build_sheet(session.seat_context, character).offers, character.name
    )


@register_command("tools", "List all else that the GM can do.", is_gm_only=True)
def _list_tools(session: ReplSession, _: str) -> None:
    _print_grouped_menu(
        session,
        build_offer_views(list_secondary_offers(session.table.vantage(), None)),
        "Tools",
    )


@register_command(
    "add [WHO]",
    "Bring in a ready-made character, a creature, or an NPC on one line.",
    is_gm_only=True,
)
def _add_characters(session: ReplSession, source: str) -> None:
    seat_context = session.table.vantage()
    if source:
        session.offer_runner.submit_choice(source_resolver.resolve_source(seat_context, source, {}))
    else:
        _print_grouped_menu(
            session,
            build_offer_views(add_characters.list_add_offers(seat_context)),
            "Add",
        )


@register_command("new", "Make a character, by questions.", is_gm_only=True)
def _create_character(session: ReplSession, _: str) -> None:
    values = CharacterWizard(session.table, session.terminal).collect_answers(allow_override=True)
    session.offer_runner.print_entries(
        session.table.submit_choice(
            Choice(character_builder.CREATE_OFFER_ID, values=values, override=True)
        )
    )


@register_command("random", "Make a character at random.", is_gm_only=True)
def _create_random_character(session: ReplSession, _: str) -> None:
    print_log_lines(session.terminal, take_prerequisite_offers(session.table))
    session.offer_runner.submit_choice(
        Choice(character_builder.CREATE_OFFER_ID, values=generate_random_answers(session.table))
    )


@register_command(
    "load FILE...", "Load characters, an encounter or a homebrew pack.", is_gm_only=True
)
def _load_files(session: ReplSession, text: str) -> None:
    for path in _parse_paths(text):
        session.offer_runner.submit_choice(
            source_resolver.resolve_source(session.table.vantage(), path, {})
        )


@register_command(
    "save WHAT FILE",
    "Write a character, a pack, the “encounter” or the “npcs” to a file.",
    is_gm_only=True,
)
def _save_file(session: ReplSession, text: str) -> None:
    *name_words, file = split_words(text) or [""]
    name, path = " ".join(name_words), Path(file).expanduser()
    if not name:
        raise InvalidChoiceError("save needs a name and a file, as in: save encounter ambush.yaml")
    seat_context, normalized_name = session.table.vantage(), normalize_name(name)
    if normalized_name in ("encounter", "npcs"):
        data = saving.encounter_file(seat_context, party=normalized_name == "encounter").encode()
    elif any(normalized_name == normalize_name(pack.name) for pack in seat_context.world.packs):
        data = saving.pack_file(seat_context, name).data
    else:
        data = saving.character_file(seat_context, name).encode()
    question = f"{path} already exists. Replace it?"
    if not path.exists() or session.terminal.ask_confirmation(question):
        write_file(path, data)
        session.terminal.print_items(f"Saved to {path}.")


@register_command(
    "homebrew [NAME]",
    "List packs and the ways to make things, or find a thing to change.",
    is_gm_only=True,
)
def _list_homebrew(session: ReplSession, search: str) -> None:
    homebrew_view = build_homebrew_view(session.table.vantage(), search)
    session.terminal.print_columns(
        (make_text(pack.name), make_text(pack.summary, "dim")) for pack in homebrew_view.packs
    )
    item_offers = (
        offer
        for item in homebrew_view.results
        for offer in (item.edit_offer, item.delete_offer)
        if offer
    )
    offers = [*(() if search else homebrew_view.offers), *item_offers]
    _print_grouped_menu(session, (replace(offer, detail="") for offer in offers), "Homebrew")


@register_command("undo", "Take the last action back.")
def _undo_action(session: ReplSession, _: str) -> None:
    session.offer_runner.print_entries(session.table.undo(session.offer_runner.seat))


@register_command("redo", "Bring it back.")
def _redo_action(session: ReplSession, _: str) -> None:
    session.offer_runner.print_entries(session.table.redo())


@register_command("why", "Show the arithmetic behind what has just happened.")
def _print_calculation(session: ReplSession, _: str) -> None:
    print_log_lines(
        session.terminal,
        session.offer_runner.latest_lines or session.table.log(session.offer_runner.seat, 1),
        show_calculation=True,
    )


@register_command(
    "log [WORDS]", "Show the latest lines of the log, or the latest that have the words."
)
def _print_log(session: ReplSession, search: str) -> None:
    lines = session.table.log(session.offer_runner.seat, LOG_LINE_COUNT, search=search)
    print_log_lines(session.terminal, lines)


@register_command("say TEXT", "Write in the log. /r 2d6+1 rolls, and /gmr rolls in secret.")
def _send_chat(session: ReplSession, text: str) -> None:
    session.offer_runner.print_entries(session.table.say(text, session.offer_runner.seat))


@register_command("real on|off", "Throw real dice, and type in what they show.")
def _set_manual_dice(session: ReplSession, switch: str) -> None:
    session.offer_runner.manual_dice = bool(
        Field("toggle", "real", "Real dice", False).parse_value(switch or "on")
    )
    session.terminal.print_items(
        f"Real dice are {'on' if session.offer_runner.manual_dice else 'off'}."
    )


@register_command("solo on|off", "Play while the table is the GM, or take the GM’s seat again.")
def _set_solo_play(session: ReplSession, switch: str) -> None:
    if Field("toggle", "solo", "Solo", False).parse_value(switch or "on"):
        begin_solo_play(session.table)
    else:
        solo_setup.switch_host_seat(session.table, False)
    session.select_actor("")
    print_log_lines(session.terminal, session.table.log(session.seat_context.viewer.seat, 5))


@register_command("rules WORDS", "Look something up.")
def _search_rules(session: ReplSession, query: str) -> None:
    reference = build_reference(session.table.game, session.table.vantage().context)
    if query and (matches := reference.filter_entries(query)).topics:
        session.terminal.print_items(*render_reference(session.terminal.console, matches))
    else:
        session.terminal.print_items(
            f"The topics: {', '.join(topic.name for topic in reference.topics)}."
        )


@register_command("help", "Show this.")
def _print_help(session: ReplSession, _: str) -> None:
    offer_usages = {
        "3": "Take offer 3. The start of its name will do too.",
        "3?": "See its exact odds and all its fields first.",
        "3 modifier=1": "Take it with a value filled in.",
    }
    usages = offer_usages | {command.usage: command.help for command in COMMANDS.values()}
    session.terminal.print_columns(
        (make_text(usage, "cyan"), make_text(text)) for usage, text in usages.items()
    )


@register_command("quit", "Leave. Everything is saved as it happens.")
def _exit_repl(session: ReplSession, _: str) -> None:
    raise ExitRepl


def _resolve_character(session: ReplSession, name: str) -> Character:
    """Return the character that `name` identifies or, if it is empty, the current actor."""
    seat_context = session.seat_context
    character_id = source_resolver.resolve_character_id(seat_context, name) or session.actor_id
    if not character_id:
        raise InvalidChoiceError("No character is selected. Give a name, or the start of one.")
    return seat_context.get_character(character_id)


def _print_grouped_menu(
    session: ReplSession, offers: Iterable[OfferView], default_title: str
) -> None:
    if session.table.pending:
        raise InvalidChoiceError("Answer the question first, or undo.")
    sections: dict[str, list[OfferView]] = {}
    for offer in offers:
        sections.setdefault(offer.group or default_title, []).append(offer)
    if not sections:
        raise InvalidChoiceError("There are no matching offers.")
    session.print_menu(sections.items())


def _parse_paths(text: str) -> list[Path]:
    """Return `text` as one path if that file exists, and otherwise split into several."""
    if not text:
        raise InvalidChoiceError("load needs a file, as in: load ambush.yaml")
    single_path = Path(text.strip("'")).expanduser()
    if single_path.is_file():
        return [single_path]
    return [Path(word).expanduser() for word in split_words(text)]
