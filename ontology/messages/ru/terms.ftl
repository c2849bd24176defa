# Where an object is.
terms-in-battlefield = на поле битвы
terms-in-hand = в руке
terms-in-stack = в стеке
terms-in-graveyard = на кладбище
terms-in-exile = в изгнании
terms-in-library = в библиотеке
terms-in-command = в зоне командования
terms-in-ante = в зоне ставки

terms-step-untap = шаг разворота
terms-step-upkeep = шаг поддержки
terms-step-draw = шаг взятия карты
terms-step-main = главная фаза
terms-step-beginning_of_combat = шаг начала боя
terms-step-declare_attackers = шаг объявления атакующих
terms-step-declare_blockers = шаг объявления блокирующих
terms-step-combat_damage = шаг боевых повреждений
terms-step-end_of_combat = шаг конца боя
terms-step-second_main = вторая главная фаза
terms-step-end = заключительный шаг
terms-step-cleanup = шаг очистки

terms-color-W = белый
terms-color-U = синий
terms-color-B = чёрный
terms-color-R = красный
terms-color-G = зелёный
