import zlib
from functools import cache

import pytest

from corpus.errors import SourceError
from corpus.policy.digest import EDITIONS, digest_of, load_policy_digest
from corpus.policy.pdf import pdf_text
from corpus.policy.reading import read_policy, read_policy_file
from corpus.policy.records import Part, short_title
from corpus.policy.references import find_policy_mentions
from corpus.recognition import recognise
from tests.made_up_policy import CLOSING, IPG, JAR, MTR, pdf
from tests.made_up_texts import write
from tests.shared import shared_path

REAL = ["IPG-2024-04-15.pdf", "IPG-2024-09-23.txt", "JAR-2020-09-25.pdf", "MTR-2024-05-13.pdf", "MTR-2026-02-27.txt"]
LOCK = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<%b>/U<%b>>>/ID[<00><00>]" % (b"11" * 32, b"22" * 32)


def sections(text):
    return {section.id: section for section in read_policy(text).sections}


@cache
def real(name):
    return read_policy_file(shared_path("policy", name), name)


def test_headings_are_told_from_contents_lists_and_wrapped_references():
    read = sections(MTR)
    assert list(read) == [f"MTR {number}" for number in ("Introduction", 1, 1.1, 1.2, 2, 2.1, "A", "B")]
    assert (read["MTR 1.2"].text, read["MTR 2"].title) == ("1. Cups drunk\n2. Biscuits left", "Pouring")
    first, lead, cup, milk = read["MTR 1.1"].text.split("\n")
    assert "a well-worn kettle" in first
    assert "in section 2.1. A guest" in first
    assert (lead, cup[-20:], milk) == ("The host brings:", "warning at the door.", "• Milk")


def test_an_infraction_comes_in_its_parts():
    slow = sections(IPG)["IPG 3.1"]
    assert (slow.title, slow.penalty, slow.parent) == ("Tournament Error — Slow Play", "game_loss", "IPG 3")
    assert slow.parts[1].text.endswith("fetching the sugar.")
    assert slow.parts[2:] == (
        Part("example", "Ada falls asleep.", "B"),
        Part("philosophy", "Cold tea pleases nobody."),
        Part("remedy", "Boil the kettle again."),
        Part("upgrade", "If the milk has turned, the guest goes home."),
        Part("downgrade", "In summer nobody minds."),
    )


@pytest.mark.parametrize(
    "heading",
    [
        "3.1.\n\nTournament Error — Slow Play\n\nGame Loss\n",
        "3.1\tTournament Error – Slow Play\nPenalty\nGame Loss\n",
        "3.1. Tournament Error - Slow Play\n",
    ],
)
def test_a_heading_and_its_penalty_are_read_however_they_are_set(heading):
    assert sections(IPG.replace("3.1. Tournament Error — Slow Play Game Loss\n", heading)) == sections(IPG)


def test_the_jar_goes_by_its_headings():
    assert {name: each.parent for name, each in sections(JAR).items()} == {
        "JAR Introduction": None,
        "JAR Common Issues": None,
        "JAR A player spills the tea": "JAR Common Issues",
        "JAR Serious Problems": None,
    }


def test_tables_give_their_figures():
    read = sections(MTR)
    assert [row[:4] for row in read["MTR B"].tables[0].rows] == [
        ("3-6", "2", "single_elimination", ""),
        ("7-20", "4", "swiss", "2"),
        ("21+", "12", "swiss", "4"),
    ]
    assert [row[2] for row in read["MTR A"].tables[0].rows] == ["11", "22", "3", "7"]


def test_a_table_saved_out_of_order_gives_no_figures():
    edition = read_policy(MTR.replace("3-6 2 Single-Elimination\n", "2 Single-Elimination\n3-6\n"))
    assert (edition.sections[-1].tables, [note.code for note in edition.notes]) == ((), ["import-policy-table-unread"])


def test_references_lead_within_and_between_documents():
    def targets(section):
        return [mention.target for mention in find_policy_mentions(section, {})]

    assert targets(sections(MTR)["MTR 1.1"]) == ["MTR 2.1", "100.2", "MTR A"]
    assert targets(sections(IPG)["IPG 3.1"]) == ["MTR 2.1"]


@pytest.mark.parametrize("text", [MTR, IPG, JAR], ids=["MTR", "IPG", "JAR"])
def test_a_pdf_reads_as_its_text_does(tmp_path, text):
    path = write(tmp_path / "file", pdf(text))
    assert (recognise(path, "file"), read_policy_file(path, "file")) == ("policy", read_policy(text))


@pytest.mark.parametrize("text", [MTR[: MTR.index("2.1 Slow Play\nTea")], IPG[:700], JAR[: -len(CLOSING) - 30]])
def test_a_cut_text_is_refused(text):
    with pytest.raises(SourceError, match="is cut short"):
        read_policy(text)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: pdf(IPG)[:-200], "cut short"),
        (lambda: b"%PDF-1.7\nnonsense\n%%EOF", "damaged"),
        (lambda: pdf(IPG, trailer=LOCK), "password"),
        (lambda: pdf(IPG, content=zlib.compress(b"0 0 99 99 re f")), "scan"),
        (lambda: pdf("A Treatise on Goats\nEffective March 3, 2020"), "not the English MTR"),
        (lambda: pdf(IPG + "\n" * 4100), "far longer"),
        (lambda: pdf("", content=zlib.compress(b"0 0 9 9 re f " * 4_000_000, 1)), "256 MB"),
    ],
    ids=["cut", "damaged", "encrypted", "scanned", "foreign", "long", "swelling"],
)
def test_a_bad_pdf_is_refused_with_the_cause(tmp_path, make, cause):
    with pytest.raises(SourceError, match=rf"bad\.pdf is a PDF.*{cause}"):
        recognise(write(tmp_path / "bad.pdf", make()), "bad.pdf")


@pytest.mark.parametrize("name", REAL)
def test_a_real_document_has_every_section_and_no_furniture(name):
    edition = real(name)
    assert (f"{edition.document}-{edition.id}", edition.notes) == (name[:-4], ())
    assert [each.id for each in edition.sections] == [each.id for each in digest_of(edition.document).sections]
    lines = [line for section in edition.sections for line in section.text.split("\n")]
    assert [line for line in lines if line.isdecimal() or "...." in line or "trademarks" in line] == []


@pytest.mark.parametrize("name", REAL[:2])
def test_the_real_headings_agree_with_the_quick_reference(name):
    infractions = [each for each in real(name).sections if each.penalty]
    assert (
        tuple((short_title(each.title), each.penalty) for each in infractions) == real(name).sections[-2].tables[0].rows
    )
    assert len(infractions) == 23
    for each in infractions:
        letters = "".join(part.label for part in each.parts if part.kind == "example")
        assert (each.parts[0].kind, letters) == ("definition", "ABCDEFG"[: max(len(letters), 2)])


@pytest.mark.parametrize("name", [name for name in REAL if name.endswith("pdf")])
def test_text_without_gaps_has_the_same_words_as_the_pdf(name):
    text = pdf_text(shared_path("policy", name), name).replace("\n\n", "\n")
    words = [[(each.id, each.text.split()) for each in edition.sections] for edition in (read_policy(text), real(name))]
    assert words[0] == words[1]


def test_the_digests_penalties_and_figures_are_those_of_its_editions():
    digest = load_policy_digest()
    for name in (name for name in REAL if name[4:-4] in EDITIONS.values()):
        for section in real(name).sections:
            ours = digest[section.id].section
            assert (ours.penalty, set(ours.tables) - set(section.tables)) == (section.penalty, set())
