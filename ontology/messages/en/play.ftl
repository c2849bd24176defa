## Casting, activating and paying

play-casts = { $player } { VERB($player, "casts", "cast") } { $card }.
play-casts-at = { $player } { VERB($player, "casts", "cast") } { $card }, targeting { $targets }.
play-activates = { $player } { VERB($player, "activates", "activate") } { $card }: “{ $sentence }”
play-activates-at = { $player } { VERB($player, "activates", "activate") } { $card }, targeting { $targets }: “{ $sentence }”
play-plays-a-land = { $player } { VERB($player, "plays", "play") } { $card }.
play-mana-ability = This is a mana ability of { $card }, so it resolves at once.
play-x-is = For { $card }, X is { $x }.
play-pays-an-optional-cost = { $player } { VERB($player, "pays", "pay") } an optional cost of { $card }: { $cost }.
play-pays = { $player } { VERB($player, "pays", "pay") } { $mana }.
play-life-for-mana = { $player } { VERB($player, "pays", "pay") } { $amount } life in place of Phyrexian mana.
play-helps-to-pay = { $amount } of the cost of { $card } is paid by tapping or exiling objects, not with mana.
play-cant-pay = { $player } can't pay the whole cost.
play-targets-do-not-fit = These targets aren't as many as { $card } asks for.
play-as-it-resolves = as { $card } resolves
play-cast-during-resolution = { $card } is played while { $source } resolves, whatever its usual timing.
play-adds-mana = { $player } { VERB($player, "adds", "add") } { $mana }.
play-mana-empties = As the step ends, { $player } { VERB($player, "loses", "lose") } the mana that wasn't spent.
play-no-such-ability = { $card } has no activated ability “{ $words }”.
play-no-such-object = Nothing in the game is “{ $name }” at that moment.
play-moment-never-comes = The game doesn't come to the moment that this step names.

## The stack

play-spell-resolves = { $card } resolves.
play-ability-resolves = The ability of { $card } resolves.
play-goes-to-graveyard = { $card } goes to its owner's graveyard.
play-source-is-gone = The ability resolves although its source, { $card }, is gone.
play-does-not-resolve = { $card } has no legal target left, so it doesn't resolve.
play-target-is-illegal = { $whom } is no longer a legal target of { $card }.
play-new-object = { $card } has changed zones, so it is a new object.
play-new-target = { $card } now targets { $new } instead of { $old }.
play-ability-is-countered = The ability of { $card } is countered.
play-excess-damage = Of the damage to { $whom }, { $amount } is excess and is dealt to { $player } instead.
play-is-countered = { $card } is countered.
play-is-copied = { $player } { VERB($player, "copies", "copy") } { $card }. The copy isn't cast.
play-condition-met = The condition in the text of { $card } is met.
play-condition-not-met = The condition in the text of { $card } isn't met.
play-declines = { $player } { VERB($player, "declines", "decline") } what { $card } offers.
play-pays-to-stop-it = { $player } { VERB($player, "pays", "pay") } what { $card } asks.
play-does-not-pay = { $player } { VERB($player, "doesn't", "don't") } pay what { $card } asks.
play-chooses = For { $card }, { $player } { VERB($player, "chooses", "choose") } { $word }.

## Triggered abilities

play-triggers = { $card } triggers: “{ $sentence }”
play-delayed-triggers = An ability that { $card } created triggers: “{ $sentence }”
play-ability-for-later = { $card } creates an ability that triggers later: “{ $sentence }”
play-keyword-at-work = { $card } has “{ $keyword }”.
play-once-for-each-occurrence = { $card } triggers once each time that its event happens.
play-intervening-if-holds = The “if” in the ability of { $card } holds.
play-intervening-if-fails = The “if” in the ability of { $card } doesn't hold, so it doesn't trigger.
play-intervening-if-fails-later = The “if” in the ability of { $card } no longer holds, so the ability does nothing.
play-triggers-again = The ability of { $source } triggers once more, because of { $card }: “{ $sentence }”
play-does-not-trigger = The ability of { $source } doesn't trigger, because of { $card }: “{ $sentence }”
play-trigger-out-of-range = The event is out of range of { $card }, so it doesn't trigger.
play-trigger-targets = The ability of { $card } targets { $targets }.
play-trigger-has-no-target = The ability of { $card } has no legal target or mode, so it is removed from the stack.
play-apnap = The active player's abilities go on the stack first, and so resolve last.
play-orders-triggers = { $player } { VERB($player, "orders", "order") } the abilities so that that of { $card } resolves first.
play-no-ability-for-the-departed = { $player } { VERB($player, "has", "have") } left the game, so the ability isn't put on the stack.

