"""A Hypothesis strategy for pairs of views to diff."""

from dataclasses import dataclass

from hypothesis import strategies as st


@dataclass
class Node:
    name: str
    value: object


_NAMES = st.sampled_from(["", "a", "b", "c", "0", "ranges", "constructor", "__proto__"])
_VALUES = st.recursive(
    st.none() | st.integers(2, 4) | st.booleans() | _NAMES,
    lambda children: st.builds(Node, _NAMES, children)
    | st.lists(children, max_size=5).map(tuple)
    | st.lists(st.builds(Node, _NAMES, children), max_size=5)
    | st.dictionaries(_NAMES, children, max_size=4),
    max_leaves=12,
)
_SECTION_STRATEGIES = (
    _VALUES,
    st.lists(_NAMES | _VALUES, min_size=1, max_size=8),
    st.lists(st.builds(Node, _NAMES, _VALUES), min_size=1, max_size=8),
    st.dictionaries(_NAMES, _VALUES).map(
        lambda entries: dict.fromkeys("defghijklmnopqrst") | entries
    ),
)
VIEW_PAIRS = st.sampled_from(_SECTION_STRATEGIES).flatmap(
    lambda sections: st.tuples(*[st.builds(Node, _NAMES, sections)] * 2)
)
"""Two views whose sections have the same kind of container."""
