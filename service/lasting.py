"""How a process that serves for long manages its memory."""

import ctypes
import gc
import platform

# Of glibc's `mallopt`.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
# Above the buffer that each read of a socket takes, which must stay cheap.
_LARGE_BLOCK = 512 * 1024


def keep_memory_small() -> None:
    """Call before starting any thread."""
    # Python's own thresholds slow rulings, and higher ones let tens of megabytes of garbage gather.
    gc.set_threshold(20_000, 2, 4)
    if platform.libc_ver()[0] == "glibc":
        # Left alone, it gives each thread a heap of its own, and each keeps the largest blocks that it ever held.
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
        mallopt(_M_TRIM_THRESHOLD, 4 * _LARGE_BLOCK)
