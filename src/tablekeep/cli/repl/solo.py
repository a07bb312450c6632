"""Seats the terminal's user as a player, with the table as the GM."""

from tablekeep.table import Table, solo_setup


def begin_solo_play(table: Table) -> None:
    """An empty table gets the ready-made party of its first adventure.

    If no party member has a player, the first becomes the host's, and the rest their companions.
    """
    solo_setup.switch_host_seat(table, True)
    if not (table.state.party or table.history.world.adventure_id):
        adventures = solo_setup.list_adventures(table.vantage().context.content)
        solo_setup.gather_party(table, adventures[0].name if adventures else "")
    member_ids = [member.id for member in table.state.party]
    if member_ids and not any(map(table.vantage().get_player_seats, member_ids)):
        table.take("give", member_ids[0], to=table.seats.host_seat_id)
