"""Real nodes, real clients and a real Redis, with the clock, the network and all randomness drawn from one seed."""
