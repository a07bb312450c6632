"""A connection's builder section, which is slow to build with large homebrew packs."""

from tablekeep.table.seat_context import SeatContext
from tablekeep.table.seats import SCREEN
from tablekeep.table.views.table_view import BuilderDraft, BuilderView, build_builder_view
from tablekeep.web.error_responses import ErrorPayload, serialize_error


class BuilderCache:
    """Keeps the last section until the draft, the viewer, the state or the rules change."""

    def __init__(self) -> None:
        self._inputs: object = None
        self._section: BuilderView | ErrorPayload | None = None

    def get_section(
        self, seat_context: SeatContext, draft: BuilderDraft | None
    ) -> BuilderView | ErrorPayload | None:
        """Return the view of `draft`, or the error from building it. The shared screen has none."""
        if draft is None or seat_context.viewer is SCREEN:
            self._inputs = self._section = None
            return None
        try:
            inputs = draft, seat_context.viewer, seat_context.context, seat_context.state
            if inputs != self._inputs:
                self._section = build_builder_view(seat_context, draft.values, draft.character_id)
                self._inputs = inputs
        except Exception as error:
            return serialize_error(error)
        return self._section
