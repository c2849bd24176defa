ask-too-open = The question can be taken in too many ways to try them all.
ask-contradiction = The facts that are told don't agree with one another.
ask-mana-fits = The mana is of the colours that are needed.
ask-attacks-or-blocks = The question doesn't say whether the target is attacking or blocking.
ask-which-mana = The question doesn't say what mana the player can spend.
ask-deck-is-filled = The rest of the deck is legal: basic lands stand in for it.
ask-which-commander = The question doesn't say which card is the commander.
ask-which-format = The question doesn't say which format the deck is for.
ask-no-such-table = No table that the rules allow fits all that is said of the players.
ask-which-variant = The question doesn't say which variant is played.
ask-no-marker-nearer = No other turn marker is nearer.
ask-which-markers = The question doesn't say who holds the turn markers.
ask-nobody-has-left = No other player has left the game.
ask-deck-is-filled-alike = The rest of the deck is legal: other cards of its kind stand in for it.
ask-which-targets = The question doesn't say which targets are chosen.
ask-stand-ins = The targets and the objects for costs that the question doesn't name are there: plain ones stand in for them.

# What stands in the way of an answer.
ask-empty = The question is empty.
ask-no-cards = No cards are imported, so no card name is known: `rulechain fetch` gets them.
ask-shorter = The question is too long. Give a few sentences of scene, and ask one thing.
ask-strange-words = These words weren't understood: { $words }.
ask-which-card = Which card is “{ $name }”: { $cards }?
ask-which-spelling = Does “{ $name }” mean { $card }?
ask-one-question = One question is needed, on cards in a game, such as “Can Giant Spider block Serra Angel?” or “Does it die?”
ask-not-on-permission = Tell what the players do, and ask one thing about what comes of it.
ask-no-such-ability = No activated ability of { $card } fits the question. Triggered and static abilities aren't activated.
ask-no-such-game = As the question was read, it tells of a game that can't be.
ask-how-it-entered = The question doesn't say what came of { $card } as it entered: its counters, or what was chosen.
ask-how-many = The question doesn't say how many of them there are.
ask-what-it-enchants = The question doesn't say what { $card } enchants.
ask-what-it-targets = The question doesn't say what { $card } targets.
ask-which-ability = The question doesn't say which of the card's abilities is meant.
ask-one-turn = The question doesn't say in which turn each thing happens.
ask-no-occasion = The question tells of nothing that would bring it about. Say what happens first.
ask-cards-drawn = The question doesn't say how many cards were drawn earlier in the turn, which matters to { $card }.
ask-does-not-come-true = When the story is played as it was read, what it tells of doesn't come about.
ask-cannot-happen = As it was read, the story can't happen. { $reason }
ask-result-or-new = It isn't clear whether that is the result of what came before, or something more.
ask-of-unknown-use = The rules allow the act, but what comes of it couldn't be worked out.
ask-not-as-worded = The outcome doesn't fit the question's wording. { $story }
ask-all-or-the-last = It isn't clear whether the question is about all that was done, or only the last of it.
ask-by-when = The question doesn't say by which moment, and an ability that triggers later may change the answer.
ask-what-else-there-is = What else there is on the battlefield and in the graveyards changes the verdict, and the question doesn't say.
ask-might-use = It may be allowed if this is used first: “{ $sentence }”
ask-may-be-gone = It isn't sure that the cards are still there and able, once what was told has happened.
ask-leaves-open = The question leaves open something that changes the answer. { $outcomes }
ask-choice-never-comes = The question tells of a choice that never comes up when the story is played.
ask-no-value = What is asked has no value in the game as it was read.
ask-open = The answer depends on { $points }, which the question leaves open.
ask-open-pronoun = which card is meant
ask-open-when-counted = when the cards were counted
ask-open-zone = where a card is
ask-open-mana = whether the player has more mana than is told of
ask-open-player = which player is meant
ask-open-controller = who controls { $card }
ask-open-choice = what a player chose
ask-open-number = how many of them there are
ask-open-hidden = which cards are in the libraries and hands
ask-open-return = how it came back
ask-open-caster = who casts it
ask-open-cast-or-put = whether it is cast or put onto the battlefield
ask-open-order = the order of the events
ask-open-turn = in which turn each thing happens
ask-open-wish = whether what is wished for is done
ask-open-timing = whether it is done in response
ask-open-description = the size, colours and cost of what is only described
ask-open-size-with-counters = whether a stated size includes the counters
ask-open-timestamps = which card came onto the battlefield first
ask-open-players = how many players there are
ask-open-block = whether a creature blocks
ask-open-damage = how much damage a creature has been dealt already
ask-open-counted = how many there are of the permanents or the cards in a graveyard that a card counts
ask-open-life = a life total
ask-open-variant = whether it is a game of Commander
ask-open-target = what { $card } targets

