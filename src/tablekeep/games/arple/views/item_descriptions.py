"""One-line descriptions of items and modifiers, for the shop, the builder and the reference."""

from collections.abc import Iterator, Mapping

from tablekeep.games.arple.content_models.items import (
    Ammunition,
    BodyArmour,
    Enchantable,
    Gear,
    Item,
    Shield,
    Weapon,
)
from tablekeep.games.arple.content_models.modifiers import MODIFIABLE_STATS
from tablekeep.games.arple.content_models.values import ATTRIBUTES
from tablekeep.games.arple.mechanics.inventory import ShopItem, format_money
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.games.arple.views.effect_descriptions import describe_effect
from tablekeep.rules.fields import Option
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.words import counted, format_signed

_STAT_LABELS = {"attack": "attack dice", "defence": "defence dice", "missile": "missile roll"} | {
    name: name.title() for name in ATTRIBUTES
}


_NO_CONTENT = ArplePack.model_construct()


def format_requirements(weapon: Weapon) -> str:
    throwing = f", Throwing {weapon.throwing}" if weapon.throwing else ""
    return f"{weapon.skill} {weapon.level}{throwing}"


def format_weapon_damage(weapon: Weapon) -> str:
    if weapon.shoots:
        return f"ammunition {format_signed(weapon.bonus)}" if weapon.bonus else "ammunition"
    return weapon.damage.replace("-", "−")


@cache_by_identity
def format_special_properties(item: Item) -> str:
    """Return the special properties of `item` separated by semicolons, and its `about` text."""
    notes = "; ".join(text for applies, text in _list_special_properties(item) if applies)
    return ". ".join(filter(None, (notes, item.about.rstrip("."))))


def _list_special_properties(item: Item) -> Iterator[tuple[object, str]]:
    if isinstance(item, Enchantable):
        yield item.magic, f"magical {format_signed(item.magic)}"
    for key in MODIFIABLE_STATS:
        if amount := getattr(item.modifiers, key):
            yield amount, f"{format_signed(amount)} {_STAT_LABELS.get(key, key)}"
    for skill, amount in item.modifiers.skills.items():
        yield amount, f"{format_signed(amount)} {'die' if abs(amount) == 1 else 'dice'} on {skill}"
    match item:
        case Gear():
            if effect := item.use_effect if item.effect else None:
                yield True, f"{'thrown: ' * item.is_thrown}{describe_effect(effect, _NO_CONTENT)}"
            yield item.light, f"lights {counted(item.light, 'square')} around"
            yield item.burn_minutes, f"burns for {counted(item.burn_minutes, 'minute')}"
            yield item.mount, "its rider moves 12 squares"
            turns = counted(item.poison_turns, "turn")
            penalty = f" at {format_signed(-item.poison_strength)}" if item.poison_strength else ""
            yield (
                item.poison,
                f"{item.poison} a turn for {turns}, unless a Strength test{penalty} is passed",
            )
        case Weapon():
            yield item.shoots, f"shoots {item.shoots}s up to {item.range} squares"
            yield item.thrown, f"thrown up to {item.range} squares"
            yield item.two_handed, "two-handed"
            yield item.ignores_armour, "ignores armour"
            yield item.paired_attack, f"{item.paired_attack} attack dice with one in each hand"
            yield item.mounted_attack, f"{item.mounted_attack} attack dice when mounted"
            yield item.doubles_unarmoured, "double damage against no armour"
        case BodyArmour():
            yield item.gaps, "missiles and daggers ignore it"
            yield item.attack, f"{format_signed(item.attack)} to attack dice"
            if item.spikes:
                price = format_money(item.spikes.cost)
                yield True, f"with spikes ({price} more), an unarmed hit does {item.spikes.damage}"
        case Ammunition():
            yield item.to_hit, f"{format_signed(item.to_hit)} to hit"
            yield item.ignores_armour, "ignores armour"
            yield item.doubles_armour, "armour counts double"
            yield item.burns, f"half the time sets what can burn alight, for {item.burns} a turn"
            yield item.barbs, f"lodges for −1 attack die, and does {item.barbs} coming out"
            yield item.stuns, f"stuns the target and all adjacent for {counted(item.stuns, 'turn')}"
            yield item.knocks_down, "knocks down or pins"
            yield item.shrieks, "shrieks as it flies"
            yield item.silent, "silent"
            yield item.holds_poison, "can hold poison"


@cache_by_identity
def describe_item(item: Item) -> str:
    parts = []
    match item:
        case Weapon():
            dice = "" if item.shoots else f"{item.attack} attack, {item.defence} defence, "
            parts = [
                f"needs {format_requirements(item)}",
                f"{dice}damage {format_weapon_damage(item)}",
            ]
        case BodyArmour():
            parts = [f"armour {item.rating}"]
        case Shield():
            parts = [f"armour {item.armour} or {counted(item.dice, 'defence die', 'defence dice')}"]
        case Ammunition():
            parts = [f"damage {item.damage}"]
    if isinstance(item, BodyArmour | Shield) and item.movement:
        parts.append(f"movement {format_signed(item.movement)}")
    parts += [text for applies, text in _list_special_properties(item) if applies]
    text = ". ".join(filter(None, ("; ".join(parts), item.about.rstrip("."))))
    return text and f"{text[0].upper()}{text[1:]}."


@cache_by_identity
def make_shop_option(shop_item: ShopItem) -> Option:
    return Option(
        shop_item.name,
        f"{shop_item.name} ({format_money(shop_item.cost)})",
        describe_item(shop_item.item),
    )


def get_modifier_label(key: str, content: ArplePack) -> str:
    """Return the display name of the value that the normalised `key` modifies."""
    return (
        _STAT_LABELS.get(key, key)
        if key in MODIFIABLE_STATS
        else f"{content.skills[key].name} dice"
    )


def format_modifiers(amounts: Mapping[str, int], content: ArplePack) -> str:
    return ", ".join(
        f"{format_signed(amount)} {get_modifier_label(key, content)}"
        for key, amount in amounts.items()
    )
