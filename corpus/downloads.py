"""Downloads a file whole, or says why not."""

import datetime
import email.utils
import io
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO
from urllib.parse import unquote, urlsplit

import httpx

from corpus.errors import DownloadError, asked_language
from ontology.messages import Sayable, say

# Scryfall requires the first two. The third keeps the bytes that a checksum is of.
_HEADERS = {
    "User-Agent": "rulechain/0.1 (mtg-rulechain)",
    "Accept": "application/json;q=0.9,*/*;q=0.8",
    "Accept-Encoding": "identity",
}
_ATTEMPTS = 3
_LONGEST_WAIT = 60
_LARGEST_PAGE = 16 << 20
_LARGEST_FILE = 2 << 30
_PROGRESS_STEP = 4 << 20


class _PassingTroubleError(DownloadError):
    def __init__(self, message: Sayable, wait: float) -> None:
        super().__init__(message)
        self.wait = wait


def new_client() -> httpx.Client:
    return httpx.Client(headers=_HEADERS, follow_redirects=True, timeout=httpx.Timeout(60, connect=15))


class Downloader:
    def __init__(self, client: httpx.Client, folder: Path, progress: Callable[[str], None], pause: float) -> None:
        """`pause` is the wait in seconds before another attempt, where the server names none."""
        self._client = client
        self._folder = folder
        self._progress = progress
        self._pause = pause

    def text(self, url: str) -> str:
        body = io.BytesIO()
        self._download(url, body, _LARGEST_PAGE)
        return body.getvalue().decode("utf-8-sig", errors="replace")

    def file(self, url: str) -> Path:
        """Saves the bytes as they are, under the URL's own file name. No charset header is believed."""
        name = unquote(urlsplit(url).path).replace("\\", "/").rpartition("/")[2]
        path = self._folder / ("".join(filter(str.isprintable, name)).strip(". ")[-100:] or "download")
        self._progress(say("fetch-downloading", file=path.name).in_(asked_language()))
        with path.open("wb") as output:
            self._download(url, output, _LARGEST_FILE)
        return path

    def _download(self, url: str, output: BinaryIO, largest: int) -> None:
        for attempt in range(1, _ATTEMPTS + 1):
            output.seek(0)
            output.truncate()
            try:
                return self._attempt(url, output, largest)
            except _PassingTroubleError as trouble:
                if attempt == _ATTEMPTS or trouble.wait > _LONGEST_WAIT:
                    raise DownloadError(trouble.message) from trouble
                self._progress(say("fetch-again", trouble=trouble.in_(asked_language())).in_(asked_language()))
                time.sleep(trouble.wait)
        return None

    def _attempt(self, url: str, output: BinaryIO, largest: int) -> None:
        try:
            with self._client.stream("GET", url) as response:
                self._check_status(url, response)
                for block in response.iter_bytes():
                    size = output.tell() + len(block)
                    if size // _PROGRESS_STEP > output.tell() // _PROGRESS_STEP:
                        self._progress(say("fetch-so-far", size=size >> 20, url=url).in_(asked_language()))
                    output.write(block)
                    if output.tell() > largest:
                        raise DownloadError(say("fetch-too-large", url=url, size=largest >> 20))
        except (httpx.RemoteProtocolError, httpx.ReadError, httpx.ReadTimeout, httpx.DecodingError) as error:
            raise _PassingTroubleError(say("fetch-cut-off", url=url, size=output.tell()), self._pause) from error
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise DownloadError(say("fetch-unreachable", url=url, cause=str(error))) from error

    def _check_status(self, url: str, response: httpx.Response) -> None:
        message = say("fetch-refused", url=url, status=response.status_code, reason=response.reason_phrase)
        if response.status_code == httpx.codes.TOO_MANY_REQUESTS or response.is_server_error:
            wait = _seconds(response.headers.get("Retry-After", ""))
            if wait is not None:
                raise _PassingTroubleError(
                    say("fetch-wait", refusal=message.in_(asked_language()), seconds=round(wait)), wait
                )
            # Told to slow down but not for how long, we wait much longer than after a mere fault.
            raise _PassingTroubleError(message, self._pause * (1 if response.is_server_error else 15))
        if response.status_code != httpx.codes.OK:
            raise DownloadError(message)


def _seconds(retry_after: str) -> float | None:
    if retry_after.isdecimal():
        return float(retry_after)
    with suppress(ValueError, TypeError):
        moment = email.utils.parsedate_to_datetime(retry_after)
        return max(0, (moment - datetime.datetime.now(datetime.UTC)).total_seconds())
    return None
