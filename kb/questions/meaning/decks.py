"""Questions on what a deck may hold, and on what may lead it."""

from kb.legality.decks.commanders import leads_by_type
from kb.oracle.construction.profile import profile_of
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.context import nothing_after, only_mods
from kb.questions.meaning.reader import asked_clauses
from kb.questions.names import Named
from kb.questions.syntax.trees import Clause, Phrase
from ontology.values import Struct, field

_DECK_VERBS = ("include", "lead", "pair", "draft")
_PLAIN_VERBS = ("", "be", "play", "use", "put", "have", "take", "declare", "choose", "serve", "hold")
_FORMATS = ("commander", "brawl")
_ROLES = ("commander", "companion", "partner")
_ARTICLES = ("det.a", "det.the", "det.own", "det.same", "det.plain", "det.all", "det.both", "det.only", "det.part")
_TIMES = ("together", "pair", "in_total", "just", "alone")


class DeckQuestion(Struct):
    format: str = ""
    # None stands for "the same card", whichever it is.
    cards: list[tuple[Named | None, int | None]] = field(default_factory=list)
    sideboard_cards: list[tuple[Named | None, int | None]] = field(default_factory=list)
    commanders: list[Named] = field(default_factory=list)
    companion: Named | None = None
    size: int | None = None
    sideboard: int | None = None
    phenomena: int = 0
    # "A mono-red deck"
    colors: set[str] = field(default_factory=set)
    # It asks whether a card is in the format at all.
    is_on_the_pool: bool = False


def is_deck_question(clauses: list[Clause]) -> bool:
    phrases = [phrase for clause in clauses for phrase in clause.walk()]
    if any(each.kind in ("time", "zone", "seat") or each.is_("noun", "target") for each in phrases):
        return False
    if any(clause.verb not in (*_DECK_VERBS, *_PLAIN_VERBS) for clause in clauses):
        return False
    if any(clause.verb in _DECK_VERBS for clause in clauses) or any(
        each.is_("noun", "deck", "sideboard") or each.has("det", "copy") for each in phrases
    ):
        return True
    # What is on my commander is in play.
    is_worn = any(each.prep == "on" and each.owner and each.has("thing", "commander") for each in phrases)
    if is_worn or any(_is_cast_at(clause) for clause in clauses):
        return False
    has_role = any(each.is_("thing", *_ROLES) or each.has("thing", *_ROLES) for each in phrases)
    has_format = any(
        each.kind == "format" or each.has("format") or each.is_("setting", *_FORMATS) or each.has("setting", *_FORMATS)
        for each in phrases
    )
    return (has_role or has_format) and any(each.named or each.is_("thing", "card") for each in phrases)


def _is_cast_at(clause: Clause) -> bool:
    """ "Can I Counterspell a commander?" has a card for its verb, and "play it on Krenko" has a target."""
    is_aimed = any(each.named and each.prep == "on" and "loct" not in (each.cases or ()) for each in clause.phrases)
    is_personal = any(each.is_("pronoun", "i", "you", "we") for each in clause.phrases[:1])
    return is_aimed or (not clause.verb and clause.asks and is_personal)


def read_deck(clauses: list[Clause]) -> DeckQuestion:
    acting, spare = asked_clauses(clauses)
    question = DeckQuestion()
    for clause in clauses:
        if not clause.marks.isdisjoint(("not", "decline")) or clause.link in (
            "after",
            "same_turn",
            "just",
            "like",
            "then",
        ):
            raise UnclearError(clause.span)
        if clause not in spare:
            _read_clause(question, clause)
    question.is_on_the_pool = (
        not question.commanders and not question.companion and all(count in (None, 1) for _, count in question.cards)
    )
    if "banned" in acting[0].marks and (not question.is_on_the_pool or len(question.cards) != 1):
        raise UnclearError(acting[0].span)
    return question


def _may_lead(named: Named) -> bool:
    profile = profile_of(named.card)
    return leads_by_type(profile, planeswalkers=True) or profile.text.can_be_commander or profile.is_background


def _set_format(question: DeckQuestion, name: str, phrase: Phrase) -> None:
    # "A Modern constructed deck"
    if name == "constructed" and question.format not in ("", "limited"):
        return
    if question.format not in ("", name, "constructed") or (
        phrase.kind != "format" and not phrase.has("format") and name not in (*_FORMATS, "limited")
    ):
        raise MisfitError(phrase.span)
    question.format = name


