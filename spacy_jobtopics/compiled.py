"""The one way into numba: kernels that import it, and compile, on first use."""

import hashlib
import logging
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from functools import cache, cached_property, update_wrapper
from pathlib import Path
from typing import Any

logger = logging.getLogger(__package__)

# For kernels that are called for each word: numba then counts no references to their arrays.
NO_ALLOCATION: dict[str, Any] = {"_nrt": False}
# Starting numba and loading the kernels takes as long as Python needs for this many tokens.
_spare_tokens = 5000
_interpreting = ContextVar("interpreting", default=False)
_IMPORT = re.compile(r"^from (\.+)([\w.]*) import (\([^)]*|.*)", re.MULTILINE)


class Kernel:
    """A function over arrays, compiled without the GIL and cached on disk. Kernels may call each other."""

    def __init__(
        self, function: Callable[..., Any], plain: Callable[..., Any] | None, options: dict[str, Any]
    ) -> None:
        self.py_func, self.plain = function, plain or function
        self.targetoptions = options  # With `py_func`, what numba reads to inline a callee.
        update_wrapper(self, function)

    @cached_property
    def dispatcher(self) -> Any:
        import numba

        _announce_compiling()
        # numba names its cache after the function and checks only that one's file, so a changed callee or
        # constant elsewhere would leave the old code running. It also fails on a cache of a renamed class.
        sources = _digest(Path(self.py_func.__code__.co_filename))
        self.py_func.__qualname__ = f"{self.py_func.__name__}_{sources}"
        dispatcher = numba.njit(nogil=True, error_model="numpy", **self.targetoptions)(self.py_func)
        with suppress(RuntimeError):  # No folder is writable: compile in every process.
            dispatcher.enable_caching()
        return dispatcher

    @property
    def _numba_type_(self) -> Any:
        return self.dispatcher._numba_type_

    def __call__(self, *arguments: Any) -> Any:
        return (self.plain if _interpreting.get() else self.dispatcher)(*arguments)

    def run_on(self, tokens: int, *arguments: Any) -> Any:
        """Call the kernel, in plain Python while the process has had too little work to repay numba."""
        global _spare_tokens
        _spare_tokens -= tokens
        if _spare_tokens < 0 or "numba" in sys.modules:
            return self(*arguments)
        return self.interpret(*arguments)

    def interpret(self, *arguments: Any) -> Any:
        """Run the kernel and those that it calls without numba."""
        before = _interpreting.set(True)
        try:
            return self(*arguments)
        finally:
            _interpreting.reset(before)


def kernel(plain: Callable[..., Any] | None = None, **options: Any) -> Callable[[Callable[..., Any]], Kernel]:
    """Mark a hot loop; pass it arguments by position. `options` go to `numba.njit`.

    `plain` is the numpy expression that the loop spells out, for when it is interpreted.
    """
    return lambda function: Kernel(function, plain, options)


@cache
def _digest(module: Path) -> str:
    """Of a module's source and that of every module of the package that it imports, directly or not."""
    found = [module]
    for path in found:
        found += [imported for imported in _imports(path) if imported not in found]
    return hashlib.sha256("".join(map(_source, found)).encode()).hexdigest()[:12]


def _imports(module: Path) -> list[Path]:
    places = []
    for dots, home, names in _IMPORT.findall(_source(module)):
        place = module.parents[len(dots) - 1].joinpath(*home.split("."))
        places += [place, *(place / name for name in re.findall(r"\w+", names))]
    files = (file for place in places for file in (place.with_suffix(".py"), place / "__init__.py"))
    return [file for file in dict.fromkeys(files) if file.is_file()]


@cache
def _source(module: Path) -> str:
    return module.read_text("utf-8") if module.is_file() else ""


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
