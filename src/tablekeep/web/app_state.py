"""The state that all of a server's requests share."""

from tablekeep.table.data_directory import Shelf
from tablekeep.web.discovery import ServerIdentity
from tablekeep.web.hosting.reach import ReachController
from tablekeep.web.image_processor import ImageProcessor
from tablekeep.web.jobs.worker_pools import WorkerPools
from tablekeep.web.realtime.session_registry import SessionRegistry


class AppState:
    def __init__(self, shelf: Shelf, hosting: ReachController) -> None:
        self.shelf = shelf
        self.hosting = hosting
        self.address = address = hosting.address
        self.is_stop_requested = False
        self.identity = ServerIdentity(address.port)
        self.host_key = shelf.get_host_key()
        self.sessions = SessionRegistry(shelf, self.host_key, address)
        self.worker_pools = WorkerPools()
        self.image_processor = ImageProcessor()
