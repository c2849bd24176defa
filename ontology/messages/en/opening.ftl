opening-not-in-hand = { $card } isn't in { GEN($player) } hand.
opening-not-allowed = { $card } doesn't allow this.
opening-not-for-starting-player = { $card } denies this to the starting player.
opening-only-once = A card is used this way only once.
opening-allowed = { $card } allows this.
opening-at-mulligan = This is done whenever the player would say whether they mulligan.
opening-after-mulligans = This is done once all mulligans are over, before the first turn.
opening-assumed-moment = It is that moment.
