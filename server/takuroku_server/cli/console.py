"""How the command speaks: logs, and refusals as one plain line."""

import contextlib
import logging
import os
import sys
from collections.abc import Iterator

import structlog
import typer

from takuroku_protocol.phrases import Language, render
from takuroku_protocol.refusal import Refusal
from takuroku_server.catalogue import catalogue
from takuroku_server.rules.sight import GM_SIGHT
from takuroku_server.rules.wording import Wording, read


def language() -> Language:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return "ja" if locale.startswith("ja") else "en"


def say(key: str, /, **values: object) -> str:
    return render(read(Wording(key, **values), GM_SIGHT), catalogue(language()))


def printable(text: str) -> str:
    """Users' text stays text on a terminal: control characters are shown, not obeyed."""
    return "".join(
        repr(char)[1:-1] if char != "\n" and (char < " " or "\x7f" <= char <= "\x9f") else char for char in text
    )


@contextlib.contextmanager
def refusals_end_it() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        typer.echo(printable(say(refusal.code, **refusal.values)), err=True)
        raise typer.Exit(1) from None


def set_up_logs() -> None:
    """Readable on a terminal, JSON otherwise. Tracebacks are plain, as local variables could hold a token."""
    stamps: list[structlog.typing.Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
    ]
    rendering: list[structlog.typing.Processor] = (
        [structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)]
        if sys.stderr.isatty()
        else [structlog.processors.format_exc_info, structlog.processors.JSONRenderer(ensure_ascii=False)]
    )
    structlog.configure(
        processors=stamps + rendering,
        wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
        logger_factory=structlog.PrintLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
    # Libraries log through the standard library. At debug level, websockets would print frames, tokens and all.
    handler = logging.StreamHandler()
    processors = [structlog.stdlib.ProcessorFormatter.remove_processors_meta, *rendering]
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(foreign_pre_chain=stamps, processors=processors))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.captureWarnings(True)
    logging.getLogger("websockets.server").addFilter(lambda record: record.msg != "opening handshake failed")
