"""Checks the names in an adventure: characters, creatures, scenes and map markers."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from tablekeep.rules.adventure.maps import MapSpec
from tablekeep.rules.adventure.names import NamePositions
from tablekeep.rules.adventure.schema import MAX_ITEMS_PER_SCENE, Adventure, SceneSpec
from tablekeep.rules.map.ascii_map import SIGNS, START, AsciiMap
from tablekeep.rules.validation.models import DocumentModel, KeyPath, ValidationReport
from tablekeep.rules.words import counted, format_unknown_name


@dataclass(frozen=True)
class AdventureValidator:
    """Checks adventures against one game's content, and adds their errors to `report`.

    `challenge_class` is the model of the game's challenges, or None if it has none.
    """

    game_title: str
    character_names: Collection[str]
    creature_names: Collection[str]
    challenge_class: type[DocumentModel] | None
    report: ValidationReport

    def check_adventure(self, adventure: Adventure, path: KeyPath) -> None:
        """Check `adventure`, which is at `path` in the report's document."""
        report = self.report
        for index, name in enumerate(adventure.characters):
            name_path = (*path, "characters", index)
            report.resolve_name(name_path, "ready-made character", name, self.character_names)
        page_names = NamePositions(adventure.page_names)
        scene_names = NamePositions(scene.key for scene in adventure.scenes)
        for scene_index, scene in enumerate(adventure.scenes):
            scene_path = (*path, "scenes", scene_index)
            if scene_names.find_indexes(scene.key)[0] < scene_index:
                report.add_error((*scene_path, "name"), f"“{scene.key}” is given twice.")
            for index, name in enumerate(scene.leads_to):
                report.resolve_name((*scene_path, "leads-to", index), "scene", name, scene_names)
            if scene.ending and scene.leads_to:
                message = "Give “ending” or “leads-to”, but not both."
                report.add_error((*scene_path, "ending"), message)
            self._check_creatures(scene, (*scene_path, "creatures"))
            self._check_challenges(scene.challenges, (*scene_path, "challenges"))
            self._check_pages(scene, scene_path, page_names)
            if scene.map and scene.map.rows:
                self._check_map(scene, scene.map, (*scene_path, "map"), len(adventure.characters))

    def _check_creatures(self, scene: SceneSpec, path: KeyPath) -> None:
        report = self.report
        if (total_count := sum(group.count for group in scene.creatures)) > MAX_ITEMS_PER_SCENE:
            message = f"A scene holds {MAX_ITEMS_PER_SCENE} creatures at most, not {total_count:,}."
            report.add_error(path, message)
        counts_by_marker = Counter[str]()
        for index, group in enumerate(scene.creatures):
            name_path, marker_path = (*path, index, "creature"), (*path, index, "at")
            if group.creature:
                report.resolve_name(name_path, "creature", group.creature, self.creature_names)
            if len(group.squares) > group.count:
                message = f"There are {len(group.squares)} squares, and “count” is {group.count}."
                report.add_error((*path, index, "squares"), message)
            self._check_squares(scene, group.squares, (*path, index, "squares"))
            if (marker := group.at) is None:
                continue
            counts_by_marker[marker] += group.count
            if scene.map is None:
                report.add_error(marker_path, "“at” needs a map, and this scene has none.")
            elif marker not in scene.map.rows:
                report.add_error(marker_path, _format_missing_marker(marker, scene.map))
            elif (square_count := scene.map.rows.count(marker)) < counts_by_marker[marker]:
                squares = counted(square_count, "square")
                message = (
                    f"The map has {squares} marked “{marker}”, for {counts_by_marker[marker]}."
                )
                report.add_error(marker_path, message)

    def _check_squares(
        self, scene: SceneSpec, squares: Iterable[tuple[int, int]], path: KeyPath
    ) -> None:
        width, height = scene.map.size if scene.map else (0, 0)
        for x, y in squares:
            if not (0 <= x < width and 0 <= y < height):
                size = (
                    f"is {width} by {height} squares, counted from 0" if scene.map else "is missing"
                )
                self.report.add_error(path, f"The square {x},{y} is not on the map, which {size}.")

    def _check_pages(self, scene: SceneSpec, path: KeyPath, page_names: NamePositions) -> None:
        for index, handout in enumerate(scene.handouts):
            if handout.is_reference and handout.name not in page_names and not self.report.is_full:
                message = format_unknown_name("page", handout.name, page_names)
                self.report.add_error(
                    (*path, "handouts", index), f"{message} A new handout needs “text”."
                )
        for index, pin in enumerate(scene.pins):
            self.report.resolve_name((*path, "pins", index, "page"), "page", pin.page, page_names)

    def _check_challenges(self, challenges: tuple[Any, ...], path: KeyPath) -> None:
        if self.challenge_class is None:
            if challenges:
                message = f"{self.game_title} has no challenges. Describe tests in the notes."
                self.report.add_error(path, message)
            return
        if (count := len(challenges)) > MAX_ITEMS_PER_SCENE:
            message = f"A scene holds {MAX_ITEMS_PER_SCENE} challenges at most, not {count:,}."
            self.report.add_error(path, message)
            return
        for index, challenge in enumerate(challenges):
            challenge_report = ValidationReport(challenge)
            challenge_report.validate_document(self.challenge_class)
            for diagnostic in challenge_report.diagnostics:
                self.report.add_nested((*path, index), diagnostic)

    def _check_map(
        self, scene: SceneSpec, ascii_map: MapSpec, path: KeyPath, party_size: int
    ) -> None:
        report = self.report
        for key, labels in (("labels", ascii_map.labels), ("secrets", ascii_map.secrets)):
            for marker in labels:
                if marker not in ascii_map.rows:
                    message = _format_missing_marker(marker, ascii_map)
                    report.add_error((*path, key, marker), message)
        creature_markers = (group.at for group in scene.creatures)
        defined_signs = {*SIGNS, *ascii_map.labels, *ascii_map.secrets, *creature_markers}
        defined_signs.update(mark for event in scene.events for mark in event.marks)
        defined_signs.update(ascii_map.legend)
        for sign in dict.fromkeys(ascii_map.rows.replace("\n", "")):
            if sign not in defined_signs:
                x, y = ascii_map.list_squares(sign)[0]
                name = f"“{sign}”" if sign.isprintable() else f"The character U+{ord(sign):04X}"
                hint = (
                    "Give it a label, or put creatures “at” it."
                    if sign.isalnum()
                    else f"Use letters, digits and the signs {' '.join(SIGNS)}"
                )
                message = f"{name} in row {y + 1}, column {x + 1} of the map means nothing."
                report.add_error((*path, "rows"), f"{message} {hint}")
        # Fog is cleared outwards from a start square, so it requires at least one.
        required_count = (
            0 if "starts" in ascii_map.replace else max(party_size, bool(ascii_map.fog))
        )
        start_count = ascii_map.rows.count(START) + len(ascii_map.starts)
        if start_count < required_count:
            squares = counted(required_count, "square")
            message = f"Mark {squares} with {START} for the party, not {start_count}."
            report.add_error((*path, "rows"), message)


def _format_missing_marker(marker: str, ascii_map: AsciiMap) -> str:
    markers = ", ".join(sorted(filter(str.isalnum, set(ascii_map.rows)))) or "none"
    return f"No square of the map is marked “{marker}”. Its marks are: {markers}."
