from redis.asyncio import Redis

from takuroku_server.store.embedded import embedded_redis

APPEND = "redis.call('XADD', 'log', '1-0', 'text', ARGV[1]) redis.call('SET', 'receipt', ARGV[1])"


async def test_a_write_torn_by_a_power_cut_never_comes_back_in_place_of_a_later_one(tmp_path):
    async with embedded_redis(tmp_path) as url, Redis.from_url(url) as redis:
        await redis.eval(APPEND, 0, "torn")
    (journal,) = tmp_path.glob("redis/appendonlydir/*.incr.aof")
    journal.write_bytes(journal.read_bytes()[:-18])
    async with embedded_redis(tmp_path) as url, Redis.from_url(url) as redis:
        await redis.eval(APPEND, 0, "acknowledged")
    async with embedded_redis(tmp_path) as url, Redis.from_url(url) as redis:
        assert await redis.xrange("log") == [(b"1-0", {b"text": b"acknowledged"})]