# What was taken for granted.
ask-format = The format is { $title }.
ask-commander-stands-in = { $card } stands in for the commander, with the colours that are named or else needed.
ask-player-is = In the ruling, “{ $words }” is { $player }.
ask-taken-as-theirs = { $card } is { VERB($player, "your opponent's", "yours") }.
ask-taken-as-the-target = { $card } targets { $target }.
ask-taken-as-the-player = { $words } is called “{ $player }” here.
ask-taken-as-it-entered = { $card } has the counters that it entered with.
ask-taken-name = “{ $words }” is taken to be { $card }.
ask-taken-turn = It is { GEN($player) } turn.
ask-taken-moment = This takes the moment to be { $step }.
ask-taken-nothing-else = There is nothing else in the game, and nobody does anything more.
ask-taken-any-choice = Other choices give the same answer. The chain shows these: { $choices }
ask-taken-any-card = The answer is the same for { $cards }.

# The answer.
ask-yes = Yes.
ask-no = No.
ask-value = { $value }.
ask-futile = Yes, it is allowed, but it doesn't do what it is for.
ask-futile-no = No. The rules allow the attempt, but it comes to nothing.
ask-depends = It depends. { $outcomes }
ask-outcome = { $choices } Then: { $result }
ask-any-namesake = The answer is the same for each card of that short name.
ask-nothing-forbids = It can be done at that moment, and nothing in the game forbids it.
ask-target-fits = { $card } fits the words “{ $words }”, and nothing forbids it.
ask-its-text = { $card } says: “{ $text }”
ask-as-read = There is only what the question names, and nothing else is used first.
ask-came-in-order = They came onto the battlefield in this order: { $cards }.
ask-one-card = “{ $card }”
ask-by-the-old-list = By that list, the answer would be: { $result }
ask-back-for-mana = Can that make { $color } mana?
ask-nothing-does-it = Nothing in the story brings that about.
ask-nothing-demands = Nothing in the game requires it.
ask-no-verdict = No verdict. { $need }
ask-best-rule = No verdict, but rule { $number } may answer it: “{ $text }” In the way of a verdict: { $need }
ask-best-ruling = No verdict, but an official ruling on { $card } may answer it: “{ $text }” In the way of a verdict: { $need }
ask-case = { $question } (case { $number })

# The situation, read back.
ask-back-has = { $player } { VERB($player, "has", "have") } { $things } { $where }.
ask-back-with = { $card } ({ $details })
ask-back-on = on { $host }
ask-back-still-applies = An effect still applies to { $things }: “{ $effect }”.
ask-back-owned-by = owned by { $player }
ask-back-exiled-by = exiled by { $card }
ask-back-tapped = tapped
ask-back-summoning_sick = new this turn
ask-back-token = a token
ask-back-commander = a commander
ask-back-attacking = attacking
ask-back-blocking = blocking
ask-back-damage = { $count } damage
ask-back-counters = { $count } { $kind } { $count ->
        [one] counter
       *[other] counters
    }
ask-back-life = { $player } { VERB($player, "is", "are") } at { $count } life.
ask-back-poison = { $player } { VERB($player, "has", "have") } { $count } poison.
ask-back-cards_in_hand = { $player } { VERB($player, "has", "have") } { $count } { $count ->
        [one] card
       *[other] cards
    } in hand.
ask-back-cards_in_library = { GEN($player) } library has { $count } { $count ->
        [one] card
       *[other] cards
    }.
