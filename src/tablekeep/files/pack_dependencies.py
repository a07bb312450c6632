"""Finds the items that a change of content can make invalid, so that only those are checked."""

from collections.abc import Sequence, Set
from typing import Any, NamedTuple

from pydantic import BaseModel

from tablekeep.rules.content import Pack
from tablekeep.rules.validation.models import NamedModel
from tablekeep.rules.weak_cache import cache_weakly
from tablekeep.rules.words import normalize_name

MAX_TERMS = 500
"""Each term costs a search of every item, so beyond this many a full check is quicker."""


class ChangedTerms(NamedTuple):
    """Normalised names. An item that a change makes invalid mentions one of them."""

    replaced: Set[str]
    """Those that find another item than before, or none."""
    added: Set[str]
    """Those that found no item. Only characters and adventures can have used one, as free text."""


def find_changed_terms(old: Pack, new: Pack, packs: Sequence[Pack]) -> ChangedTerms | None:
    """Return the terms that differ from `old` to `new`, or None if any item may now be invalid.

    `old` and `new` are merged content, and `packs` are all that `new` was merged from.
    """
    replaced: set[str] = set()
    added: set[str] = set()
    for kind, old_items in old.catalogues.items():
        is_used_by_name = kind in Pack.model_fields or kind in new.kinds_used_by_name
        if (new_items := new.catalogues[kind]) is old_items:
            continue
        if not is_used_by_name and list(old_items.values()) != list(new_items.values()):
            return None
        for item in old_items.list_replaced_items(new_items):
            replaced.update(map(normalize_name, item.referenced_names))
        for item in new_items.list_replaced_items(old_items):
            # A catalogue can find a name that it does not list, such as "Sword +1".
            (replaced if item.name in old_items else added).add(normalize_name(item.name))
    # An item that mentions a changed one, as a weapon does its skill, may itself be named.
    pending_terms = list(replaced)
    while pending_terms and len(replaced) + len(added) <= MAX_TERMS:
        term = pending_terms.pop()
        indirect_terms = {
            normalize_name(item.name)
            for pack in packs
            for kind in pack.rule_catalogues
            for item in _list_mentioning_items(pack, kind, term)
        }
        pending_terms += indirect_terms - replaced
        replaced |= indirect_terms
    return ChangedTerms(replaced, added) if len(replaced) + len(added) <= MAX_TERMS else None


def select_mentioning_items(pack: Pack, changed: ChangedTerms) -> Pack:
    """Return a copy of `pack` with only the items that are named by, or mention, a changed term."""
    selected = {}
    for kind, catalogue in pack.catalogues.items():
        terms = sorted(
            changed.replaced | changed.added if kind in Pack.model_fields else changed.replaced
        )
        items = [catalogue[term] for term in terms if term in catalogue]
        items += (item for term in terms for item in _list_mentioning_items(pack, kind, term))
        selected[kind] = type(catalogue)(items)
    return pack.model_copy(update=selected)


def _list_mentioning_items(pack: Pack, kind: str, term: str) -> list[NamedModel]:
    return [item for text, item in _index_texts(pack, kind) if term in text]


@cache_weakly
def _index_texts(pack: Pack, kind: str) -> list[tuple[str, NamedModel]]:
    """Return each item of `kind` after its normalised strings, including keys but not its name."""
    index = []
    for item in pack.catalogues[kind].values():
        texts, nodes = [], _list_given_values(item, "name")
        for node in nodes:  # The list grows as collections are expanded.
            if isinstance(node, str):
                texts.append(normalize_name(node))
            elif isinstance(node, dict):
                nodes += (*node, *node.values())
            elif isinstance(node, list | tuple):
                nodes += node
            elif hasattr(node, "model_fields_set"):
                nodes += _list_given_values(node)
        index.append((" ".join(texts), item))
    return index


def _list_given_values(model: BaseModel, omitted_field: str = "") -> list[Any]:
    values = vars(model) | extra if (extra := model.model_extra) else vars(model)
    return [values[name] for name in model.model_fields_set if name != omitted_field]
