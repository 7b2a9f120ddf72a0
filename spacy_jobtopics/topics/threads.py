"""Threads for kernels, which release the GIL."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from ..errors import InputError

Run = Callable[[Callable[[int], object], int], None]


@contextmanager
def thread_pool(threads: int) -> Iterator[Run]:
    """Give `run(task, count)`, which calls `task` on each number below `count` and waits for them all."""
    if threads < 1:
        raise InputError(f"threads must be at least 1, not {threads}.")

    def run(task: Callable[[int], object], count: int) -> None:
        def share(first: int) -> None:
            for number in range(first, count, threads):
                task(number)

        others = [pool.submit(share, first) for first in range(1, min(threads, count))]
        share(0)  # Waking a thread costs as much as a short task, so the caller works too.
        for other in others:
            other.result()

    with ThreadPoolExecutor(threads) as pool:
        yield run
