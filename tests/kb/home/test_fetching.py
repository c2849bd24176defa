"""Fetching, from a server of our own on loopback."""

import gzip
import hashlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from corpus.errors import DownloadError
from corpus.publishers import Publishers
from tests.made_up_policy import IPG, JAR, MTR, pdf
from tests.made_up_texts import card_file, english, later_english

RULES = "/2021/MagicCompRules%2020210505.txt"
SCRYFALL_CARD = {"object": "card", "name": "Tin Spoon", "layout": "normal", "type_line": "Artifact", "oracle_id": "1"}
ERROR_PAGE = b"<!DOCTYPE html><html><body>Please enable cookies</body></html>"


def reply(body=b"", status=200, **headers):
    return status, {"Content-Length": len(body), **{k.replace("_", "-"): v for k, v in headers.items()}}, body


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, time.monotonic(), self.headers))
        replies = self.server.replies.get(self.path, [reply(status=404)])
        status, headers, body = replies.pop(0) if len(replies) > 1 else replies[0]
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        base = f"http://127.0.0.1:{server.server_port}"
        page = (
            f'<a href="{base}/2021/MagicCompRules 20210505.pdf"></a><a href="{base}/2021/MagicCompRules 20210505.txt">'
        )
        index = {
            "data": [{"type": "oracle_cards", "jsonl_download_uri": f"{base}/oracle-cards-20210101090000.jsonl.gz"}]
        }
        server.asked = []
        server.replies = {
            "/rules": [reply(page.encode())],
            RULES: [reply(later_english().encode(), Content_Type="text/plain; charset=iso-8859-1")],
            "/2014.txt": [reply(english("February 1, 2014").encode("cp1252"))],
            "/cards.json.gz": [reply(card_file())],
            "/cards.json.gz.sha256": [reply(hashlib.sha256(card_file()).hexdigest().encode())],
            "/bulk-data": [reply(json.dumps(index).encode())],
            "/oracle-cards-20210101090000.jsonl.gz": [reply(gzip.compress(json.dumps(SCRYFALL_CARD).encode()))],
        }
        paths = ("/rules", "/2014.txt", "/cards.json.gz", "/bulk-data")
        server.urls = Publishers(*(base + path for path in paths), pause=0, policy_page=f"{base}/policy")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_both_editions_and_the_cards_are_fetched_once(home, server):
    report = home.fetch(policy=False, publishers=server.urls)
    assert [source["name"] for source in report["imported"]] == [
        "MagicCompRules 20210505.txt",
        "2014.txt",
        "cards.json.gz",
    ]
    library = home.open()
    assert (library.editions, len(library.cards)) == (("2014-02-01", "2021-05-05"), 1)
    assert library.edition().rules["702.2b"]["text"] == "A cup with piping can’t be sipped."
    server.asked.clear()
    assert home.fetch(policy=False, publishers=server.urls)["imported"] == []
    assert [path for path, *_ in server.asked] == ["/rules", RULES, "/cards.json.gz.sha256"]


@pytest.mark.parametrize(
    ("path", "bad_reply", "cause"),
    [
        ("/rules", reply(ERROR_PAGE), "has no link to the rules"),
        (RULES, reply(ERROR_PAGE), "is a web page"),
        (RULES, reply(ERROR_PAGE, 503), "answered 503"),
        (RULES, reply(status=404), "answered 404"),
        (RULES, reply(english().encode()[:900], Content_Length=5000), "cut off after 900 bytes"),
        (RULES, (200, {}, english().encode()[:900]), "is cut short"),
        (RULES, reply(status=429, Retry_After=3600), "429 Too Many Requests, and asks to wait 3600 s"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_download_is_named_and_not_imported(home, server, path, bad_reply, cause):
    server.replies[path] = [bad_reply]
    server.replies["/2014.txt"] = [reply(status=404)]
    with pytest.raises(DownloadError, match=f"The current rules couldn't be fetched: .*{cause}.*Nothing changed"):
        home.fetch(cards=False, policy=False, publishers=server.urls)
    assert home.sources() == []


def test_a_429_is_waited_out_and_a_cut_download_tried_again(home, server):
    server.replies["/cards.json.gz"][:0] = [reply(status=429, Retry_After=1), reply(b"\x1f", Content_Length=99)]
    [source] = home.fetch(rules=False, policy=False, publishers=server.urls)["imported"]
    assert source["sha256"] == hashlib.sha256(card_file()).hexdigest()
    first, second, _ = (moment for path, moment, _ in server.asked if path == "/cards.json.gz")
    assert second - first >= 1


def test_a_bad_checksum_falls_back_to_scryfall(home, server):
    server.replies["/cards.json.gz.sha256"] = [reply(b"0" * 64)]
    report = home.fetch(rules=False, policy=False, publishers=server.urls)
    assert "doesn't match its published checksum" in report["notes"][0]
    assert [card.name for card in home.open().cards] == ["Tin Spoon"]
    assert all("rulechain" in headers["User-Agent"] and headers["Accept"] for *_, headers in server.asked)


def test_the_rules_are_kept_when_both_card_publishers_fail(home, server):
    server.replies["/cards.json.gz.sha256"] = server.replies["/bulk-data"] = [reply(ERROR_PAGE)]
    with pytest.raises(DownloadError, match=r"holds no checksum.*Scryfall's list.*Imported all the same: MagicComp"):
        home.fetch(policy=False, publishers=server.urls)
    assert home.open().editions == ("2014-02-01", "2021-05-05")


def test_policy_is_fetched_from_the_pages_links_and_its_payload(home, server):
    page = rb"""<a href="/WPN/MTG_MTR_2020 Mar3_EN.pdf"></a><a href="/WPN/MTG_MTR_2020_JA.pdf"></a>
        <a href="/Jargon.pdf"></a>
        <script>{url:"\u002FWPN\u002FMTG_IPG_2020Mar3_EN.pdf",other:"\u002FWPN\u002Fmtg_jar_3mar20_en.pdf"}</script>"""
    server.replies |= {
        "/policy": [reply(page)],
        "/WPN/MTG_MTR_2020%20Mar3_EN.pdf": [reply(pdf(MTR))],
        "/WPN/MTG_IPG_2020Mar3_EN.pdf": [reply(pdf(IPG))],
        "/WPN/mtg_jar_3mar20_en.pdf": [reply(pdf(JAR)[:-99])],
    }
    with pytest.raises(DownloadError, match=r"The JAR couldn't be fetched: .* cut short.*Imported all the same"):
        home.fetch(rules=False, cards=False, publishers=server.urls)
    assert [source["document"] for source in home.sources()] == ["MTR", "IPG"]
    assert len(server.asked) == 4