## Effects

play-effect-applies = { $card } applies: “{ $sentence }”
play-effect-begins = An effect of { $card } begins: “{ $sentence }”
play-gets-a-boost = { $whom } { VERB($whom, "gets", "get") } { $boost } by an effect of { $card }.
play-effect-begins-for = An effect of { $card } begins for { $whom }: “{ $sentence }”
play-effect-never-begins = What the effect of { $card } was to last for is already over, so it does nothing.
play-effect-ends = The effect of { $card } ends.
play-set-is-locked-in = The effect of { $card } applies only to the objects that fit as it begins.
play-cant-happen = { $card } stops what would happen to { $whom }: “{ $sentence }”
play-picks-a-replacement = Several effects would change the event, and { $player } { VERB($player, "applies", "apply") } { $effect } first.
play-out-of-range = { $whom } is out of range of { $card }.
play-is-in-range = { $whom } is in range of { $card }, as it must be.
play-gains-control = { $player } { VERB($player, "gains", "gain") } control of { $card }.
play-exchange = Control of { $card } and { $other } is exchanged.
play-no-exchange = The whole exchange can't be made, so none of it is.
play-exiled-for-want-of-a-controller = The player who would control { $card } has left the game, so it is exiled.

## Zones

play-enters = { $card } enters under { GEN($player) } control.
play-is-destroyed = { $card } is destroyed.
play-is-sacrificed = { $card } is sacrificed.
play-is-discarded = { $card } is discarded.
play-is-milled = { $card } is milled.
play-goes-to-hand = { $card } goes to its owner's hand.
play-goes-to-library = { $card } goes into its owner's library.
play-goes-to-exile = { $card } is exiled.
play-goes-to-command = { $card } goes to the command zone.
play-goes-to-stack = { $card } goes on the stack.
play-goes-to-ante = { $card } goes to the ante.
play-goes-to-gone = { $card } leaves the game.
play-exiled-instead = { $card } is exiled instead, because of { $keyword }.
play-returns-at-once = What { $card } exiled comes back at once, without using the stack.
play-too-late-to-move = { $card } has already left the battlefield, so nothing is exiled.
play-token-cant-move = { $card } has left the battlefield, and a token can't change zones again.
play-instant-cant-enter = { $card } is an instant or a sorcery, so it stays where it is.
play-cant-enter-transformed = { $card } has no back face to enter with, so it stays where it is.
play-aura-has-no-host = { $card } has nothing legal to enchant, so it doesn't enter.
play-aura-gets-a-host = { $card } enters attached to { $host }, without targeting it.
play-enters-with-its-counters = { $card } enters with { $count } { $count ->
        [one] counter
       *[other] counters
    }, as printed.
play-saga-enters = { $card } enters with a lore counter.
play-enters-as-a-copy = { $card } enters as a copy of { $original }.
play-copies-what-is-printed = A copy has what is printed on { $card }, but not its counters or the effects on it.
play-creates = { $player } { VERB($player, "creates", "create") } { $amount } × { $token }.
play-no-token-for-the-departed = { $player } { VERB($player, "has", "have") } left the game, so no token is created.
play-gets-an-emblem = { $player } { VERB($player, "gets", "get") } an emblem from { $card }.

## Libraries and hands

play-draws = { $player } { VERB($player, "draws", "draw") } a card.
play-draws-for-the-turn = { $player } { VERB($player, "draws", "draw") } for the turn.
play-draws-from-nothing = { $player } { VERB($player, "has", "have") } no card to draw.
play-scry = { $player } { VERB($player, "scries", "scry") } { $amount }.
play-surveil = { $player } { VERB($player, "surveils", "surveil") } { $amount }.
play-finds = { $player } { VERB($player, "searches, and finds", "search, and find") } { $cards }.
play-finds-nothing = { $player } { VERB($player, "finds", "find") } nothing.
play-shuffles = { $player } { VERB($player, "shuffles", "shuffle") }.
play-reveals = { $player } { VERB($player, "reveals", "reveal") } { $cards }.
play-discards-to-hand-size = { $player } { VERB($player, "is", "are") } { $amount } over the maximum hand size.

