"""`prefetch(array, index)`, for kernels: ask for an item that will be read soon, by its flat index."""

from functools import cached_property
from typing import Any


class _Prefetch:
    """It imports numba only when a kernel is compiled, and does nothing in one that is interpreted."""

    def __call__(self, array: Any, index: Any) -> None:
        pass

    @property
    def _numba_type_(self) -> Any:
        return self._dispatcher._numba_type_

    @cached_property
    def _dispatcher(self) -> Any:
        import numba
        from llvmlite import ir
        from numba.core import cgutils

        def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
            start = context.make_array(signature.args[0])(context, builder, values[0]).data
            address = builder.bitcast(builder.gep(start, [values[1]]), cgutils.voidptr_t)
            kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, *[cgutils.int32_t] * 3])
            function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
            builder.call(function, [address, *map(cgutils.int32_t, (0, 2, 1))])  # To read, into L2, as data.

        ask: Any = numba.extending.intrinsic(lambda _, array, index: (numba.void(array, numba.intp), build))
        return numba.njit(lambda array, index: ask(array, index))


prefetch = _Prefetch()
