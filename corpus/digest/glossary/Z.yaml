# Model-written definitions of the glossary terms under Z, not the official text.
"Zone":
  en: "One of the game's places for objects: each player's library, hand and graveyard, and the shared battlefield, stack, exile and command zone, plus ante if used. An object that changes zone normally becomes a new object."
  ru: "Одно из мест, где бывают объекты: свои у каждого библиотека, рука и кладбище и общие поле битвы, стек, изгнание и зона командования, а при игре на ставку — и зона ставки. Сменив зону, объект обычно становится новым объектом."
"Zone-Change Triggers":
  en: "Triggers on an object's move between zones, such as entering or dying. Such an ability can act on the object only while it is still in the zone that it moved to, and can be seen there."
  ru: "Срабатывания от перехода объекта из зоны в зону, например от выхода на поле битвы или смерти. Подействовать на сам объект такая способность может, только пока он остается в зоне, куда перешел, и виден там."
