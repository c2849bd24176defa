"""Asking whether a keyword works: "Does deathtouch work with Prey Upon?", "does ward work against Wrath of God?"."""

from kb.oracle.steps import DealDamage, Fight
from kb.questions.stories import acts, cards, demands, exercises, happenings, pairings, purposes
from kb.questions.stories.glosses import said_of
from kb.questions.stories.match_ups import suppose_a_bearer
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature
from kb.questions.stories.remedies import Remedy, helping, is_in_the_story, is_vague, rescue
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Scene, Thing, other
from ontology.values import replace

_PLAIN_SHIELDS = ("hexproof", "shroud", "indestructible")
_SHIELDS = (*_PLAIN_SHIELDS, "protection")
_FIGHT = "Target creature fights another target creature."
# The size of a foe on which each would show, where a 3/3 has it.
OF_DAMAGE = {
    **dict.fromkeys(("deathtouch", "lifelink", "infect", "wither", "double strike"), "1/9"),
    "trample": "1/1",
    "first strike": "3/3",
}
_BEARER = "3/3"
_MEETING = ("with", "on", "against", "from", "using", "for", "by", "thanks")


def _fighters(scene: Scene) -> list[Thing]:
    fights = [each for each in scene.deeds if each.told == "fight" or purposes.does(each, Fight, DealDamage)]
    return [one for each in fights if len(each.targets) == 2 for one in each.targets if isinstance(one, Thing)]


def _has_or_wears(scene: Scene, thing: Thing, keyword: str) -> bool:
    worn = [each.named for each in scene.things if each.host is thing and each.named]
    return cards.has_keyword(thing, keyword) or any(keyword in said_of(each, with_activations=False) for each in worn)


def _dealer(roles: Roles, keyword: str) -> Thing:
    """The one creature that fights or is activated, and has the keyword, may be given it or is the asker's."""
    scene = roles.scene
    deeds = [each for each in scene.deeds if each.kind in ("activate", "attack", "block")]
    parties = [one for each in deeds for one in (each.thing, *(fighter for fighter, _ in each.pairs))]
    parties += _fighters(scene) or [one for each in scene.deeds for one in each.paid_with]
    aimed = [one for each in scene.deeds for one in each.targets if isinstance(one, Thing)]
    parties += [each for each in aimed if _has_or_wears(scene, each, keyword) and purposes.side_of(each) == YOU]
    dealers = [each for each in dict.fromkeys(parties) if each and is_creature(each)]
    dealers = [each for each in dealers if _has_or_wears(scene, each, keyword)] or dealers
    if not is_in_the_story(scene, keyword):
        dealers = [each for each in dealers if purposes.side_of(each) in (None, YOU)] or dealers
    acts.require(roles, len(dealers) == 1)
    return dealers[0]


def set_them_fighting(roles: Roles, bearer: Thing | None, keyword: str, foe: Thing) -> None:
    """Unlike a block, a fight asks nothing of either."""
    if bearer is None:
        bearer = exercises.a_plain_one(roles, other(foe.controller or other(YOU)), size=_BEARER)
        bearer.keywords.append(keyword)
    foe.controller = foe.controller or other(bearer.controller or YOU)
    happenings.effect(roles, "fight", _FIGHT, bearer.controller or YOU, [bearer, foe])


def read_the_duel(roles: Roles) -> Asked | None:
    """ "Does indestructible stop deathtouch?", "does infect get around indestructible?" """
    words = [each.value for each in roles.clause.phrases if each.kind == "keyword" and not (each.prep or each.of)]
    is_stopping = roles.clause.verb != "bypass"
    if len(words) != 2 or len(roles.clause.phrases) != 2 or roles.scene.things:
        return None
    shield, weapon = words if is_stopping else words[::-1]
    acts.require(roles, shield in _PLAIN_SHIELDS and weapon in ("deathtouch", "infect", "wither"))
    roles.clause.phrases.clear()
    foe = exercises.a_plain_one(roles, other(YOU), size=OF_DAMAGE[weapon] if weapon == "deathtouch" else "1/1")
    foe.keywords.append(shield)
    set_them_fighting(roles, None, weapon, foe)
    return Asked("survives" if is_stopping else "dies", roles.clause.span, [foe])


