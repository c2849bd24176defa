"""Effects that prevent, change or redirect damage. They have no subject: each says which damage it watches for."""

from dataclasses import dataclass, replace

from kb.oracle.abilities import EVERYWHERE, Clause, Effect
from kb.oracle.clauses import STATEMENTS, Said
from kb.oracle.grammar import Grammar
from kb.oracle.phrases import ANY_TARGET
from kb.oracle.terms import Filter, Quantity, Ref, Targeted, Who


@dataclass(frozen=True, slots=True)
class Watched:
    """None: the text doesn't narrow it."""

    source: Filter | None = None
    recipient: Filter | None = None
    combat: bool | None = None


@dataclass(frozen=True, slots=True)
class DamageEffect(Effect):
    watched: Watched


@dataclass(frozen=True, slots=True)
class Prevent(DamageEffect):
    # None is all of it.
    amount: Quantity | None = None
    # "The next N": used up as it prevents (615.7).
    is_shield: bool = False
    # "Half that damage, rounded up".
    is_half: bool = False


@dataclass(frozen=True, slots=True)
class Unpreventable(DamageEffect):
    pass


@dataclass(frozen=True, slots=True)
class DealtAsThough(DamageEffect):
    """As though its source had wither, or infect."""

    keyword: str


@dataclass(frozen=True, slots=True)
class ChangeDamage(DamageEffect):
    times: int = 1
    plus: int = 0


@dataclass(frozen=True, slots=True)
class Redirect(DamageEffect):
    to: Filter
    # "The next N", used up like a shield. None is all of it.
    amount: Quantity | None = None


_DAMAGE: Grammar[Watched] = Grammar("watched_damage")
_WOULD_DEAL: Grammar[Watched] = Grammar("would_deal")
_PARTIES: Grammar[Filter] = Grammar("damage_party")
_KIND = "(combat |noncombat )?damage"
_THIS_TURN = "(?: this turn)?"
_TO_IT = r"(?: to (?:it|you|that (?:permanent or player|player or permanent|creature|player|permanent)))?"


def _combat(kind: str | None) -> bool | None:
    return None if kind is None else kind == "combat "


@_PARTIES.form(r"(?:any|another) target@(\d+)/(\d+)", r"any other target@(\d+)/(\d+)")
def _any_target(place: str, places: str) -> Filter:
    return Targeted(ANY_TARGET, int(place), int(places))


@_PARTIES.form(r"(?:another )?target@(\d+)/(\d+) <anything>")
def _some_target(place: str, places: str, fits: Filter) -> Filter:
    return Targeted(fits, int(place), int(places))


@_PARTIES.form("<anything>")
def _party(party: Filter) -> Filter | None:
    # These point back at something that an earlier sentence named.
    return None if party in (Ref.IT, Who.THAT) else party


@_DAMAGE.form(f"{_KIND}(?: that would be dealt)?{_THIS_TURN}")
def _any_damage(kind: str | None) -> Watched:
    return Watched(combat=_combat(kind))


@_DAMAGE.form(f"{_KIND} that would be dealt{_THIS_TURN} to <damage_party>{_THIS_TURN}")
def _damage_to(kind: str | None, recipient: Filter) -> Watched:
    return Watched(None, recipient, _combat(kind))


@_DAMAGE.form(f"{_KIND} that would be dealt{_THIS_TURN} by <damage_party>{_THIS_TURN}")
@_DAMAGE.form(f"{_KIND} (?:that )?<damage_party> would deal{_THIS_TURN}")
def _damage_by(kind: str | None, source: Filter) -> Watched:
    return Watched(source, None, _combat(kind))


@_DAMAGE.form(f"{_KIND} that would be dealt to <damage_party>{_THIS_TURN} by <damage_party>{_THIS_TURN}")
def _damage_to_and_by(kind: str | None, recipient: Filter, source: Filter) -> Watched:
    return Watched(source, recipient, _combat(kind))


@_WOULD_DEAL.form(f"<damage_party> would deal {_KIND}{_THIS_TURN}")
def _would_deal(source: Filter, kind: str | None) -> Watched:
    return Watched(source, None, _combat(kind))


@_WOULD_DEAL.form(f"<damage_party> would deal {_KIND} to <damage_party>{_THIS_TURN}")
def _would_deal_to(source: Filter, kind: str | None, recipient: Filter) -> Watched:
    return Watched(source, recipient, _combat(kind))


@STATEMENTS.form("prevent all <watched_damage>", "if <would_deal>, prevent that damage")
def _prevent_all(watched: Watched) -> Said:
    return Prevent(watched)


@STATEMENTS.form(f"prevent all {_KIND} that would be dealt to and dealt by <damage_party>{_THIS_TURN}")
def _prevent_both_ways(kind: str | None, party: Filter) -> Said:
    return Prevent(_damage_to(kind, party)), Prevent(_damage_by(kind, party))


@STATEMENTS.form("prevent the next <quantity> <watched_damage>")
def _prevent_the_next(amount: Quantity, watched: Watched) -> Said:
    return Prevent(watched, amount, is_shield=True)


@STATEMENTS.form("if <would_deal>, prevent <number> of that damage")
def _prevent_some(watched: Watched, amount: int) -> Said:
    return Prevent(watched, amount)


@STATEMENTS.form("if <would_deal>, prevent half that damage, rounded up")
def _prevent_half(watched: Watched) -> Said:
    return Prevent(watched, is_half=True)


@STATEMENTS.form("all damage is dealt( to you)? as though its source had (wither|infect)")
def _dealt_as_though(to_you: str | None, keyword: str) -> Said:
    return DealtAsThough(Watched(recipient=Who.YOU if to_you else None), keyword)


@STATEMENTS.form("<watched_damage> can't be prevented")
def _unpreventable(watched: Watched) -> Said:
    return Clause(Unpreventable(watched), zones=EVERYWHERE if watched.source is Ref.SELF else None)


@STATEMENTS.form(f"if <would_deal>, (?:it|that source) deals (double|triple) that damage{_TO_IT} instead")
def _multiplied(watched: Watched, how: str) -> Said:
    return ChangeDamage(watched, times=2 if how == "double" else 3)


@STATEMENTS.form("double all <watched_damage>")
def _doubled(watched: Watched) -> Said:
    return ChangeDamage(watched, times=2)


@STATEMENTS.form(f"if <would_deal>, it deals that much damage (plus|minus) <number>{_TO_IT} instead")
def _shifted(watched: Watched, sign: str, amount: int) -> Said:
    return ChangeDamage(watched, plus=amount if sign == "plus" else -amount)


@STATEMENTS.form("all <watched_damage> is dealt to <damage_party> instead")
def _redirect_all(watched: Watched, to: Filter) -> Redirect | None:
    is_one = to in (Ref.SELF, Ref.HOST, Who.YOU, Who.HOSTS_CONTROLLER) or isinstance(to, Targeted)
    return Redirect(watched, to) if is_one else None


@STATEMENTS.form("the next <quantity> <watched_damage> is dealt to <damage_party> instead")
def _redirect_the_next(amount: Quantity, watched: Watched, to: Filter) -> Said | None:
    redirect = _redirect_all(watched, to)
    return redirect and replace(redirect, amount=amount)
