"""The bodies of Academy Ruins' routes for the MTR. They leave out the appendices."""

from typing_extensions import TypedDict

from corpus.errors import NotFoundError
from kb.library import Library
from ontology.messages import say


class MtrChunk(TypedDict):
    section: int | None
    subsection: int | None
    title: str
    content: str | None


Mtr = TypedDict("Mtr", {"effectiveDate": str, "content": list[MtrChunk]})  # noqa: UP013


def whole(library: Library, edition: str | None) -> Mtr:
    mtr = library.policy.at(edition, "MTR").editions["MTR"]
    chunks = []
    for name, section in mtr["sections"].items():
        chapter, _, place = name.removeprefix("MTR ").partition(".")
        if len(chapter) > 1 or chapter.isdecimal():
            numbers = [int(each) if each.isdecimal() else None for each in (chapter, place)]
            content = section["text"].replace("\n", "\n\n").replace("\n\n• ", "\n• ") or None
            chunks.append(MtrChunk(section=numbers[0], subsection=numbers[1], title=section["title"], content=content))
    return Mtr(effectiveDate=mtr["id"], content=chunks)


def chunks_with(library: Library, edition: str | None, **wanted: int | str) -> list[MtrChunk]:
    """Those whose fields have these values, in any case. There is at least one."""
    chunks = [
        chunk
        for chunk in whole(library, edition)["content"]
        if all(str(chunk.get(field)).lower() == str(value).lower() for field, value in wanted.items())
    ]
    if not chunks:
        raise NotFoundError(say("policy-no-section", section=".".join(map(str, wanted.values()))))
    return chunks
