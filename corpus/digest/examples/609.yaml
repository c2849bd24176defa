# A model-written summary of the examples of section 609, not the official text.
"609.2/1":
  en: "Turning all lands into creatures leaves land cards in graveyards alone, while making spells cost more applies on the stack, where a spell being cast is."
  ru: "Эффект, делающий все земли существами, не трогает карты земель на кладбищах, а удорожание заклинаний действует в стеке, где и находится разыгрываемое заклинание."
"609.3/1":
  en: "Told to discard two cards while holding one, you discard that one. Likewise, an effect that moves cards from a library without drawing moves as many as there are."
  ru: "Игрок с одной картой в руке, которому велено сбросить две, сбрасывает одну. Так же и эффект, перемещающий карты из библиотеки без взятия, перемещает сколько есть."
"609.4a/1":
  en: "With Vedalken Orrery and Shaman's Trance, you can flash back a sorcery from another player's graveyard at instant timing: both \"as though\" effects apply."
  ru: "С Vedalken Orrery и Shaman's Trance можно разыграть волшебство с Воспоминанием с чужого кладбища, как если бы оно было на вашем и как если бы у него был Миг: действуют оба эффекта."
