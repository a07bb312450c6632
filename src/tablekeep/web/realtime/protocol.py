"""Every WebSocket request, reply and update type. The client's types are generated from these.

A client sends one `Handshake`, and then requests. The server sends only `Update` messages. After
a change here, run `python -m scripts.protocol_types`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, TypeAdapter, ValidationError

from tablekeep.geometry.model import Square
from tablekeep.rules.fields import MAX_TEXT_LENGTHS, InvalidChoiceError, Value
from tablekeep.rules.offers import Forecast
from tablekeep.table import Choice
from tablekeep.table.engine.chat import RollVisibility
from tablekeep.table.journal.rendering import RichText
from tablekeep.table.journal.search import PageMatches
from tablekeep.table.model.action_records import TurnReference
from tablekeep.table.model.log_entries import LogLine
from tablekeep.table.reports.dice_statistics import SeatDiceStatistics
from tablekeep.table.reports.last_evening import Recap
from tablekeep.table.views.homebrew_view import HomebrewView, ItemFormView
from tablekeep.table.views.search_view import SearchMatch, TableMatches
from tablekeep.table.views.table_view import BuilderView, Subscription, TableView
from tablekeep.web.error_responses import ErrorPayload
from tablekeep.web.validation import ShortString, convert_validation_error

ActionId = Annotated[int, Field(ge=1, lt=2**53)]
Role = Literal["unseated", "screen", "player", "gm", "host"]
"""The host also has the role of the seat that they are in: "gm" or "player"."""

UNSEATED_ONLY: tuple[Role, ...] = ("unseated",)
SEATED_ROLES: tuple[Role, ...] = ("screen", "player", "gm")
PLAYERS_AND_GM: tuple[Role, ...] = ("player", "gm")
GM_ONLY: tuple[Role, ...] = ("gm",)
HOST_ONLY: tuple[Role, ...] = ("host",)


# Views


@dataclass(frozen=True, slots=True)
class TableIdentity:
    id: str
    name: str
    game: str
    game_title: str


@dataclass(frozen=True, slots=True)
class SeatView:
    id: str
    name: str
    online: bool


@dataclass(frozen=True, slots=True)
class SeatClaimView:
    """A device's request for `seat_id`. The device displays `code`, which the GM compares."""

    code: str
    seat_id: str


@dataclass(frozen=True, slots=True)
class ClaimableSeat:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class JoinView:
    """The view of a client that has an invitation and no seat. `claim_code` may be ""."""

    table: TableIdentity
    claimable_seats: tuple[ClaimableSeat, ...]
    claim_code: str
    is_locked: bool


@dataclass(kw_only=True)
class SeatedView(TableView):
    """A table's view, with the sections that come from the session and the connection."""

    table: TableIdentity
    seats: tuple[SeatView, ...]
    seat_claims: tuple[SeatClaimView, ...]
    is_host: bool
    is_impersonating: bool
    """The GM is viewing the table as another seat."""
    error: str
    """Why the table's sections could not be built, or ""."""
    builder: BuilderView | ErrorPayload | None


ClientView = SeatedView | JoinView


# Updates


@dataclass(frozen=True, slots=True)
class MapPing:
    square: Square
    sender_name: str


@dataclass(frozen=True, slots=True)
class DragPreview:
    character_id: str
    square: Square


@dataclass(frozen=True, slots=True)
class Reply:
    """The answer to the request `id`. Without an `error`, `result` is of its `result_type`."""

    id: str
    result: object = None
    error: ErrorPayload | None = None


@dataclass(slots=True)
class Update:
    """One message from the server. `sequence_number` counts one connection's messages from 1.

    With `view`, it replaces the client's whole view, and `lines` replaces its log. Otherwise
    `patch` changes the view as `view_patch` describes, and `lines` are new or changed.
    """

    sequence_number: int = 0
    view: ClientView | None = None
    patch: Mapping[str, object] | None = None
    lines: tuple[LogLine, ...] = ()
    reply: Reply | None = None
    ping: MapPing | None = None
    drag: DragPreview | None = None
    close_reason: str = ""


# Results


@dataclass(frozen=True, slots=True)
class DeviceView:
    """`created_at` is in Unix seconds, if it is known."""

    id: str
    seat_id: str
    name: str
    created_at: int | None
    online: bool


@dataclass(frozen=True, slots=True)
class AddressLinks:
    """The links for one base URL. `personal` is by seat id, and QR codes are data URIs.

    `own_qr_code` is of the host's personal link while the host plays, and otherwise "".
    """

    source: str
    personal: Mapping[str, str]
    invite: str
    invite_qr_code: str
    screen: str
    own_qr_code: str


@dataclass(frozen=True, slots=True)
class InvitationLinks:
    """`is_reachable` is whether other devices can connect to the server."""

    is_reachable: bool
    links: tuple[AddressLinks, ...]
    is_locked: bool


@dataclass(frozen=True, slots=True)
class DiscordStatus:
    is_enabled: bool
    error: str


# Requests


class Handshake(BaseModel):
    """A client's first message. `key` is the host key, the shared screen's key or a device key."""

    type: Literal["handshake"]
    table: ShortString
    key: ShortString
    invite: ShortString = ""
    subscription: Subscription = Subscription()


