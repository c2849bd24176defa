"100.2c": Points to the Commander rules.
"100.2d": Points to the rules for supplementary decks.
"100.4": Defines a sideboard; its subrules set the limits.
"702.124": The heading of the partner rules.
"702.139": The heading of the companion rules.
"903.4a": Says when colour identity is fixed. It is always worked out from the printed card, so nothing is left to decide.
"903.5": Introduces the deck construction rules that its subrules state.
"903.12b": Says what is usual, and requires nothing. The card pool of Brawl comes from the card data.
