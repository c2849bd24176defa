cast-assumed-x = X is { $x }.
cast-assumed-modes = The modes chosen are: { $numbers }.

cast-with-keyword = with { $keyword }
cast-assumed-flashback-cost = Its flashback cost is its mana cost.
cast-whether-keyword-applies = Whether what has happened so far lets { $card } be cast with { $keyword }.

cast-from-hand = { $card } is in { GEN($player) } hand.
cast-from-elsewhere = { $card } is { $where }, and an ability lets it be cast from there.
cast-own-commander = { $player } may cast { VERB($player, "their", "your") } own commander from the command zone.
cast-whether-commander = Whether { $card } is a commander.
cast-not-in-hand = not in { GEN($player) } hand
cast-wrong-zone = { $card } is { $where }, and nothing lets { $player } cast it from there.
cast-anothers-commander = Only its owner, { $owner }, may cast a commander from the command zone.
cast-by-method = { $card } is cast { $how }.
cast-not-by-method = { $card } can't be cast { $how }.
cast-aftermath = The half with aftermath can be cast only from a graveyard.
cast-is-a-land = { $card } is a land: it is played, and can't be cast as a spell.
cast-has-a-legend = { $player } { VERB($player, "controls", "control") } a legendary creature or planeswalker.
cast-needs-a-legend = { $card } is legendary, and { $player } { VERB($player, "controls", "control") } no legendary creature or planeswalker.
cast-not-stopped = This doesn't stop { $card }
cast-forbidden = { $player } can't cast { $card }
cast-split-second-spares-mana = The split second of { $card } doesn't stop mana abilities.
cast-split-second = { $card } has split second: while it is on the stack, only mana abilities can be used.

cast-too-many-ways = Which modes and value of X are chosen: there are too many ways to try them all.

cast-whether-adventured = Whether { $card } was exiled as its Adventure resolved.
cast-after-adventure = after its Adventure
cast-as-face = as { $face }
cast-with-that-face = with that face up
cast-whether-defeated = Whether { $card } is being cast as its front face is defeated.
cast-whether-prepared = Whether this is the copy that a prepared { $card } has in exile.

cast-assumed-on-top = { $card } is the top card of the library.
cast-assumed-no-other-spells = { $player } { VERB($player, "has", "have") } cast no spells this turn but any that are on the stack.
cast-which-spells = Which spells { $player } { VERB($player, "has", "have") } cast this turn.

cast-kind-creature = A creature spell
cast-kind-planeswalker = A planeswalker spell
cast-kind-sorcery = A sorcery
cast-kind-enchantment = An enchantment spell
cast-kind-artifact = An artifact spell
cast-kind-battle = A battle spell
cast-instant-any-time = { $card } is an instant, which may be cast at any time with priority.
cast-is-an-instant = { $card } is an instant.
cast-no-instant = { $card } isn't an instant, and { $obstacle }.
cast-in-a-main-phase = { $kind } is cast in a main phase of one's own turn, with the stack empty.
cast-method-has-own-timing = Cast in this way, { $card } needn't wait for a main phase.
cast-as-though-flash = { $card } may be cast as though it had flash
cast-at-sorcery-timing = The spell is cast at sorcery timing
cast-only-as-a-sorcery = { $player } can't cast { $card }, as { $obstacle }
cast-since-instant = an instant can be cast at any time with priority
cast-since-main-phase = it is { GEN($player) } main phase and the stack is empty

cast-assumed-targets-fit = The targets are of the kind that its text, which isn't given, asks for.

cast-every-step = So every step of casting can be taken.
cast-as-allowed = as { $card } allows (“{ $sentence }”)

cast-assumed-nothing-else = The game holds no objects but those listed.
cast-assumed-no-permission = No effect but those listed lets the card be played from there.
cast-assumed-permission-unused = That permission hasn't been used yet this turn.
cast-after-warping = from exile, after it was warped
cast-using = { $how }, using { $card }
cast-which-mana-was-spent = Which mana was spent to cast { $card }.
cast-what-is-spliced = what is spliced onto { $card }
cast-with-a-splice = with { $card } spliced onto it
cast-as-prepared = as the spell of a prepared permanent
cast-which-commander = The player's commander, with its `commander_casts`.
cast-which-is-next = which card is cast next for { $card }
cast-makes-the-mana = Does { $player } make the mana that { $card } asks for?
cast-which-unspent-mana = How much unspent mana does { $player } have?
cast-since-method = it can be cast { $how }