def _suppose_its_damage(roles: Roles, keyword: str) -> None:
    """By the card that is named with it, or else by its bearer's own ability."""
    scene = roles.scene
    is_against = roles.clause.sees(lambda each: each.prep in ("on", "against") and each.kind in ("thing", "keyword"))
    cited = roles.things(roles.clause.take(lambda each: each.is_thing and each.prep in _MEETING))
    if is_against and (shield := roles.clause.take_one(lambda each: each.is_("keyword", *_PLAIN_SHIELDS))):
        cited.append(exercises.a_plain_one(roles, other(YOU), size=OF_DAMAGE[keyword]))
        cited[-1].keywords.append(shield.value)
    bearers = [each for each in scene.things if is_creature(each) and _has_or_wears(scene, each, keyword)]
    card = next(iter(cited or bearers), None)
    acts.require(roles, card is not None and len(cited) < 2 and len(bearers) < 2 and roles.is_the_last)
    assert card is not None
    if not card.named and "planeswalker" in card.kinds:
        bearer = next(iter(bearers), None) or exercises.a_plain_one(roles, YOU, size=_BEARER)
        acts.require(roles, keyword not in ("trample", "first strike"))
        card.counters.setdefault("loyalty", 9)
        exercises.let_it_connect(roles, bearer, card)
        return
    if is_against and is_creature(card) and keyword == "deathtouch":
        card.size = card.size or ("" if card.named else OF_DAMAGE[keyword])
        set_them_fighting(roles, next((each for each in bearers if each is not card), None), keyword, card)
        return
    uses = [each for each in exercises.uses_of(card) if each.programs and "damage" in each.sorts]
    use, player = exercises.one_of(roles, uses), card.controller or YOU
    bearer = (
        card if is_creature(card) else next(iter(bearers), None) or exercises.a_plain_one(roles, player, size=_BEARER)
    )
    foe = exercises.a_plain_one(roles, other(player), size=OF_DAMAGE[keyword])
    bearer.controller, count = bearer.controller or player, len(cards.slots_of(use.programs[0]))
    if is_creature(card):
        card.keywords += [] if _has_or_wears(scene, card, keyword) else [keyword]
        exercises.put_to_work(roles, card, use, player, foe)
        return
    acts.require(roles, use.how == "cast" and card.is_spell and (count == 2 or demands.costs_a_sacrifice(card)))
    deed = acts.cast(roles, card, player)
    deed.targets, deed.paid_with = ([bearer, foe], []) if count == 2 else ([foe], [bearer])


