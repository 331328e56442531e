"""The other nodes that hold a table: what they have written, and who is seated there.

Presence is passed around and never stored, so a killed node leaves nothing behind: its seats are forgotten when it
has been silent for a while. A node that is alone with a table says nothing after its first greeting.
"""

import asyncio
import contextlib
import time
from typing import Literal

import msgspec
import structlog
from redis.exceptions import RedisError

from takuroku_protocol.fields import Data
from takuroku_protocol.refusal import Refusal
from takuroku_server.host.live import LiveTable, Retired

log = structlog.get_logger()

SECONDS_BETWEEN_ROUNDS = 4
_SECONDS_TO_FORGET = 3 * SECONDS_BETWEEN_ROUNDS
_SECONDS_BETWEEN_CHECKS = 15
LOOK_AGAIN = b"0"

Mood = Literal["hello", "here", "goodbye"]


class _Word(Data):
    """What a node says of itself. A hello asks the others to answer."""

    node: str
    mood: Mood
    seq: int
    seats: tuple[str, ...]


# A bare number is the `seq` of a new entry, from the append script.
_MESSAGE = msgspec.json.Decoder(int | _Word)


class Neighbours:
    def __init__(self, live: LiveTable, node: str) -> None:
        self.live = live
        self._node = node
        self._others: dict[str, tuple[float, tuple[str, ...]]] = {}
        self._checked_at = time.monotonic()
        self._hint = 0
        self._must_check = False
        self._to_say: Mood | None = None
        self._reading: asyncio.Task[None] | None = None
        self._speaking: asyncio.Task[None] | None = None
        live.audience.on_change = self._tell_others

    def subscribed(self) -> None:
        self._read()
        self._say("hello")

    def heard(self, message: bytes) -> None:
        try:
            word = _MESSAGE.decode(message)
        except msgspec.DecodeError:
            word = 0  # From a later version.
        if isinstance(word, int):
            self._read(word)
        elif word.node != self._node:
            self._meet(word)

    def do_round(self) -> None:
        now = time.monotonic()
        for node in [node for node, (at, _) in self._others.items() if now - at > _SECONDS_TO_FORGET]:
            del self._others[node]
            self._show_presence()
        if self._others or self._to_say:
            self._say("here")
        is_quiet = now - max(self._checked_at, self.live.used_at) > _SECONDS_BETWEEN_CHECKS
        if self._must_check or (is_quiet and self.live.audience.seats):
            self._read()

    def say_goodbye(self) -> asyncio.Task[None] | None:
        self.live.audience.on_change = lambda: None
        if self._others:
            self._say("goodbye")
        return self._speaking

    def _meet(self, word: _Word) -> None:
        is_stranger = self._others.pop(word.node, None) is None
        if word.mood != "goodbye":
            self._others[word.node] = time.monotonic(), word.seats
            if is_stranger or word.mood == "hello":
                self._say("here")
        self._show_presence()
        if word.seq > self.live.state.seq:
            self._read(word.seq)

    def _show_presence(self) -> None:
        self.live.audience.seated_elsewhere({seat for _, seats in self._others.values() for seat in seats})

    def _tell_others(self) -> None:
        if self._others:
            self._say("here")

    def _say(self, mood: Mood) -> None:
        self._to_say = (self._to_say or mood) if mood == "here" else mood
        self._speaking = self._speaking or asyncio.create_task(self._speak())

    async def _speak(self) -> None:
        try:
            while mood := self._to_say:
                self._to_say = None
                seats = tuple(sorted(set(self.live.audience.seats.values())))
                await self.live.log.publish(msgspec.json.encode(_Word(self._node, mood, self.live.state.seq, seats)))
        except RedisError:
            self._to_say = self._to_say or mood  # For the next round.
        finally:
            self._speaking = None

    def _read(self, seq: int = 0) -> None:
        """Up to `seq`; or, given none, checks the head."""
        if not 0 < seq <= self.live.state.seq:
            self._hint, self._must_check = max(self._hint, seq), self._must_check or not seq
            self._reading = self._reading or asyncio.create_task(self._catch_up())

    async def _catch_up(self) -> None:
        try:
            with contextlib.suppress(Retired):
                while self._hint or self._must_check:
                    until = None if self._must_check else self._hint
                    self._hint, self._must_check, self._checked_at = 0, False, time.monotonic()
                    await self.live.refresh(until)
        except Exception as error:
            self._fail(error)
        finally:
            self._reading = None

    def _fail(self, error: Exception) -> None:
        refusal = error if isinstance(error, Refusal) else None
        if isinstance(error, RedisError) or (refusal and refusal.code == "store_unavailable"):
            self._must_check = True  # At the next round.
        elif not self.live.is_retired:
            why = refusal.values if refusal else {"exc_info": error}
            log.error("no longer serving a table", table=self.live.id, **why)
            self.live.retire(refusal or Refusal("internal_error"))
