"""The build step for tournament policy."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import orjson

from corpus.policy.digest import EDITIONS, digest_of, load_policy_digest
from corpus.policy.reading import read_policy_file
from corpus.policy.records import Document, PolicyEdition
from kb.checker.policy_pins import PolicyPin
from kb.editions.policy import counterparts, policy_key
from kb.graph.layout import MODEL
from kb.graph.nodes import save
from kb.graph.policy import StatedFact, Traced, policy_graph
from kb.graph.policy_model import policy_model
from kb.home.manifest import Source
from kb.home.rivals import RIVALRY, Rivalry, settle
from ontology.messages import say


def write_policy(
    sources: Sequence[Source],
    home: Path,
    pins: Iterable[PolicyPin],
    predicates: Mapping[str, Sequence[str]],
    facts: Iterable[StatedFact],
    folder: Path,
) -> None:
    """`sources` are in the order of import. The digest stands in for a document that none of them is."""
    files: dict[tuple[Document, str], dict[Source, PolicyEdition]] = defaultdict(dict)
    for source in sources:
        edition = read_policy_file(source.original(home), source.name)
        files[edition.document, edition.id][source] = edition
    rivalry = Rivalry(notes=[], replaced={})
    chosen: list[tuple[PolicyEdition, str | None]] = []
    for (document, date), rivals in sorted(files.items()):
        name = say("import-policy-edition", document=document, edition=date)
        best = settle({source: _passages(each) for source, each in rivals.items()}, name, rivalry)
        chosen.append((rivals[best], best.sha256))
    chosen += [(digest_of(document), None) for document in EDITIONS if all(document != have for have, _ in files)]
    traced = list(_traced(chosen, {(pin.section, pin.key) for pin in pins}))
    graph = policy_graph(traced, load_policy_digest(), predicates, facts)
    save(graph, folder)
    (folder / MODEL).write_bytes(orjson.dumps(policy_model(graph)))
    (folder / RIVALRY).write_bytes(orjson.dumps(rivalry))


def _passages(edition: PolicyEdition) -> dict[str, str]:
    """A table counts as a passage, so that a PDF is fuller than text whose tables were saved out of order."""
    tables = {f"{each.id} ({table.kind})": repr(table.rows) for each in edition.sections for table in each.tables}
    return {each.id: policy_key(each) for each in edition.sections} | tables


def _traced(editions: Iterable[tuple[PolicyEdition, str | None]], pins: set[tuple[str, str]]) -> Iterator[Traced]:
    previous: dict[Document, PolicyEdition] = {}
    for edition, checksum in editions:
        before = previous.get(edition.document)
        keys = {section.id: policy_key(section) for section in edition.sections}
        earlier = {new: old for old, new in counterparts(before.sections if before else (), edition.sections).items()}
        located = counterparts(digest_of(edition.document).sections, edition.sections)
        verified = {here for summary, here in located.items() if not checksum or (summary, keys[here]) in pins}
        yield Traced(edition, checksum, keys, earlier, {here: summary for summary, here in located.items()}, verified)
        previous[edition.document] = edition
