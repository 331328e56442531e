"""The archive: a table's entries as they are stored, then its pictures. docs/record.md describes the bytes.

The entries' hash chain runs on through the pictures to a closing block that repeats the header, so no byte
lies outside it.
"""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from takuroku_protocol.refusal import Refusal
from takuroku_server.table.entry import Sealed, chain, digest
from takuroku_server.table.state import GENESIS

SUFFIX = ".takuroku"

_MAGIC = b"takuroku archive 1\n"
_HEADER = struct.Struct(f">{len(_MAGIC)}sQ")
_BLOCK = struct.Struct(">II32s")
_BLOCK_BYTES = 512 << 20  # The most that Redis holds in one value.
_PICTURE, _END = b"picture", b"end"


class Picture(NamedTuple):
    data: bytes


class Writer:
    """Join `header`, every `entry`, every `picture` and `end`, in that order."""

    def __init__(self, entries: int) -> None:
        self.header = _HEADER.pack(_MAGIC, entries)
        self._head = GENESIS

    def entry(self, sealed: Sealed) -> bytes:
        self._head = sealed.head
        return _BLOCK.pack(len(sealed.public), len(sealed.private), sealed.head) + sealed.public + sealed.private

    def picture(self, data: bytes) -> bytes:
        return self._follow(_PICTURE, data)

    def end(self) -> bytes:
        return self._follow(_END, self.header)

    def _follow(self, label: bytes, data: bytes) -> bytes:
        return self.entry(Sealed(0, chain(self._head, digest(label), digest(data)), label, data))


class Reader:
    """Takes an archive in pieces of any size, and gives out only what the chain vouches for."""

    def __init__(self) -> None:
        self.entries = 0
        self._header = b""
        self._unread = bytearray()
        self._blocks = 0
        self._head = GENESIS
        self._ended = False

    def feed(self, data: bytes) -> Iterator[Sealed | Picture]:
        unread = self._unread
        unread += data
        if not self._header and not self._read_header():
            return
        while not self._ended and len(unread) >= _BLOCK.size:
            first_size, second_size, head = _BLOCK.unpack_from(unread)
            middle = _BLOCK.size + first_size
            end = middle + second_size
            if end > _BLOCK_BYTES:
                raise self._altered()
            if end > len(unread):
                return
            first, second = bytes(unread[_BLOCK.size : middle]), bytes(unread[middle:end])
            del unread[:end]
            if head != chain(self._head, digest(first), digest(second)):
                raise self._altered()
            self._head = head
            self._blocks += 1
            if self._blocks <= self.entries:
                yield Sealed(self._blocks, head, first, second)
            elif first == _PICTURE:
                yield Picture(second)
            elif (first, second) == (_END, self._header):
                self._ended = True
            else:
                raise Refusal("archive_altered")
        if self._ended and unread:
            raise Refusal("archive_runs_on")

    def close(self) -> None:
        if not self._header:
            raise Refusal("not_an_archive")
        if self._blocks < self.entries:
            raise Refusal("archive_cut", entry=self._blocks + 1, entries=self.entries)
        if not self._ended:
            raise Refusal("archive_unfinished")

    def _read_header(self) -> bool:
        if len(self._unread) < _HEADER.size:
            return False
        header = bytes(self._unread[: _HEADER.size])
        magic, self.entries = _HEADER.unpack(header)
        if magic != _MAGIC or not 0 < self.entries < 1 << 32:
            raise Refusal("not_an_archive")
        self._header = header
        del self._unread[: _HEADER.size]
        return True

    def _altered(self) -> Refusal:
        if self._blocks < self.entries:
            return Refusal("entry_altered", entry=self._blocks + 1)
        return Refusal("archive_altered")
