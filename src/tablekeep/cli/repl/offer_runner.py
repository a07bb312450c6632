"""Takes an offer at the terminal: its fields, its forecast, an override and pending questions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tablekeep.cli.rendering.rich_text import make_text
from tablekeep.cli.rendering.table_view import (
    print_forecast,
    print_log_lines,
    render_odds_summary,
    render_roll,
)
from tablekeep.cli.rendering.terminal import PromptCancelled, Terminal
from tablekeep.cli.repl.field_prompts import CANCEL_WORD, FieldPrompter, resolve_index
from tablekeep.errors import TablekeepError
from tablekeep.rules.context import GM
from tablekeep.rules.fields import Value
from tablekeep.rules.play import RefusalError
from tablekeep.table import Choice, Table, source_resolver
from tablekeep.table.model.log_entries import LogEntry, LogLine, to_viewer_lines
from tablekeep.table.views.offer_view import OfferView

MAX_SEQUENTIAL_FIELDS = 8


class OfferRunner:
    """Acts from `seat`. With `manual_dice`, it prompts for the faces of physical dice."""

    def __init__(self, table: Table, terminal: Terminal) -> None:
        self.table = table
        self.terminal = terminal
        self.prompter = FieldPrompter(terminal, self._upload_file)
        self.seat = GM.seat
        self.manual_dice = False
        self.latest_lines: list[LogLine] = []

    def take_offer(
        self, offer: OfferView, assignments: Sequence[str] = (), *, review: bool = False
    ) -> None:
        """Prompt for the offer's values and submit it. Raises `PromptCancelled` on cancellation.

        With `assignments` such as `modifier=1`, only required fields without a default are
        prompted for. With `review`, all fields and the forecast are shown first.
        """
        self.prompter = FieldPrompter(self.terminal, self._upload_file)
        if override := bool(offer.refusal) and not review:
            self._confirm_override(offer.refusal)
        if offer.confirmation and not self.terminal.ask_confirmation(
            f"{offer.confirmation} Go ahead?"
        ):
            raise PromptCancelled
        values: dict[str, Value] = {}
        for text in assignments:
            values |= self.prompter.parse_assignment(offer.fields, values, text)
        missing_fields = [
            field for field in offer.fields if not field.tucked and field.name not in values
        ]
        missing_fields = [
            field
            for field in missing_fields
            if not assignments or (field.required and not field.default)
        ]
        if review or len(missing_fields) > MAX_SEQUENTIAL_FIELDS:
            values = self._review_values(offer, values)
        elif missing_fields:
            self.terminal.print_heading(offer.label, offer.detail)
            values |= {
                field.name: self.prompter.prompt_value(field, field.default)
                for field in missing_fields
            }
            if str(offer.forecast or "") or any(field.tucked for field in offer.fields):
                values = self._review_values(offer, values, print_fields=False)
        self.submit_choice(Choice(offer.id, offer.actor, values, override))

    def submit_choice(self, choice: Choice) -> None:
        """Submit `choice`. If the rules refuse it, offer to override them."""
        choice = replace(choice, real=self.manual_dice)
        try:
            self.print_entries(self.table.submit_choice(choice, self.seat))
        except RefusalError as refusal:
            self._confirm_override(str(refusal))
            self.print_entries(self.table.submit_choice(replace(choice, override=True)))

    def print_entries(self, entries: Iterable[LogEntry]) -> None:
        viewer = self.table.vantage(self.seat).viewer
        self.latest_lines = [line for line in to_viewer_lines(viewer, entries) if not line.undone]
        print_log_lines(self.terminal, self.latest_lines)

    def print_question(self) -> None:
        pending = self.table.pending
        assert pending
        action = self.table.history.get_suspended_action(pending)
        self.terminal.print_items(*map(render_roll, action.unlogged_rolls), indent=4)
        self.terminal.print_heading(pending.question.text)
        if pending.notation:
            self.terminal.print_hint("Type the faces, such as 4 2 6, or Enter to have them rolled.")
            return
        self.terminal.print_columns(
            (
                make_text(f"{number:>2}", "cyan"),
                make_text(answer.label),
                render_odds_summary(answer.forecast),
            )
            for number, answer in enumerate(pending.question.answers, start=1)
        )

    def answer_question(self, text: str) -> None:
        pending = self.table.pending
        assert pending
        answers = pending.question.answers
        if pending.notation:
            text = text or pending.usual
        elif text not in (answer.value for answer in answers) or text.isdecimal():
            labels = [answer.label for answer in answers]
            text = answers[resolve_index(text, labels, "answer")].value
        self.print_entries(self.table.answer(text, self.seat))

    def _confirm_override(self, refusal: str) -> None:
        if self.seat != GM.seat:
            raise RefusalError(refusal)
        self.terminal.print_items(make_text(refusal, "yellow"))
        if not self.terminal.ask_confirmation("Override the rules?"):
            raise PromptCancelled

    def _review_values(
        self, offer: OfferView, values: Mapping[str, Value], *, print_fields: bool = True
    ) -> dict[str, Value]:
        """Show the forecast and let the user edit any field, until they confirm or cancel."""
        values = dict(values)
        if print_fields:
            self.terminal.print_heading(offer.label, offer.detail)
            self.prompter.print_fields(offer.fields, values)
        self._print_forecast(offer, values)
        edit_hint = "a field and a value, ? to list them, " if offer.fields else ""
        while text := self.terminal.read_line(f"Enter to go ahead, {edit_hint}or {CANCEL_WORD}: "):
            if text.lower() == CANCEL_WORD:
                raise PromptCancelled
            try:
                if text == "?":
                    self.prompter.print_fields(offer.fields, values)
                else:
                    values |= self.prompter.parse_assignment(offer.fields, values, text)
                    self._print_forecast(offer, values)
            except TablekeepError as error:
                self.terminal.print_error(str(error))
        return values

    def _print_forecast(self, offer: OfferView, values: Mapping[str, Value]) -> None:
        if offer.forecast is not None:
            try:
                choice = Choice(offer.id, offer.actor, values)
                print_forecast(self.terminal, self.table.get_forecast(choice, self.seat))
            except TablekeepError as error:
                self.terminal.print_hint(str(error))

    def _upload_file(self, path: str) -> list[str]:
        return source_resolver.upload_with_references(self.table.vantage(), Path(path).expanduser())
