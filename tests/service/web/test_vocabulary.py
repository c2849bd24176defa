"""A new field, value, action or event needs its English and Russian words in service/web/scripts/words."""

import re

from kb.play.stories.after import After, ObjectAfter, PlayerAfter
from service.http.forms import request_forms
from tests.servers import ROOT

_ENTRY = re.compile(r'^  "?([\w. \x27]+)"?: \[\s*"[^"]+",\s*"[^"]*[А-Яа-я][^"]*",?\s*\],$', re.MULTILINE)


def entries(file, table):
    script = (ROOT / "service" / "web" / "scripts" / "words" / file).read_text(encoding="utf-8")
    return set(_ENTRY.findall(script.partition(f"const {table} = ")[2].partition("};")[0]))


def parts(form):
    yield form
    for inner in (*form.get("fields", {}).values(), *(form[key] for key in ("item", "key", "value") if key in form)):
        yield from parts(inner)


def all_parts():
    forms = request_forms()
    steps = [form for kind in ("action", "event", "step") for form in forms[kind].values()]
    # A choice is shown in the server's own words.
    story = {
        **forms["story"],
        "fields": {name: form for name, form in forms["story"]["fields"].items() if name != "choices"},
    }
    return [part for form in (forms["game"], story, *steps) for part in parts(form)]


def test_every_action_and_event_has_words():
    assert set(request_forms()["action"]) == entries("questions.js", "ACTIONS")
    assert {*request_forms()["event"], "effect"} == entries("questions.js", "EVENTS")


def test_every_step_of_a_story_has_words():
    assert set(request_forms()["step"]) <= entries("questions.js", "ACTIONS") | entries("questions.js", "EVENTS")


def test_every_field_has_words():
    stated = {name for part in all_parts() for name in part.get("fields", ())}
    told = {name for shape in (After, PlayerAfter, ObjectAfter) for name in shape.__annotations__} - {"status"}
    assert (stated | told) - entries("fields.js", "FIELDS") == set()


def test_every_value_has_words():
    values = {value for part in all_parts() for value in part.get("values", ()) if isinstance(value, str)}
    assert (values | set(request_forms()["formats"])) - entries("values.js", "VALUES") == set()
