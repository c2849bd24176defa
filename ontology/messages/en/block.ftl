block-who-defends = Who defends against { $card }.

block-forbidden = { $blocker } can't block { $attacker }: { $says }
block-obeys-restrictions = The block must disobey no restriction.

block-wrong-step = Blockers are declared only as the declare blockers step begins.
block-step-begins = The declare blockers step is beginning.
block-by-attacking-player = { $player } { VERB($player, "is", "are") } attacking, and only a defending player blocks.
block-with-none = A player may choose no creature to block.
block-untapped-creatures = Blockers must be untapped creatures of the defending player. Here they are: { $names }.
block-assumed-untapped = The blocking creatures are untapped.
block-whom-it-attacks = Whom { $card } is attacking: `attacking`.
block-not-attacking = { $card } isn't attacking.
block-attacks-another = { $player } can't block { $card }: the player who defends against it is { $defends }.
block-attacks-this-player = { $defends } { VERB($defends, "defends", "defend") } against { $card }, so { $player } may block it.
block-declared-in-turn = Each attacked player declares blockers in turn.
block-others-dont-count = Attacks on other players, and their blockers, don't count for { $player }.
block-too-many-attackers = { $card } can't block { $count } attackers.
block-which-band = Which attackers are in a band: name only the one that the creature is declared to block.
block-several-allowed = { $card } can block them all: { $says }
block-nothing-holds-back = { VERB($names, "it is an untapped creature, and nothing restricts the block", "they are untapped creatures, and nothing restricts the block") }

block-despite-evasion = { $blocker } can block { $attacker }: { $rule }.
block-evaded = { $blocker } can't block { $attacker }: { $rule }.
block-evasion-restricts = An evasion ability restricts blocks.
block-flying = a creature with flying can be blocked only by one with flying or reach
block-fear = fear allows only black and artifact blockers
block-intimidate = intimidate allows only artifacts and blockers that share a colour
block-shadow = both must have shadow, or neither
block-horsemanship = a creature with horsemanship can be blocked only by one with horsemanship
block-skulk = skulk allows no blocker with greater power
block-protection = a creature with { $ability } can't be blocked by creatures of that kind
block-landwalk = a creature with { $ability } can't be blocked while the defending player controls such a land
block-protection-from-what = What { $card } has protection from.
block-not-stopped-by = { $keyword } doesn't stop it: { $rule }
