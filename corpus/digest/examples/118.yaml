# A model-written summary of the examples of section 118, not the official text.
"118.11/1":
  en: "Psychic Vortex's cumulative upkeep is drawing cards, and Obstinate Familiar lets its controller skip draws. They may choose to pay and skip them all: the upkeep is paid."
  ru: "Накопительная поддержка Psychic Vortex — взятие карт, а Obstinate Familiar позволяет взятия пропускать. Игрок может решить платить и пропустить их все: поддержка оплачена."
"118.12/1":
  en: "Standstill triggers and is exiled before the trigger resolves: it can't be sacrificed, so nobody draws."
  ru: "Standstill срабатывает, но до разрешения способности его изгоняют: пожертвовать его нельзя, и карт никто не берет."
"118.12/2":
  en: "You choose to put a creature onto the battlefield for Dermoplasm's trigger, and an opponent's Gather Specimens makes it enter under their control. You still chose to pay, so Dermoplasm returns to its owner's hand."
  ru: "По способности Dermoplasm вы решаете положить существо на поле битвы, но из-за «Сбора Образцов» оно выходит под контролем оппонента. Платить вы все же решили, и Dermoplasm возвращается в руку владельца."
