"""Invented cards in the shapes that MTGJSON and Scryfall publish."""

import json

from kb.cards import CardIndex, build


def atomic(name, type_line="Instant", russian=None, **fields):
    """One face, as AtomicCards has it."""
    foreign = {"foreignData": [{"language": "Russian", "name": russian}]} if russian else {}
    return {"name": name, "type": type_line, "layout": "normal", **foreign, **fields}


def two_faces(front, back, layout="split", russian=(None, None), **fields):
    name = f"{front} // {back}"
    return [
        atomic(name, russian=russian_name, layout=layout, faceName=face, side=side, **fields)
        for face, side, russian_name in zip((front, back), "ab", russian, strict=True)
    ]


def atomic_file(*records, date="2026-01-01"):
    data = {}
    for record in records:
        data.setdefault(record["name"], []).append(record)
    return json.dumps({"meta": {"date": date}, "data": data}, ensure_ascii=False).encode()


def printing(name, type_line="Instant", **fields):
    """A card object of Scryfall's."""
    return {"object": "card", "name": name, "layout": "normal", "type_line": type_line, "lang": "en", **fields}


def json_lines(*objects):
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in objects).encode()


def index_of(folder, files):
    """An index of `files`, which maps each name to its bytes."""
    folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    build([(name, folder / name) for name in files], folder)
    return CardIndex(folder)
