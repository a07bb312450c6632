"""One running game: seats, offers, undo, the log, the journal, and their storage."""

from typing import TYPE_CHECKING

from tablekeep.lazy_exports import create_lazy_exports

if TYPE_CHECKING:
    from tablekeep.table.model.action_records import Choice
    from tablekeep.table.table import Table
else:
    __getattr__, __dir__ = create_lazy_exports(
        globals(), {"Choice": "model.action_records", "Table": "table"}
    )


__all__ = ["Choice", "Table"]
