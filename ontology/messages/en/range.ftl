range-ability-falls-short = { $card } doesn't reach { $names }, or what { VERB($names, "they", "you", "they") } control: that is out of its range.
range-counts-only-within = { $card } takes account only of what is in its controller's range.

range-from-the-command-zone = The abilities of { $card } work from the command zone, so long as it is face up.
range-unlimited = { GEN($controller) } range isn't limited.
range-subject-within = { $subject } { VERB($subject, "is", "are") } within the range of the controller of { $card }.
range-subject-outside = { $subject } { VERB($subject, "is", "are") } outside the range of the controller of { $card }.

range-target-within = The target, { $card }, is in { GEN($player) } range.
range-target-outside = { $player } can't target { $card }: that is out of range.
range-source-within = { $card } is in { GEN($player) } range.
range-source-outside = { $player } can't activate the abilities of { $card }, which is out of range.

range-of-one = { $player } { VERB($player, "has", "have") } a range of influence of { $seats }
range-of-several = { $names } have a range of influence of { $seats }
range-is-limited = Range is limited in this game
range-grand-melee = This is a Grand Melee
range-alternating-teams = This is Alternating Teams
range-an-emperor = an emperor
range-a-general = a general
range-role = { $player } { VERB($player, "is", "are") } { $role }
range-emperors = Emperors
range-generals = Generals
range-by-reason = { $why }: { $has }.
range-own = { $player } { VERB($player, "is", "are") } always in { VERB($player, "their", "your") } own range.
range-within = within
range-outside = out of
range-distance = { $other } { VERB($other, "is", "are") } { $away } from { $player }, { $side } range.
range-by-controller = { $card } counts as being at the seat of its controller, { $player }.
range-by-protector = { $card } counts as being at the seat of its protector, { $player }.
range-seats-closed = { $names } left before this turn began, so the table has closed up.
range-seats-still-count = { $names } left during this turn, and an empty seat counts until the next one begins.
range-planar-exempt = { $card } is of the planar deck, so range doesn't limit it.