ask-back-mana = { $player } can spend { $mana }.
ask-back-step = { $deed }.
ask-back-response = In response, { $deed }.
ask-back-at = { $deed } ({ $step })
ask-back-aimed = { $deed }, targeting { $targets }
ask-back-modes = { $deed }, choosing mode { $modes }
ask-back-face_down = face down
ask-back-face-up = { $player } { VERB($player, "turns", "turn") } { $card } face up
ask-back-x = { $deed }, with X = { $x }
ask-back-do-cast = { $player } { VERB($player, "casts", "cast") } { $card }
ask-back-do-play_land = { $player } { VERB($player, "plays", "play") } { $card }
ask-back-do-activate = { $player } { VERB($player, "activates", "activate") } an ability of { $card }
ask-back-resolve = { $card } resolves
ask-back-attack = { $card } { VERB($card, "attacks", "attack") } { $whom }
ask-back-block = { $card } { VERB($card, "blocks", "block") } { $whom }
ask-back-no-attack = { $player } { VERB($player, "doesn't", "don't") } attack
ask-back-no-block = { $player } { VERB($player, "doesn't", "don't") } block
ask-back-effect = an effect that { $player } { VERB($player, "controls", "control") } says “{ $text }”
ask-back-effect-on = { $deed }, for { $things }
ask-back-action = the action `{ $kind }` is taken
ask-back-deck = The deck has { $cards }.
ask-back-allowed = Is that allowed?
ask-back-commander_casts = cast { $count } { $count ->
        [one] time
       *[other] times
    } from the command zone
ask-back-color = { $color }
ask-back-keyword = { $keyword }
ask-back-spells_cast = { $player } { VERB($player, "has", "have") } cast { $count } { $count ->
        [one] spell
       *[other] spells
    } this turn.
ask-back-lands_played = { $player } { VERB($player, "has", "have") } played { $count } { $count ->
        [one] land
       *[other] lands
    } this turn.
ask-back-range = { GEN($player) } range of influence is { $count }.
ask-back-table-range = The range of influence is { $count }.
ask-back-commander-damage = { $player } { VERB($player, "has", "have") } taken { $count } commander damage from { $card }.
ask-back-left = { $player } { VERB($player, "has", "have") } left the game.
ask-back-no-mana = { $player } { VERB($player, "has", "have") } no mana.
ask-back-variant = The variant is { $variant }.
ask-back-seats = There are { $count } players, in this turn order: { $seats }.
ask-back-way = { $deed } with { $way }
ask-back-ability = { $player } { VERB($player, "activates", "activate") } the “{ $cost }” ability of { $card }
ask-back-effect-destroy = { $things } { VERB($things, "is", "are") } destroyed
ask-back-effect-sacrifice = { $things } { VERB($things, "is", "are") } sacrificed
ask-back-effect-exile = { $things } { VERB($things, "is", "are") } exiled
ask-back-effect-bounce = { $things } { VERB($things, "is", "are") } returned to hand
ask-back-effect-counter = an effect tries to counter { $things }
ask-back-effect-blink = { $things } { VERB($things, "is", "are") } exiled and returned
ask-back-effect-reanimate = { $things } { VERB($things, "is", "are") } returned from the graveyard to the battlefield
ask-back-effect-steal = { $player } { VERB($player, "gains", "gain") } control of { $things }
ask-back-effect-tap = { $things } { VERB($things, "is", "are") } tapped
ask-back-effect-untap = { $things } { VERB($things, "is", "are") } untapped
ask-back-effect-copy = { $player } { VERB($player, "copies", "copy") } { $things }
ask-back-effect-fight = { $things } fight
ask-back-effect-life_gained = { $player } { VERB($player, "gains", "gain") } { $count } life
ask-back-effect-life_lost = { $player } { VERB($player, "loses", "lose") } { $count } life
ask-back-effect-draws = { $player } { VERB($player, "draws", "draw") } { $count } { $count ->
        [one] card
       *[other] cards
    }
ask-back-effect-discarded = { $player } { VERB($player, "discards", "discard") } { $count } { $count ->
        [one] card
       *[other] cards
    }
ask-back-effect-mill = { $player } { VERB($player, "mills", "mill") } { $count } { $count ->
        [one] card
       *[other] cards
    }
ask-back-effect-tokens = { $player } { VERB($player, "creates", "create") } { $count } { $count ->
        [one] token
       *[other] tokens
    }