def _read_clause(question: DeckQuestion, clause: Clause, antecedent: Phrase | None = None) -> None:
    if clause.verb not in (*_DECK_VERBS, *_PLAIN_VERBS) or (antecedent and clause.marks & {"not", "decline"}):
        raise UnclearError(clause.span)
    if clause.verb == "draft":
        question.format = question.format or "limited"
    phrases = [each for each in clause.phrases if each.kind != "antecedent"]
    roles = {
        each: "commander" if each.value == "partner" else each.value for each in phrases if each.is_("thing", *_ROLES)
    }
    given = {_bearer(role, phrases, question): name for role, name in roles.items()}
    has_deck = any(each.is_("noun", "deck") for each in phrases)
    cards = [each for each in phrases if each.named]
    names = [one.value for each in cards for one in (each, *each.also)]
    if len(set(names)) < len(names):
        raise UnclearError(clause.span)
    for place, phrase in enumerate(phrases):
        is_last = not any(each.is_("noun", "deck") for each in phrases[place + 1 : place + 2])
        following = phrases[place + 1] if place + 1 < len(phrases) else None
        in_sideboard = following is not None and following.is_("noun", "sideboard") and following.prep == "in"
        if phrase in roles:
            if phrase.has("det", "both") and not phrase.plural:
                raise UnclearError(phrase.span)
            only_mods(phrase, *_ARTICLES, "ordinal.2", "thing.partner", "setting", "format")
            _read_parts(question, phrase, leads=True)
        elif phrase.named:
            after_deck = any(each.is_("noun", "deck") or each.kind == "setting" for each in phrases[:place])
            leads = clause.verb in ("lead", "pair") or (
                "commander" in given.values()
                and clause.verb != "include"
                and phrase.prep in ("with", "along", "for")
                and any(each.value == "partner" or each.plural for each in roles)
            )
            if (
                phrase.prep in ("with", "along")
                and "commander" in given.values()
                and phrase not in given
                and not has_deck
            ):
                leads = _may_lead(phrase.named)
            if (
                not leads
                and phrase not in given
                and not phrase.has("thing", *_ROLES)
                and phrase.prep in ("on", "under", "with", "for")
                and phrase.count is None
                and _may_lead(phrase.named)
                and is_last
                and not question.commanders
                and "commander" not in given.values()
            ):
                if (
                    phrase.prep == "with"
                    and not has_deck
                    and all(each.named and _may_lead(each.named) for each in cards)
                ):
                    raise UnclearError(phrase.span)
                if (
                    phrase.prep == "with"
                    and question.format not in _FORMATS
                    and not any(each.has("setting") or each.kind == "setting" for each in phrases)
                ):
                    raise UnclearError(phrase.span)
                leads = after_deck or phrase.prep != "with" or len(cards) > 1
            is_plain = not (leads or phrase in given or phrase.has("thing", *_ROLES))
            if is_plain and phrase.prep == "with" and clause.verb == "have" and not has_deck:
                # "Have two of them with Sculpting Steel" may be in play.
                raise UnclearError(phrase.span)
            _read_cards(
                question, phrase, given.get(phrase) or ("commander" if leads else "sideboard" if in_sideboard else "")
            )
        elif phrase.kind == "pronoun" and phrase in given:
            if len(question.cards) != 1 or (named := question.cards.pop()[0]) is None:
                raise UnclearError(phrase.span)
            _add_card(question, named, None, given[phrase])
        else:
            _read_other(question, phrase, clause, sideboard=any(each.is_("noun", "sideboard") for each in phrases))


def _bearer(role: Phrase, phrases: list[Phrase], question: DeckQuestion) -> Phrase | None:
    """The card that "as my commander" is said of: the one before it, or else after it."""
    place = phrases.index(role)
    able = [
        each
        for each in (*reversed(phrases[:place]), *phrases[place + 1 :])
        if each.named or each.is_("pronoun", "it", "he", "they", "third")
    ]
    if (
        role.prep in ("with", "under", "on")
        and place + 1 < len(phrases)
        and phrases[place + 1].named
        and not phrases[place + 1].prep
    ):
        return phrases[place + 1]
    if not able or (role.prep not in ("", "as", "for", "in") and role.value != "partner"):
        raise UnclearError(role.span)
    return able[0]


def _read_cards(question: DeckQuestion, phrase: Phrase, role: str) -> None:
    for each in (phrase, *phrase.also):
        only_mods(
            each,
            *_ARTICLES,
            "det.copy",
            "det.over",
            "det.up_to",
            "thing.card",
            "thing.commander",
            "thing.companion",
            "quality.basic",
            "listed",
            "ordinal",
            "out_of",
        )
        if (
            each.named is None
            or each.extras
            or (each.owner and each.owner.kind != "pronoun")
            or (each.plural and each.count is None)
        ):
            raise UnclearError(each.span)
        role = next((value for value in each.values("thing") if value != "card"), role)
        count = each.count if each.count is None else each.count + each.has("det", "over")
        # "A fifth Shock" makes five.
        count = next(map(int, each.values("ordinal")), count)
        _add_card(question, each.named, count, role)
        for clause in each.relatives:
            _read_clause(question, clause, each)


