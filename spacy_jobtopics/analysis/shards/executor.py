"""One ordered `map` for work in this process, in several processes, or on a Dask cluster."""

import multiprocessing
import os
import pickle
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import lru_cache
from multiprocessing.connection import wait
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ...errors import InputError

Map = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]

WORKER_WAIT_SECONDS = 60
# A forked worker starts with spaCy imported; other systems cannot fork safely.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
_one_at_a_time = threading.Lock()  # The threads of a Dask worker would share the caches of words.


@contextmanager
def executor(jobs: int = 1, scheduler: str | None = None) -> Iterator[Map]:
    """Give a lazy `map(function, items)` that keeps order and holds only a few items at a time.

    Functions, items and results are pickled, so Dask workers need no disk in common with us.
    A function reaches each worker once, since what it holds may grow with the corpus.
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


def _ordered(submit: Callable[[Any], Any], workers: int, items: Iterable[Any]) -> Iterator[Any]:
    pending: deque[Any] = deque()
    try:
        for item in items:
            pending.append(submit(item))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


@contextmanager
def _processes(jobs: int) -> Iterator[Map]:
    context = multiprocessing.get_context(START_METHOD)
    pool = ProcessPoolExecutor(jobs, context, initializer=_end_with_parent)

    def mapper(function: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
        with TemporaryDirectory(prefix="jobtopics-") as folder:
            path = Path(folder) / "function"
            path.write_bytes(pickle.dumps(function))
            yield from _ordered(lambda item: pool.submit(_call_stored, path, item), jobs, items)

    try:
        pool.submit(int).result()  # Fork now, before readers and progress bars start their threads.
        yield mapper
    except BrokenProcessPool as error:
        raise InputError(
            "A worker process was killed, perhaps for lack of memory. Run again with fewer --jobs."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


@lru_cache(1)
def _stored(path: Path) -> Callable[[Any], Any]:
    return pickle.loads(path.read_bytes())


def _call_stored(path: Path, item: Any) -> Any:
    return _stored(path)(item)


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

        def mapper(function: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
            # A task, unlike scattered data, is run again if its worker dies.
            shared = client.submit(pickle.loads, pickle.dumps(function), pure=False)
            threads = max(sum(client.nthreads().values()), 1)
            # Items go as bytes, so that Dask does not search them for task keys.
            return _ordered(
                lambda item: client.submit(_call, shared, pickle.dumps(item), pure=False), threads, items
            )

        try:
            yield mapper
        except KilledWorker as error:
            raise InputError("One task ended several Dask workers in turn; give them more memory.") from error


def _call(function: Callable[[Any], Any], item: bytes) -> Any:
    with _one_at_a_time:
        return function(pickle.loads(item))
