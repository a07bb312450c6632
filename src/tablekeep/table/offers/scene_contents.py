"""Offers that edit a scene's picture, handouts, checks, challenges and exits."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import ValidationError

from tablekeep.files.event_checks import parse_whole_check
from tablekeep.rules.adventure.schema import MAX_ITEMS_PER_SCENE
from tablekeep.rules.challenge_model import AnyChallengeModel
from tablekeep.rules.context import GM
from tablekeep.rules.fields import Field, InvalidChoiceError, Option
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.words import find_name, make_unique_id
from tablekeep.table.journal.editing import add_page
from tablekeep.table.model.adventures import SceneCheck
from tablekeep.table.model.event_references import replace_reference
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World
from tablekeep.table.offers import scene_transitions
from tablekeep.table.offers.scenes import make_scene_edit_offer
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.visibility.image_access import get_permitted_image

_HANDOUT_FIELDS = (
    Field("text", "title", "Title", "", required=True),
    Field("prose", "text", "Text", ""),
    Field("picture", "picture", "Picture", ""),
)


def list_content_offers(seat_context: SeatContext, scene: Scene) -> Iterator[TableOffer]:
    def set_picture(scene: Scene, picture: str) -> Scene:
        return replace(scene, picture=picture and get_permitted_image(seat_context, picture).id)

    yield make_scene_edit_offer(
        scene,
        "scene-picture",
        "Set the picture",
        set_picture,
        Field("picture", "picture", "Picture", scene.picture, help="Shown if there is no map."),
        undo_summary="The scene changes.",
    )
    yield from _list_handout_offers(seat_context, scene)
    yield from _list_check_offers(seat_context, scene)
    yield from _list_challenge_offers(seat_context, scene)
    yield _make_exits_offer(seat_context.world, scene)


def list_challenge_ids(scene: Scene) -> list[str]:
    """Return an id for each of the scene's challenges, which are stored without one."""
    challenge_ids: list[str] = []
    for challenge in scene.challenges:
        challenge_ids.append(make_unique_id(challenge["name"], challenge_ids))
    return challenge_ids


def _make_offer(offer_id: str, label: str, run: Callable[..., World], *fields: Field) -> TableOffer:
    return TableOffer(offer_id, label, run, fields=fields, hide_button=True)


def _replace_scene(scene: Scene, play: TablePlay, world: World) -> World:
    return world.replace_scene(scene)


def _check_item_count(count: int, plural_noun: str) -> None:
    if count > MAX_ITEMS_PER_SCENE:
        raise InvalidChoiceError(
            f"The scene would have {count} {plural_noun}; the limit is {MAX_ITEMS_PER_SCENE}."
        )


def _list_handout_offers(seat_context: SeatContext, scene: Scene) -> Iterator[TableOffer]:
    def link_page(play: TablePlay, world: World, page: str) -> World:
        _check_item_count(len(scene.handouts) + 1, "handouts")
        return world.replace_scene(replace(scene, handouts=(*scene.handouts, page)))

    def add_handout(play: TablePlay, world: World, title: str, text: str, picture: str) -> World:
        picture = picture and get_permitted_image(seat_context, picture).id
        adventure = world.find_adventure(scene.adventure_id)
        folder = adventure.name if adventure else ""
        world, page = add_page(world, title, text, picture=picture, folder=folder)
        return link_page(play, world, page.id)

    yield _make_offer(f"add-handout:{scene.id}", "New handout", add_handout, *_HANDOUT_FIELDS)
    if options := tuple(
        Option(page.id, page.title)
        for page in seat_context.world.pages
        if page.author == GM.seat and page.id not in scene.handouts
    ):
        page_field = Field("choice", "page", "Page", options[-1].value, options=options)
        yield _make_offer(f"link-handout:{scene.id}", "Add from the journal", link_page, page_field)
    for page_id in scene.handouts:
        unlinked = replace(scene, handouts=tuple(i for i in scene.handouts if i != page_id))
        run = partial(_replace_scene, unlinked)
        yield _make_offer(f"unlink-handout:{scene.id}:{page_id}", "Remove", run)


