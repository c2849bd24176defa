"""Long work on a build, done in a child process where it would stall a server's other threads and swell its memory."""

import importlib
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from kb.library import Library
from kb.library.files import BuildFiles


def apart(work: Callable[..., bytes], library: Library, *arguments: str) -> bytes:
    """`work(library, *arguments)`, which must be a module's own function. A lone thread has nobody to stall."""
    if threading.active_count() > 1:
        command = [sys.executable, "-P", "-m", __name__, work.__module__, work.__name__, str(library.folder)]
        # The child must find this same code, installed or not.
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
        # Only this process can repair a damaged build, or report why it can't.
        with suppress(OSError, subprocess.CalledProcessError):
            child = subprocess.run(
                [*command, *arguments], env=environment, stdin=subprocess.DEVNULL, capture_output=True, check=True
            )
            return child.stdout
    return work(library, *arguments)


if __name__ == "__main__":
    import gc
    from pathlib import Path

    gc.set_threshold(100_000)
    module, function, folder, *rest = sys.argv[1:]
    files = BuildFiles.lease(Path(folder))
    if files is None:
        sys.exit("the build is gone")
    sys.stdout.buffer.write(getattr(importlib.import_module(module), function)(Library(files), *rest))
