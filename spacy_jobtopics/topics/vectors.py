"""Sixteen floats as one value inside a kernel.

A row of topics is too short for the compiler's own vectoriser. LLVM maps these vectors onto whatever
registers the processor has, and the order of every sum is fixed, so results do not depend on their width.
This module imports numba, so only the engines import it. Indexes are flat and unchecked.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.extending import models, overload, register_model
from numpy.typing import DTypeLike, NDArray

intrinsic: Any = extending.intrinsic  # Callers do not pass the first argument, which mypy would demand.

LANES = 16
_FLOATS, _INTEGERS = ir.VectorType(ir.FloatType(), LANES), ir.VectorType(ir.IntType(32), LANES)


def padded(rows: int, columns: int, dtype: DTypeLike = np.float32) -> NDArray[Any]:
    """Zeros of a 4-byte type. Rows are whole vectors and start on cache lines, so threads share none."""
    width = -(-columns // LANES) * LANES
    memory = np.zeros(rows * width + LANES, dtype)
    start = -memory.ctypes.data // 4 % LANES
    return memory[start : start + rows * width].reshape(rows, width)


class _Vector(types.Type):
    pass


_VECTOR = _Vector("jobtopics.vector")


@register_model(_Vector)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _FLOATS)


def _shuffle(builder: Any, first: Any, second: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.Constant(_INTEGERS, lanes))


def _spread(context: Any, builder: Any, value: Any, kind: Any) -> Any:
    """A number in every lane; a vector as it is."""
    if kind == _VECTOR:
        return value
    number = context.cast(builder, value, kind, types.float32)
    first = builder.insert_element(ir.Constant(_FLOATS, None), number, ir.IntType(32)(0))
    return _shuffle(builder, first, first, [0] * LANES)


def _address(context: Any, builder: Any, kind: Any, array: Any, index: Any) -> Any:
    start = builder.gep(context.make_array(kind)(context, builder, array).data, [index])
    return builder.bitcast(start, (_INTEGERS if kind.dtype == types.int32 else _FLOATS).as_pointer())


def _is_rows(array: Any, *kinds: Any) -> bool:
    return isinstance(array, types.Array) and array.layout == "C" and array.dtype in kinds


@intrinsic
def load(typing: Any, array: Any, index: Any) -> Any:
    """From a float32 or int32 array."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector = builder.load(_address(context, builder, array, *values), align=4)
        return builder.sitofp(vector, _FLOATS) if array.dtype == types.int32 else vector

    return (_VECTOR(array, types.intp), build) if _is_rows(array, types.float32, types.int32) else None


@intrinsic
def store(typing: Any, array: Any, index: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, array, *values[:2]), align=4)

    return (types.void(array, types.intp, _VECTOR), build) if _is_rows(array, types.float32) else None


@intrinsic
def spread(typing: Any, number: Any) -> Any:
    return _VECTOR(number), lambda context, builder, _, values: _spread(context, builder, values[0], number)


@intrinsic
def total(typing: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        (sums,) = values
        for step in (8, 4, 2, 1):
            sums = builder.fadd(sums, _shuffle(builder, sums, sums, [lane ^ step for lane in range(LANES)]))
        return builder.extract_element(sums, ir.IntType(32)(0))

    return types.float32(_VECTOR), build


@intrinsic
def draw(typing: Any, weights: Any, uniform: Any) -> Any:
    """A lane, chosen in proportion to `weights` by a number in (0, 1]."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        sums, zeros = values[0], ir.Constant(_FLOATS, None)
        for step in (1, 2, 4, 8):  # Each half of a run of lanes passes its sum on to the next.
            lanes = [lane // step * step - 1 if lane & step else LANES for lane in range(LANES)]
            sums = builder.fadd(sums, _shuffle(builder, sums, zeros, lanes))
        whole = _shuffle(builder, sums, sums, [LANES - 1] * LANES)
        target = builder.fmul(whole, _spread(context, builder, values[1], types.float32))
        below = builder.bitcast(builder.fcmp_ordered("<", sums, target), ir.IntType(LANES))
        return builder.ctpop(builder.zext(below, ir.IntType(64)))

    return types.uint64(_VECTOR, types.float32), build


@intrinsic
def power_of_two(typing: Any, exponents: Any) -> Any:
    """To within 3e-7, for exponents from -126 to 127."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        def constant(number: float, kind: Any = _FLOATS) -> Any:
            return ir.Constant(kind, [number] * LANES)

        rint = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(_FLOATS, [_FLOATS]), f"llvm.rint.v{LANES}f32"
        )
        whole = builder.call(rint, values)
        rest = builder.fsub(values[0], whole)
        series = constant(1.0)
        for term in range(6, 0, -1):
            factor = builder.fmul(rest, constant(float(np.log(2)) / term))
            series = builder.fadd(constant(1.0), builder.fmul(factor, series))
        biased = builder.add(builder.fptosi(whole, _INTEGERS), constant(127, _INTEGERS))
        return builder.fmul(series, builder.bitcast(builder.shl(biased, constant(23, _INTEGERS)), _FLOATS))

    return _VECTOR(_VECTOR), build


def _lane_by_lane(function: Callable[..., Any], instruction: Callable[[Any, Any, Any], Any]) -> None:
    """Let a function of two numbers take a vector on either side."""

    @intrinsic
    def apply(typing: Any, left: Any, right: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            first, second = values
            return instruction(
                builder, _spread(context, builder, first, left), _spread(context, builder, second, right)
            )

        return _VECTOR(left, right), build

    @overload(function)
    def choose(left: Any, right: Any) -> Any:
        def implementation(left: Any, right: Any) -> Any:
            return apply(left, right)

        return implementation if _VECTOR in (left, right) else None


_lane_by_lane(operator.add, ir.IRBuilder.fadd)
_lane_by_lane(operator.sub, ir.IRBuilder.fsub)
_lane_by_lane(operator.mul, ir.IRBuilder.fmul)
_lane_by_lane(operator.truediv, ir.IRBuilder.fdiv)
_lane_by_lane(
    max, lambda builder, left, right: builder.select(builder.fcmp_ordered(">", left, right), left, right)
)
