"""An event loop whose time jumps to the next timer, and whose processes can be killed."""

import asyncio
import contextvars
import selectors
import threading

PROCESS = contextvars.ContextVar("process", default=None)


class Process:
    """The tasks and connections that one program would own."""

    def __init__(self, name):
        self.name = name
        self.is_alive = True
        self.tasks, self.ends = {}, {}
        self.received = bytearray()

    def run(self, work):
        context = contextvars.copy_context()
        context.run(PROCESS.set, self)
        return context.run(asyncio.create_task, work)

    def kill(self):
        """It is cut off first, so that nothing its tasks do on their way out is seen."""
        self.is_alive = False
        for end in list(self.ends):
            end.cut()
        for task in list(self.tasks):
            task.cancel()


class _Clock(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "everything waits, and nothing is due"
        self.now += timeout
        return []


class SimulatedLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.clock = _Clock()
        super().__init__(self.clock)
        self.network = None
        self._turn = threading.Semaphore(0)

    def time(self):
        return self.clock.now

    def create_task(self, work, **options):
        task = super().create_task(work, **options)
        if process := PROCESS.get():
            process.tasks[task] = None
            task.add_done_callback(process.tasks.pop)
        return task

    async def create_server(self, protocol_factory, *_, sock, **options):
        return self.network.listen(sock, protocol_factory)

    async def create_connection(self, protocol_factory, host, port, **options):
        return await self.network.connect(host, protocol_factory)

    def run_in_executor(self, _, work, *arguments):
        """The thread and the loop take turns, so the order of events never depends on the system's scheduler."""
        future = self.create_future()

        def run():
            try:
                outcome = future.set_result, work(*arguments)
            except Exception as error:
                outcome = future.set_exception, error
            except asyncio.CancelledError:
                outcome = future.cancel, None
            self.call_soon(lambda: future.done() or outcome[0](outcome[1]))
            self._turn.release()

        threading.Thread(target=run, daemon=True).start()
        self._turn.acquire()
        return future

    def run_for_thread(self, work, _):
        """Stands in for `asyncio.run_coroutine_threadsafe`, and gives the turn back until `work` is done."""
        task, finished = self.create_task(work), threading.Semaphore(0)
        task.add_done_callback(lambda _: (finished.release(), self._turn.acquire()))
        self._turn.release()
        finished.acquire()
        return task
