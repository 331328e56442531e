"""The answers to requests for auditing and keeping a table's record."""

from takuroku_server.net.session import Answers

ANSWERS: Answers = {}
