"""A failure as a client is told it."""

from takuroku_protocol.phrases import render
from takuroku_protocol.refusal import Refusal
from takuroku_protocol.replies import Error
from takuroku_server.catalogue import catalogue
from takuroku_server.rules.sight import PUBLIC_SIGHT, Sight
from takuroku_server.rules.wording import Wording, read


def error(refusal: Refusal, sight: Sight = PUBLIC_SIGHT, id: str | None = None) -> Error:
    phrase = read(Wording(refusal.code, **refusal.values), sight)
    return Error(refusal.code, render(phrase, catalogue("en")), phrase.values, id)
