"""Reading one connection's frames. They are answered in order, and a bad one harms nothing after it."""

import asyncio
import contextlib
from typing import Any

import structlog
from redis.exceptions import OutOfMemoryError, RedisError
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from takuroku_protocol import limits, wire
from takuroku_protocol.refusal import Refusal
from takuroku_protocol.replies import Reply
from takuroku_server.host import metrics
from takuroku_server.net.answers import ANSWERS
from takuroku_server.net.rate import RateLimit
from takuroku_server.net.session import Session, error
from takuroku_server.store.committer import Unsettled

log = structlog.get_logger()

_REQUESTS = {request.__struct_config__.tag: request for request in ANSWERS}
_LARGE_ANSWER = 64 << 10


class Socket(ServerConnection):
    """Says why before websockets closes on a frame that is too large to read at all."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        protocol, fail = self.protocol, self.protocol.fail

        def explain(code: int, reason: str = "") -> None:
            if code == CloseCode.MESSAGE_TOO_BIG and not protocol.close_sent:
                protocol.send_binary(wire.encode(error(Refusal("frame_too_large", limit=limits.FRAME_BYTES))))
            fail(code, reason)

        protocol.fail = explain  # type: ignore[method-assign]


async def converse(socket: ServerConnection, session: Session) -> None:
    rate = RateLimit() if session.settings.rate_limit else None
    try:
        with contextlib.suppress(ConnectionClosed):
            while not session.closing:
                frame = await (socket.recv() if session.admission else _recv_unseated(socket))
                if not session.closing and (reply := await _reply(session, frame, rate)):
                    await _send(session, wire.encode(reply))
    except TimeoutError:
        session.close(CloseCode.POLICY_VIOLATION, Refusal("not_joined"))
    finally:
        session.leave()
    if session.closing:
        await session.closing


async def _recv_unseated(socket: ServerConnection) -> bytes | str:
    async with asyncio.timeout(limits.SECONDS_TO_JOIN):
        return await socket.recv()


async def _send(session: Session, payload: bytes) -> None:
    if len(payload) > _LARGE_ANSWER:
        await session.outbox.put_large(payload)
    else:
        session.outbox.put(payload)


async def _reply(session: Session, frame: bytes | str, rate: RateLimit | None) -> Reply | None:
    id = None
    allowed = rate is None or rate.allows()
    if rate and rate.excess > limits.FRAMES_PAST_THE_RATE:
        session.close(CloseCode.POLICY_VIOLATION)
    try:
        message = wire.unpack(frame)
        id = _id_of(message)
        if not allowed:
            raise Refusal("rate_limited", limit=limits.FRAMES_PER_SECOND)
        wire.check_bounds(message)
        kind = message.get("type")
        if not isinstance(kind, str) or kind not in _REQUESTS:
            raise Refusal("unknown_type", type=str(kind)[:100])
        request = _REQUESTS[kind]
        return await ANSWERS[request](session, wire.convert(message, request))
    except Unsettled:
        # An error would promise that nothing changed. The client will send it again, under the same id.
        session.close(CloseCode.TRY_AGAIN_LATER)
        return None
    except Exception as failure:
        refusal = _as_refusal(failure, session)
    metrics.REFUSALS.labels(refusal.code).inc()
    await asyncio.sleep(0)  # A flood of bad frames never waits for Redis, and would keep the loop to itself.
    return error(refusal, session.sight, id)


def _id_of(message: dict[str, Any]) -> str | None:
    id = message.get("id")
    return id if isinstance(id, str) and len(id) <= limits.ID_LENGTH else None


def _as_refusal(failure: Exception, session: Session) -> Refusal:
    match failure:
        case Refusal():
            return failure
        case OutOfMemoryError():
            return Refusal("store_full")
        case RedisError():
            return Refusal("store_unavailable")
    log.error("a request failed", table=session.admission and session.admission.live.id, exc_info=failure)
    return Refusal("internal_error")
