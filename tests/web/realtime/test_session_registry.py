import asyncio

from tablekeep.table.data_directory import Shelf
from tablekeep.web.hosting.addresses import ServerAddress
from tablekeep.web.realtime import session_registry


def test_backup_loop_backs_up_only_changed_tables(tmp_path, monkeypatch):
    monkeypatch.setattr(session_registry, "BACKUP_CHECK_INTERVAL_SECONDS", 0.01)
    shelf = Shelf(tmp_path)

    async def run_scenario():
        sessions = session_registry.SessionRegistry(shelf, "host-key", ServerAddress(0))
        backup_task = asyncio.create_task(sessions.run_backup_loop())
        idle, *played = [await sessions.create_table("apprentice", name, {}) for name in "ABC"]
        for session in played:
            await session.run_locked(lambda session=session: session.table.say("Hello"))
        async with asyncio.timeout(60):
            while not all(shelf.list_backups(session.id) for session in played):
                await asyncio.sleep(0.01)
        backup_task.cancel()
        await sessions.close_tables()
        return [len(shelf.list_backups(session.id)) for session in (idle, *played)]

    assert asyncio.run(run_scenario()) == [0, 1, 1]
