"""Reading all cards, against phase-python on the same file, in CPU time. The target is at most a fifth.

python -m tests.benchmarks.card_reading PATH/TO/phase-gen [--keep phase.json]

phase-python is no dependency: install it in an environment of its own.
"""

import argparse
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from kb.cards import CardIndex, build
from kb.oracle.reading import read_face
from tests.shared import shared_path


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("phase_gen", type=Path)
    parser.add_argument("--keep", type=Path, help="where to keep its reading, for the second opinions")
    arguments, cards = parser.parse_args(), shared_path("cards", "AtomicCards-2022-04-25.json.gz")
    with tempfile.TemporaryDirectory() as name:
        folder, start = Path(name), time.process_time()
        build([(cards.name, cards)], folder)
        index, imported = CardIndex(folder), time.process_time()
        faces = sum(1 for card in index for face in card.faces if read_face(face))
        ours = time.process_time() - start
        index.close()
        subprocess.run([arguments.phase_gen, "-i", cards, "-o", folder / "phase.json"], check=True)
        if arguments.keep:
            shutil.copy(folder / "phase.json", arguments.keep)
    theirs = os.times().children_user + os.times().children_system
    print(f"rulechain: {faces} faces in {ours:.1f} s, of which {imported - start:.1f} s to import the file")
    print(f"phase-python: {theirs:.1f} s; ratio {ours / theirs:.3f}")


if __name__ == "__main__":
    main()
