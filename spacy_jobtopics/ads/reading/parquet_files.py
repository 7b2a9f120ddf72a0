"""Records in Parquet files, a batch at a time."""

from collections.abc import Iterator
from pathlib import Path

from ...errors import InputError
from ..records import Row
from .cells import flatten
from .files import check_unpacked, open_bytes

_BATCH_BYTES = 1 << 30


def read_parquet(path: Path) -> Iterator[Row]:
    import pyarrow
    import pyarrow.parquet

    with open_bytes(path) as stream:
        try:
            file = pyarrow.parquet.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
            sizes = [file.metadata.row_group(index).total_byte_size for index in range(file.num_row_groups)]
            check_unpacked(path, sum(sizes))
            # Each row may repeat a dictionary entry as large as its whole group.
            batch_size = min(max(_BATCH_BYTES // max([1, *sizes]), 1), 1024)
            nested = any(pyarrow.types.is_nested(field.type) for field in file.schema_arrow)
            for batch in file.iter_batches(batch_size, use_threads=False):
                yield from map(flatten, batch.to_pylist()) if nested else batch.to_pylist()
        except InputError:
            raise
        except (pyarrow.ArrowException, OSError, ValueError, OverflowError) as error:
            raise InputError(
                f"Cannot read {path}: it is truncated, damaged or not a Parquet file."
            ) from error
