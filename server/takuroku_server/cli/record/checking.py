"""`verify` and `audit`: checking an archive, and checking a live table from a seat."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from takuroku_protocol.audit import AskChain, Chain
from takuroku_protocol.refusal import Refusal
from takuroku_server.cli.console import printable, refusals_end_it, say
from takuroku_server.cli.record import disk
from takuroku_server.cli.record.remote import ID, LinkedTable, Url, as_seat
from takuroku_server.exchange.record.archive import Reader
from takuroku_server.exchange.record.audit import Audit, Survey
from takuroku_server.exchange.record.draws import DrawAudit, Stream, read_public
from takuroku_server.table.entry import Public, Sealed, chain, digest
from takuroku_server.table.state import GENESIS

Heads = Annotated[
    list[str] | None,
    typer.Option("--head", metavar="SEQ:HASH", help="A head that you kept, which must be in the chain. Repeatable."),
]


class _KeptHeads:
    def __init__(self, typed: list[str] | None) -> None:
        self._unmet: set[tuple[int, bytes]] = set()
        for text in typed or ():
            if not (match := re.fullmatch(r"#?(\d{1,15}):([0-9a-fA-F]{64})", text.strip())):
                raise Refusal("cli.bad_head", text=text[:100])
            self._unmet.add((int(match[1]), bytes.fromhex(match[2])))
        self._count = len(self._unmet)

    def meet(self, seq: int, head: bytes) -> None:
        self._unmet.discard((seq, head))

    def report(self) -> list[str]:
        if self._unmet:
            raise Refusal("cli.head_not_in_chain", entry=min(self._unmet)[0])
        return [say("cli.heads_found", count=self._count)] if self._count else []


def verify(file: Annotated[Path, typer.Argument(help="An archive.", show_default=False)], head: Heads = None) -> None:
    """Check an archive offline: its chain, its replay, and every die whose seed is revealed."""
    with refusals_end_it():
        kept = _KeptHeads(head)
        checked = _audited(file, kept)
        state, draws = checked.state, checked.draws
        findings = [
            say("cli.archive_holds", title=state.record.title, entries=state.seq),
            say("cli.head", seq=state.seq, head=state.head.hex()),
            *kept.report(),
            _dice("cli.public_dice", draws.public),
            _dice("cli.secret_dice", draws.secret),
        ]
    typer.echo(printable("\n".join(findings)))


def _audited(file: Path, kept: _KeptHeads) -> Audit:
    survey = Survey()
    # The second reading meets the same fault, unless it finds an earlier one.
    with contextlib.suppress(Refusal):
        for sealed in _entries(file, say("cli.reading")):
            survey.take(sealed)
    checked = None
    for sealed in _entries(file, say("cli.replaying")):
        checked = checked or Audit(survey, sealed)
        checked.take(sealed)
        kept.meet(sealed.seq, sealed.head)
    assert checked
    return checked


def _entries(file: Path, doing: str) -> Iterator[Sealed]:
    reader = Reader()
    with contextlib.closing(disk.read(file, doing)) as parts:
        for data in parts:
            yield from (block for block in reader.feed(data) if isinstance(block, Sealed))
    reader.close()


def audit(url: Url, table: LinkedTable = None, head: Heads = None) -> None:
    """Check a table's chain and public dice from any seat. The token is in the link, or in TAKUROKU_TOKEN."""
    with as_seat(url, table) as (remote, welcome):
        kept, publics, last = _KeptHeads(head), list[Public](), GENESIS
        while len(publics) < welcome.seq and (links := remote.ask(AskChain(ID, len(publics)), Chain).links):
            for link in links[: welcome.seq - len(publics)]:
                publics.append(read_public(len(publics) + 1, link.public))
                last = chain(last, digest(link.public), link.private_digest)
                kept.meet(len(publics), last)
        if last.hex() != welcome.head:
            raise Refusal("cli.head_not_in_chain", entry=welcome.seq)
        draws = DrawAudit(seed for public in publics for seed in public.reveals)
        for public in publics:
            draws.take(public)
        findings = [
            say("cli.chain_holds", entries=welcome.seq),
            say("cli.head", seq=welcome.seq, head=welcome.head),
            *kept.report(),
            _dice("cli.public_dice", draws.public),
        ]
    typer.echo("\n".join(findings))


def _dice(key: str, stream: Stream) -> str:
    return say(key, checked=stream.checked, unchecked=stream.unchecked)
