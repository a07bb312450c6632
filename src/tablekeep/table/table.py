"""`Table`, through which every interface plays. It adds shortcuts that take names and paths."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from tablekeep.arguments import check_arguments
from tablekeep.files.documents import read_file
from tablekeep.files.pack_archive import write_pack_file
from tablekeep.files.universal_vtt import MAX_MAP_FILE_BYTES
from tablekeep.rules.context import GM
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.offers import Forecast
from tablekeep.rules.play import RetryOption
from tablekeep.table import source_resolver
from tablekeep.table.base_table import BaseTable
from tablekeep.table.director import controls
from tablekeep.table.engine.offer_registry import find_offer
from tablekeep.table.map_io.image_import import read_map
from tablekeep.table.model.action_records import Choice
from tablekeep.table.model.log_entries import LogLine, to_viewer_lines
from tablekeep.table.pack_io import exports
from tablekeep.table.source_resolver import Source


class Table(BaseTable):
    """One running game.

    A method that changes the table commits the change before it returns. One that raises has
    changed nothing. Unless documented otherwise, it returns the log entries that it added or
    updated.

    `seat` is the acting seat: "gm", or a player's seat id. `request` is an idempotency key: a
    call with one that `seat` has already used does nothing, so it is safe to send again.
    `actor` is a character's id or name.
    """

    @check_arguments()
    def add(
        self, source: Source, /, *, seat: str = GM.seat, override: bool = False, **values: object
    ) -> list[str]:
        """Add a character, an NPC or an encounter, and return the new characters' ids.

        `source` is a path, a mapping of a file's keys, a name from the game's content, or a
        one-line NPC. `values` are for the fields of the offer that adds it, such as
        `hidden=True`. An NPC is announced at once unless that or `on_sight=True` is given.
        """
        previous_state = self.state
        with self.uploads.stage_uploads():
            choice = source_resolver.resolve_source(self.vantage(seat), source, values)
            if any(
                field.name == "on_sight"
                for field in find_offer(self.vantage(seat), choice)[0].fields
            ):
                choice = replace(choice, values={"on_sight": False, **choice.values})
            self.submit_choice(replace(choice, override=override), seat)
        return [c.id for c in self.state.characters if c.id not in previous_state]

    @check_arguments()
    def set_table_as_gm(self, is_on: bool = True) -> None:
        """Let the table be the GM, or stop it. It at once does all that waits for the GM."""
        if is_on != self.is_table_gm:
            self.take(controls.START_OFFER_ID if is_on else controls.STOP_OFFER_ID)

    @check_arguments()
    def set_auto_play(self, actor: str, is_on: bool = True) -> None:
        """Set whether the table, while it is the GM, plays the party member `actor`."""
        actor_id = source_resolver.resolve_character_id(self.vantage(), actor)
        if is_on != (actor_id in self.history.world.director.auto_ids):
            self.take(controls.AUTO_PLAY_OFFER_ID, actor_id)

    @check_arguments()
    def add_pack(self, *sources: Source, override: bool = False) -> None:
        """Add homebrew packs. Each source is a path, or a mapping of a file's keys."""
        self._submit_packs("add-pack", sources, override)

    @check_arguments()
    def add_scene(self, name: str, map_file: Path | str | None = None) -> str:
        """Add an unshown scene, and return its id. `map_file` is an image or Universal VTT."""
        if map_file is None:
            self.submit_choice(Choice("new-scene", values={"name": name}))
        else:
            path = Path(map_file)
            imported_map = read_map(read_file(path, MAX_MAP_FILE_BYTES), path.name)
            with self.uploads.stage_uploads():
                values = {"name": name, **imported_map.store_uploads(self.uploads)}
                self.submit_choice(Choice("import-scene", values=values))
        return self.history.world.scenes[-1].id

    @check_arguments()
    def export_adventure(self, name: str, path: Path | str) -> None:
        """Write the adventure `name`, as it was prepared, with its pictures and its homebrew.

        If no adventure has that name, every scene is exported under it. `add_pack` takes the file.
        """
        write_pack_file(Path(path), exports.export_adventure(self.vantage(), name))

    @check_arguments()
    def export_scene(self, scene: str, path: Path | str) -> None:
        """As `export_adventure`, for the one scene with this id or name."""
        write_pack_file(Path(path), exports.export_scene(self.vantage(), scene))

    @check_arguments()
    def export_creatures(self, name: str, creatures: Iterable[str], path: Path | str) -> None:
        """Write a pack called `name` of `creatures`, which are creatures or people in a cast."""
        write_pack_file(Path(path), exports.export_creatures(self.vantage(), name, creatures))

    @check_arguments()
    def import_pack(self, *sources: Source, override: bool = False) -> None:
        """As `add_pack`, and put the packs' adventures among the table's scenes, unshown."""
        self._submit_packs("import-pack", sources, override)

    def _submit_packs(self, offer: str, sources: Iterable[Source], override: bool) -> None:
        with self.uploads.stage_uploads():
            files = [source_resolver.upload_pack(self.vantage(), source) for source in sources]
            self.take(offer, files=files, override=override)

    @check_arguments()
    def take(
        self,
        offer: str,
        actor: str = "",
        /,
        *,
        seat: str = GM.seat,
        override: bool = False,
        real: bool = False,
        **values: object,
    ) -> list[LogLine]:
        """Run `offer` with `values` for its fields, and return the new lines that `seat` reads."""
        seat_context = self.vantage(seat)
        choice = Choice(
            offer, source_resolver.resolve_character_id(seat_context, actor), values, override, real
        )
        return to_viewer_lines(seat_context.viewer, self.submit_choice(choice, seat))

    @check_arguments()
    def odds(
        self, offer: str, actor: str = "", /, *, seat: str = GM.seat, **values: object
    ) -> Forecast:
        """Return the forecast of `offer` with `values`, using only what `seat` may know."""
        character_id = source_resolver.resolve_character_id(self.vantage(seat), actor)
        return self.get_forecast(Choice(offer, character_id, values), seat)

    @check_arguments()
    def list_retries(self, actor: str = "", seat: str = GM.seat) -> list[RetryOption]:
        """Return the open second tries that `seat` may take, for `actor` or else for anyone."""
        seat_context = self.vantage(seat)
        actor_id, viewer = (
            source_resolver.resolve_character_id(seat_context, actor),
            seat_context.viewer,
        )
        return [
            retry
            for retry in self.history.retries
            if actor_id in ("", retry.character_id)
            and (viewer.gm or retry.character_id in viewer.controlled_ids)
        ]

    @check_arguments()
    def take_retry(self, actor: str, roll: str = "", *, seat: str = GM.seat) -> list[LogLine]:
        """Take the latest second try of `actor` whose label contains `roll`, such as "damage".

        Returns the new lines that `seat` reads. Raises `InvalidChoiceError` if there is none.
        """
        retries = self.list_retries(actor, seat)
        matches = [retry for retry in retries if roll.casefold() in retry.label.casefold()]
        if not matches:
            labels = "; ".join(retry.label for retry in retries) or "none"
            subject = f" at “{roll[:80]}”" if roll else ""
            raise InvalidChoiceError(
                f"No second try{subject} is open for {actor[:80]}. Open: {labels}."
            )
        return to_viewer_lines(self.vantage(seat).viewer, self.retry_roll(matches[-1].key, seat))
