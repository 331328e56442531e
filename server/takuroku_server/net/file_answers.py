"""The answers to requests for reading and writing sheets, assets and scenes."""

from takuroku_server.net.session import Answers

ANSWERS: Answers = {}
