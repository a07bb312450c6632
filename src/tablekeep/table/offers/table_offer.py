"""The offer type whose handler changes the whole `World`, not only the game's state."""

from dataclasses import dataclass, field

from tablekeep.rules.offers import Offer


@dataclass(frozen=True, slots=True, repr=False)
class TableOffer(Offer):
    """An offer that runs as `run(play, world, **values)` and returns the new `World`."""

    skip_undo: bool = field(default=False, kw_only=True)
    """Bypass the undo stack. The handler may change only `SECTIONS_OUTSIDE_UNDO` and pages."""
    hide_button: bool = field(default=False, kw_only=True)
    """Omit it from button lists, because the client has a dedicated control for it."""
    undo_summary: str = field(default="", kw_only=True)
    """What players read on undo and redo, if it changed their map without a log message."""
    confirmation: str = field(default="", kw_only=True)
    """Text that the user must confirm before the offer is submitted."""
    is_token_move: bool = field(default=False, kw_only=True)
    """If a player takes it, Undo passes over it, and it does not clear Redo."""
