"""Files that a subcommand reads or writes, with a progress bar on a terminal."""

import contextlib
import os
import tempfile
from collections.abc import Generator, Iterable, Iterator
from pathlib import Path

from rich.console import Console
from rich.markup import escape
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from takuroku_protocol.audit import PART_BYTES
from takuroku_protocol.refusal import Refusal
from takuroku_server.cli.console import printable


@contextlib.contextmanager
def naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal("cli.file_error", path=str(path), problem=error.strerror or str(error)) from None


def read(path: Path, doing: str = "") -> Generator[bytes, None, None]:
    """With no word for what it is `doing`, it shows no bar."""
    with naming(path), path.open("rb") as file, _progress(shown=bool(doing)) as progress:
        task = progress.add_task(escape(printable(doing)), total=path.stat().st_size)
        while data := file.read(PART_BYTES):
            yield data
            progress.advance(task, len(data))


def write(path: Path, parts: Iterable[bytes]) -> None:
    """The file appears whole or not at all, and only its owner may read it: it may hold secrets."""
    with naming(path), tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as folder, _progress() as progress:
        task = progress.add_task(escape(printable(path.name)), total=None)
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as draft:
            for data in parts:
                progress.advance(task, draft.write(data))
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(path)


def _progress(*, shown: bool = True) -> Progress:
    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    return Progress(*columns, console=console, transient=True, disable=not (shown and console.is_terminal))