class BaseRequest(BaseModel):
    """A request that only `allowed_roles` may send, and whose reply has a `result_type`.

    `id` is a random string from the client. The reply repeats it, and a stored request that
    is sent again with the same `id` takes effect once.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    allowed_roles: ClassVar[tuple[Role, ...]]
    result_type: ClassVar[object] = None
    id: Annotated[str, StringConstraints(min_length=1, max_length=64)]


class SubmitChoiceRequest(BaseRequest):
    """`turn` is the one that the client displayed."""

    allowed_roles = PLAYERS_AND_GM
    type: Literal["submit_choice"]
    choice: Choice
    turn: TurnReference | None = None


class AnswerQuestionRequest(BaseRequest):
    allowed_roles = PLAYERS_AND_GM
    type: Literal["answer_question"]
    question_id: Annotated[ShortString, StringConstraints(min_length=1)]
    value: ShortString


class CancelQuestionRequest(BaseRequest):
    allowed_roles = PLAYERS_AND_GM
    type: Literal["cancel_question"]
    question_id: Annotated[ShortString, StringConstraints(min_length=1)]


class RetryRollRequest(BaseRequest):
    allowed_roles = PLAYERS_AND_GM
    type: Literal["retry_roll"]
    key: ShortString


class AmendActionRequest(BaseRequest):
    allowed_roles = GM_ONLY
    type: Literal["amend_action"]
    action_id: ActionId
    choice: Choice


class UndoActionRequest(BaseRequest):
    """Undo the last action, which must be `action_id`, or the one that wrote the line `line_id`."""

    allowed_roles = GM_ONLY
    type: Literal["undo_action"]
    action_id: ActionId
    line_id: ShortString = ""


class RedoActionRequest(BaseRequest):
    allowed_roles = GM_ONLY
    type: Literal["redo_action"]
    action_id: ActionId


class SendChatRequest(BaseRequest):
    """`expects_privacy` is true if the sender's client displayed the whisper as private."""

    allowed_roles = PLAYERS_AND_GM
    type: Literal["send_chat"]
    text: str
    recipient_id: ShortString = ""
    expects_privacy: bool = False


class RollDiceRequest(BaseRequest):
    allowed_roles = PLAYERS_AND_GM
    type: Literal["roll_dice"]
    text: str
    visibility: RollVisibility = "open"
    faces: ShortString = ""


class HeartbeatRequest(BaseRequest):
    """Lets a client, such as a phone that has just woken, test whether its socket is open."""

    allowed_roles = (*UNSEATED_ONLY, *SEATED_ROLES)
    type: Literal["heartbeat"]


class SubscribeRequest(BaseRequest):
    allowed_roles = SEATED_ROLES
    type: Literal["subscribe"]
    subscription: Subscription


class GetForecastRequest(BaseRequest):
    allowed_roles = PLAYERS_AND_GM
    result_type = Forecast
    type: Literal["get_forecast"]
    choice: Choice
    amended_id: ActionId | None = None


class GenerateCharacterRequest(BaseRequest):
    """The result is random answers for the builder."""

    allowed_roles = PLAYERS_AND_GM
    result_type = Mapping[str, Value]
    type: Literal["generate_character"]


class GetLogPageRequest(BaseRequest):
    """The result is the page of lines before the line `before_id`, filtered by `search`."""

    allowed_roles = SEATED_ROLES
    result_type = list[LogLine]
    type: Literal["get_log_page"]
    before_id: ShortString = ""
    search: ShortString = ""


@dataclass(frozen=True, slots=True)
class SearchResults:
    table: TableMatches
    topics: tuple[SearchMatch, ...]


class SearchRequest(BaseRequest):
    allowed_roles = PLAYERS_AND_GM
    result_type = SearchResults
    type: Literal["search"]
    query: ShortString
    actor_id: ShortString = ""


class SearchHomebrewRequest(BaseRequest):
    allowed_roles = GM_ONLY
    result_type = HomebrewView
    type: Literal["search_homebrew"]
    search: ShortString = ""


class GetItemFormRequest(BaseRequest):
    """Returns the form and the preview of a `choice` of an offer that saves a homebrew item."""

    allowed_roles = GM_ONLY
    result_type = ItemFormView
    type: Literal["get_item_form"]
    choice: Choice


class SearchPagesRequest(BaseRequest):
    allowed_roles = SEATED_ROLES
    result_type = PageMatches
    type: Literal["search_pages"]
    search: ShortString


class RenderTextRequest(BaseRequest):
    """Render Markdown as a journal page is, with the links and buttons that the sender may have."""

    allowed_roles = SEATED_ROLES
    result_type = RichText
    type: Literal["render_text"]
    text: Annotated[str, StringConstraints(max_length=MAX_TEXT_LENGTHS["prose"])]
    is_markdown: bool = True
    has_lead_ins: bool = False


class GetRecapRequest(BaseRequest):
    allowed_roles = SEATED_ROLES
    result_type = Recap | None
    type: Literal["get_recap"]


