"""Where the rules and the cards are published, and how each publisher's file is found and checked."""

import hashlib
import html
import json
import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from corpus.cards.files import inspect_card_file
from corpus.downloads import Downloader
from corpus.english import read_english
from corpus.errors import DownloadError, SourceError
from corpus.policy.reading import read_policy_file
from corpus.policy.records import Document
from corpus.recognition import Kind, read_text, recognise
from ontology.messages import say

# The edition that the Russian translation renders.
TRANSLATED_EDITION = "2014-02-01"

_LINK = re.compile(r"""["']([^"'<>\n]{1,500}\.(txt|pdf)(?:\?[^"'<>\s]*)?)\s*\\?(?=["'])""", re.I)
_POLICY_FILES: dict[Document, str] = {
    "MTR": r"(?<![a-z])mtr(?![a-z])|tournament.?rules",
    "IPG": r"(?<![a-z])ipg(?![a-z])|infraction",
    "JAR": r"(?<![a-z])jar(?![a-z])|judging.?at.?regular",
}
_OTHER_LANGUAGE = re.compile(r"[_ -](?:de|es|sp|fr|it|ja|jp|ko|kr|pt|ru|zh|cs|ct|cn|tw)(?:[_ -]\w+)?\.pdf", re.I)
_MOST_POLICY_FILES = 3


@dataclass(frozen=True)
class Publishers:
    rules_page: str = "https://magic.wizards.com/en/rules"
    translated_edition: str = "https://media.wizards.com/images/magic/tcg/resources/rules/MagicCompRules_20140201.txt"
    mtgjson: str = "https://mtgjson.com/api/v5/AtomicCards.json.gz"
    scryfall: str = "https://api.scryfall.com/bulk-data"
    # Seconds between attempts, where the server names no time.
    pause: float = 2
    policy_page: str = "https://wpn.wizards.com/en/rules-documents"


def current_rules(downloader: Downloader, page_url: str) -> Path:
    """There is no stable URL for the latest rules, so it is taken from the page that links it."""
    links = [
        link for link in links_on(downloader, page_url, "txt") if re.search(r"comp\w*.?rules", unquote(link), re.I)
    ]
    if not links:
        raise DownloadError(say("fetch-no-link", url=page_url))
    newest = max(links, key=lambda link: re.findall(r"20[0-9]{6}", unquote(link)))
    return edition(downloader, newest)


def links_on(downloader: Downloader, page_url: str, suffix: str) -> list[str]:
    """The files that a page links, in its HTML or in a script's payload."""
    page = html.unescape(downloader.text(page_url)).replace("\\u002F", "/").replace("\\/", "/")
    links = (link.strip().replace(" ", "%20") for link, kind in _LINK.findall(page) if kind.lower() == suffix)
    return [urljoin(page_url, link) for link in dict.fromkeys(links)]


def policy(downloader: Downloader, page_url: str, links: Sequence[str], document: Document) -> list[Path]:
    """File names are irregular, so where the page links several for one document, each tells its own date."""
    names = {link: unquote(urlsplit(link).path).rpartition("/")[2] for link in links}
    wanted = [link for link, name in names.items() if re.search(_POLICY_FILES[document], name, re.I)]
    wanted = [link for link in wanted if not _OTHER_LANGUAGE.search(names[link])]
    wanted.sort(key=lambda link: re.findall(r"20[0-9]{2}", names[link]), reverse=True)
    failure = DownloadError(say("import-no-policy-link", url=page_url))
    paths: list[Path] = []
    for link in wanted[:_MOST_POLICY_FILES]:
        try:
            paths.append(_checked(downloader.file(link), link, "policy"))
        except DownloadError as error:
            failure = error
    if not paths:
        raise failure
    return paths


def edition(downloader: Downloader, url: str) -> Path:
    return _checked(downloader.file(url), url, "edition")


def mtgjson_cards(downloader: Downloader, url: str, have: Container[str]) -> Path | None:
    """None where the published file is among the checksums that we `have`."""
    published = re.match(r"\s*([0-9a-f]{64})\b", downloader.text(f"{url}.sha256").lower())
    if published is None:
        raise DownloadError(say("fetch-no-checksum", url=f"{url}.sha256"))
    if published[1] in have:
        return None
    path = downloader.file(url)
    with path.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != published[1]:
            raise DownloadError(say("fetch-wrong-checksum", url=url))
    return _checked(path, url, "cards")


def scryfall_cards(downloader: Downloader, index_url: str) -> list[Path]:
    """The Oracle cards, and their rulings if those are listed."""
    try:
        entries = json.loads(downloader.text(index_url))["data"]
        urls = {entry["type"]: entry.get("jsonl_download_uri") or entry["download_uri"] for entry in entries}
        wanted = [urls["oracle_cards"], *([urls["rulings"]] if "rulings" in urls else [])]
        wanted = [urljoin(index_url, url) for url in wanted]
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise DownloadError(say("fetch-no-list", url=index_url)) from error
    return [_checked(downloader.file(url), url, "cards") for url in wanted]


def _checked(path: Path, url: str, expected: Kind) -> Path:
    """A server may send an error page with status 200, or stop early without having promised a length."""
    try:
        if recognise(path, url) != expected:
            raise DownloadError(say("fetch-wrong-kind", url=url))
        if expected == "edition":
            read_english(read_text(path, url), url)
        elif expected == "policy":
            read_policy_file(path, url)
        else:
            inspect_card_file(path, url)
    except SourceError as error:
        raise DownloadError(error.message) from error
    return path
