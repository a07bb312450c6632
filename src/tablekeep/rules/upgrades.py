"""The interface through which the lab lists a character's possible upgrades."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, Literal

from tablekeep.rules.content import P
from tablekeep.rules.context import RulesContext
from tablekeep.rules.state import C

CurrencyKind = Literal["points", "money"]


@dataclass(frozen=True, slots=True)
class Currency:
    """Display text for one kind of cost, and the default budget for advice.

    In the two templates, `{}` is replaced by the amount.
    """

    label: str
    singular_template: str
    plural_template: str
    default_budget: int

    def format_amount(self, amount: int) -> str:
        template = self.singular_template if amount == 1 else self.plural_template
        return template.format(f"{amount:,}")


@dataclass(frozen=True)
class Upgrade(Generic[C]):
    """One legal purchase. At most one upgrade of each `exclusive_group` can be bought.

    A group priced in points holds the levels of one stat, such as a skill, each priced from the
    current level. A group priced in money is an item category, such as "Weapons", and includes
    the item that is `in_use`. Items already owned cost 0. `new_item` is the pack's entry for an
    item that is not yet owned, for `Upgrades.list_equivalence_keys`.
    """

    currency_kind: CurrencyKind
    exclusive_group: str
    label: str
    cost: int
    apply: Callable[[C], C]
    _: KW_ONLY
    detail: str = ""
    in_use: bool = False
    new_item: Any = None


class Upgrades(ABC, Generic[C, P]):
    """A game's source of upgrades, which the lab ranks by their effect on win probability."""

    currencies: Mapping[CurrencyKind, Currency]

    def list_assumptions(self, character: C, context: RulesContext[P]) -> Iterable[str]:
        """Return sentences on how the upgrades of `character` are priced, where it is not plain."""
        return ()

    def list_equivalence_keys(
        self, items: Sequence[Any], fighters: Sequence[C], context: RulesContext[P]
    ) -> Iterable[Hashable]:
        """Return a key for each of `items`, which are values of `Upgrade.new_item`.

        Items of one group with equal keys do the same in any fight among `fighters`, the first of
        whom buys them. The lab evaluates only one of them.
        """
        return range(len(items))

    @abstractmethod
    def list_upgrades(
        self, character: C, context: RulesContext[P], *, missiles: bool
    ) -> Iterable[Upgrade[C]]:
        """List every upgrade that could affect a fight, whatever its cost.

        If `missiles` is false, the fight is melee only.
        """


AnyUpgrade = Upgrade[Any]
