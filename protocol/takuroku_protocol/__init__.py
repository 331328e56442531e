"""What crosses the wire. The messages are public (docs/protocol.md); these Python names are not."""
