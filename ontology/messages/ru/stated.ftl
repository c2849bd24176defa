stated-unknown-counter = Вид жетонов «{ $kind }» нам неизвестен. Может быть, это { $near }?
stated-too-many-objects = С учётом `count` объектов вне библиотек больше, чем { $most }.
stated-id-taken = «{ $name }» — это ещё и имя одного из объектов, которые `count` делает из «{ $first }». Переименуйте его.
stated-poison-twice = Жетоны яда указаны и в `poison`, и в `counters`.
