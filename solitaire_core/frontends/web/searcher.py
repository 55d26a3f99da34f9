"""The process in which a server's searches run. An empty line cancels the running one."""

import json
import os
import queue
import signal
import sys
import threading

from solitaire_core.frontends.protocol.lines import converse, read_lines
from solitaire_core.frontends.protocol.service import Service
from solitaire_core.frontends.web.searchers import Sources


def main() -> None:
    # Ctrl-C reaches the whole process group, and it is for the server to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sink, sys.stdout = sys.stdout.buffer, sys.stderr
    service = Service(Sources(*json.loads(sys.argv[1])).registry())
    if hasattr(os, "nice"):
        os.nice(10)
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def listen() -> None:
        for line in read_lines(sys.stdin.buffer):
            if line:
                service.cancel.clear()
                requests.put(line)
            else:
                service.cancel.set()
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    converse(service, iter(requests.get, None), sink)


if __name__ == "__main__":
    main()
