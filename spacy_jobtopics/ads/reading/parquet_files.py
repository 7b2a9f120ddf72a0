"""Records in Parquet files, a batch at a time."""

from collections.abc import Iterator
from typing import Any

from ...errors import InputError
from ..records import Row
from .cells import flatten
from .files import File, check_unpacked, open_bytes

_BATCH_BYTES = 1 << 30


def read_parquet(source: File) -> Iterator[Row]:
    import pyarrow
    import pyarrow.parquet

    with open_bytes(source, whole=True) as stream:
        try:
            file = pyarrow.parquet.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
            sizes = [file.metadata.row_group(index).total_byte_size for index in range(file.num_row_groups)]
            check_unpacked(source, sum(sizes))
            # Each row may repeat a dictionary entry as large as its whole group.
            batch_size = min(max(_BATCH_BYTES // max([1, *sizes]), 1), 1024)
            schema = file.schema_arrow
            readable = pyarrow.schema([field.with_type(_in_microseconds(field.type)) for field in schema])
            for batch in file.iter_batches(batch_size, use_threads=False):
                exact = batch if readable == schema else batch.cast(readable, safe=False)
                yield from map(flatten, exact.to_pylist())
        except InputError:
            raise
        except (pyarrow.ArrowException, OSError, ValueError, OverflowError) as error:
            raise InputError(
                f"Cannot read {source}: it is truncated, damaged or not a Parquet file."
            ) from error


def _in_microseconds(kind: Any) -> Any:
    """Python's times hold no nanoseconds: with them, pyarrow needs pandas."""
    import pyarrow
    from pyarrow import types

    if getattr(kind, "unit", None) == "ns":
        if types.is_timestamp(kind):
            return pyarrow.timestamp("us", kind.tz)
        return pyarrow.duration("us") if types.is_duration(kind) else pyarrow.time64("us")
    if types.is_struct(kind):
        return pyarrow.struct([field.with_type(_in_microseconds(field.type)) for field in kind])
    if types.is_list(kind) or types.is_large_list(kind):
        list_of = pyarrow.list_ if types.is_list(kind) else pyarrow.large_list
        return list_of(kind.value_field.with_type(_in_microseconds(kind.value_type)))
    return kind