ask-back-effect-boost = { $things } { VERB($things, "gets", "get") } { $boost } until end of turn
ask-back-effect-gets = { $things } { VERB($things, "gains", "gain") } { $keywords } until end of turn
ask-back-effect-loses = { $things } { VERB($things, "loses", "lose") } { $keywords } until end of turn
ask-back-effect-counters = { $things } { VERB($things, "gets", "get") } { $counters }
ask-back-effect-damage = { $things } { VERB($things, "is", "are") } dealt { $count } damage
ask-back-do-concede = { $player } { VERB($player, "concedes", "concede") }
ask-back-do-mulligan = { $player } { VERB($player, "takes", "take") } a mulligan
ask-back-do-begin_turn = { $player } { VERB($player, "begins", "begin") } a turn
ask-back-do-roll_planar_die = { $player } { VERB($player, "rolls", "roll") } the planar die
ask-back-do-look_at_hand = { $player } { VERB($player, "looks", "look") } at { GEN($whom) } hand
ask-back-do-exchange_life = { $player } { VERB($player, "exchanges", "exchange") } life totals with { $whom }
ask-back-do-choose = { $player } { VERB($player, "chooses", "choose") } { $whom }
ask-back-do-deploy = { $player } { VERB($player, "deploys", "deploy") } { $card } to { $whom }
ask-back-do-pay_life = { $player } { VERB($player, "pays", "pay") } { $count } life
ask-back-do-assign_damage = { $card } assigns its combat damage: { $shares }
ask-back-share = { $count } to { $whom }
ask-back-choice-targets = The ability of { $card } targets { $things }.
ask-back-choice-sacrifice = For { $card }, { $things } { VERB($things, "is", "are") } sacrificed.
ask-back-choice-original = { $card } copies { $things }.
ask-back-choice-search = For { $card }, the choice is { $things }.
ask-back-until = Play goes on through { $step }.
ask-back-until-later = Play goes on through { $step } of a later turn.
ask-back-led-by = The deck is led by { $cards }.
ask-back-companion = Its companion is { $card }.
ask-back-copies = { $count } × { $card }
ask-back-sideboard = The sideboard has { $cards }.
ask-back-deck-allowed = Is it legal?
ask-back-last-allowed = Is that last play allowed?
ask-back-forbidden = Is that forbidden?
ask-back-forbidden-by = Does { $card } forbid that?
ask-back-purpose = { $question } And does it work? { $purpose }
ask-back-many-damage = How much damage is dealt to { $card }?
ask-back-any-damage = Is damage dealt to { $card }?
ask-back-many-dealt = How much damage does { $card } deal?
ask-back-any-dealt = Does { $card } deal damage?
ask-back-many-life_gained = How much life { VERB($card, "does", "do") } { $card } gain?
ask-back-any-life_gained = { VERB($card, "Does", "Do") } { $card } gain life?
ask-back-many-life_lost = How much life { VERB($card, "does", "do") } { $card } lose?
ask-back-any-life_lost = { VERB($card, "Does", "Do") } { $card } lose life?
ask-back-many-draws = How many cards { VERB($card, "does", "do") } { $card } draw?
ask-back-any-draws = { VERB($card, "Does", "Do") } { $card } draw a card?
ask-back-many-tokens = How many tokens { VERB($card, "does", "do") } { $card } create?
ask-back-any-tokens = { VERB($card, "Does", "Do") } { $card } create a token?
ask-back-many-mana = How much mana { VERB($card, "does", "do") } { $card } add?
ask-back-any-mana = { VERB($card, "Does", "Do") } { $card } add mana?
ask-back-many-discarded = How many cards { VERB($card, "does", "do") } { $card } discard?
ask-back-any-discarded = { VERB($card, "Does", "Do") } { $card } discard a card?
ask-back-many-milled = How many cards { VERB($card, "does", "do") } { $card } mill?
ask-back-any-milled = { VERB($card, "Does", "Do") } { $card } mill a card?
ask-back-many-searches = How many times { VERB($card, "does", "do") } { $card } search?
ask-back-any-searches = { VERB($card, "Does", "Do") } { $card } search a library?
ask-back-event-counters_removed = Is a counter removed from { $card }?
ask-back-any-triggers = Does { $card } trigger?
ask-back-any-counters = Does { $card } have counters on it?
ask-back-any-counters-got = Does { $card } get counters?
ask-back-any-poison = { VERB($card, "Does", "Do") } { $card } get poison counters?
ask-back-cost-by = What does { $card } cost with { $way }?
ask-back-of-power = What is the power of { $card }?
ask-back-of-toughness = What is the toughness of { $card }?
ask-back-event-enters = Does { $card } enter the battlefield?
ask-back-event-leaves = Does { $card } leave the battlefield?
ask-back-event-dies = Does { $card } die?
ask-back-event-sacrificed = Is { $card } sacrificed?
ask-back-event-discarded = Is { $card } discarded?
ask-back-event-resolves = Does { $card } resolve?
ask-back-event-countered = Is { $card } countered?
ask-back-event-copied = Is { $card } copied?
ask-back-event-targeted = Is { $card } targeted?
ask-back-how-often = { $question } How many times?
ask-back-only-kind = { $question } Only this kind counts: { $kind }.
ask-back-controlled = { VERB($player, "Does", "Do") } { $player } then control { $card }?
ask-back-keywords = Does { $card } have { $qualities }?
ask-back-stays = { VERB($card, "Does", "Do") } { $card } stay in the game?
ask-back-creatures = { $count } creatures
ask-back-objects = { $count } objects
ask-back-count-cards = How many cards { VERB($card, "does", "do") } { $card } have { $where }?
ask-back-many-sacrificed = How many permanents { VERB($card, "does", "do") } { $card } sacrifice?
ask-back-any-sacrificed = { VERB($card, "Does", "Do") } { $card } sacrifice a permanent?
ask-back-happens = What happens?
ask-back-opposite = { $question } “Yes” would mean that this isn't so.
ask-back-equals = { $question } Is it { $value }?
ask-back-most = { $question } At most?
ask-back-whose = { $question } It must be { GEN($player) } zone.
ask-back-from = { $question } Only what { $card } does counts.
ask-back-of-taken = Does { $card } end up in the hand or on the battlefield?
ask-back-of-dies = { VERB($card, "Does", "Do") } { $card } die?
ask-back-of-killed = { VERB($card, "Does", "Do") } { $card } die?
ask-back-of-survives = { VERB($card, "Does", "Do") } { $card } survive?
ask-back-of-returns = Does { $card } come back?
ask-back-of-size = How big is { $card }?
ask-back-of-tapped = Is { $card } tapped?
ask-back-of-counters = How many counters are on { $card }?
ask-back-of-counters-got = How many counters does { $card } get?
ask-back-of-cost = What does { $card } cost?
ask-back-of-resolves = Does { $card } resolve?
ask-back-of-fizzles = Does { $card } fail to resolve for lack of targets?
ask-back-of-stopped = Is { $card } stopped?
ask-back-of-removed = Does { $card } leave the battlefield?
ask-back-of-each = { $question } It must be the same for { $players }.
ask-by-a-spell = The question doesn't say whether that was done by a spell. Name the card.
ask-nothing-changes-it = At that moment no effect changes it.
ask-back-together = { $question } It is the total for { $players }.
ask-back-double = { $question } Twice as much?
ask-back-lands = How many more lands can { $player } play?
ask-not-theirs-to-pay-with = By then the player doesn't control what is to pay the cost, though something else could pay it.
ask-back-for-the-copy = { $question } Only the copy counts.
ask-nothing-more-triggers = Once the last card has been cast, nothing makes it trigger.
ask-back-whatever = { $question } Whatever { $player } may choose?
ask-back-than-other = { $question } Is that otherwise than without { $card }?
ask-back-by-how-much = { $question } By { $value }?
ask-back-bound = { $question } Is it { $side ->
        [more] more
       *[less] less
    } than { $value }?
