companion-cheap-permanents = no permanent card may have a mana value over { $most }
companion-odd = every { $lands ->
     [0] card
    *[other] nonland card
} must have an odd mana value
companion-even = every { $lands ->
     [0] card
    *[other] nonland card
} must have an even mana value
companion-least = every { $lands ->
     [0] card
    *[other] nonland card
} must have a mana value of at least { $least }
companion-creature-types = every creature card must have the type { $types }
companion-different-names = only lands may be repeated
companion-shared-type = all nonland cards must have one card type in common
companion-activated-abilities = every permanent card must have an activated ability
companion-no-symbol-twice = no mana cost may repeat a mana symbol

companion-lacks-ability = { $card } has no companion ability.
companion-unread = The condition of { $card } can't be read: “{ $sentence }”
companion-whether = Whether { $card } meets the condition of { $companion }: { $condition }.
companion-broken = { $card } breaks the condition of { $companion }: { $condition }.
companion-met = The deck meets the condition of { $companion }: { $condition }.
companion-second = { $card } would be a second companion, but a player may reveal only one.
companion-size = { $card } needs a deck of at least { $least }; this one has { $has }{ $most ->
     [0] .
    *[other] , and may have no more than { $most }.
}
companion-binds-commander = The condition binds the commander too.
companion-spares-sideboard = The condition doesn't bind the sideboard.
companion-from-outside = A card from outside the game enters a Commander game only where a rule or effect provides for it.
companion-provides = Companion provides for it.
companion-repeated = The companion, { $card }, has the name of a card in the deck.
companion-outside = The companion, { $card }, is outside the commander's colour identity, which lacks { $colors }.
companion-fits = The companion, { $card }, is within the commander's colour identity and repeats no name.

companion-type = { $type }
