"""Downloads what the publishers have and imports it. One publisher's failure doesn't cost the others' files."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from corpus import publishers as published
from corpus.downloads import Downloader, new_client
from corpus.errors import DownloadError, asked_language
from corpus.policy.records import TITLES, Document
from corpus.publishers import TRANSLATED_EDITION, Publishers
from kb.home.parts import Progress
from kb.home.reports import ImportReport, SourceReport
from ontology.messages import Sayable, listed, say

if TYPE_CHECKING:
    from kb.home import Home


def fetch(
    home: "Home", progress: Progress, *, rules: bool, cards: bool, policy: bool, publishers: Publishers | None
) -> ImportReport:
    urls = publishers or Publishers()
    have = [source for source in home.sources(progress) if not source.get("left_out")]
    files: list[Path] = []
    failures: list[Sayable] = []
    notes: list[Sayable] = []

    def attempt(what: Sayable, download: Callable[[], Sequence[Path]]) -> None:
        try:
            files.extend(download())
        except DownloadError as error:
            failures.append(say("fetch-failed", what=what, cause=error.in_(asked_language()).rstrip(".")))

    with TemporaryDirectory(prefix="rulechain-") as folder, new_client() as client:
        downloader = Downloader(client, Path(folder), progress, urls.pause)
        if rules:
            attempt(say("fetch-the-rules"), lambda: [published.current_rules(downloader, urls.rules_page)])
        if rules and all(source.get("edition") != TRANSLATED_EDITION for source in have):
            what = say("fetch-the-edition", edition=TRANSLATED_EDITION)
            attempt(what, lambda: [published.edition(downloader, urls.translated_edition)])
        if policy:
            links = cache(lambda: published.links_on(downloader, urls.policy_page, "pdf"))
            for document in TITLES:
                attempt(
                    say("fetch-the-document", document=document),
                    partial(_policy, downloader, urls.policy_page, links, document),
                )
        if cards:
            attempt(say("fetch-the-cards"), lambda: _cards(downloader, urls, have, notes))
        report = home.import_paths(files, progress)
    if failures:
        names = ", ".join(source["name"] for source in report["imported"])
        raise DownloadError(
            listed([*failures, say("fetch-partly", files=names) if names else say("fetch-nothing")], "space")
        )
    report["notes"] = [*(note.in_(asked_language()) for note in notes), *report["notes"]]
    return report


def _policy(downloader: Downloader, page: str, links: Callable[[], list[str]], document: Document) -> list[Path]:
    return published.policy(downloader, page, links(), document)


def _cards(downloader: Downloader, urls: Publishers, have: Sequence[SourceReport], notes: list[Sayable]) -> list[Path]:
    lang = asked_language()
    try:
        path = published.mtgjson_cards(downloader, urls.mtgjson, {source["sha256"] for source in have})
    except DownloadError as first:
        try:
            paths = published.scryfall_cards(downloader, urls.scryfall)
        except DownloadError as second:
            raise DownloadError(say("fetch-both-failed", first=first.in_(lang), second=second.in_(lang))) from second
        notes.append(say("fetch-from-scryfall", cause=first.in_(lang)))
        return paths
    if path is None:
        notes.append(say("fetch-up-to-date"))
    return [path] if path else []
