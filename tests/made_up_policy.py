"""Invented policy documents with the layout of the real ones, and a PDF made from a text."""

import zlib

CLOSING = "All trademarks are property of the Tea Board.\n"
MTR = f"""MAGIC: THE GATHERING® TOURNAMENT RULES
Effective March 3, 2020

Introduction .................................. 2
1. Tea Fundamentals ........................... 2
1.1 Kettles ................................... 2
1.2 Tiebreakers ............................... 3
2. Pouring .................................... 3
2.1 Slow Play ................................. 3
Appendix A—Time Limits ........................ 4
Appendix B—Recommended Number of Rounds in Swiss Tournaments .......... 4
1
Introduction
These pages govern every tea party that the Board has agreed to count, wherever it may be held.

1. Tea Fundamentals

1.1 Kettles
A kettle is filled before the guests sit down, and whoever fills it must also see that the lid of a well-
2
worn kettle stays on until the water boils. The order of pouring is a different matter, set out in section
2.1. A guest who drinks alone follows rule 100.2 instead, and every guest keeps to Appendix A.

The host brings:
• A cup for each guest, and one more in case of breakages or of a neighbour who calls without warning
at the door.
• Milk

1.2 Tiebreakers
1. Cups drunk
2. Biscuits left
3
2. Pouring

2.1 Slow Play
Tea is poured while it is hot, however long the story that the host happens to be telling at the time.
Examples
1. Ada pours at once.
4
Appendix A—Time Limits
The required minimum time limit for any match is 11 minutes.
• Constructed and Limited tournaments—22 minutes
• Sealed Deck—3 minutes for deck registration and 7 minutes for deck construction.

Appendix B—Recommended Number of Rounds in Swiss Tournaments
Players (Teams) Swiss Rounds Playoff
3-6 2 Single-Elimination
Rounds (No Swiss) None (Run Single Elimination)
7-20 4 Top 2
21+ 12 Top 4
{CLOSING}"""
IPG = f"""MAGIC INFRACTION PROCEDURE GUIDE
Effective March 3, 2020

1. GENERAL PHILOSOPHY
A host is kind to every guest, and mops up whatever is spilt without remarking on it to the others.

1.1. DEFINITION OF PENALTIES
A stern look is the mildest of them, and the loss of a biscuit the worst that a host may hand out.

3. TOURNAMENT ERRORS
These break the rules of the party rather than the crockery, and are set out in the sections below.

3.1. Tournament Error — Slow Play Game Loss
Definition
A guest lets the tea go cold (see MTR section 2.1), whether by talking or by staring out of the window.
Examples
A. Bo tells a story about a goat, and then tells it again because one of the guests had been fetching the
sugar.
B. Ada falls asleep.
Philosophy
Cold tea pleases nobody.
Additional Remedy
Boil the kettle again.

Upgrade: If the milk has turned, the guest goes home.

Downgrade: In summer nobody minds.

APPENDIX A — PENALTY QUICK REFERENCE
Infraction Penalty
Slow Play Game Loss
{CLOSING}"""
JAR = f"""Judging at Regular Rules Enforcement Level (REL)
Updated March 3, 2020
Most guests come for the company, and a host who remembers that will seldom need to be stern with them.
Common Issues
A player spills the tea (whether on the cloth, on the cat or on one of the other guests who happen to be
Sitting nearby)
Mop it up, pour another cup, and go on with the conversation as if nothing at all had happened to it.
A player who does it twice may be given a beaker.
Serious Problems
A guest who throws the pot is asked to leave the house, and isn't invited to the next party either.
{CLOSING}"""


def pdf(text, *, trailer=b"", content=None):
    """Twenty lines to a page. `content` takes the place of each page's drawing commands."""
    lines = text.split("\n")
    pages = [lines[start : start + 20] for start in range(0, len(lines), 20)]
    kids = b" ".join(b"%d 0 R" % (4 + 2 * place) for place in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[%b]/Count %d>>" % (kids, len(pages)),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for page in pages:
        shown = b"".join(b"<%b> Tj T* " % line.encode("cp1252").hex().encode() for line in page)
        stream = content or zlib.compress(b"BT /F 9 Tf 11 TL 40 750 Td " + shown + b"ET")
        resources = b"/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>"
        objects.append(b"<</Type/Page/Parent 2 0 R%b/Contents %d 0 R>>" % (resources, len(objects) + 2))
        objects.append(b"<</Filter/FlateDecode/Length %d>>\nstream\n%b\nendstream" % (len(stream), stream))
    body, table = b"%PDF-1.4\n", b"0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(body)
        body += b"%d 0 obj\n%b\nendobj\n" % (number, each)
    size = len(objects) + 1
    ending = b"trailer\n<</Size %d/Root 1 0 R%b>>\nstartxref\n%d\n%%%%EOF\n" % (size, trailer, len(body))
    return body + b"xref\n0 %d\n" % size + table + ending
