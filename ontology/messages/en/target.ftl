target-any-target = “Any target” is a creature, a player, a planeswalker or a battle.
target-so-not-chosen = So { $card } can't be chosen as a target.
target-itself = { $card } can't target itself.
target-asks-for = { $card } asks for “{ $asked }”.
target-does-not-fit = { $card } { VERB($card, "isn't", "aren't") } a legal target for “{ $asked }”
target-whether-it-fits = Whether { $card } { VERB($card, "is", "are") } one “{ $words }”.
target-fits = { $card } { VERB($card, "is", "are") } such a target.
target-only-permanents = { $card } is { $where }, and only permanents are targets unless the text says otherwise.
target-together-unfit = These targets together aren't “{ $asked }”.
target-twice = The same target can't be chosen twice for “{ $asked }”.
target-one-for-each = Whether each player for whom no target is chosen has none to choose.
target-which-other = Which earlier target “another” is set against.
target-which-opponent = Whether “an opponent” is the same one for every target.
target-which-player = Who “that player” is.

target-shroud = { $card } { VERB($card, "has", "have") } shroud and can't be targeted.
target-hexproof-spares-friends = The hexproof of { $card } stops only opponents, and { $player } { VERB($player, "is", "are") } none.
target-hexproof = { $card } { VERB($card, "has", "have") } hexproof, which keeps off an opponent's spells and abilities.
target-hexproof-from = { $card } { VERB($card, "has", "have") } { $sentence }, which covers { $source }.
target-protection-misses = { $card } { VERB($card, "has", "have") } { $sentence }, which doesn't cover { $source }.
target-protection = { $card } { VERB($card, "has", "have") } { $sentence }, and so can't be the target of { $source }.
target-ward = The ward of { $card } triggers only after it has become a target.
target-forbidden = { $card } can't be the target

target-which = Which targets are chosen, and for what.
target-unread = A sentence of { $card } whose targets or modes we can't read: “{ $sentence }”
target-none-needed = Its text lets it have no targets.
target-equip = Equip targets a creature that the player controls.
target-for-the-trigger = What the targets are for: the spell { $card } has none, and its trigger chooses its own later.
target-has-none = { $card } has no targets here.
target-wrong-number = { $card } asks for { $asked }, but { $count } { $count ->
        [one] target is
       *[other] targets are
    } chosen.
target-too-few = { $card } asks for “{ $asked }”, and too few legal targets are there.
target-no-choice-fits = No choice of targets fits all that { $card } asks for.
target-some-exist = { $card } has legal targets to choose.
target-assumed-such-as = Legal targets are chosen, such as { $such }.
target-required-is-chosen = The required target is chosen
target-required = { $card } must be chosen as a target
target-whether-required = Whether another target must be chosen
target-since-fits = { $card } { VERB($card, "fits", "fit") } the words “{ $asked }”
