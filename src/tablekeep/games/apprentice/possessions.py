"""Apprentice's `Inventory`: named possessions that affect no roll, and no money."""

from collections.abc import Mapping
from dataclasses import replace

from tablekeep.games.apprentice.pack_schema import ApprenticePack
from tablekeep.games.apprentice.state import (
    ApprenticeCharacter,
    ApprenticeContext,
    ApprenticePlay,
    ApprenticeState,
)
from tablekeep.rules.inventory import Inventory, ItemStack, merge_stacks
from tablekeep.rules.state import adjust_count


class ApprenticeInventory(Inventory[ApprenticeCharacter, ApprenticeState, ApprenticePack]):
    def count_items(self, character: ApprenticeCharacter) -> Mapping[str, int]:
        return character.possessions

    def add_stack(
        self, state: ApprenticeState, context: ApprenticeContext, owner_id: str, stack: ItemStack
    ) -> ApprenticeState:
        owner = state[owner_id]
        stacks = merge_stacks([*(ItemStack(*item) for item in owner.possessions.items()), stack])
        possessions = {merged.name: merged.count for merged in stacks}
        return state.replace_characters(replace(owner, possessions=possessions))

    def remove_stack(
        self, play: ApprenticePlay, state: ApprenticeState, owner_id: str, name: str, count: int
    ) -> tuple[ApprenticeState, ItemStack]:
        owner = state[owner_id]
        owner = replace(owner, possessions=adjust_count(owner.possessions, name, -count))
        return state.replace_characters(owner), ItemStack(name, count)
