"""Downloads what the publishers have and imports it. One publisher's failure doesn't cost the others' files."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from corpus import publishers as published
from corpus.downloads import Downloader, new_client
from corpus.errors import DownloadError
from corpus.policy.records import TITLES, Document
from corpus.publishers import TRANSLATED_EDITION, Publishers
from kb.home.parts import Progress
from kb.home.reports import ImportReport, SourceReport

if TYPE_CHECKING:
    from kb.home import Home


def fetch(
    home: "Home", progress: Progress, *, rules: bool, cards: bool, policy: bool, publishers: Publishers | None
) -> ImportReport:
    urls = publishers or Publishers()
    have = [source for source in home.sources(progress) if not source.get("left_out")]
    files: list[Path] = []
    failures: list[str] = []
    notes: list[str] = []

    def attempt(what: str, download: Callable[[], Sequence[Path]]) -> None:
        try:
            files.extend(download())
        except DownloadError as error:
            failures.append(f"{what} couldn't be fetched: {str(error).rstrip('.')}.")

    with TemporaryDirectory(prefix="rulechain-") as folder, new_client() as client:
        downloader = Downloader(client, Path(folder), progress, urls.pause)
        if rules:
            attempt("The current rules", lambda: [published.current_rules(downloader, urls.rules_page)])
        if rules and all(source.get("edition") != TRANSLATED_EDITION for source in have):
            what = f"The rules of {TRANSLATED_EDITION}"
            attempt(what, lambda: [published.edition(downloader, urls.translated_edition)])
        if policy:
            links = cache(lambda: published.links_on(downloader, urls.policy_page, "pdf"))
            for document in TITLES:
                attempt(f"The {document}", partial(_policy, downloader, urls.policy_page, links, document))
        if cards:
            attempt("The cards", lambda: _cards(downloader, urls, have, notes))
        report = home.import_paths(files, progress)
    if failures:
        names = ", ".join(source["name"] for source in report["imported"])
        raise DownloadError(" ".join([*failures, f"Imported all the same: {names}." if names else "Nothing changed."]))
    report["notes"] = [*notes, *report["notes"]]
    return report


def _policy(downloader: Downloader, page: str, links: Callable[[], list[str]], document: Document) -> list[Path]:
    return published.policy(downloader, page, links(), document)


def _cards(downloader: Downloader, urls: Publishers, have: Sequence[SourceReport], notes: list[str]) -> list[Path]:
    try:
        path = published.mtgjson_cards(downloader, urls.mtgjson, {source["sha256"] for source in have})
    except DownloadError as first:
        try:
            paths = published.scryfall_cards(downloader, urls.scryfall)
        except DownloadError as second:
            raise DownloadError(f"{first}; and {second}") from second
        notes.append(f"{first}, so the cards are Scryfall's, which have no Russian names.")
        return paths
    if path is None:
        notes.append("The cards are up to date.")
    return [path] if path else []
