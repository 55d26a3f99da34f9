"""The protocol on a pair of streams, one message a line."""

from collections.abc import Iterable, Iterator
from typing import BinaryIO

from solitaire_core.frontends.protocol import limits
from solitaire_core.frontends.protocol.messages import answer
from solitaire_core.frontends.protocol.service import Service


def read_lines(source: BinaryIO) -> Iterator[bytes]:
    """Each line. Of one that is over the limit, only enough is kept to have it refused."""
    most = limits.MESSAGE_BYTES + 1
    while line := source.readline(most):
        rest = line
        while len(rest) == most and not rest.endswith(b"\n"):
            rest = source.readline(most)
        yield line.removesuffix(b"\n")


def converse(service: Service, lines: Iterable[bytes], sink: BinaryIO) -> None:
    """Answer each line, until there are no more."""
    for line in lines:
        if line.strip() and (reply := answer(service, line)):
            sink.write(reply + b"\n")
            sink.flush()
