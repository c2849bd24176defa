stated-unknown-counter = “{ $kind }” is no kind of counter that we know. Is it { $near }?
stated-too-many-objects = With its `count`s the game has more than { $most } objects outside the libraries.
stated-id-taken = “{ $name }” is also the id of one of the objects that `count` makes of “{ $first }”. Rename it.
stated-poison-twice = Poison is stated both in `poison` and in `counters`.
