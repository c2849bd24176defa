pay-life-enough = { $player } { VERB($player, "has", "have") } { $life } life, enough to pay { $amount }.
pay-life-too-little = { $player } { VERB($player, "has", "have") } { $life } life, too little to pay { $amount }.
pay-team-life = A team can't pay more life than it has.
pay-no-life = A player can always pay 0 life.
pay-cant-lose-life = { $bound_player } can't lose life, so { $player } can't pay any

pay-how-much-assist = How much mana another player adds by assist.
pay-which-objects = Which objects pay which part of the cost.
pay-which-hybrid = Which hybrid symbol a reduction removes.
pay-how-much-of-x = How much of X a reduction or a helper pays.
pay-which-snow = Which of the mana comes from snow sources.
pay-which-life-total = { GEN($player) } life total.

pay-hybrid = A hybrid symbol is paid with either half.
pay-phyrexian = A Phyrexian symbol is paid with its colour or with 2 life.
pay-colorless = { "{" }C{ "}" } is paid only with colourless mana.
pay-x = X counts as the value that was announced.
pay-no-mana-cost = { $card } has no mana cost, and such a cost can't be paid.
pay-total-cost = The total cost must be paid.
pay-which-mana-cost = The mana cost of { $card }.
pay-ability-in-full = An ability's cost must be paid in full, like a spell's.
pay-not-with-life = Life can't be paid for this
pay-no-mana = no mana
pay-mana-enough = With { $has }, { $player } can pay { $bill }.
pay-mana-too-little = With { $has }, { $player } can't pay { $bill }.
pay-needs-the-means = No cost is paid without the means to pay it fully.
pay-least-cost = There is a minimum cost
pay-total = The total mana cost is { $bill }.
pay-total-cast-so = The total mana cost is { $bill }, cast { $how }.
pay-helpers = With { $keyword }, each suitable object pays one mana, and there { $helpers ->
        [one] is { $helpers }
       *[other] are { $helpers }
    }.

pay-assumed-full-library = The library has enough cards.
pay-affordable = { $player } can pay { $what }.
pay-unaffordable = { $player } { VERB($player, "lacks", "lack") } what it takes to pay { $what }.
pay-not-in-part = A cost can't be paid in part.
pay-which-cards-in-hand = Which cards { $player } { VERB($player, "has", "have") } in hand.
pay-which-counters = The counters on { $card }.
pay-is-tapped = { $card } is tapped.
pay-is-untapped = { $card } is untapped.
pay-already-tapped = { $card } is already tapped, so { $sign } can't be paid.
pay-already-untapped = { $card } is already untapped, so { $sign } can't be paid.
pay-whether-possible = Whether { $player } can { $sentence }.
pay-how-it-is-paid = How the cost is paid.

pay-costs-more = It costs more
pay-costs-less = It costs less
pay-own-ability-changes-cost = Its own ability changes what { $card } costs.
pay-commander-tax = A commander costs { $tax } more for each earlier cast: here, { $casts }.
pay-assumed-first-cast = The commander hasn't been cast before.
pay-whether-it-entered = Whether { $card } entered this turn.
pay-banned = { $player } can't pay { $what }: { $says }
pay-price-cast-so = { $bill } to cast it { $how }
pay-with-life = life for Phyrexian mana
pay-helped-enough = With { $has } and { $besides }, { $player } can pay { $bill }.
pay-manaless-enough = No mana can be spent on { $card }, and { $player } can pay { $bill } in other ways.
pay-helped-too-little = With { $has } and { $besides }, { $player } can't pay { $bill }.
pay-manaless-too-little = No mana can be spent on { $card }, and { $player } can't pay { $bill } in other ways.
pay-not-changed-by = The text of { $card } doesn't change this cost.
pay-which-modes = Which modes of { $card } are chosen?
pay-instead-of-mana-cost = An alternative cost is paid for { $card }, in place of its mana cost.
pay-changes-apply-to-alternative = What raises or lowers the cost of a spell applies to its alternative cost too.
pay-only-generic-is-reduced = A reduction by generic mana leaves the coloured mana to be paid.
pay-way-supposed = { $card } can be cast with { $keyword }.
