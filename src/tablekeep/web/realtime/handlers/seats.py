"""Requests that join, claim, approve and revoke seats, and that manage links."""

import secrets

import segno

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table import solo_setup
from tablekeep.table.seats import SCREEN, get_device_id
from tablekeep.web.hosting.addresses import PlayerUrl, build_link
from tablekeep.web.realtime import protocol
from tablekeep.web.realtime.connection import ClientConnection
from tablekeep.web.realtime.handlers.base import handle_request
from tablekeep.web.realtime.table_session import HandlerResult, SeatClaim, TableSession

MAX_SEAT_CLAIMS = 20
OUTDATED_LINK_MESSAGE = "This link is out of date. Ask the GM for the new one."
_CLAIM_CODES = {str(number) for number in range(100, 1000)}


@handle_request.register
def join_table(
    request: protocol.JoinTableRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    if session.table.seats.is_locked:
        raise InvalidChoiceError("The GM has locked the table to new players.")
    seat = session.table.seats.add(request.name, connection.key, connection.device_name)
    return _assign_seat(session, connection.key, seat.id)


@handle_request.register
def claim_seat(
    request: protocol.ClaimSeatRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    seat_id = request.seat_id
    if seat_id and seat_id not in (seat.id for seat in session.table.seats.active):
        raise InvalidChoiceError(f"There is no seat “{seat_id}”.")
    _withdraw_claim(session, connection.key)
    if seat_id:
        if len(session.seat_claims) >= MAX_SEAT_CLAIMS:
            raise InvalidChoiceError(
                f"The limit of {MAX_SEAT_CLAIMS} devices waiting for the GM is reached. "
                "Try again soon."
            )
        code = secrets.choice(sorted(_CLAIM_CODES - session.seat_claims.keys()))
        session.seat_claims[code] = SeatClaim(connection.key, seat_id, connection.device_name)
    return HandlerResult(None, changed=True)


@handle_request.register
def resolve_claim(
    request: protocol.ResolveClaimRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    if (claim := session.seat_claims.pop(request.code, None)) is None or not request.is_approved:
        return HandlerResult(None, changed=True)
    seats = session.table.seats
    old_device_ids = [device.id for device in seats.list_devices() if device.seat == claim.seat]
    seats.add_device(claim.seat, claim.key, claim.device_name)
    result = _assign_seat(session, claim.key, claim.seat)
    if not request.replaces_devices:
        return result
    # A device that uses the personal link is not among `old_device_ids`.
    seats.revoke_personal_key(claim.seat)
    return _revoke_devices(session, old_device_ids)


@handle_request.register
def list_devices(
    request: protocol.ListDevicesRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[list[protocol.DeviceView]]:
    online_ids = {get_device_id(other_connection.key) for other_connection in session.connections}
    devices = [
        protocol.DeviceView(
            device.id, device.seat, device.name, device.created_at, device.id in online_ids
        )
        for device in session.table.seats.list_devices()
    ]
    return HandlerResult(devices)


@handle_request.register
def revoke_device(
    request: protocol.RevokeDeviceRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    return _revoke_devices(session, [request.device_id])


@handle_request.register
def revoke_seat(
    request: protocol.RevokeSeatRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    session.table.seats.revoke_seat(request.seat_id)
    return _disconnect_seats(session, {request.seat_id: "The GM has taken this seat back."})


def _encode_qr_code(link: str) -> str:
    return segno.make(link, error="m").svg_data_uri(light="#fff", omitsize=True)


@handle_request.register
def get_links(
    request: protocol.GetLinksRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[protocol.InvitationLinks]:
    seats, address, links = session.table.seats, session.address, []
    player_urls = address.list_player_urls()
    personal_keys = {seat.id: seats.get_personal_key(seat.id) for seat in seats.active}
    for player_url in player_urls or [PlayerUrl(address.local_url, "this computer")]:
        base_url = player_url.url
        personal_links = {
            seat_id: build_link(base_url, table=session.id, seat=key)
            for seat_id, key in personal_keys.items()
        }
        invite_link = build_link(base_url, table=session.id, invite=seats.invite_key)
        own_link = personal_links.get(connection.seat)
        screen_link = build_link(base_url, table=session.id, screen=seats.screen_key)
        links.append(
            protocol.AddressLinks(
                player_url.source,
                personal_links,
                invite_link,
                _encode_qr_code(invite_link),
                screen_link,
                _encode_qr_code(own_link) if own_link else "",
            )
        )
    return HandlerResult(protocol.InvitationLinks(bool(player_urls), tuple(links), seats.is_locked))


@handle_request.register
def get_personal_key(
    request: protocol.GetPersonalKeyRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[str]:
    return HandlerResult(session.table.seats.get_personal_key(connection.seat))


@handle_request.register
def revoke_personal_link(
    request: protocol.RevokePersonalLinkRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    named_seat_id = request.seat_id if session.is_host(connection) else ""
    session.table.seats.revoke_personal_key(named_seat_id or connection.seat)
    return HandlerResult(None, changed=True, close_reasons=_list_signed_out(session))


@handle_request.register
def set_lock(
    request: protocol.SetLockRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    session.table.seats.set_locked(request.is_locked)
    return HandlerResult(None, changed=True)


@handle_request.register
def renew_links(
    request: protocol.RenewLinksRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    session.table.seats.renew_links()
    return _disconnect_seats(session, {SCREEN.seat: OUTDATED_LINK_MESSAGE})


@handle_request.register
def switch_seat(
    request: protocol.SwitchSeatRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    host_connections = list(filter(session.is_host, session.connections))
    entries = solo_setup.switch_host_seat(session.table, request.is_playing)
    for host_connection in host_connections:
        host_connection.seat = session.find_seat(host_connection.key)
        host_connection.needs_full_sync = True
    return HandlerResult(None, entries=entries, changed=True)


def _assign_seat(session: TableSession, key: str, seat: str) -> HandlerResult[None]:
    _withdraw_claim(session, key)
    for connection in session.connections:
        if connection.key == key:
            connection.seat, connection.needs_full_sync = seat, True
    return HandlerResult(None, changed=True)


def _revoke_devices(session: TableSession, device_ids: list[str]) -> HandlerResult[None]:
    for device_id in device_ids:
        session.table.seats.revoke_device(device_id)
    reasons = _disconnect_seats(session, {}).close_reasons
    return HandlerResult(None, changed=True, close_reasons={**reasons, **_list_signed_out(session)})


def _list_signed_out(session: TableSession) -> dict[ClientConnection, str]:
    """Return a close reason for each seated connection whose key is no longer valid."""
    return {
        connection: "This device has been signed out. Ask the GM for a new link."
        for connection in session.connections
        if connection.seat and not session.find_seat(connection.key)
    }


def _withdraw_claim(session: TableSession, key: str) -> None:
    session.seat_claims = {
        code: claim for code, claim in session.seat_claims.items() if claim.key != key
    }


def _disconnect_seats(session: TableSession, reasons: dict[str, str]) -> HandlerResult[None]:
    """Close the connections of the seats in `reasons`, and discard all claims.

    Unseated connections are closed too, because their invitation is no longer valid.
    """
    reasons = {"": OUTDATED_LINK_MESSAGE, **reasons}
    close_reasons = {
        connection: reasons[connection.seat]
        for connection in session.connections
        if connection.seat in reasons
    }
    session.seat_claims = {}
    return HandlerResult(None, changed=True, close_reasons=close_reasons)
