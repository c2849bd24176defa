"""Deploying a creature to a teammate: an activated ability that the option gives every creature."""

from kb.game.layers import Unknown, board_of, closed_world, grounds_of, needs
from kb.game.requests.table import Deploy
from kb.game.state import Game
from kb.legality.casting.proposals import AbilityProposal, Attempt, best_of
from kb.oracle.abilities import Activated
from kb.oracle.casting.activated import read_activated
from kb.rulings.findings import Finding, Findings, Status, assumed, holds, supports, undecided, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words

_ABILITY = Activated(
    text="{T}: Deploy", cost="{t}", effect="target teammate gains control of ~. activate only as a sorcery"
)
_TERMS = Words(
    "Deploying is an ability of the creature: it costs {T}, targets a teammate and has a sorcery's timing.",
    "Передача — способность существа: она стоит {T}, целью выбирается напарник, время — как у волшебства.",
)


@predicate("804.1", "809.3b", "806.2c", "807.2c", "808.3b", "811.2c")
def deploy_option_in_use(game: Game) -> Findings:
    if game.table.deploy_creatures:
        rule = "809.3b" if game.variant == "emperor" else "804.1"
        yield supports(Words("This game allows deploying.", "В этой партии действует передача существ."), rule=rule)
    elif game.options.deploy_creatures is None:
        rules = {
            "free_for_all": "806.2c",
            "grand_melee": "807.2c",
            "team_vs_team": "808.3b",
            "alternating_teams": "811.2c",
        }
        because = Words(
            "By default this variant has no deploying.", "По умолчанию в этом варианте нет передачи существ."
        )
        yield supports(because, rule=rules.get(game.variant, "804.1"))


@predicate("804.2", "804.1", on=Deploy)
def creature_may_be_deployed_to_a_teammate(game: Game, deploy: Deploy) -> Findings:
    option = deploy_option_in_use(game)
    if not game.table.deploy_creatures:
        because = Words(
            "Without the option, no creature can be deployed.", "Без этой опции существа передавать нельзя."
        )
        yield violated(because, rule="804.1", given=option, firm=True)
        yield violated(
            Words("Creatures have no such ability here.", "Такой способности у существ здесь нет."), firm=True
        )
        return
    if deploy.to == deploy.player or not game.table.same_team(deploy.player, deploy.to):
        because = Words(
            f"{deploy.to} is no teammate of {deploy.player}.",
            f"{deploy.to} — не напарник игрока {deploy.player} по команде.",
        )
        yield violated(because, given=option, firm=True)
        return
    found = board_of(game)[deploy.object]
    is_creature, types = found.is_a("creature"), grounds_of(game, deploy.object, "creature")
    if is_creature is False:
        yield violated(Words(f"{found.label} is no creature.", f"«{found.label}» — не существо."), given=types)
        yield from closed_world(game, about=[deploy.object])
        return
    if isinstance(is_creature, Unknown) and found.object.card is None:
        yield assumed(Words(f"{found.label} is a creature.", f"«{found.label}» — существо."))
    elif isinstance(is_creature, Unknown):
        yield from needs(is_creature)
    if any("every ability" in cause.aspects for cause in found.causes):
        yield undecided(
            Words(
                f"Whether {found.label}, which has lost all abilities, can still be deployed: the rules don't say.",
                f"Можно ли передать «{found.label}», если оно лишено всех способностей: правила этого не говорят.",
            )
        )
    findings = _activation(game, deploy)
    fails = any(finding.status is Status.VIOLATED and not finding.overridden for finding in findings)
    in_doubt = any(each.status is Status.UNDECIDED for finding in findings for each in (finding, *finding.given))
    if not fails:
        yield holds(_TERMS, given=option + types)
    yield from findings
    if fails and not in_doubt:
        yield violated(_TERMS, given=option)


def _activation(game: Game, deploy: Deploy) -> list[Finding]:
    (ability,) = read_activated(_ABILITY)
    proposal = AbilityProposal(
        player=deploy.player,
        source=deploy.object,
        before=game,
        announcement=ability.announcement,
        targets=(deploy.to,),
        x=None,
        ability=ability,
    )
    return list(best_of([Attempt(game, proposal)]))
