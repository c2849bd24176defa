import re

from playwright.sync_api import expect

from service.http.forms import request_forms
from tests.service.web.visits import BEAR, emperors_attack, link

RULE = "Get the ruling"


def drawn(reader, selector, attribute):
    return {each.get_attribute(attribute) for each in reader.main.locator(selector).all()}


def test_a_table_is_set_up_ruled_on_and_corrected(visit, bare_site, viewport):
    reader = visit(bare_site, "#/table", viewport)
    page = reader.page
    page.get_by_label("Variant", exact=True).select_option(label="Emperor")
    expect(page.locator(".seat")).to_have_count(6)
    reader.press("Add a plain creature")
    reader.press("+ Attack")
    page.get_by_label("Creature", exact=True).select_option(label="Creature · Anna")
    page.get_by_label("Attacks", exact=True).select_option(label="Gleb")
    reader.press(RULE)
    expect(reader.verdict).to_contain_text("Illegal")
    expect(reader.verdict).to_be_in_viewport()
    assert drawn(reader.settled(), ".seat.in-range", "data-seat") == {"Egor", "Anna", "Boris"}
    assert drawn(reader, "g.attack", "data-target") == {"Egor"}

    page.get_by_label("Attacks", exact=True).select_option(label="Egor")
    expect(reader.verdict).to_have_count(0)
    expect(page).not_to_have_url(re.compile("ruled"))
    reader.press(RULE)
    expect(reader.verdict).to_contain_text("✓Legal")
    expect(reader.part("Assumptions")).to_contain_text("untapped")
    page.go_back()
    page.go_back()
    expect(reader.verdict).to_contain_text("Illegal")

    page.locator(".seat[data-seat=Boris] .disc").click(force=True)
    expect(page.locator("figcaption")).to_contain_text("May attacknobody")
    assert len(drawn(reader, ".seat.in-range", "data-seat")) == 5


def filled(form):
    """A value for every field of a form. It needn't make a possible game."""
    plain = {"any": 1, "player": "Anna", "object": "b", "target": "Boris", "number": 3, "flag": True, "text": "{G}"}
    match form["kind"]:
        case "group":
            return {name: filled(field) for name, field in form["fields"].items()}
        case "list":
            return [filled(form["item"])]
        case "map":
            return {filled(form["key"]): filled(form["value"])}
        case "choice":
            return form["values"][-1]
    return plain[form["kind"]]


def test_no_field_of_a_game_is_lost_in_the_editor(visit, bare_site):
    game = filled(request_forms()["game"])
    player, (thing,) = game["players"][0], game["objects"].values()
    game["players"] = [player | {"name": "Anna", "mana": ""}, {"name": "Boris", "life": 0, "team": 1}]
    game["objects"] = {"b": thing, "a": {"controller": "Boris", "tapped": False}}
    request = {"game": game, "action": {"type": "block", "player": "Boris", "blockers": {"a": ["b"], "b": ["a"]}}}
    reader = visit(bare_site)
    reader.may_be_refused("422")
    reader.open(link("table", request, ruled=False))
    for title in ("Seat 1", "Card 1", "Effect 1"):
        expect(reader.item(title).locator(".fields").first).to_be_visible()
    sent = reader.settled().sent_by(RULE, "/v1/adjudicate")
    assert sent == request | {"lang": "en"}
    assert list(sent["game"]["objects"]) == ["b", "a"]


