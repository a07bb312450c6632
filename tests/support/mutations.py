"""Seeded mutations of documents, text and bytes."""

import copy
import re

EDGE_CASE_STRINGS = [
    *("0", "1", "2", "5", "-1", "-20", "20", "99", "999", "1000", "1e9", "9" * 5000, "1.5", "nan"),
    *("inf", "yes", "", " ", "\x00", "²", "{who}", "a/b", "x" * 300, "nothing", "d6!", "1d0"),
    *("100d4", "1000d1000", "1d6-9", "1/0", "1d6/0", "4dF", "1d6>3", "10d10kh3", "20d6!"),
]
_TEXT_FRAGMENTS = [
    *"#@+&$^~.:,;()[]<>|*_`!=-−–×x%'’\"\\/ \t\n\r\xa0\x1c\u2028\ufeff²٣ſıİßé🗝019",
    *(":::", ":::secret", "[[", "]]", "](picture:", " #2", " x3", "99999", "200", "1e-300", "\n\n"),
]


def iterate_collections(node):
    if isinstance(node, dict | list):
        yield node
        for child in node.values() if isinstance(node, dict) else node:
            yield from iterate_collections(child)


def mutate_text(text, rng):
    """Return `text` with a fragment inserted, or a number or a span changed."""
    start = rng.randint(0, len(text))
    end = min(len(text), start + rng.choice([0, 1, 1, 4]))
    if rng.random() < 0.3 and (numbers := list(re.finditer(r"\d+", text))):
        start, end = rng.choice(numbers).span()
        return text[:start] + rng.choice(["0", "1", "-1", "7", "200", "0.5", "9" * 9]) + text[end:]
    span = text[start:end]
    return text[:start] + rng.choice([*_TEXT_FRAGMENTS, "", span * 2, span.swapcase()]) + text[end:]


def mutate_bytes(data, rng):
    """Return `data` truncated, or with up to four bytes overwritten or deleted."""
    start, length = rng.randrange(len(data)), rng.randint(1, 4)
    if rng.random() < 0.1:
        return data[:start]
    replacement = rng.choice([rng.randbytes(length), b"\xff" * length, bytes(length), b""])
    return data[:start] + replacement + data[start + length :]


def mutate_document(document, rng):
    """Return a copy in which one value is edited, deleted, repeated or copied from elsewhere."""
    document = copy.deepcopy(document)
    locations = [
        (parent, key)
        for parent in iterate_collections(document)
        for key in (parent if isinstance(parent, dict) else range(len(parent)))
    ]
    parent, key = rng.choice(locations)
    other_parent, other_key = rng.choice(locations)
    value, other_value = parent[key], copy.deepcopy(other_parent[other_key])
    match rng.choice(["delete", "edit", "edit", "edge", "swap", "graft", "repeat"]):
        case "delete":
            del parent[key]
        case "edit" if not isinstance(value, dict | list):
            parent[key] = mutate_text(str(value), rng)
        case "edge":
            parent[key] = rng.choice([*EDGE_CASE_STRINGS, None, [], {}, [None], [[value]]])
        case "repeat" if isinstance(parent, list):
            parent.append(copy.deepcopy(value))
        case "graft" if isinstance(other_key, str):
            siblings = [p for p, _ in locations if isinstance(p, dict) and p.keys() & other_parent]
            rng.choice(siblings)[other_key] = other_value
        case _:
            parent[key] = other_value
    return document
