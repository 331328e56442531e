"""One seat at one table."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Mapping
from typing import Any, Self

import msgspec

from takuroku_client.link import Link, Message
from takuroku_client.mirror import Mirror
from takuroku_protocol import requests
from takuroku_protocol.lines import Line
from takuroku_protocol.phrases import Language
from takuroku_protocol.replies import Ack, Diff, History, Invites, Welcome


class Client:
    """Made by `create` or `join`. It reconnects by itself, and a command is applied once however often it is sent."""

    table: str
    seat: str
    token: str
    invites: Invites | None = None

    def __init__(self, url: str, first: requests.Create | requests.Join) -> None:
        self.present: list[str] = []
        self._first = first
        self._mirror = Mirror()
        self._changed = asyncio.Event()
        self._link = Link(url, self._hello, self._receive)

    @classmethod
    async def create(
        cls, url: str, key: str, title: str, ruleset: str, *, example: str | None = None, language: Language = "ja"
    ) -> Self:
        """`language` is that of the example's names."""
        first = requests.Create(key, title, ruleset, example, nonce=secrets.token_hex(16), language=language)
        return await cls(url, first)._seated()

    @classmethod
    async def join(cls, url: str, table: str, token: str, *, name: str | None = None) -> Self:
        """`token` is an invite, or the `token` of a client that has joined before."""
        return await cls(url, requests.Join(table, token, name, nonce=secrets.token_hex(16)))._seated()

    @property
    def view(self) -> dict[str, Any]:
        """Never changed in place: each diff gives a new one."""
        return self._mirror.view

    @property
    def seq(self) -> int:
        return self._mirror.position.seq if self._mirror.position else 0

    @property
    def head(self) -> str:
        return self._mirror.position.head if self._mirror.position else ""

    @property
    def lines(self) -> list[Line]:
        """Those told since the client was last sent a whole view. `history` has them all."""
        return list(self._mirror.story.lines.values())

    @property
    def struck(self) -> frozenset[str]:
        return frozenset(self._mirror.story.struck)

    async def send(self, command: Mapping[str, Any]) -> Ack:
        """Returns once it is stored, and `view` shows it."""
        ack = msgspec.convert(await self.ask("command", command=dict(command), entropy=secrets.token_bytes(8)), Ack)
        self.invites = ack.invites or self.invites
        if ack.token and command.get("seat") == self.seat:
            self.token = ack.token
        return ack

    async def options(self) -> list[dict[str, Any]]:
        commands: list[dict[str, Any]] = (await self.ask("options"))["commands"]
        return commands

    async def history(self, after: int = 0) -> AsyncIterator[Diff]:
        while diffs := msgspec.convert(await self.ask("history", after=after), History).diffs:
            for diff in diffs:
                yield diff
            after = diffs[-1].seq

    async def ask(self, type: str, /, **fields: Any) -> dict[str, Any]:
        """Any request of the protocol that takes an `id`, and its reply."""
        id = secrets.token_urlsafe(9)
        return await self._link.ask(id, {"type": type, "id": id, **fields})

    async def until(self, condition: Callable[[], object]) -> None:
        """Waits for `condition`, trying it after each frame."""
        while not condition():
            await self._link.wait(asyncio.ensure_future(self._changed.wait()))

    async def close(self) -> None:
        await self._link.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def _seated(self) -> Self:
        try:
            await self.until(lambda: self._mirror.position)
        except BaseException:
            await self.close()
            raise
        return self

    def _hello(self) -> requests.Request:
        position = self._mirror.position
        return requests.Join(self.table, self.token, since=position) if position else self._first

    def _receive(self, message: Message) -> None:
        match message["type"]:
            case "diff":
                self._mirror.apply(msgspec.convert(message, Diff))
            case "welcome":
                welcome = msgspec.convert(message, Welcome)
                self.table, self.seat, self.token = welcome.table, welcome.seat, welcome.token
                self.invites = welcome.invites
                self._mirror.welcome(welcome)
            case "presence":
                self.present = message["seats"]
        # A new event each time: clearing this one could rob a waiter that has not started yet.
        self._changed.set()
        self._changed = asyncio.Event()
