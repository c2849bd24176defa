"""Indexes an edition in a child process. In a server it would stall other requests, and leave tens of megabytes."""

import os
import subprocess
import sys
from pathlib import Path

from kb.library import EditionView, Library
from kb.library.files import BuildFiles
from kb.search.documents import read_documents
from kb.search.index import Index
from kb.search.indexing import make_index
from kb.search.lexicon import load_lexicon
from kb.search.termbase import load_termbase


def index_apart(library: Library, view: EditionView) -> Index:
    command = [sys.executable, "-P", "-m", __name__, str(library.folder), view.id]
    # The child must find this same code, installed or not.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    try:
        return Index.from_bytes(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)
    except (OSError, subprocess.CalledProcessError):
        # Only this process can repair a damaged build, or report why it can't.
        return _index(view)


def _index(view: EditionView) -> Index:
    return make_index(read_documents(view, load_termbase()), load_lexicon())


if __name__ == "__main__":
    files = BuildFiles.lease(Path(sys.argv[1]))
    if files is None:
        sys.exit("the build is gone")
    sys.stdout.buffer.write(_index(Library(files).edition(sys.argv[2])).to_bytes())
