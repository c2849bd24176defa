"""How a ruling is shown and shared."""

import re

from playwright.sync_api import expect

from tests.service.web.visits import VENUE, emperors_attack, fight, link

MARKUP = "<img src=x onerror=alert(1)><b>Bo</b>"


def test_a_shared_link_shows_another_reader_the_same_ruling_verdict_first(visit, bare_site, viewport):
    judge = visit(bare_site, viewport=viewport)
    judge.follow("An emperor attacks a general")
    judge.settled().press("Copy link")
    expect(judge.page.get_by_role("status")).to_have_text("Link copied")
    address = judge.page.evaluate("navigator.clipboard.readText()")
    assert address == judge.page.url
    player = visit(bare_site, address[address.index("#") :], viewport, locale="ru-RU", anew=True)
    expect(player.verdict).to_contain_text("Не по правилам")
    expect(player.verdict).to_be_in_viewport()
    expect(player.verdict).to_be_focused()
    expect(player.main.locator(".deciding .quoted")).to_be_in_viewport(ratio=1)
    expect(player.main.locator(".ruling .quoted")).to_have_count(1)
    player.unfold("Вся цепочка правил")
    step = player.main.locator(".step.decisive", has_text="809.3c")
    expect(step).to_be_visible()
    assert [each.get_attribute("lang") for each in step.locator(".quoted").all()] == ["ru", "en"]


def test_over_plain_http_the_link_to_a_ruling_is_offered_selected(visit, bare_site):
    reader = visit(bare_site.replace("127.0.0.1", VENUE), link("table", emperors_attack()))
    assert not reader.page.evaluate("isSecureContext")
    reader.press("Copy link")
    expect(reader.page.get_by_label("Copy this link")).to_have_value(reader.page.url)
    expect(reader.page.get_by_label("Copy this link")).to_be_focused()


def test_unverified_rules_give_unknown_with_the_likely_verdict(visit, tea_site):
    reader = visit(tea_site, link("table", emperors_attack()))
    expect(reader.verdict).to_contain_text("Unknown")
    expect(reader.main.locator(".likely")).to_contain_text("Likely: illegal")
    expect(reader.main.locator(".deciding")).to_contain_text("unverified in this edition")
    expect(reader.main.locator(".summary")).to_contain_text("809.3c")


def test_errata_the_digests_line_warnings_and_assumptions_are_shown(visit, bare_site):
    russian = {"text": "Старый текст.", "source": "translation", "number": "801.9", "edition": "2020-03-03"}
    russian |= {
        "status": "outdated",
        "digest": "Новый смысл.",
        "errata": [{"en": "A word is lost.", "ru": "Нет слова."}],
    }
    text = {"en": {"text": "New text.", "source": "official"}, "ru": russian}
    step = {"rule": "801.3", "role": "overridden", "because": "Far.", "predicate": "p", "verified": True, "text": text}
    ruling = {"verdict": "legal", "summary": "Fine.", "edition": "2021-05-05", "chain": [step], "likely": None}
    ruling |= {"needs": ["The size of the cup."], "assumptions": ["The pot is warm."], "warnings": ["The tea is old."]}
    reader = visit(bare_site)
    reader.page.route("**/v1/adjudicate", lambda route: route.fulfill(json=ruling))
    reader.open(link("table", emperors_attack())).unfold("The whole chain")
    expect(reader.main.locator(".chain")).to_be_visible()
    shown = reader.main.locator(".ruling").inner_text()
    order = [
        "Legal",
        "Fine.",
        "The tea is old.",
        "The size of the cup.",
        "The pot is warm.",
        "overridden",
        "Official text",
        "New text.",
        "of 801.9, 2020-03-03",
    ]
    order += ["outdated", "Старый текст.", "A word is lost.", "digest: Новый смысл."]
    assert sorted(order, key=shown.index) == order


def test_a_worded_answer_leads_with_what_was_asked_and_an_unknown_with_its_best_passage(visit, bare_site):
    reader = visit(bare_site)
    plain = reader.page.request.post(f"{bare_site}/v1/ask", data={"question": "Can Bo frobnicate?"}).json()
    story = fight({"type": "cast", "player": "Anna", "object": "surge", "targets": ["bear"]})
    story["game"]["objects"]["surge"]["zone"] = "hand"
    options = [{"label": "The hot one", "question": "Can Bo sip the hot tea?"}]
    best = {"kind": "ruling", "card": "Copper Kettle", "date": "2020-01-01", "text": "A kettle is no cup."}
    futile = {"verdict": "legal", "answer": True, "futile": True, "read_back": "Bo sips.", "understood": story}
    futile["summary"] = "Yes. It is too hot."
    answers = [plain | {"options": options, "best": best}, plain | futile]
    reader.page.route("**/v1/ask", lambda route: route.fulfill(json=answers.pop(0)))
    reader.open("#/ask?q=Can Bo sip?")
    expect(reader.main.get_by_text("A kettle is no cup.")).to_be_in_viewport()
    reader.follow("The hot one")
    expect(reader.verdict).to_have_text("!Yes Legal, but it won’t work")
    expect(reader.main.locator(".summary").first).to_have_text("It is too hot.")
    expect(reader.box).to_have_value("Can Bo sip the hot tea?")
    expect(reader.main.get_by_text("Bo sips.")).to_be_in_viewport()
    expect(reader.part("Timeline")).to_contain_text("+2/+2")


def test_in_russian_a_questions_players_and_cards_go_by_russian_names_but_are_sent_as_they_were(visit, tea_site):
    kettle = {"card": "Copper Kettle", "controller": "you", "zone": "hand"}
    story = {
        "game": {"players": ["you", "opponent"], "objects": {"Copper Kettle": kettle}},
        "steps": [{"type": "cast", "player": "you", "object": "Copper Kettle"}],
    }
    after = {"players": {"you": {"life": 20}, "opponent": {"life": 20}}, "objects": {"Copper Kettle": {}}}
    played = {"verdict": "decided", "summary": "Готово.", "chain": [], "needs": [], "assumptions": [], "after": after}
    reader = visit(tea_site, locale="ru-RU")
    names = {"names": {"Copper Kettle": "Медный Чайник"}}
    reader.page.route("**/page/russian-names*", lambda route: route.fulfill(json=names))
    reader.page.route("**/v1/play", lambda route: route.fulfill(json=played | {"edition": "2021-05-05"}))
    reader.open(link("table", story | {"queries": [{"ask": "life", "player": "opponent"}]}))
    expect(reader.part("До и после").locator("h3")).to_have_text(["Вы", "Оппонент"])
    expect(reader.part("До и после")).to_contain_text("Медный Чайник")
    assert re.findall("[A-Za-z]+", reader.main.inner_text()) == []
    assert reader.sent_by("Получить решение", "/v1/play")["game"]["objects"] == {"Copper Kettle": kettle}


def test_markup_in_names_stays_text(visit, bare_site):
    name = MARKUP + "o" * 100
    reader = visit(bare_site, link("table", emperors_attack(name, "__proto__")))
    expect(reader.main.locator(".summary")).to_contain_text(name)
    expect(reader.item("Seat 2").get_by_label("Name")).to_have_value(name)
    for address in (
        None,
        f"#/search?q={MARKUP}",
        link("deck", {"format": "commander", "list": "1 Island", "commanders": [MARKUP]}),
    ):
        expect((reader.open(address) if address else reader).main).to_contain_text(MARKUP)
        assert reader.main.locator("img, b").count() == 0
