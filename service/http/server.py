"""Running the application under uvicorn."""

import socket
from collections.abc import Callable

import uvicorn
from uvicorn.supervisors import Multiprocess

from corpus.errors import BadInputError

# The request line with its headers. The longest SPARQL query fits, percent-encoded.
MAX_HEAD_BYTES = 128 * 1024


def run_server(
    host: str,
    port: int,
    workers: int,
    *,
    access_log: bool,
    announce: Callable[[str], None],
    factory: str = "service.http.app:create_worker",
) -> None:
    config = uvicorn.Config(
        factory,
        factory=True,
        workers=workers,
        access_log=access_log,
        log_level="info" if access_log else "warning",
        ws="none",
        h11_max_incomplete_event_size=MAX_HEAD_BYTES,
    )
    with _listen(host, port) as listener:
        announce(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}")
        if workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            Multiprocess(config, sockets=[listener]).run()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise BadInputError(f"can't listen on {host}, port {port}: {error.strerror}") from None
    # Connections inherit this. Without it, each answer on a kept-alive connection waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
