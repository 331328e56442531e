"""What `/metrics` reports. No label holds a table, a seat or anything that a user typed."""

from prometheus_client import Counter, Gauge

ENTRIES = Counter("takuroku_entries", "Entries that this node has appended")
REFUSALS = Counter("takuroku_refusals", "Requests refused, by code", ["code"])
DROPPED = Counter("takuroku_slow_clients", "Connections dropped for not reading")
CONNECTIONS = Gauge("takuroku_connections", "Open WebSocket connections")
TABLES = Gauge("takuroku_tables", "Tables in memory")
