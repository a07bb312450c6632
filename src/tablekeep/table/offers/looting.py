"""Offers that move items and money between characters and containers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tablekeep.rules.adventure.treasure import MAX_PRICE, MAX_STACK_COUNT
from tablekeep.rules.fields import Field, InvalidChoiceError
from tablekeep.rules.giving import COUNT_FIELD, make_item_field
from tablekeep.rules.inventory import AnyInventory, ItemStack, draw_dud_count
from tablekeep.rules.state import PARTY, Character
from tablekeep.rules.wallet import split_amount
from tablekeep.rules.words import counted, format_list
from tablekeep.table.model.fog import is_fogged
from tablekeep.table.model.treasure import STASH_ID, Container, Contents
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.treasure.containers import (
    add_contents,
    describe_contents,
    get_inventory,
    insert_container,
    list_containers,
    store_container,
)

_DROPPED_NAME = "Dropped items"
_LOOT_NAME = "Loot"
_COUNT_FIELD = replace(COUNT_FIELD, high=MAX_STACK_COUNT)


@dataclass(frozen=True)
class ContainerAccess:
    """`actor` at `container`, which the party knows of, in the world of `seat_context`."""

    seat_context: SeatContext
    container: Container
    actor: Character

    @property
    def inventory(self) -> AnyInventory:
        return get_inventory(self.seat_context)

    def list_offers(self) -> Iterator[TableOffer]:
        container, contents, wallet = self.container, self.container.contents, self.inventory.wallet
        refusal = self._get_refusal()

        def make_offer(
            kind: str, label: str, run: Callable[..., World], *fields: Field
        ) -> TableOffer:
            offer_id = f"{kind}:{container.id}"
            return TableOffer(
                offer_id, label, run, fields=fields, group=container.name, refusal=refusal
            )

        if contents.items:
            item_field = make_item_field(stack.name for stack in contents.items)
            yield make_offer("take", "Take", self._take_item, item_field, _COUNT_FIELD)
        if not contents.is_empty:
            yield make_offer("take-all", "Take all", partial(self._take_contents, contents))
        if not (contents.is_empty or container.id == STASH_ID):
            yield make_offer("stash-all", "All to the stash", self._move_to_stash)
        if contents.money:
            amount_field = Field(
                "number", "amount", "How much", contents.money, low=1, high=contents.money
            )
            yield make_offer("take-money", "Take money", self._take_money, amount_field)
        if contents.money and self._list_sharers():
            yield make_offer("split-money", "Split money", self._split_money)
        if item_counts := self.inventory.count_items(self.actor):
            yield make_offer(
                "put", "Put in an item", self._put_item, make_item_field(item_counts), _COUNT_FIELD
            )
        if wallet and wallet.get_balance(self.actor):
            amount_field = Field("number", "amount", "How much", 1, low=1, high=MAX_PRICE)
            yield make_offer("put-money", "Put in money", self._put_money, amount_field)

    def _put_item(self, play: TablePlay, world: World, item: str, count: int) -> World:
        state, stack = self.inventory.take_stack(play, world.state, self.actor.id, item, count)
        play.tell(f"{self.actor.name} puts {stack} in {self._name}.", about=[self.actor])
        contents = add_contents(self.container.contents, [stack])
        return self._store_contents(replace(world, state=state), contents)

    @property
    def _name(self) -> str:
        return "the party stash" if self.container.id == STASH_ID else f"“{self.container.name}”"

    def _get_refusal(self) -> str:
        if not self.seat_context.state.is_fighting(self.actor.id):
            return ""
        board, square = self.seat_context.board, self.container.square
        if square and self.actor.id in board.squares:
            covered_squares = board.list_covered_squares(self.actor.id)
            is_adjacent = any(own.get_distance(square) <= 1 for own in covered_squares)
            return "" if is_adjacent else f"In a fight, {self.actor.name} must be next to it."
        return (
            "That has to wait until the fight is over." if not self.container.is_temporary else ""
        )

    def _list_sharers(self) -> list[Character]:
        return [c for c in self.seat_context.state.party if not self.inventory.is_dead(c)]

    def _store_contents(self, world: World, contents: Contents) -> World:
        prepared = self.container.prepared or self.container.contents
        container = replace(self.container, contents=contents, prepared=prepared)
        return store_container(world, world.scene, container)

    def _record_loot(self, play: TablePlay, text: str) -> None:
        if self.container.id != STASH_ID and self.container.name != _DROPPED_NAME:
            play.record_event("loot", text, about=[self.actor])

    def _take_item(self, play: TablePlay, world: World, item: str, count: int) -> World:
        stack = next(stack for stack in self.container.contents.items if stack.name == item)
        if count > stack.count:
            raise InvalidChoiceError(
                f"The count is {count}, but {self._name} has only {stack.count} of {item}."
            )
        dud_count = draw_dud_count(play.dice, stack.count, stack.dud_count, count)
        taken = Contents((replace(stack, count=count, dud_count=dud_count),))
        return self._take_contents(taken, play, world)

    def _take_money(self, play: TablePlay, world: World, amount: int) -> World:
        deposited_money = min(amount, self.container.contents.deposited_money)
        return self._take_contents(Contents((), amount, deposited_money), play, world)

    def _take_contents(self, taken: Contents, play: TablePlay, world: World) -> World:
        text, state = describe_contents(self.inventory, taken), world.state
        play.tell(f"{self.actor.name} takes {text} from {self._name}.", about=[self.actor])
        self._record_loot(play, f"{self.actor.name} took {text} from {self._name}.")
        for stack in taken.items:
            state = self.inventory.add_stack(state, play.context, self.actor.id, stack)
        actor = self._pay_out(play, state[self.actor.id], taken.money, taken.deposited_money)
        world = replace(world, state=state.replace_characters(actor))
        return self._store_contents(world, _subtract_contents(self.container.contents, taken))

    def _pay_out(self, play: TablePlay, payee: Character, amount: int, deposited: int) -> Character:
        if self.inventory.wallet is None or not amount:
            return payee
        payee = self.inventory.wallet.add_money(payee, deposited)
        paid: Character = self.inventory.receive_income(play, payee, amount - deposited)
        return paid

    def _split_money(self, play: TablePlay, world: World) -> World:
        contents, sharers, wallet = (
            self.container.contents,
            self._list_sharers(),
            self.inventory.wallet,
        )
        assert wallet is not None
        shares = split_amount(contents.money, [sharer.id for sharer in sharers])
        deposits = split_amount(contents.deposited_money, list(shares))
        total = wallet.format_price(contents.money)
        parts = format_list(f"{wallet.format_price(shares[c.id])} to {c.name}" for c in sharers)
        play.tell(f"{total} from {self._name} is split: {parts}.", tone="good")
        self._record_loot(play, f"The party split {total}.")
        paid = (self._pay_out(play, c, shares[c.id], deposits[c.id]) for c in sharers)
        world = replace(world, state=world.state.replace_characters(*paid))
        return self._store_contents(world, Contents(contents.items))

    def _move_to_stash(self, play: TablePlay, world: World) -> World:
        moved, stash = self.container.contents, world.stash
        text = describe_contents(self.inventory, moved)
        play.tell(f"{self.actor.name} moves {text} to the party stash.", about=[self.actor])
        self._record_loot(play, f"The party stashed {text}.")
        contents = add_contents(stash.contents, moved.items, moved.money)
        contents = replace(
            contents, deposited_money=contents.deposited_money + moved.deposited_money
        )
        return self._store_contents(
            replace(world, stash=replace(stash, contents=contents)), Contents()
        )

    def _put_money(self, play: TablePlay, world: World, amount: int) -> World:
        wallet = self.inventory.wallet
        assert wallet is not None
        payer = wallet.pay_price(play, self.actor, amount)
        play.tell(
            f"{payer.name} puts {wallet.format_price(amount)} in {self._name}.", about=[payer]
        )
        contents = add_contents(self.container.contents, (), amount)
        contents = replace(contents, deposited_money=contents.deposited_money + amount)
        return self._store_contents(
            replace(world, state=world.state.replace_characters(payer)), contents
        )


def _subtract_contents(contents: Contents, taken: Contents) -> Contents:
    taken_stacks = {stack.name: stack for stack in taken.items}

    def subtract_stack(stack: ItemStack) -> ItemStack:
        removed = taken_stacks.get(stack.name, ItemStack(stack.name, 0))
        return replace(
            stack, count=stack.count - removed.count, dud_count=stack.dud_count - removed.dud_count
        )

    return Contents(
        tuple(stack for stack in map(subtract_stack, contents.items) if stack.count),
        contents.money - taken.money,
        contents.deposited_money - taken.deposited_money,
    )


def list_drop_offers(seat_context: SeatContext, actor: Character) -> Iterator[TableOffer]:
    if not actor.is_secret and (item_counts := get_inventory(seat_context).count_items(actor)):
        run = partial(_drop_item, seat_context, actor)
        yield TableOffer(
            "drop-item", "Drop", run, fields=(make_item_field(item_counts), _COUNT_FIELD)
        )


def _drop_item(
    seat_context: SeatContext,
    actor: Character,
    play: TablePlay,
    world: World,
    item: str,
    count: int,
) -> World:
    state, stack = get_inventory(seat_context).take_stack(play, world.state, actor.id, item, count)
    play.tell(f"{actor.name} drops {stack}.")
    return _add_to_pile(seat_context, replace(world, state=state), _DROPPED_NAME, actor, [stack])


def _add_to_pile(
    seat_context: SeatContext,
    world: World,
    name: str,
    former_owner: Character,
    stacks: Sequence[ItemStack],
    money: int = 0,
) -> World:
    """Add to the temporary pile `name` on the square of `former_owner`, creating it if need be."""
    scene = seat_context.scene
    square = scene.tokens.get(former_owner.id) if scene else None
    if scene and square and is_fogged(scene.fog, *square):
        square = None
    for pile in list_containers(world, world.scene):
        if pile.is_temporary and pile.is_found and (pile.name, pile.square) == (name, square):
            pile = replace(pile, contents=add_contents(pile.contents, stacks, money))
            return store_container(world, world.scene, pile)
    contents = add_contents(Contents(), stacks, money)
    pile = Container("", name, contents, square=square, is_found=True, is_temporary=True)
    return insert_container(world, world.scene, pile)


def list_fallen_loot_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    """Yield the GM's offer to make one pile of all that the fallen NPCs carry."""
    inventory, state = seat_context.game.inventory, seat_context.state
    if inventory is None or state.fight:
        return
    fallen = [
        character
        for character in state.characters
        if character.npc
        and inventory.is_lootable(character)
        and not (character.is_secret or character.side == PARTY)
        and character.id not in seat_context.world.players
        and (inventory.count_items(character) or inventory.get_lootable_money(character))
    ]
    if fallen:
        run, detail = (
            partial(_loot_fallen, seat_context, fallen),
            counted(len(fallen), "body", "bodies"),
        )
        yield TableOffer(
            "loot-fallen", "Loot the fallen", run, detail=detail, group="Between fights"
        )


def _loot_fallen(
    seat_context: SeatContext, fallen: Sequence[Character], play: TablePlay, world: World
) -> World:
    inventory, state = get_inventory(seat_context), world.state
    stacks, total_money = [], 0
    for character in fallen:
        for name, count in inventory.count_items(character).items():
            state, stack = inventory.take_stack(play, state, character.id, name, count)
            stacks.append(stack)
        if inventory.wallet and (money := inventory.get_lootable_money(character)):
            state = state.replace_characters(inventory.wallet.set_balance(state[character.id], 0))
            total_money += money
    text = describe_contents(inventory, add_contents(Contents(), stacks, total_money))
    play.tell(f"The fallen leave {text}.", tone="good")
    world = replace(world, state=state)
    return _add_to_pile(seat_context, world, _LOOT_NAME, fallen[0], stacks, total_money)
