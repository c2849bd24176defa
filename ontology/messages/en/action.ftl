## Counters

action-proliferates = { $player } { VERB($player, "proliferates", "proliferate") }: each chosen permanent or player gets one more counter of each kind that is there.
action-team-is-poisoned-once = The team shares its poison counters, so it gets no second one through { $player }.
action-becomes-monstrous = { $card } becomes monstrous.
action-is-monstrous-already = { $card } is monstrous already, so nothing happens.
action-adapts = { $card } adapts.
action-does-not-adapt = { $card } already has a +1/+1 counter, so adapting adds none.
action-bolsters = { $player } { VERB($player, "bolsters", "bolster") } { $card }, which has the least toughness.
action-blights = { $player } { VERB($player, "blights", "blight") } { $card }.
action-endures = { $card } endures { $amount }.
action-endures-nothing = { $card } endures 0, so there are no counters and no token.
action-whether-counters = whether { $card } gets the counters, rather than a Spirit being created
action-time-travels = { $player } { VERB($player, "time travels", "time travel") }.
action-how-time-changes = how the number of time counters on { $card } changes
action-counters-move = The counters move onto { $card }.
action-no-counter-moves = No counter is moved: it must be both taken off one object and put on another.
action-counters-double = { $whom } { VERB($whom, "gets", "get") } as many counters again.

## Tokens

action-investigates = { $player } { VERB($player, "investigates", "investigate") }.
action-populates = { $player } { VERB($player, "populates", "populate") }, copying { $card }.
action-nothing-to-populate = { $player } { VERB($player, "controls", "control") } no creature token, so populating creates nothing.
action-amasses = { $player } { VERB($player, "amasses", "amass") }, choosing { $card }.
action-incubates = { $player } { VERB($player, "incubates", "incubate") } { $amount }.

## Cards

action-which-is-next = which permanent acts next
action-acts-though-gone = { $card } has left the battlefield, but its last controller still follows the instruction.
action-explores = { $card } explores.
action-whether-to-bury = whether { $card } goes to the graveyard
action-connives = { $card } connives.
action-connives-nothing = To connive 0 is not to connive at all.
action-learns = { $player } { VERB($player, "learns", "learn") }.
action-has-no-lesson = { $player } { VERB($player, "takes", "take") } no Lesson card from outside the game.
action-recruits = { $player } { VERB($player, "recruits", "recruit") }.
action-discovers = { $player } { VERB($player, "discovers", "discover") } { $amount }.
action-fateseals = { $player } { VERB($player, "fateseals", "fateseal") }, looking at { GEN($other) } library.
action-wins-the-clash = { $player } { VERB($player, "wins", "win") } the clash, with the higher mana value.
action-nobody-wins-the-clash = Nobody wins the clash: no card has the higher mana value.

## Designations

action-is-goaded = { $card } is goaded until { GEN($player) } next turn.
action-is-detained = Until { GEN($player) } next turn, { $card } is detained: no attacking, no blocking and no activating.
action-is-suspected = { $card } is suspected, so it has menace and is unable to block.
action-is-suspected-already = { $card } is suspected already.
action-is-harnessed = { $card } is harnessed.
action-airbends = { $player } { VERB($player, "airbends", "airbend") }: the owner of each exiled card may cast it for two generic mana.
action-earthbends = { $player } { VERB($player, "earthbends", "earthbend") }: the land is a creature, and will return if it dies or is exiled.
action-is-tempted = The Ring tempts { $player }.
action-bears-the-ring = { $card } is the Ring-bearer.
action-bears-it-no-more = { $card } has changed controller, so it is no longer a Ring-bearer.
action-becomes-monarch = { $player } { VERB($player, "becomes", "become") } the monarch.
action-becomes-initiative = { $player } { VERB($player, "takes", "take") } the initiative.
action-only-one-has-it = Only one player can have “{ $word }” among their `designations`.
action-rule-triggers = An ability { $what } triggers, under { GEN($player) } control.
action-of-the-monarch = of the monarch
action-of-the-initiative = of the initiative
action-of-radiation = of rad counters

## Dungeons

action-which-dungeon = which dungeon is entered
action-which-room = which room is next
action-room = { $effect }
action-ventures = { $player } { VERB($player, "enters", "enter") } a room of { $dungeon }: “{ $effect }”
action-completes = { $player } { VERB($player, "completes", "complete") } { $dungeon }.
action-dungeon-is-finished = The last room of { GEN($player) } dungeon has done its work, so the dungeon leaves the game.

## Votes and choices

action-which-vote = the vote
action-votes = { $player } { VERB($player, "votes", "vote") } for { $option }.
action-votes-again = { $player } { VERB($player, "has", "have") } one more vote, cast at the same time.
action-faces-a-choice = { $player } { VERB($player, "faces", "face") } a villainous choice, and option { $number } is taken.

## Chance

action-how-many-flips-are-won = how many flips are won
action-how-many-heads = how many coins come up heads
action-flips = { $player } { VERB($player, "flips", "flip") }. Won: { $good }; lost: { $bad }.
action-flips-uncalled = { $player } { VERB($player, "flips", "flip") }. Heads: { $good }; tails: { $bad }. Nobody wins or loses such a flip.
action-what-is-rolled = the roll of a d{ $sides }
action-rolls = { $player } { VERB($player, "rolls", "roll") }, and the result is { $result }.

## Libraries, mana and life

action-which-card-is-on-top = Which card is on top of { GEN($player) } library.
action-separates = { $player } { VERB($player, "makes", "make") } two piles, of { $first } and of { $second }.
action-which-pile = which pile is taken
action-mills = { $player } { VERB($player, "mills", "mill") } { $amount }.
action-adds-no-mana = No type of mana fits, so { $card } adds none.
action-mana-trigger-resolves = The triggered ability of { $card } is a mana ability, so it resolves at once.
action-life-is-exchanged = The life totals of { $player } and { $other } are exchanged, by gaining and losing life.
action-life-is-exchanged-with = { GEN($player) } life total is exchanged with a number of { $card }.
action-size-is-multiplied = { $card } gets a bonus that is fixed now, from its present size.
action-cant-choose-to-draw = { $player } can't draw so many cards, and so can't choose to.
action-replaced-draws-are-others = The cards that a replacement effect has { $player } draw aren't those that the instruction goes on to act on.