def test_every_action_and_event_keeps_its_fields_and_has_a_control_for_each(visit, bare_site):
    forms = request_forms()
    game = {"players": [{"name": "Anna"}, {"name": "Boris"}], "objects": {"b": {"controller": "Anna"}}, "effects": []}
    questions = [
        (kind, {"type": tag, **filled(form)}) for kind in ("action", "event") for tag, form in forms[kind].items()
    ]
    requests = [{"game": game, kind: question} for kind, question in questions]
    steps = [{"type": tag, **filled(form)} for tag, form in forms["step"].items()]
    story = {"game": game, "steps": steps, **filled(forms["story"])}
    reader = visit(bare_site)
    *results, (retold, _) = reader.page.evaluate(
        """async ([forms, requests]) => {
          const { draftOf, requestOf } = await import("./page/scripts/editor/draft.js");
          const { tableEditor } = await import("./page/scripts/editor/editor.js");
          return JSON.parse(JSON.stringify(requests.map((request) => {
            const draft = draftOf(request, forms);
            const { form, load } = tableEditor(forms, {});
            load(request);
            const paths = [...form.querySelectorAll("[data-path]")].map((node) => node.dataset.path);
            return [requestOf(draft, forms), paths];
          })));
        }""",
        [forms, [*requests, story]],
    )
    for (kind, question), (request, paths) in zip(questions, results, strict=True):
        assert request == {"game": game, kind: question}
        assert {f"steps.0.{name}" for name in question if name != "type"} <= set(paths)
    assert retold == story
    offered = reader.page.evaluate("import('./page/scripts/words/questions.js').then((words) => ({...words}))")
    assert {
        *(f"action.{tag}" for tag in offered["COMMON_STEPS"]),
        *(step for group in offered["STEP_GROUPS"] for step in group["steps"]),
    } == {f"{kind}.{question['type']}" for kind, question in questions} | {"event.effect"}


def test_references_follow_a_renamed_and_a_moved_player(visit, bare_site):
    reader = visit(bare_site, link("table", emperors_attack(), ruled=False))
    name = reader.item("Seat 2").get_by_label("Name")
    name.fill("Ann")
    name.press("a")
    name.blur()
    expect(name).to_have_value("Anna 2")
    name.fill("Annabel")
    reader.press("Move up: Seat 2")
    sent = reader.sent_by(RULE, "/v1/adjudicate")
    assert [player["name"] for player in sent["game"]["players"][:2]] == ["Annabel", "Anna"]
    assert (sent["action"]["player"], sent["game"]["objects"]["bear"]["controller"]) == ("Annabel", "Annabel")


def test_an_event_shows_the_game_after_it(visit, bare_site):
    reader = visit(bare_site)
    reader.follow("One head of a giant concedes")
    expect(reader.verdict).to_contain_text("Decided")
    outcomes = reader.settled().part("Before and after").locator("h3")
    expect(outcomes).to_have_text(["Anna lost", "Boris lost", "Vera won", "Gleb won"])


def test_a_refused_request_leads_to_its_field(visit, bare_site):
    request = emperors_attack()
    request["game"]["objects"]["cub"] = {**BEAR, "controller": "Anna", "mana_cost": "two"}
    reader = visit(bare_site)
    reader.may_be_refused("422")
    reader.open(link("table", request)).press("Card 2, Mana cost:")
    field = reader.page.get_by_label("Mana cost")
    expect(field).to_be_focused()
    expect(field).to_have_attribute("aria-invalid", "true")


def test_a_grand_melee_of_100_with_a_board_of_2000_opens(visit, bare_site):
    players = [f"P{seat}" for seat in range(100)]
    objects = {f"bear {number}": {**BEAR, "controller": players[number % 100]} for number in range(2000)}
    game = {"variant": "grand_melee", "players": players, "objects": objects}
    reader = visit(bare_site, link("table", {"game": game, "action": {"type": "setup"}}))
    expect(reader.verdict).to_contain_text("✓Legal")
    assert drawn(reader, "g.attack", "data-target") == {"P1"}


def test_mana_is_typed_without_braces_and_none_differs_from_enough(visit, bare_site):
    reader = visit(bare_site, link("table", emperors_attack(), ruled=False))
    for title, label, typed in (("Seat 1", "Mana available", "0"), ("Card 1", "Mana cost", "10 g{w/u}")):
        item = reader.item(title)
        item.get_by_text("More", exact=True).click()
        item.get_by_label(label).fill(typed)
    game = reader.settled().sent_by(RULE, "/v1/adjudicate")["game"]
    assert [player.get("mana") for player in game["players"][:2]] == ["", None]
    assert game["objects"]["bear"]["mana_cost"] == "{10}{G}{W/U}"
