"""Backup file names, scheduling and retention."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

BackupReason = Literal["automatic", "by-hand", "before-migration", "before-restore", "deleted"]

BACKUP_INTERVAL = timedelta(minutes=30)
RETAINED_LATEST_COUNT = 6
RETAINED_DAY_COUNT = 8
RETAINED_MONTH_COUNT = 12
_TIMESTAMP_FORMAT = "%Y%m%d-%H%M%S-%f"


@dataclass(frozen=True, slots=True)
class Backup:
    """A backup file, created at `taken`. `number` is its last transaction.

    Only those whose `reason` is "automatic" are ever pruned.
    """

    path: Path
    taken: datetime
    number: int
    reason: str

    @property
    def name(self) -> str:
        return self.path.stem


def get_backup_directory(table_path: Path) -> Path:
    return table_path.parent / "backups" / table_path.stem


def make_backup_path(
    table_path: Path,
    transaction_number: int,
    reason: BackupReason,
    created_at: datetime | None = None,
) -> Path:
    timestamp = (created_at or datetime.now(UTC)).strftime(_TIMESTAMP_FORMAT)
    return (
        get_backup_directory(table_path)
        / f"{timestamp}_{transaction_number}_{reason}{table_path.suffix}"
    )


def list_backups(table_path: Path) -> list[Backup]:
    """Return the table's backups, newest first. Files with other names are ignored."""
    backups = []
    for path in get_backup_directory(table_path).glob(f"*{table_path.suffix}"):
        try:
            timestamp, transaction_number, reason = path.stem.split("_")
            created_at = datetime.strptime(timestamp, _TIMESTAMP_FORMAT).replace(tzinfo=UTC)
            backups.append(Backup(path, created_at, int(transaction_number), reason))
        except ValueError:
            continue
    # The transaction number breaks ties, since Windows’s clock has a resolution of 16 ms.
    return sorted(backups, key=lambda backup: (backup.taken, backup.number), reverse=True)


def is_backup_due(
    table_path: Path, transaction_number: int, *, ignore_interval: bool = False
) -> bool:
    """Return whether the table has changed since its last backup, and the interval has passed."""
    latest = next(iter(list_backups(table_path)), None)
    if latest is None:
        return transaction_number > 0
    # Transaction numbers from before a restore are not comparable with later ones.
    has_changed = latest.number != transaction_number or latest.reason == "before-restore"
    return has_changed and (ignore_interval or datetime.now(UTC) - latest.taken >= BACKUP_INTERVAL)


def prune_backups(table_path: Path) -> None:
    """Delete automatic backups, except the newest and the last of each recent day and month.

    Only days and months that have a backup are counted.
    """
    automatic = [backup for backup in list_backups(table_path) if backup.reason == "automatic"]
    retained = {
        *automatic[:RETAINED_LATEST_COUNT],
        *_list_latest_per_period(automatic, "%Y%m%d")[:RETAINED_DAY_COUNT],
        *_list_latest_per_period(automatic, "%Y%m")[:RETAINED_MONTH_COUNT],
    }
    for backup in automatic:
        if backup not in retained:
            backup.path.unlink(missing_ok=True)


def _list_latest_per_period(newest_first: Iterable[Backup], period_format: str) -> list[Backup]:
    latest: dict[str, Backup] = {}
    for backup in newest_first:
        latest.setdefault(backup.taken.strftime(period_format), backup)
    return list(latest.values())