ask-back-of-survivors = How many of these survive: { $card }?
ask-back-attached-to = { $question } It must be on { $card }.
ask-back-of-attached = Is { $card } attached?
ask-back-of-differs = Does { $card } make a difference to how it ends?
ask-back-of-grows = Does { $card } end up bigger than it was?
ask-back-of-paid = How much mana is paid for the last of these?
ask-back-of-method = Is { $card } cast in that way?
ask-back-of-x = What is X for { $card }?
ask-first = First, { $moment }.
ask-back-order = { $kind ->
        [which] Which of these happens first
        [either] Can these happen in either order
       *[before] Does the first of these happen before the second
    }: { $one }; { $other }?
ask-back-moment-of-a-trigger = the ability of { $card } resolves
ask-back-moment-of-a-step = { $step } begins
ask-back-moment = { $event ->
        [resolves] { $card } resolves
        [enters] { $card } enters
        [dies] { $card } dies
        [sacrificed] { $card } is sacrificed
        [discarded] { $card } is discarded
        [lost] a loss of the game ({ $card })
        [draws] a draw ({ $card })
        [damage] damage ({ $card })
        [life_gained] a gain of life ({ $card })
        [life_lost] a loss of life ({ $card })
        [searches] a search ({ $card })
        [counters_put] counters are put on { $card }
       *[tokens] a token is created ({ $card })
    }
