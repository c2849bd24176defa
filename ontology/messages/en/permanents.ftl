permanents-siege-is-defeated = { $card } has lost its last defense counter, so its ability triggers.
permanents-cast-transformed = { $card } is cast with its back face up, for no mana.
