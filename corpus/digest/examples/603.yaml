# A model-written summary of the examples of section 603, not the official text.
"603.2c/1":
  en: "An ability watches for a land going from the battlefield to a graveyard, and a spell destroys all lands: it triggers once per land."
  ru: "Способность следит за попаданием земли с поля битвы на кладбище, а заклинание уничтожает все земли: она срабатывает по разу на каждую."
"603.2e/1":
  en: "\"Becomes tapped\" triggers only when an untapped permanent already on the battlefield is tapped."
  ru: "«Становится повернутым» срабатывает, только когда поворачивается развернутый перманент, уже находящийся на поле битвы."
"603.2g/1":
  en: "All the damage is prevented: an ability that watches for damage being dealt doesn't trigger."
  ru: "Все повреждения предотвращены: способность, следящая за их нанесением, не срабатывает."
"603.4/1":
  en: "Felidar Sovereign wins the game in your upkeep if you have at least 40 life. With less as the upkeep starts it doesn't trigger, and with less on resolution it does nothing."
  ru: "«Фелидар-Владыка» приносит победу на вашем шаге поддержки, если у вас не меньше 40 жизней. Если их меньше в начале шага, способность не срабатывает, а если при разрешении — ничего не делает."
"603.6b/1":
  en: "If all lands are creatures, a land played triggers abilities that watch for creatures entering. If all creatures lose their abilities, an entering creature's own enters ability doesn't trigger."
  ru: "Если все земли — существа, на разыгранную землю срабатывают способности, следящие за выходом существ. Если все существа теряют способности, собственная способность существа при его выходе не срабатывает."
"603.7a/1":
  en: "A delayed ability waits for a creature to leave the battlefield, but it left before the ability was created: it never triggers."
  ru: "Отложенная способность ждет ухода существа с поля битвы, но оно ушло еще до ее создания: она не сработает никогда."
"603.7a/2":
  en: "A delayed ability waits for a creature to untap, and it untapped just before the ability was created: it waits for the next untapping."
  ru: "Отложенная способность ждет разворота существа, а оно развернулось перед самым ее созданием: она дождется следующего разворота."
"603.7c/1":
  en: "A creature is to be exiled at the next end step: it is, even if it is no longer a creature, but not if it has left the battlefield meanwhile."
  ru: "Существо должно быть изгнано на следующем заключительном шаге: его изгонят, даже если оно уже не существо, но не тронут, если оно успело покинуть поле битвы."
"603.8/1":
  en: "An ability triggers on your hand being empty: playing your last card triggers it once, and not again while it is on the stack. It also triggers when the hand is empty for just a moment within a resolution."
  ru: "Способность срабатывает, когда у вас пустая рука: на последнюю разыгранную карту она сработает один раз и не повторится, пока лежит в стеке. Сработает она и тогда, когда рука опустела лишь на миг посреди разрешения."
"603.10a/1":
  en: "An artifact that gains life whenever a creature dies is destroyed together with two creatures: it still triggers twice."
  ru: "Артефакт, дающий жизнь за каждое умершее существо, уничтожен одновременно с двумя существами: он все равно срабатывает дважды."
"603.11/1":
  en: "One paragraph has you reveal your first draw each turn, and draw again whenever that shows a basic land: a static ability with a linked trigger."
  ru: "Один абзац велит показывать первую взятую за ход карту и брать еще одну каждый раз, когда так показана базовая земля: это статическая способность со связанной срабатывающей."
"603.12/1":
  en: "Heart-Piercer Manticore lets you sacrifice another creature when it enters, and deals damage \"when you do\": only that sacrifice triggers the damage, no other."
  ru: "«Пронзающая Сердце Мантикора», выйдя, позволяет пожертвовать другое существо и наносит повреждения, «когда вы это делаете»: способность срабатывает только на эту жертву и ни на какую другую."