ask-not-in-that-way = It is allowed, but not in that way.
ask-back-of-works = Is anything done to { $card }?
ask-back-of-triggers = How many times does { $card } trigger?
ask-back-of-life = What is { GEN($card) } life total then?
ask-back-of-poison = How many poison counters { VERB($card, "does", "do") } { $card } get?
ask-back-of-lost = { VERB($card, "Does", "Do") } { $card } lose the game?
ask-back-of-won = { VERB($card, "Does", "Do") } { $card } win the game?
ask-back-of-drew = Is the game a draw for { $card }?
ask-back-of-playing = Does the game go on for { $card }?
ask-back-zone = Is { $card } { $where }?
ask-back-quality = Does { $card } count as { $qualities }?
ask-back-boost = Does { $card } get { $boost }?
ask-which-face = The question doesn't say which face is meant. With { $card } it may be allowed.
ask-how-it-stands = With the counters or abilities that { $card } can get, it may be allowed.
ask-card-or-ability = It isn't clear whether the target is { $card } itself or an ability of it.
ask-target-or-cost = It isn't clear whether { $card } is the target, or is sacrificed to pay the cost.
ask-what-lets-it = The question doesn't say which effect would let { $card } be played from there.
ask-how-it-is-attached = The question doesn't say how it is to be attached: an effect that doesn't target may do what casting or equipping can't.
ask-no-such-mana = Here { $card } makes no { $color } mana.
ask-which-player = It isn't clear which player “{ $words }” is, and whom the act concerns.
ask-back-than-more = { $question } Is that more than without { $card }?
ask-back-than-less = { $question } Is that less than without { $card }?
ask-back-possible = { $question } Can some choice make it so?
ask-what-it-counts = The size of { $card } depends on things that the question doesn't tell of.
ask-whose-doing = { $card } leads to that without doing it itself. Ask without naming the card.
ask-whether-it-blocks = The question doesn't say whether anything blocks.
ask-when-it-is-so = It isn't clear whether that total is from before or after what was told.
ask-back-of-mana_value = What is the mana value of { $card }?
ask-back-count = How many objects of this kind { VERB($card, "does", "do") } { $card } have { $where }: { $kind }?
ask-back-later = in a later turn, { $deed }
ask-back-chosen = with the choice “{ $choice }”
ask-which-card-does-it = The question doesn't say which spell or ability is responded to.
ask-in-which-order = The order of the events isn't clear. Tell them as they happen.
ask-which-x = The question doesn't say what X is for { $card }.
ask-bans-are-left-out = Bans weren't checked, because the card data's ban list is old: `rulechain fetch` renews it.
ask-taken-as-made = The tokens are as { $card } makes them.
ask-back-of-a-keyword = Does it make a difference to how it ends that { $card } has { $keyword }?
ask-back-of-stacks = Does each of these add to what the other does: { $card }?
ask-open-ability = which use or ability of a card is meant
ask-back-stacked = Does that put anything on the stack?
ask-back-meanwhile = { $question } It is asked before anything resolves.
ask-back-any-commander_damage = Is any of that combat damage from a commander to a player?
ask-back-many-commander_damage = How much combat damage does a commander deal to a player?
ask-back-any-counters_put = Are counters put on it?
ask-back-many-counters_put = How many counters are put on?
ask-back-of-ceases = Does { $card } cease to exist?
ask-back-for-the-token = { $question } Only tokens count.
ask-back-of-a-keyword-twice = Does it make a difference that { $card } has { $keyword } twice rather than once?
ask-saved-anyway = It survives, but the play doesn't show that it is for that reason. Ask whether it survives.
ask-back-of-ability-resolves = Does the ability of { $card } resolve?
ask-back-any-scries = { VERB($card, "Does", "Do") } { $card } scry?
ask-back-any-surveils = { VERB($card, "Does", "Do") } { $card } surveil?
ask-back-any-investigates = { VERB($card, "Does", "Do") } { $card } investigate?
ask-back-any-proliferates = { VERB($card, "Does", "Do") } { $card } proliferate?
ask-back-event-transforms = Does { $card } transform?
ask-back-event-control_gained = Does control of { $card } change at any point?
