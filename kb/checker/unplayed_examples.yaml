# The examples of chapters 1 to 7 that no scenario plays out: "states no outcome", or what the engine lacks.
"106.6/1": lacks doubling unspent mana
"111.11/1": lacks tokens that are made from a card's name
"123.6b/1": lacks stickers
"123.6c/1": lacks stickers
"123.6c/2": lacks stickers
"123.6c/3": lacks stickers
"201.4a/1": lacks a ruling on whether a card name may be chosen
"201.5a/1": lacks a token's size that is defined by the object that made it
"205.3e/1": lacks a ruling on whether a creature type may be chosen
"603.11/1": lacks revealing cards as they are drawn
"606.5/1": lacks effects that add to a loyalty cost
"607.5/1": lacks a record of which ability exiled a card
"609.4a/1": lacks casting from another player's graveyard as though it were one's own
"614.13c/1": lacks replacing a payment of life
"700.5a/1": lacks effects that raise devotion
"701.67b/1": lacks waterbending from a stated pool beside generic mana of the spell's own
"702.1a/1": lacks granted scavenge whose cost is the card's mana cost
"702.1b/1": lacks an echo cost that is worked out on resolution
"702.1c/1": lacks sharing each kind of landwalk and protection that a creature has
"702.22h/1": lacks attacking in a band
"702.177b/1": lacks activating an exhaust ability again, and mana abilities in the middle of paying a cost
"702.184c/1": states no outcome
"712.13a/1": lacks making the next permanents enter as copies of a chosen creature
"712.21b/1": lacks an order among cards that are exiled together
"723.4/1": lacks controlling another player
"723.5/1": lacks controlling another player
"723.5/2": lacks controlling another player
"723.5a/1": lacks controlling another player
"723.5b/1": states no outcome
"727.2/1": lacks cards from outside the game, and playing on in a restarted game
"729.5/1": lacks subgames
"732.2a/1": lacks shortcuts, as a story states each of its steps
"732.2b/1": lacks shortcuts, as a story states each of its steps
"732.3/1": lacks loops that players keep going by choice
"732.5/1": lacks telling an endless loop from a long one
