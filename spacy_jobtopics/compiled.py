"""The one way into numba: kernels that import it, and compile, on first use."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property, update_wrapper
from typing import Any

logger = logging.getLogger(__package__)


class Kernel:
    """A function over arrays, compiled without the GIL and cached on disk. Kernels may call each other."""

    def __init__(self, function: Callable[..., Any], options: dict[str, Any]) -> None:
        self.py_func = function
        self.targetoptions = options  # With `py_func`, what numba reads to inline a callee.
        update_wrapper(self, function)

    @cached_property
    def dispatcher(self) -> Any:
        import numba

        _announce_compiling()
        dispatcher = numba.njit(nogil=True, error_model="numpy", **self.targetoptions)(self.py_func)
        with suppress(RuntimeError):  # No folder is writable: compile in every process.
            dispatcher.enable_caching()
        return dispatcher

    @property
    def _numba_type_(self) -> Any:
        return self.dispatcher._numba_type_

    def __call__(self, *arguments: Any) -> Any:
        return self.dispatcher(*arguments)


def kernel(**options: Any) -> Callable[[Callable[..., Any]], Kernel]:
    """Mark a hot loop. `options` go to `numba.njit`; pass arguments by position."""
    return lambda function: Kernel(function, options)


@cache
def _announce_compiling() -> None:
    from numba.core import event

    class Notice(event.Listener):
        said = False

        def on_start(self, started: Any) -> None:
            if not self.said and started.data["dispatcher"].py_func.__module__.startswith(__package__):
                self.said = True
                logger.warning("spacy-jobtopics is compiling for this machine; later runs start at once.")

        def on_end(self, ended: Any) -> None:
            pass

    event.register("numba:compile", Notice())
