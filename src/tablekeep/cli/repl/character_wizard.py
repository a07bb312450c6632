"""The character builder as a series of prompts."""

from collections.abc import Mapping

from rich.text import Text

from tablekeep.cli.rendering.rich_text import make_text
from tablekeep.cli.rendering.table_view import print_log_lines, render_resource_bar
from tablekeep.cli.rendering.terminal import PromptCancelled, Terminal
from tablekeep.cli.repl.builder_rolls import take_prerequisite_offers
from tablekeep.cli.repl.field_prompts import CANCEL_WORD, FieldPrompter, resolve_index
from tablekeep.errors import TablekeepError
from tablekeep.rules.builder import BuilderStep, CharacterDraft
from tablekeep.rules.fields import Field, Value
from tablekeep.rules.words import find_name
from tablekeep.table import Table
from tablekeep.table.offers import character_builder

MAX_SEQUENTIAL_FIELDS = 6


class CharacterWizard:
    """Runs the builder's steps in order, and then lets the user repeat any of them."""

    def __init__(self, table: Table, terminal: Terminal) -> None:
        self.table = table
        self.terminal = terminal
        self.prompter = FieldPrompter(terminal)
        self.values: dict[str, Value] = {}

    def collect_answers(self, *, allow_override: bool = False) -> Mapping[str, Value]:
        """Return the answers for a valid character. Raises `PromptCancelled` if the user cancels.

        With `allow_override`, the user may also confirm a character that breaks the rules.
        """
        self.terminal.print_hint(f"Enter keeps what is in brackets, and “{CANCEL_WORD}” gives up.")
        print_log_lines(self.terminal, take_prerequisite_offers(self.table))
        visited: set[str] = set()
        while titles := [
            step.title for step in self._build_draft().steps if step.title not in visited
        ]:
            visited.add(titles[0])
            self._run_step(titles[0])
        while not self._review_character(allow_override):
            pass
        return self.values

    def _build_draft(self) -> CharacterDraft:
        return character_builder.run_builder(self.table.vantage(), self.values)[0]

    def _get_step(self, title: str) -> BuilderStep:
        """Rebuild the step, because an answer can change its remaining fields."""
        return next(
            (step for step in self._build_draft().steps if step.title == title),
            BuilderStep(title, ""),
        )

    def _run_step(self, title: str) -> None:
        step = self._get_step(title)
        self.terminal.print_heading(step.title)
        self.terminal.print_hint(step.help)
        if step.presets or step.is_permutation or len(step.fields) > MAX_SEQUENTIAL_FIELDS:
            self._prompt_from_list(title)
        else:
            self._prompt_sequentially(title)

    def _prompt_sequentially(self, title: str) -> None:
        prompted_names: set[str] = set()
        while fields := [
            field for field in self._get_step(title).fields if field.name not in prompted_names
        ]:
            field, budgets = fields[0], self._build_draft().budgets
            prompted_names.add(field.name)
            self.values[field.name] = self.prompter.prompt_value(
                field, self._build_draft().values[field.name]
            )
            if self._build_draft().budgets != budgets:
                self._print_budgets()

    def _prompt_from_list(self, title: str) -> None:
        needs_listing, printed_help = True, self._get_step(title).help
        while True:
            step, values = self._get_step(title), self._build_draft().values
            presets = {preset.label: preset.values for preset in step.presets}
            if needs_listing:
                self.terminal.print_hint(step.help if step.help != printed_help else "")
                printed_help = step.help
                self.prompter.print_fields(step.fields, values)
                self.terminal.print_hint(
                    f"Or start from one of: {', '.join(presets)}." if presets else ""
                )
            self._print_budgets()
            if not (text := self._read_or_cancel("A name and a value, or Enter to go on: ")):
                return
            try:
                preset = find_name(text, presets)
                changes = (
                    presets[preset]
                    if preset
                    else self.prompter.parse_assignment(step.fields, values, text)
                )
            except TablekeepError as error:
                self.terminal.print_error(str(error))
                needs_listing = False
                continue
            if step.is_permutation and not preset:
                changes = _swap_values(step.fields, values, changes)
            self.values |= changes
            field_count = len(self._get_step(title).fields)
            needs_listing = len(changes) > 1 or field_count != len(step.fields)

    def _review_character(self, allow_override: bool) -> bool:
        """List the problems and offer to repeat a step. Return whether the user has finished."""
        draft, loaded = character_builder.preview_character(self.table.vantage(), self.values)
        problems = [*draft.errors, *loaded.problems]
        errors = [problem for problem in problems if not problem.notice]
        self.terminal.print_heading("All told")
        self._print_budgets()
        self.terminal.print_items(
            *(
                make_text(problem.message, "yellow" if problem.notice else "red")
                for problem in problems
            )
        )
        titles = [*(step.title for step in draft.steps), *(offer.label for offer in draft.offers)]
        self.terminal.print_hint(
            "  ".join(f"{number} {title}" for number, title in enumerate(titles, 1))
        )
        if text := self._read_or_cancel(
            f"A step to go back to{'' if errors else ', or Enter to finish'}: "
        ):
            try:
                if (index := resolve_index(text, titles, "step")) < len(draft.steps):
                    self._run_step(titles[index])
                else:
                    offer = draft.offers[index - len(draft.steps)]
                    print_log_lines(self.terminal, self.table.take(offer.id))
            except TablekeepError as error:
                self.terminal.print_error(str(error))
            return False
        can_override = allow_override and bool(draft.values.get("name"))
        return not errors or (can_override and self.terminal.ask_confirmation("Make them anyway?"))

    def _print_budgets(self) -> None:
        if budgets := self._build_draft().budgets:
            self.terminal.print_items(Text("  ").join(map(render_resource_bar, budgets)))

    def _read_or_cancel(self, prompt: str) -> str:
        if (text := self.terminal.read_line(prompt)).lower() == CANCEL_WORD:
            raise PromptCancelled
        return text


def _swap_values(
    fields: list[Field], values: Mapping[str, Value], changes: Mapping[str, Value]
) -> dict[str, Value]:
    """Apply the one entry of `changes`. The field that had the new value gets the old one."""
    ((name, new_value),) = changes.items()
    current = {field.name: values[field.name] for field in fields}
    return (
        current
        | {other_name: current[name] for other_name in current if current[other_name] == new_value}
        | {name: new_value}
    )
