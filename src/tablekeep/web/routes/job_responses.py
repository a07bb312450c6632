"""Responses that wait for a job. The job is cancelled when the client disconnects."""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import TypeVar

from msgspec import Raw
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse

from tablekeep.table.storage.serialization import encode_json
from tablekeep.web.error_responses import ErrorResponse, serialize_error
from tablekeep.workers.process_pool import ProcessPool
from tablekeep.workers.worker import ProgressCallback

T = TypeVar("T")

NO_COMPRESSION_HEADERS = {"Content-Encoding": "identity"}
"""Compression would run on the event loop, and would buffer a streamed response."""


@dataclass(frozen=True, slots=True)
class JobProgress:
    """`progress` is the completed fraction, from 0 to 1."""

    progress: float


@dataclass(frozen=True, slots=True)
class JobResult:
    result: object


async def run_until_disconnect(
    request: Request, pool: ProcessPool, job: Callable[[ProgressCallback], T]
) -> T:
    """Return the job's result. Raises `ClientDisconnect` if the client disconnects first.

    The request's body must have been read, so that the next ASGI message is the disconnect.
    """
    job_task = asyncio.create_task(pool.run_job(job))
    disconnect_task = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([job_task, disconnect_task], return_when=asyncio.FIRST_COMPLETED)
        if not job_task.done():
            raise ClientDisconnect
        result: T = job_task.result()
        return result
    finally:
        job_task.cancel()
        disconnect_task.cancel()


def make_progress_response(pool: ProcessPool, job: Callable[[ProgressCallback], str]) -> Response:
    """Stream NDJSON: any number of `JobProgress` lines, then a `JobResult` or an `ErrorResponse`.

    `job` returns its result as JSON, so that this process need not import the result's classes.
    """

    async def generate_lines() -> AsyncIterator[str]:
        progress_queue: asyncio.Queue[float | None] = asyncio.Queue()
        job_task = asyncio.create_task(pool.run_job(job, progress_queue.put_nowait))
        job_task.add_done_callback(lambda _: progress_queue.put_nowait(None))
        try:
            while (fraction := await progress_queue.get()) is not None:
                yield encode_json(JobProgress(fraction)) + "\n"
            yield encode_json(JobResult(Raw(job_task.result()))) + "\n"
        except Exception as error:
            yield encode_json(ErrorResponse(serialize_error(error))) + "\n"
        finally:
            job_task.cancel()

    headers = NO_COMPRESSION_HEADERS | {"X-Accel-Buffering": "no"}
    return StreamingResponse(generate_lines(), headers=headers, media_type="application/x-ndjson")
