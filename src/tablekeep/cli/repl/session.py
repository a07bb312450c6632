"""The read-eval-print loop of `tablekeep play`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from rich.text import Text

from tablekeep.cli.rendering.rich_text import make_text
from tablekeep.cli.rendering.table_view import (
    print_roster,
    print_scene_guide,
    print_situation,
    render_odds_summary,
)
from tablekeep.cli.rendering.terminal import PromptCancelled, Terminal
from tablekeep.cli.repl.field_prompts import resolve_index, split_words
from tablekeep.cli.repl.offer_runner import OfferRunner
from tablekeep.errors import TablekeepError
from tablekeep.rules.context import GM
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.play import RetryOption
from tablekeep.rules.views import Stage
from tablekeep.rules.words import find_closest_name, format_unknown_name, normalize_name
from tablekeep.table import Table
from tablekeep.table.data_directory import back_up_if_due
from tablekeep.table.director import party
from tablekeep.table.engine.offer_registry import list_main_offers
from tablekeep.table.offers.adventures import build_scene_guide
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.views import card_view, table_view
from tablekeep.table.views.card_view import CharacterCardView
from tablekeep.table.views.offer_view import OfferView, build_offer_views

MenuSection = tuple[str, Iterable[OfferView | RetryOption]]


class ExitRepl(Exception):
    """Raised by a command to end the loop."""


@dataclass(frozen=True, slots=True)
class ReplCommand:
    usage: str
    help: str
    handler: Callable[["ReplSession", str], None]
    is_gm_only: bool = False


class ReplSession:
    """A typed number selects from `menu`, which is always the most recently printed list."""

    def __init__(
        self, table: Table, terminal: Terminal, commands: Mapping[str, ReplCommand]
    ) -> None:
        self.table = table
        self.terminal = terminal
        self.commands = commands
        self.offer_runner = OfferRunner(table, terminal)
        self.menu: list[OfferView | RetryOption] = []
        self._last_situation: Stage | None = None
        self._last_cards: list[CharacterCardView] = []
        self._last_scene = ""
        self._selected_id = ""
        self._selection_turn_key: object = None

    @property
    def actor_id(self) -> str:
        """The selected character, until the table starts waiting for another. "" means the GM."""
        awaited_id = self._get_awaited_id()
        if awaited_id and self._selection_turn_key != self._get_turn_key():
            return awaited_id
        if self._selected_id in self.table.state:
            return self._selected_id
        if not (self.table.is_table_gm and (members := self.table.state.party)):
            return ""
        seat_context = self.table.vantage()
        lead = party.find_lead(seat_context, party.get_seat(seat_context, members[0]))
        return lead.id if lead else ""

    @property
    def seat_context(self) -> SeatContext:
        """The GM's or, while the table is the GM, that of the actor's player."""
        seat_context = self.table.vantage()
        if not (self.table.is_table_gm and (actor_id := self.actor_id)):
            return seat_context
        return self.table.vantage(party.get_seat(seat_context, seat_context.state[actor_id]))

    def select_actor(self, character_id: str) -> None:
        self._selected_id, self._selection_turn_key = character_id, self._get_turn_key()

    def run_loop(self) -> None:
        """Read and execute lines until `quit` or the end of input."""
        self.print_table()
        while True:
            try:
                self._read_and_execute()
            except PromptCancelled:
                self.terminal.print_hint("Never mind. To leave, type quit.")
            except TablekeepError as error:
                self.terminal.print_error(str(error))
            except (ExitRepl, EOFError):
                return

    def print_table(self, *, only_changes: bool = False) -> None:
        """Print the situation, the roster and the menu, or else the pending question."""
        table, seat_context, actor_id = self.table, self.seat_context, self.actor_id
        if table.pending:
            self.menu = []
            self.offer_runner.print_question()
            return
        state = seat_context.state
        situation = table_view.build_situation(seat_context, table.history)
        is_unchanged = (
            only_changes
            and self._last_situation
            and situation.blocks == self._last_situation.blocks
        )
        print_situation(self.terminal, replace(situation, blocks=()) if is_unchanged else situation)
        guide = None if table.is_table_gm else build_scene_guide(seat_context)
        if guide and (guide.scene != self._last_scene or not (only_changes or state.fight)):
            print_scene_guide(self.terminal, guide, include_text=not only_changes)
        self._last_scene = guide.scene if guide else ""
        order = state.fight.fighters if state.fight else ()
        character_ids = dict.fromkeys([*order, *(character.id for character in state.characters)])
        cards = [
            card_view.build_card(seat_context, state[character_id])
            for character_id in character_ids
            if seat_context.is_visible(character_id)
        ]
        changed_cards = (
            card for card in cards if card not in self._last_cards or card.id == actor_id
        )
        print_roster(self.terminal, changed_cards if only_changes else cards, actor_id)
        self._last_situation, self._last_cards = situation, cards
        sections: list[MenuSection] = [
            ("A second try", table.list_retries("", seat_context.viewer.seat))
        ]
        for character in (state[actor_id],) if actor_id else state.party:
            offers = build_offer_views(list_main_offers(seat_context, character), character.id)
            sections.append(
                (character.name, [offer for offer in offers if actor_id or offer.urgent])
            )
        gm_offers = build_offer_views(list_main_offers(seat_context, None))
        self.print_menu([*sections, ("The GM", gm_offers)])
        if not state.characters:
            self.terminal.print_hint(
                "Nobody is here yet. Try: add, new, random, load FILE, or help."
            )
        elif not actor_id:
            self.terminal.print_hint("To act for someone: as NAME.")

    def print_menu(self, sections: Iterable[MenuSection]) -> None:
        self.menu = []
        for title, section in sections:
            if items := list(section):
                self.terminal.print_items(make_text(title, "bold"))
                first_number = len(self.menu) + 1
                self.terminal.print_columns(
                    (
                        make_text(f"{number:>2}", "cyan"),
                        make_text(item.label),
                        self._render_item_odds(item),
                    )
                    for number, item in enumerate(items, start=first_number)
                )
                self.menu += items

    def _read_and_execute(self) -> None:
        actor_id, previous_world = self.actor_id, self.table.history.world
        previous_action = self.table.history.undo_target
        name = self.table.state[actor_id].name if actor_id and not self.table.pending else "GM"
        self.offer_runner.seat = self.seat_context.viewer.seat
        self._execute_line(self.terminal.read_line(f"{'Answer' if self.table.pending else name}> "))
        if (
            self.table.history.world is not previous_world
            or self.table.history.undo_target is not previous_action
        ):
            back_up_if_due(self.table.database)
            self.print_table(only_changes=True)

    def _execute_line(self, line: str) -> None:
        word, _, argument = ("help" if line == "?" else line).partition(" ")
        command, pending = self.commands.get(word.lower()), self.table.pending
        if line.startswith("/"):
            self.offer_runner.print_entries(self.table.say(line, self.offer_runner.seat))
        elif command and not (argument and self._is_menu_label(line)):
            if command.is_gm_only and self.offer_runner.seat != GM.seat:
                raise InvalidChoiceError(f"Only the GM can use “{word}”. Type solo off first.")
            command.handler(self, argument.strip())
        elif pending and (line or pending.notation):
            self.offer_runner.answer_question(line)
        elif not line:
            self.print_table()
        else:
            self._take_menu_item(line)

    def _is_menu_label(self, line: str) -> bool:
        """Return whether `line` is a menu label: “New weapon” is, although `new` is a command."""
        name = normalize_name(" ".join(part for part in line.split() if "=" not in part))
        return name not in self.commands and any(
            normalize_name(item.label) == name for item in self.menu
        )

    def _take_menu_item(self, line: str) -> None:
        parts = split_words(line.removesuffix("?"))
        assignments = [part for part in parts if "=" in part]
        name = " ".join(part for part in parts if "=" not in part) or line
        item = self.menu[self._resolve_menu_index(name)]
        if isinstance(item, RetryOption):
            self.offer_runner.print_entries(self.table.retry_roll(item.key, self.offer_runner.seat))
        else:
            self.offer_runner.take_offer(item, assignments, review=line.endswith("?"))

    def _resolve_menu_index(self, name: str) -> int:
        item_ids = [item.key if isinstance(item, RetryOption) else item.id for item in self.menu]
        if name in item_ids:
            return item_ids.index(name)
        try:
            return resolve_index(
                name, [item.label for item in self.menu], "offer", list_names=False
            )
        except InvalidChoiceError as error:
            if command := find_closest_name(name.partition(" ")[0], self.commands):
                raise InvalidChoiceError(
                    format_unknown_name("command", name.split()[0], [command])
                ) from None
            raise InvalidChoiceError(f"{error} Type help for the commands.") from None

    def _render_item_odds(self, item: OfferView | RetryOption) -> Text:
        if isinstance(item, RetryOption):
            return render_odds_summary(item.forecast, self.table.state[item.character_id].name)
        return render_odds_summary(item.forecast, item.detail, item.refusal)

    def _get_awaited_id(self) -> str:
        situation = table_view.build_situation(self.table.vantage(), self.table.history)
        return next(
            (awaited.character_id for awaited in situation.waiting if awaited.character_id), ""
        )

    def _get_turn_key(self) -> object:
        fight = self.table.state.fight
        return self._get_awaited_id(), fight and fight.round
