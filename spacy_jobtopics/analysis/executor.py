"""One ordered `map` for work in this process, in several processes, or on a Dask cluster."""

import multiprocessing
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import wait
from typing import Any

from ..errors import InputError

Map = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]

WORKER_WAIT_SECONDS = 60


@contextmanager
def executor(jobs: int = 1, scheduler: str | None = None) -> Iterator[Map]:
    """Give a lazy `map(function, items)` that keeps order and holds only a few items at a time.

    Functions, items and results are pickled, and workers need not share a disk with this process.
    """
    if jobs < 1:
        raise InputError(f"--jobs must be at least 1, not {jobs}.")
    if scheduler is not None:
        with _cluster(scheduler) as mapper:
            yield mapper
    elif jobs > 1:
        with _processes(jobs) as mapper:
            yield mapper
    else:
        yield map


def _ordered(
    submit: Callable[..., Any], workers: Callable[[], int], function: Callable[[Any], Any], items: Iterable[Any]
) -> Iterator[Any]:
    pending: deque[Any] = deque()
    try:
        for item in items:
            pending.append(submit(function, item))
            if len(pending) > 2 * workers():
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


@contextmanager
def _processes(jobs: int) -> Iterator[Map]:
    # A forked worker starts with spaCy imported; other systems cannot fork safely.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(jobs, context, initializer=_end_with_parent)
    try:
        pool.submit(int).result()  # Fork now, before readers and progress bars start their threads.
        yield partial(_ordered, pool.submit, lambda: jobs)
    except BrokenProcessPool as error:
        raise InputError(
            "A worker process was killed, perhaps for lack of memory. Run the command again, with fewer --jobs."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _end_with_parent() -> None:
    """A killed run must leave no worker behind."""

    def watch(sentinel: int) -> None:
        wait([sentinel])
        os._exit(1)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=watch, args=(parent.sentinel,), daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Map]:
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise InputError("--scheduler needs Dask: install spacy-jobtopics with its `dask` extra.") from error
    try:
        client = Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_WAIT_SECONDS)
        except TimeoutError as error:
            raise InputError(f"The Dask scheduler at {address} has no workers.") from error

        def submit(function: Callable[[Any], Any], item: Any) -> Any:
            # Bound together, so that Dask does not search the item for task keys.
            return client.submit(_Task(function, item), pure=False)

        try:
            yield partial(_ordered, submit, lambda: max(sum(client.nthreads().values()), 1))
        except KilledWorker as error:
            raise InputError("One task ended several Dask workers in turn; give them more memory.") from error


class _Task:
    def __init__(self, function: Callable[[Any], Any], item: Any) -> None:
        self.function, self.item = function, item

    def __call__(self) -> Any:
        return self.function(self.item)