## Life and damage

play-gains-life = { $player } { VERB($player, "gains", "gain") } { $amount } life, and { VERB($player, "is", "are") } at { $life }.
play-loses-life = { $player } { VERB($player, "loses", "lose") } { $amount } life, and { VERB($player, "is", "are") } at { $life }.
play-life-is-set = To be at { $life }, { $player } { VERB($player, "gains or loses", "gain or lose") } the difference.
play-life-is-shared = { GEN($player) } team shares its life total.
play-poison-is-shared = { GEN($player) } team shares its poison counters.
play-bars-the-whole-team = The ban covers { GEN($player) } whole team.
play-deals-damage = { $card } deals { $amount } damage to { $whom }.
play-dealt-with = { $card } deals its damage with { $keyword }, so as counters.
play-cant-be-damaged = { $whom } can't be dealt damage.
play-cant-be-prevented = The damage from { $card } can't be prevented.
play-keyword-prevents = { $amount } damage from { $card } to { $whom } is prevented: “{ $keyword }”.
play-damage-is-redirected = { $amount } of the damage is dealt to { $whom } instead.
play-lifelink = { $card } has lifelink, so { $player } { VERB($player, "gains", "gain") } { $amount } life as the damage is dealt.
play-lifelink-each-apart = Each source with lifelink gains its life as a separate event.
play-toxic = { $card } has toxic, so { $player } also { VERB($player, "gets", "get") } { $amount } poison.
play-commander-damage = { $card } has dealt { $amount } combat damage to { $player } in this game.
play-fight = { $card } fights { $other }.
play-no-fight = One of the two is gone, or no legal creature, so neither deals damage.

## Permanents

play-taps = { $card } becomes tapped.
play-untaps = { $card } untaps.
play-gets-counters = { $whom } { VERB($whom, "gets", "get") } { $amount } { $kind } { $amount ->
        [one] counter
       *[other] counters
    }, for { $total } in all.
play-loses-counters = { $whom } { VERB($whom, "loses", "lose") } { $amount } { $kind } { $amount ->
        [one] counter
       *[other] counters
    }, leaving { $total }.
play-counter-is-spent = A { $kind } counter is removed from { $card } instead.
play-indestructible = { $card } has indestructible, so it isn't destroyed.
play-regenerates = { $card } regenerates: it is tapped, its damage is removed, and it leaves combat.
play-cant-regenerate = { $card } can't be regenerated.
play-umbra-armor = { $aura } is destroyed instead of { $card }, whose damage is removed.
play-is-attached = { $card } is attached to { $host }.
play-is-unattached = { $card } is no longer attached to anything.
play-cant-be-attached = { $card } can't be attached to { $host }.
play-transforms = { $card } transforms into { $face }.
play-cant-transform = { $card } has no other face to turn to.
play-has-transformed = { $card } has transformed since the ability went on the stack, so it doesn't again.
play-phases-out = { $card } phases out.
play-phases-in = { $card } phases in.
play-gains-a-level = { $card } is now level { $level }.

## Turns and combat

play-turn-begins = { GEN($player) } turn begins.
play-extra-turns = { $player } will take { $amount ->
        [one] an extra turn
       *[other] { $amount } extra turns
    }.
play-skips-the-first-draw = { $player } { VERB($player, "skips", "skip") } the first draw step of the game.
play-saga-goes-on = { $card } gets its lore counter for the turn.
play-damage-wears-off = The damage on { $card } wears off.
play-attacks = { $card } attacks { $whom }.
play-blocks = { $card } blocks { $other }.
play-must-attack = A requirement makes { $player } attack.
play-must-block = A requirement makes { $player } block.
play-vigilance = { $card } has vigilance, so it doesn't tap to attack.
play-leaves-combat = { $card } is removed from combat.
play-strikes-first = { $card } has first strike, so it deals its damage in the first combat damage step.
play-strikes-twice = { $card } has double strike, so it deals damage in both combat damage steps.
play-two-damage-steps = The other creatures deal their damage in a second step, if they are still in combat.
play-assigns-its-power = { $card } assigns { $amount } combat damage.
play-stays-blocked = { $card } stays blocked although its blockers are gone.
play-no-blocker-left = With no blocker left, { $card } assigns no combat damage.
play-tramples = { $card } has trample, and assigns { $shares }.
play-divides-damage = { $card } assigns { $shares }.
play-combat-damage-at-once = All the combat damage of the step is dealt at once.