class GetDiceStatisticsRequest(BaseRequest):
    allowed_roles = SEATED_ROLES
    result_type = list[SeatDiceStatistics]
    type: Literal["get_dice_statistics"]


class PingMapRequest(BaseRequest):
    allowed_roles = PLAYERS_AND_GM
    type: Literal["ping_map"]
    square: Square


class PreviewDragRequest(BaseRequest):
    """Sent to the other clients that can see the token both at its position and at `square`."""

    allowed_roles = PLAYERS_AND_GM
    type: Literal["preview_drag"]
    character_id: ShortString
    square: Square


class JoinTableRequest(BaseRequest):
    allowed_roles = UNSEATED_ONLY
    type: Literal["join_table"]
    name: ShortString


class ClaimSeatRequest(BaseRequest):
    """Ask the GM to add this device to an existing seat. An empty `seat_id` withdraws the claim."""

    allowed_roles = UNSEATED_ONLY
    type: Literal["claim_seat"]
    seat_id: ShortString = ""


class ResolveClaimRequest(BaseRequest):
    """With `replaces_devices`, the seat's other devices are signed out."""

    allowed_roles = HOST_ONLY
    type: Literal["resolve_claim"]
    code: ShortString
    is_approved: bool
    replaces_devices: bool = False


class ListDevicesRequest(BaseRequest):
    allowed_roles = HOST_ONLY
    result_type = list[DeviceView]
    type: Literal["list_devices"]


class RevokeDeviceRequest(BaseRequest):
    allowed_roles = HOST_ONLY
    type: Literal["revoke_device"]
    device_id: ShortString


class RevokeSeatRequest(BaseRequest):
    allowed_roles = HOST_ONLY
    type: Literal["revoke_seat"]
    seat_id: ShortString


class GetPersonalKeyRequest(BaseRequest):
    allowed_roles = ("player",)
    result_type = str
    type: Literal["get_personal_key"]


class RevokePersonalLinkRequest(BaseRequest):
    """A player's `seat_id` is ignored: they revoke their own."""

    allowed_roles = PLAYERS_AND_GM
    type: Literal["revoke_personal_link"]
    seat_id: ShortString = ""


class SetLockRequest(BaseRequest):
    allowed_roles = HOST_ONLY
    type: Literal["set_lock"]
    is_locked: bool


class ConfigureDiscordRequest(BaseRequest):
    """A `webhook_url` of "" stops posting, and None changes nothing."""

    allowed_roles = HOST_ONLY
    result_type = DiscordStatus
    type: Literal["configure_discord"]
    webhook_url: Annotated[str, StringConstraints(max_length=500, strip_whitespace=True)] | None = (
        None
    )


class GetLinksRequest(BaseRequest):
    allowed_roles = HOST_ONLY
    result_type = InvitationLinks
    type: Literal["get_links"]


class RenewLinksRequest(BaseRequest):
    allowed_roles = HOST_ONLY
    type: Literal["renew_links"]


class SwitchSeatRequest(BaseRequest):
    """With `is_playing`, the host sits as a player and the table is the GM."""

    allowed_roles = HOST_ONLY
    type: Literal["switch_seat"]
    is_playing: bool


SocketRequest = (
    SubmitChoiceRequest
    | AnswerQuestionRequest
    | CancelQuestionRequest
    | RetryRollRequest
    | AmendActionRequest
    | UndoActionRequest
    | RedoActionRequest
    | SendChatRequest
    | RollDiceRequest
    | HeartbeatRequest
    | SubscribeRequest
    | GetForecastRequest
    | GenerateCharacterRequest
    | GetLogPageRequest
    | SearchRequest
    | SearchHomebrewRequest
    | GetItemFormRequest
    | SearchPagesRequest
    | RenderTextRequest
    | GetRecapRequest
    | GetDiceStatisticsRequest
    | PingMapRequest
    | PreviewDragRequest
    | JoinTableRequest
    | ClaimSeatRequest
    | ResolveClaimRequest
    | ListDevicesRequest
    | RevokeDeviceRequest
    | RevokeSeatRequest
    | GetPersonalKeyRequest
    | RevokePersonalLinkRequest
    | SetLockRequest
    | ConfigureDiscordRequest
    | GetLinksRequest
    | RenewLinksRequest
    | SwitchSeatRequest
)

REQUEST_CLASSES: dict[str, type[BaseRequest]] = {
    get_args(request_class.model_fields["type"].annotation)[0]: request_class
    for request_class in get_args(SocketRequest)
}


def parse_request(message: Mapping[str, Any]) -> SocketRequest:
    """Return the request that `message` encodes. Raises `InvalidChoiceError` if it is invalid."""
    if (request_type := str(message.get("type"))) not in REQUEST_CLASSES:
        raise InvalidChoiceError(f"Unknown message type {request_type[:40]!r}. Reload the page.")
    try:
        return _get_request_adapter().validate_python(message)
    except ValidationError as error:
        raise convert_validation_error(error, is_tagged=True) from None


@cache
def _get_request_adapter() -> TypeAdapter[SocketRequest]:
    return TypeAdapter(Annotated[SocketRequest, Field(discriminator="type")])