def _list_check_offers(seat_context: SeatContext, scene: Scene) -> Iterator[TableOffer]:
    game = seat_context.game
    if not game.check_example:
        return
    fields = (
        Field("text", "text", "Check", "", required=True, help=f"Such as: {game.check_example}."),
        Field("text", "reason", "What for", "", help="Players read this when you ask."),
        Field("prose", "notes", "Success and failure", "", help="Only you ever see this."),
    )

    def save_check(
        check_id: str, play: TablePlay, world: World, text: str, reason: str, notes: str
    ) -> World:
        written = parse_whole_check(game, seat_context.context, text)
        checks = {check.id: check for check in scene.checks}
        check_id = check_id or make_unique_id(written.label, checks)
        checks[check_id] = SceneCheck(check_id, written.label, reason, notes)
        _check_item_count(len(checks), "checks")
        return world.replace_scene(replace(scene, checks=tuple(checks.values())))

    yield _make_offer(f"add-check:{scene.id}", "Add a check", partial(save_check, ""), *fields)
    for check in scene.checks:
        subject = f"{scene.id}:{check.id}"
        filled = (replace(field, default=getattr(check, field.name)) for field in fields)
        run = partial(save_check, check.id)
        yield _make_offer(f"edit-check:{subject}", "Edit the check", run, *filled)
        remaining = replace(scene, checks=tuple(c for c in scene.checks if c is not check))
        yield _make_offer(f"delete-check:{subject}", "Remove", partial(_replace_scene, remaining))


@cache_by_identity
def _get_max_difficulty(model: AnyChallengeModel) -> int:
    schema = model.spec_class.model_json_schema()["properties"]["difficulty"]
    return int(schema.get("maximum", 9999))


def _list_challenge_offers(seat_context: SeatContext, scene: Scene) -> Iterator[TableOffer]:
    if (model := seat_context.game.trials) is None:
        return
    max_difficulty = _get_max_difficulty(model)
    fields = (
        Field("text", "name", "What must be done", "", required=True),
        Field(
            "number", "difficulty", "Difficulty", min(4, max_difficulty), low=1, high=max_difficulty
        ),
        *(
            Field("choice", "attribute", "Attribute", first.value, options=model.attributes)
            for first in model.attributes[:1]
        ),
        Field("prose", "description", "To read aloud", ""),
    )

    def save_challenge(index: int, play: TablePlay, world: World, /, **values: Any) -> World:
        """Without `values`, delete the challenge at `index`."""
        before, after = scene.challenges[:index], scene.challenges[index + 1 :]
        saved = []
        if values:
            if find_name(values["name"], (other["name"] for other in (*before, *after))):
                raise InvalidChoiceError(f"This scene has a challenge “{values['name']}” already.")
            old_values = scene.challenges[index] if index < len(scene.challenges) else {}
            try:
                spec = model.spec_class.model_validate({**old_values, **values})
            except ValidationError as error:
                problem = error.errors()[0]
                raise InvalidChoiceError(f"{problem['loc'][0]}: {problem['msg']}.") from None
            saved.append(spec.model_dump(mode="json"))
        edited = replace(scene, challenges=(*before, *saved, *after))
        if index < len(scene.challenges):
            old_name, new_name = scene.challenges[index]["name"], saved[0]["name"] if saved else ""
            edited = replace_reference(edited, "challenge", old_name, new_name)
        _check_item_count(len(edited.challenges), "challenges")
        return scene_transitions.update_challenges(seat_context, play, world, edited)

    run = partial(save_challenge, len(scene.challenges))
    yield _make_offer(f"add-challenge:{scene.id}", "Add a challenge", run, *fields)
    for index, challenge_id in enumerate(list_challenge_ids(scene)):
        subject, run = f"{scene.id}:{challenge_id}", partial(save_challenge, index)
        filled = (
            replace(f, default=scene.challenges[index].get(f.name, f.default)) for f in fields
        )
        yield _make_offer(f"edit-challenge:{subject}", "Edit the challenge", run, *filled)
        yield _make_offer(f"delete-challenge:{subject}", "Remove", run)


def _make_exits_offer(world: World, scene: Scene) -> TableOffer:
    options = tuple(
        Option(other.id, other.name)
        for other in world.scenes
        if (other.adventure_id in (scene.adventure_id, "") or other.id in scene.exits)
        and other is not scene
    )
    help_text = "With none ticked, the next scene follows." if scene.adventure_id else ""
    fields = [Field("many", "exits", "Leads to", scene.exits, options=options, help=help_text)]
    if scene.adventure_id:
        label = "With none ticked, the adventure ends here"
        fields.append(Field("toggle", "is_ending", label, scene.is_ending))

    def set_exits(scene: Scene, exits: tuple[str, ...], is_ending: bool = False) -> Scene:
        return replace(scene, exits=exits, is_ending=is_ending and not exits)

    return make_scene_edit_offer(
        scene, "set-exits", "Set the exits", set_exits, *fields, undo_summary=""
    )