def _of_damage(roles: Roles, ability: Phrase, keyword: str) -> Asked:
    scene, clause, span = roles.scene, roles.clause, roles.clause.span
    roles.things([ability.of] if ability.of else [])
    while cited_use := clause.take_one(
        lambda each: each.prep in _MEETING and (is_vague(each) or each.is_("noun", "ability", "damage"))
    ):
        clause.phrases += [replace(cited_use.of, prep="with")] if cited_use.of and cited_use.of.named else []
    if scene.deeds:
        # Whose it is, or what it is used on, is told by the story.
        cited = clause.take(lambda each: each.named and each.prep in ("from", "on", "with"))
        acts.require(roles, all(each.named in [one.named for one in scene.things] for each in cited))
        struck = [one for each in scene.deeds for one in (*each.targets, *(it for pair in each.pairs for it in pair))]
        kinds = {kind for each in struck for kind in (each.kinds if isinstance(each, Thing) else {"player"})}
        clause.take_one(
            lambda each: (
                each.prep in ("on", "against") and each.has("det", "a") and {each.value, *each.values("thing")} & kinds
            )
        )
    else:
        _suppose_its_damage(roles, keyword)
    dealer, block = _dealer(roles, keyword), scene.last("block")
    met = [each for pair in block.pairs if dealer in pair for each in pair] if block else scene.deeds[-1].targets
    foes = [each for each in met if isinstance(each, Thing) and each is not dealer]
    is_blank = not (dealer.named or dealer.keywords or dealer.text or is_in_the_story(scene, keyword))
    if is_blank and not any(each.named or each.size for each in (dealer, *foes) if each.span != span):
        # Nothing is told of them, so they are as big as shows the keyword best.
        dealer.size, dealer.keywords = _BEARER, [keyword]
        for foe in foes:
            foe.size = OF_DAMAGE[keyword]
        return Asked("differs", span, [dealer], detail=keyword, without=dealer)
    dealer.keywords += [] if is_in_the_story(scene, keyword) else [keyword]
    if keyword == "lifelink":
        return Asked("events", span, detail="life_gained", source=dealer)
    if keyword == "trample":
        acts.require(
            roles, bool(block or _fighters(scene)) and not any("planeswalker" in each.kinds for each in scene.things)
        )
        victim = other(purposes.side_of(dealer) or YOU)
        return Asked("events", span, player=victim, detail="damage", source=dealer, is_a_possibility=True)
    if keyword == "infect" and not (foes or block) and (attack := scene.last("attack")):
        clause.take_one(lambda each: each.is_("person", "player") and each.prep in _MEETING)
        acts.require(roles, [each for each, _ in attack.pairs] == [dealer] and isinstance(attack.pairs[0][1], str))
        return Asked("poison", span, player=other(attack.player), detail="got")
    if keyword == "first strike":
        # Only a no is settled: it is hit back all the same.
        acts.require(roles, block is None and len(foes) == 1 and dealer in _fighters(scene))
        scene.purpose = Asked("unmeasured", span)
        return Asked("events", span, [dealer], detail="damage", is_negated=True)
    if not foes and (deed := scene.deeds[-1]).kind == "cast" and deed.targets == [dealer]:
        foes = [exercises.a_plain_one(roles, other(deed.player), size=OF_DAMAGE[keyword])]
        deed.targets += foes if len(cards.slots_of(cards.spell_program(deed.thing or dealer))) == 2 else []
    acts.require(roles, len(foes) == 1 and keyword in ("deathtouch", "infect", "wither"))
    if keyword == "deathtouch":
        return Asked("dies", span, foes)
    return Asked("events", span, foes, detail="counters_put")


def _of_a_shield(roles: Roles, ability: Phrase, keyword: str) -> Asked | None:
    """None where the story tells of the threat."""
    scene, clause = roles.scene, roles.clause
    if scene.deeds or not clause.sees(lambda each: each.named and each.prep in _MEETING):
        return None
    roles.things([ability.of] if ability.of else [])
    threats = roles.things(clause.take(lambda each: each.named and each.prep in _MEETING))
    acts.require(roles, len(threats) == 1)
    bearer, threat = suppose_a_bearer(roles, keyword, threats[0])
    if keyword.startswith("ward"):
        acts.require(roles, not bearer.named or "ward" in cards.triggered_keywords(bearer))
        return Asked(
            "triggers",
            clause.span,
            [bearer],
            detail=cards.triggered_keywords(bearer)["ward"][0] if bearer.named else "",
        )
    return rescue(roles, Remedy(keyword=keyword), [bearer], threat)


def read_a_keyword(roles: Roles, ability: Phrase) -> Asked | None:
    """None for one that works by triggering in the story that is told."""
    keyword = "".join(ability.values("keyword"))
    if keyword in OF_DAMAGE:
        return _of_damage(roles, ability, keyword)
    if keyword.startswith((*_SHIELDS, "ward")) and (asked := _of_a_shield(roles, ability, keyword)):
        return asked
    if keyword.startswith(_SHIELDS):
        return helping(roles, Remedy(keyword=keyword))
    return None


def read_stacking(roles: Roles) -> Asked:
    """ "Does lifelink stack?": a plain creature has it twice, or once."""
    scene, clause = roles.scene, roles.clause
    if (word := clause.take_one(lambda each: each.kind == "keyword" and not (each.prep or each.of))) is None:
        return pairings.read_stacking(roles)
    bearer = exercises.a_plain_one(roles, YOU, size=_BEARER)
    bearer.keywords = [word.value] * 2
    acts.require(roles, not scene.deeds and word.value in (*OF_DAMAGE, "prowess", "exalted"))
    if word.value == "prowess":
        acts.cast(roles, exercises.a_plain_one(roles, YOU, "instant"), YOU)
    else:
        exercises.let_it_connect(roles, bearer)
    return Asked("differs", clause.span, [bearer], detail=word.value, quality="twice", without=bearer)
