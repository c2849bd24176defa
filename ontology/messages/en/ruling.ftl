ruling-unknown = This can't be decided yet. In the way: { $need }
ruling-no-rule = No encoded rule decides this question.
ruling-no-card-lifts-it = The cards that aren't in the data leave this rule as it is: no printed card lifts it.
ruling-reworded-rule = Rule { $rule } is worded otherwise in the edition of { $edition }, or is missing from it: read it there.
ruling-unread-sentence = A sentence of { $card } that we can't read: “{ $sentence }”
ruling-unknown-card = The text of “{ $card }”, which isn't in the card data.
ruling-unknown-card-with-near-names = The text of “{ $card }”, which isn't in the card data. Near names: { $near }.
ruling-ambiguous-card = Which card “{ $card }” is: { $near } share it.
