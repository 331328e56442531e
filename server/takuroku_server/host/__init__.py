"""Live tables. Redis orders the writes and what is held here is a cache, so any node can serve any table."""
