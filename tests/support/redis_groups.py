"""Real Redis Cluster and Sentinel set-ups on loopback."""

import contextlib
import subprocess

import redis
from redis.crc import key_slot

from takuroku_server.store.embedded import redis_binary
from takuroku_server.store.log import key
from tests.support.server import RedisServer, free_port, wait_for

QUICK_SYNC = ("--repl-diskless-sync-delay", 0)


def is_in_step(replica):
    return replica.client.info("replication").get("master_link_status") == "up"


class Group(contextlib.ExitStack):
    """Processes that stop together, also when one of them fails to start."""

    def __init__(self, *arguments, **options):
        super().__init__()
        try:
            self.start(*arguments, **options)
        except BaseException:
            self.close()
            raise


class Cluster(Group):
    """Three shards, and a replica of the first."""

    def start(self, folder):
        self.members = []
        for n in range(4):
            bus = free_port()
            settings = ("--cluster-enabled", "yes", "--cluster-port", bus, "--cluster-require-full-coverage", "no")
            member = self.enter_context(RedisServer(folder / f"redis{n}", *settings, *QUICK_SYNC))
            member.id = ask(member, "MYID").decode()
            ask(member, "SET-CONFIG-EPOCH", n + 1)
            if n < 3:
                ask(member, "ADDSLOTSRANGE", n * 16384 // 3, (n + 1) * 16384 // 3 - 1)
            for other in self.members:
                ask(other, "MEET", "127.0.0.1", member.port, bus)
            self.members.append(member)
        *self.shards, self.replica = self.members
        wait_for(lambda: all(len(ask(member, "SLOTS")) == 3 for member in self.members))
        ask(self.replica, "REPLICATE", self.shards[0].id)
        wait_for(lambda: is_in_step(self.replica) and all(map(is_serving, self.members)))
        self.url = self.shards[1].url

    def owner(self, table):
        slot = key_slot(key(table, "log").encode())
        port = next(primary[1] for first, last, primary, *_ in ask(self.shards[1], "SLOTS") if first <= slot <= last)
        return next(member for member in self.members if member.port == port)

    def move(self, table, target):
        """As `redis-cli --cluster reshard` does, but a key at a time. Yields between the steps."""
        slot, source = key_slot(key(table, "log").encode()), self.owner(table)
        ask(target, "SETSLOT", slot, "IMPORTING", source.id)
        ask(source, "SETSLOT", slot, "MIGRATING", target.id)
        while keys := ask(source, "GETKEYSINSLOT", slot, 1):
            source.client.migrate("127.0.0.1", target.port, keys, 0, 10_000)
            yield
        for member in dict.fromkeys((target, source, *self.shards)):
            ask(member, "SETSLOT", slot, "NODE", target.id)


def ask(member, *words):
    return member.client.execute_command("CLUSTER", *words)


def is_serving(member):
    return b"cluster_state:ok" in ask(member, "INFO")


class Sentinel(Group):
    """A primary, its replicas, and a Sentinel that may fail it over alone. The URL also names one that is down."""

    def start(self, folder, replicas):
        self.primary = self.enter_context(RedisServer(folder / "primary", *QUICK_SYNC))
        following = ("--replicaof", "127.0.0.1", self.primary.port, *QUICK_SYNC)
        self.replicas = [self.enter_context(RedisServer(folder / f"replica{n}", *following)) for n in range(replicas)]
        wait_for(lambda: all(map(is_in_step, self.replicas)))
        port, settings = free_port(), folder / "sentinel.conf"
        settings.write_text(
            f"bind 127.0.0.1\nport {port}\nrequirepass lookout\n"
            f"sentinel monitor tables 127.0.0.1 {self.primary.port} 1\n"
            "sentinel down-after-milliseconds tables 1500\nsentinel failover-timeout tables 10000\n"
        )
        process = subprocess.Popen([redis_binary(), settings, "--sentinel"], cwd=folder, stdout=subprocess.DEVNULL)
        self.enter_context(process)
        self.callback(process.kill)
        self.client = self.enter_context(redis.Redis.from_url(f"redis://:lookout@127.0.0.1:{port}", protocol=2))
        wait_for(self._knows_the_replicas)
        self.url = f"redis+sentinel://127.0.0.1:{free_port()},127.0.0.1:{port}/tables?sentinel_password=lookout"

    def cut_off(self, replica):
        """It stays up, and stops following."""
        replica.client.config_set("masterauth", "wrong")
        replica.client.client_kill_filter(_type="master")

    def mend(self, replica):
        replica.client.config_set("masterauth", "")
        wait_for(lambda: is_in_step(replica))

    def _knows_the_replicas(self):
        with contextlib.suppress(redis.ConnectionError):
            known = self.client.sentinel_slaves("tables")
            return [one["master-link-status"] for one in known] == ["ok"] * len(self.replicas)
