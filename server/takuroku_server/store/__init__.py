"""The tables in Redis, and the Redis that a host gets without asking."""
