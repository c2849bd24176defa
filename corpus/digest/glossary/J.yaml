# Model-written definitions of the glossary terms under J, not the official text.
"Job Select":
  en: "A triggered ability. The Equipment comes with its own bearer: when it enters, you get a colorless 1/1 Hero token and attach it to that."
  ru: "Срабатывающая способность. Снаряжение приходит со своим носителем: когда оно выходит, вы создаете бесцветную фишку Героя 1/1 и прикрепляете его к ней."
"Jump-Start":
  en: "A keyword ability. The instant or sorcery can be cast from your graveyard if you discard a card on top of its other costs. It is then exiled however it leaves the stack."
  ru: "Способность с ключевым словом. Мгновенное заклинание или волшебство можно разыграть из своего кладбища, сбросив карту в придачу к прочим стоимостям. После этого оно изгоняется, как бы ни покидало стек."
"Junk Token":
  en: "A colorless artifact token. As a sorcery, tap and sacrifice it to exile your top card, which you may play that turn at its usual cost."
  ru: "Бесцветная фишка артефакта. Только как волшебство поверните и пожертвуйте ее, чтобы изгнать верхнюю карту своей библиотеки; в этом ходу ту можно разыграть за обычную стоимость."