## State-based actions

play-state-based-actions = State-based actions are performed together, before anyone gets priority.
play-nothing-happens = Nothing happens.
play-has-no-life = { $player } { VERB($player, "is", "are") } at { $life } life, which loses the game.
play-drew-from-nothing = { $player } had to draw from an empty library, which loses the game.
play-has-lethal-poison = { $player } { VERB($player, "has", "have") } { $amount } poison counters, and { $limit } lose the game.
play-ceases-to-exist = { $card } ceases to exist.
play-has-no-toughness = { $card } has toughness { $toughness }, which no creature survives, even with indestructible.
play-has-lethal-damage = { $card } has { $damage } damage and toughness { $toughness }, which is lethal.
play-was-touched = { $card } was dealt damage by a source with deathtouch, which is lethal.
play-has-no-loyalty = { $card } has no loyalty left.
play-has-no-defense = { $card } has no defense left.
play-new-protector = { $player } now { VERB($player, "protects", "protect") } { $card }.
play-counters-cancel = On { $card }, { $amount } each of the +1/+1 and -1/-1 counters are removed.
play-too-many-counters = { $card } can't have more than { $most } such counters.
play-saga-is-finished = { $card } is past its last chapter.
play-aura-falls-off = { $card } enchants nothing legal, so it can't stay on the battlefield.
play-bestow-ends = { $card } enchants nothing legal, so it stays as a creature.
play-comes-loose = { $card } comes unattached, and stays on the battlefield.
play-older-role = { $card } is the older of two Roles from one player on one permanent.
play-legend-rule = { $player } { VERB($player, "controls", "control") } several legends named { $card }, and { VERB($player, "keeps", "keep") } one.
play-world-rule = { $card } isn't the newest world permanent.
play-world-out-of-range = No newer world permanent is in range of { $card }.

## What is assumed

play-library-does-not-run-out = { GEN($player) } library doesn't run out.
play-library-holds-it = { GEN($player) } library holds what is searched for.
play-hand-is-small-enough = { $player } { VERB($player, "has", "have") } nothing to discard at cleanup.
play-has-its-first-counters = { $card } has the { $amount } { $kind } counters that it entered with.
play-aura-is-on-something = { $card } enchants something that isn't listed.
play-may-be-waiting = If it has triggered, this ability of { $card } is still waiting to resolve: “{ $sentence }”
play-stays-alive = { $card } has a toughness above 0.
play-legends-have-their-own-names = The legendary permanents have different names.
play-choice-not-asked = Choice { $number } of the request fits no question that came up.

## What is needed

play-too-much-work = The story takes more work than a request may: it may be an endless loop.
play-too-many-ways = There are too many ways to try them all. State some of the choices.
play-too-many-cards = An instruction concerns too many cards. State the size of the library.
play-too-many-tokens = More than { $most } tokens would be created at once.
play-which-hand-size = How many cards { VERB($player, "does", "do") } { $player } hold?
play-which-library-size = How many cards are in { GEN($player) } library?
play-which-cards-are-found = Which cards { VERB($player, "does", "do") } { $player } find?
play-which-first-counters = The card data doesn't say how many counters { $card } enters with.
play-which-ability = What does the ability of { $card } say?
play-from-which-zone = The text of { $card } speaks of cards, and we can't tell in which zone.
play-unknown-quality = “{ $words }” is no keyword, type or colour that we know.
play-source-is-chosen = { $player } { VERB($player, "chooses", "choose") } { $card } as the source.
play-permanent-spell-checks-its-target = A permanent spell with a target, as { $card } is, checks it as any spell does.
play-replaced-never-happens = The event that was replaced never happens.
play-devotion-is = The devotion of { $player }, counted in mana symbols, is { $amount }.
play-alike-triggers-in-a-row = Of the many abilities that trigger at once, { $player } { VERB($player, "has", "have") } those with the same text resolve one after another, in the order in which they triggered.
play-discarded-unseen = What comes of asking whether { $card } is a land, when it was discarded unseen and its types are undefined.
play-chooses-a-listed-card = For { $card }, { $player } { VERB($player, "chooses", "choose") } among the cards in hand that are listed.
play-resolved-as-combat-began = The beginning of combat is over, and all that came of the ability of { $card } then is stated.
