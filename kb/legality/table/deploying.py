"""Deploying a creature to a teammate: an activated ability that the option gives every creature."""

from kb.game.layers import Unknown, board_of, closed_world, grounds_of, needs
from kb.game.requests.table import Deploy
from kb.game.state import Game
from kb.legality.casting.proposals import AbilityProposal, Attempt, best_of
from kb.oracle.casting.activations import activations_of
from kb.oracle.reading import read_gained
from kb.rulings.findings import Finding, Findings, Status, Weight, assumed, holds, supports, undecided, violated
from kb.rulings.registry import predicate
from ontology.messages import person, say

DEPLOYING = "{T}: Target teammate gains control of ~. Activate only as a sorcery."
_TERMS = say("deploy-terms")


@predicate("804.1", "809.3b", "806.2c", "807.2c", "808.3b", "811.2c")
def deploy_option_in_use(game: Game) -> Findings:
    if game.table.deploy_creatures:
        rule = "809.3b" if game.variant == "emperor" else "804.1"
        yield supports(say("deploy-option-in-use"), rule=rule)
    elif game.options.deploy_creatures is None:
        rules = {
            "free_for_all": "806.2c",
            "grand_melee": "807.2c",
            "team_vs_team": "808.3b",
            "alternating_teams": "811.2c",
        }
        because = say("deploy-off-by-default")
        yield supports(because, rule=rules.get(game.variant, "804.1"))


@predicate("804.2", "804.1", on=Deploy)
def creature_may_be_deployed_to_a_teammate(game: Game, deploy: Deploy) -> Findings:
    option = deploy_option_in_use(game)
    if not game.table.deploy_creatures:
        because = say("deploy-needs-the-option")
        yield violated(because, rule="804.1", given=option, firm=True)
        yield violated(say("deploy-no-such-ability"), firm=True)
        return
    if deploy.to == deploy.player or not game.table.same_team(deploy.player, deploy.to):
        because = say("deploy-no-teammate", to=person(deploy.to), player=deploy.player)
        yield violated(because, given=option, firm=True)
        return
    found = board_of(game)[deploy.object]
    is_creature, types = found.is_a("creature"), grounds_of(game, deploy.object, "creature")
    if is_creature is False:
        yield violated(say("deploy-no-creature", card=found.label), given=types)
        yield from closed_world(game, about=[deploy.object])
        return
    if isinstance(is_creature, Unknown) and found.object.card is None:
        yield assumed(say("deploy-assumed-creature", card=found.label))
    elif isinstance(is_creature, Unknown):
        yield from needs(is_creature)
    if any("every ability" in cause.aspects for cause in found.causes):
        yield undecided(say("deploy-whether-without-abilities", card=found.label))
    findings = _activation(game, deploy)
    fails = any(finding.status is Status.VIOLATED and not finding.overridden for finding in findings)
    in_doubt = any(each.status is Status.UNDECIDED for finding in findings for each in (finding, *finding.given))
    if not fails:
        yield holds(_TERMS, weight=Weight.IN_DOUBT, given=option + types)
    yield from findings
    if fails and not in_doubt:
        yield violated(_TERMS, given=option)


def _activation(game: Game, deploy: Deploy) -> list[Finding]:
    (ability,) = activations_of(read_gained(DEPLOYING)[0])
    proposal = AbilityProposal(
        player=deploy.player,
        source=deploy.object,
        before=game,
        program=ability.program,
        targets=(deploy.to,),
        x=None,
        ability=ability,
    )
    return list(best_of([Attempt(game, proposal)]))