def _add_card(question: DeckQuestion, named: Named, count: int | None, role: str) -> None:
    if role in ("commander", "companion") and count not in (None, 1):
        raise UnclearError()
    if role == "commander":
        question.commanders += [named] if named not in question.commanders else []
    elif role == "companion":
        question.companion = named
    else:
        cards = question.sideboard_cards if role == "sideboard" else question.cards
        earlier = next((each for each in cards if each[0] == named), None)
        if earlier and earlier[1] not in (None, count) and count is not None:
            raise UnclearError()
        cards[:] = [each for each in cards if each is not earlier] + [
            (named, count or (earlier[1] if earlier else None))
        ]


def _read_parts(question: DeckQuestion, phrase: Phrase, *, leads: bool = False) -> None:
    """What a deck, a format or a role carries with it: "my 60-card Krenko deck"."""
    for kind, value in phrase.mods:
        if kind in ("setting", "format"):
            _set_format(question, value, phrase)
        elif kind == "cards":
            setattr(question, "sideboard" if phrase.is_("noun", "sideboard") else "size", int(value))
    for part in (*([phrase.owner] if phrase.owner else []), *phrase.extras):
        if part.named and _may_lead(part.named) and not leads and phrase.is_("noun", "deck"):
            _read_cards(question, part, "commander")
        elif part.named:
            raise MisfitError(part.span)
        else:
            _read_other(question, part, Clause(part.span), sideboard=phrase.is_("noun", "sideboard"))
    for clause in phrase.relatives:
        _read_clause(question, clause, phrase)
    if phrase.also:
        raise UnclearError(phrase.span)


def _read_other(question: DeckQuestion, phrase: Phrase, clause: Clause, *, sideboard: bool) -> None:
    if (
        phrase.is_("when", *_TIMES)
        or phrase.is_("pronoun", "i", "we", "you", "self")
        or (phrase.is_("pronoun", "it", "third") and phrase.prep == "in" and not phrase.mods)
        or (phrase.is_("person", "player") and not phrase.count and not phrase.extras and not phrase.relatives)
    ):
        return
    if phrase.prep in ("without", "response", "during") or (phrase.prep == "at" and phrase.count is None):
        raise UnclearError(phrase.span)
    if phrase.kind in ("setting", "format") or phrase.is_("noun", "deck", "sideboard", "game"):
        only_mods(
            phrase,
            *_ARTICLES,
            "setting",
            "format",
            "cards",
            *(f"quality.{color}" for color in (*COLOR_LETTERS, "colorless")),
        )
        question.colors |= set(phrase.values("quality"))
        if phrase.count not in (None, 1):
            raise UnclearError(phrase.span)
        if phrase.kind != "noun":
            _set_format(question, phrase.value, phrase)
        _read_parts(question, phrase)
    elif phrase.is_("noun", "phenomenon") and phrase.count:
        only_mods(phrase, *_ARTICLES, "det.over", "det.other")
        nothing_after(phrase)
        question.phenomena = phrase.count + phrase.has("det", "over")
    elif (
        phrase.is_("thing", "card")
        and phrase.count is not None
        and not phrase.relatives
        and not phrase.also
        and not phrase.extras
    ):
        only_mods(phrase, *_ARTICLES, "det.copy", "det.over", "det.under")
        count = phrase.count + phrase.has("det", "over") - phrase.has("det", "under")
        if phrase.has("det", "copy", "same"):
            question.cards.append((None, count))
        else:
            setattr(question, "sideboard" if sideboard else "size", count)
    elif question.cards and (
        phrase.is_("pronoun", "it", "they", "he", "third", "that")
        or not phrase.kind
        or phrase.is_("noun", "copy", "one", "time")
    ):
        # "all five"
        only_mods(phrase, *_ARTICLES, "det.copy", "det.over")
        if phrase.count is not None:
            if len(question.cards) > 1:
                raise UnclearError(phrase.span)
            question.cards[0] = question.cards[0][0], phrase.count + phrase.has("det", "over")
    elif not (phrase.is_("pronoun", "they", "third", "it") and question.commanders and clause.verb in ("lead", "pair")):
        raise UnclearError(phrase.span)
