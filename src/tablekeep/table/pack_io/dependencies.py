"""Finds the homebrew that an exported document needs."""

import re
from collections.abc import Iterator
from typing import Any

from tablekeep.files.characters import iterate_strings
from tablekeep.files.model_keys import describe_keys
from tablekeep.rules.context import RulesContext
from tablekeep.rules.validation.models import NamedModel
from tablekeep.rules.words import normalize_name
from tablekeep.table.pack_io.item_references import normalize_item_name

_UNREFERENCED_KINDS = ("adventures", "ideas", "reference")
_KINDS_NAMED_IN_PROSE = ("skills", "tables")
"""A check or a draw that is written in a text names these."""
_Key = tuple[str, str]


def find_needed_homebrew(
    context: RulesContext[Any], document: object
) -> dict[str, list[NamedModel]]:
    """Return, by kind, the homebrew items that `document` names, directly or through others."""
    if not context.homebrew:
        return {}
    items: dict[_Key, NamedModel] = {
        (kind, item.name): item
        for kind, catalogue in context.content.catalogues.items()
        if kind not in _UNREFERENCED_KINDS
        for item in catalogue.values()
    }
    homebrew_keys = {
        (kind, name)
        for kind, name in items
        if any(name in pack.catalogues[kind] for pack in context.homebrew)
    }
    unreached, queue = dict(items), [document]
    while queue:
        texts = set(iterate_strings(queue))
        names = {*map(normalize_name, texts), *map(normalize_item_name, texts)}
        prose = "\n".join(texts)
        reached = [
            key
            for key in unreached
            if normalize_name(key[1]) in names
            or (
                key in homebrew_keys
                and key[0] in _KINDS_NAMED_IN_PROSE
                and _is_named_in(prose, key[1])
            )
        ]
        reached += [
            key for named_key in reached for key in _find_by_attribute(items[named_key], unreached)
        ]
        queue = [unreached.pop(key).as_document for key in dict.fromkeys(reached)]
    needed: dict[str, list[NamedModel]] = {}
    for key, item in items.items():
        if key in homebrew_keys and key not in unreached:
            needed.setdefault(key[0], []).append(item)
    return needed


def _is_named_in(prose: str, name: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(name)}(?!\w)", prose, re.IGNORECASE) is not None


def _find_by_attribute(item: NamedModel, candidates: dict[_Key, NamedModel]) -> Iterator[_Key]:
    """Yield what `item` refers to by another key than the name, as a bow does to its arrows."""
    for key in describe_keys(type(item)).values():
        kind, _, attribute = key.hints.choices_from.partition(".")
        if attribute and (value := item.as_document.get(key.name)):
            yield from (
                candidate_key
                for candidate_key, candidate in candidates.items()
                if candidate_key[0] == kind
                and normalize_name(getattr(candidate, attribute)) == normalize_name(value)
            )
