attack-who-protects = Who protects { $card }.

attack-has-defender = { $card } has defender, so it can't attack.
attack-lost-defender = { $card } has lost defender.
attack-as-though = { $card } can attack: { $says }
attack-forbidden = { $card } can't attack { $whom }: { $says }
attack-obeys-restrictions = The attack must disobey no restriction.
attack-no-band = Creatures that attack different players are in no band together.

attack-wrong-step = Attackers are declared only as the declare attackers step begins.
attack-step-begins = The declare attackers step is beginning.
attack-with-none = A player may choose no creature to attack.
attack-untapped-creatures = Attackers must be untapped creatures of the attacking player. Here they are: { $names }.
attack-assumed-untapped = The attacking creatures are untapped.
attack-summoning-sick = { $card } can't attack: it hasn't been under its controller's control since the turn began.
attack-assumed-not-sick = The attacking creatures aren't summoning sick.
attack-nothing-holds-back = { VERB($names, "it is an untapped creature, and nothing holds it back", "they are untapped creatures, and nothing holds them back") }

attack-both-defend = “Defending player” means both players of the defending team.
attack-defending-player = For { $card }, the defending player is { $player } alone.
attack-team-is-covered = What keeps a creature from attacking one player keeps it from attacking their team.
attack-one-player-restriction = What is said of attacking one player applies only to the creatures that attack that player.
attack-whole-attack-restriction = A restriction that names no player looks at all the attackers, whomever they attack.

attack-in-range = { $defender } { VERB($defender, "is", "are") } an opponent within { GEN($attacker) } range.
attack-why-out-of-range = { $player } { VERB($player, "is", "are") } out of range
attack-option-in-use = This game uses the { $option } option.
attack-why-no-opponent = { $player } { VERB($player, "isn't", "aren't") } an opponent
attack-sits-on-that-side = { $defender } { VERB($defender, "sits", "sit") } immediately to the { $side } of { $attacker }.
attack-why-wrong-side = { $player } { VERB($player, "doesn't", "don't") } sit immediately to the { $side }
attack-neighbour = { $defender } { VERB($defender, "sits", "sit") } next to { $attacker }.
attack-whether-planeswalker = Whether a planeswalker of { $defender } may be attacked: this edition speaks only of players.
attack-why-no-neighbour = { $player } { VERB($player, "is", "are") } { $away } away, and only a neighbour can be attacked

attack-own-turn = It is { GEN($player) } turn, so { $player } { VERB($player, "is", "are") } the attacking player.
attack-anothers-turn = { $player } can't attack on another's turn.
attack-all-opponents-defend = All the attacker's opponents are defending players.
attack-giants-share-turns = Giants fight by the rules of shared turns.
attack-as-one-team = The team of { $team } makes one attack.
attack-defends = { $defender } { VERB($defender, "is", "are") } a defending player.

attack-player-refused = { $attacker } can't attack { $defender }: { $why }.
attack-permanent-refused = { $attacker } can't attack { $card }: it is defended by { $defender }, and { $why }.
attack-target-off-the-battlefield = { $card } isn't on the battlefield.
attack-whether-attackable = Whether { $card } is a planeswalker or a battle.
attack-not-attackable = { $card } can't be attacked: it is no player, planeswalker or battle.
attack-attackable = { $card } is of a type that can be attacked.
attack-protector-is-no-opponent = { $card } can't be attacked: its protector, { $protector }, is no defending player.
attack-on-the-protector = An attack on { $card } is one on its protector, { $protector }, whoever controls it.
attack-combat-is-skipped = This combat phase is skipped, because of { $card }: “{ $sentence }”
