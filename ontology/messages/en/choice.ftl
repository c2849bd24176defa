choice-by-player = { $player } { VERB($player, "decides", "decide") } { $question }: { $option }.
choice-by-chance = Chance decides { $question }: { $option }.

## Options

choice-yes = yes
choice-no = no
choice-none = none
choice-plain = { $word }
choice-plainly = for its mana cost
choice-regeneration = regeneration
choice-pair = { $one } against { $other }
choice-numbered = option { $number }

## Questions

choice-ability = which ability of { $card } it is
choice-attacked = what is attacked
choice-attackers = the attackers
choice-blockers = the blockers
choice-basic-land-type = the basic land type for { $card }
choice-card-name = the card name for { $card }
choice-card-type = the card type for { $card }
choice-cast = what is cast by { $card }
choice-color = the colour for { $card }
choice-combat-damage = how { $card } assigns its combat damage
choice-cost = how the cost of { $card } is paid
choice-counter = which counter is removed from { $card }
choice-creature-type = the creature type for { $card }
choice-damage-step = whether to wait for the second combat damage step
choice-discard = what is discarded
choice-division = how { $card } is divided
choice-face = which face of { $card } is played
choice-helpers = what is tapped or exiled to pay for { $card }
choice-host = what { $card } is attached to
choice-how-many = how many, for { $card }
choice-legend = which { $card } stays
choice-mana = which mana, for { $card }
choice-may = whether to do what { $card } offers
choice-modes = the modes of { $card }
choice-number = the number for { $card }
choice-objects = the objects for { $card }
choice-option = which option of { $card } is taken
choice-optional-cost = whether to pay { $topic } for { $card }
choice-original = what { $card } copies
choice-pay = whether to pay what { $card } asks
choice-phyrexian = how many Phyrexian symbols of { $card } are paid with life
choice-player = the player for { $card }
choice-protector = who protects { $card }
choice-replacement = which effect applies first to { $card }
choice-reveal = what is revealed for { $card }
choice-sacrifice = what is sacrificed for { $card }
choice-scry = what goes to the bottom
choice-search = what is found for { $card }
choice-shield-is-shared = some of each
choice-shielded = whose damage { $card } deals with first
choice-surveil = what goes to the graveyard
choice-targets = the targets of { $card }
choice-times-paid = how many times the optional cost of { $card } is paid
choice-top-card = the top card of { GEN($card) } library
choice-top-or-bottom = whether { $card } goes on top
choice-trigger-order = which triggered ability resolves first
choice-way-to-cast = how { $card } is cast
choice-which = which { $card } is meant
choice-word = the word for { $card }
choice-x = the value of X for { $card }
