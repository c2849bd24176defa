# A model-written summary of section 708, not the official text.
"708":
  en: "Face-Down Spells and Permanents"
  ru: "Заклинания и перманенты рубашкой вверх"
"708.1":
  en: "Some cards let a spell or permanent be face down."
  ru: "Некоторые карты позволяют заклинанию или перманенту лежать рубашкой вверх."
"708.2":
  en: "A face-down spell or permanent has only the characteristics given by whatever let it be face down, and those are what a copy gets."
  ru: "У заклинания или перманента рубашкой вверх есть только те характеристики, которые задало позволившее это правило или способность; они же и копируются."
"708.2a":
  en: "Unless the effect or permission gives other characteristics, a permanent that is turned or enters face down is a 2/2 creature that lacks text, a name, subtypes and a mana cost. Those are its copiable values."
  ru: "Если эффект или разрешение не задает иных характеристик, перманент, перевернутый или вышедший рубашкой вверх, — существо 2/2 без текста, имени, подтипов и мана-стоимости. Это и есть его копируемые значения."
"708.2b":
  en: "Trying to turn face down what already is does nothing, and changes neither its characteristics nor its copiable values."
  ru: "Попытка перевернуть рубашкой вверх перманент, который уже так лежит, ничего не дает и не меняет ни его характеристик, ни копируемых значений."
"708.3":
  en: "Something put onto the battlefield face down is turned over first, so its own abilities about entering neither trigger nor apply."
  ru: "Объект, который кладут на поле битвы рубашкой вверх, переворачивают еще до выхода, поэтому его собственные способности, связанные с выходом, не срабатывают и не действуют."
"708.4":
  en: "Something cast face down is turned over before it reaches the stack, so effects and prohibitions see only its face-down characteristics. It resolves into a face-down permanent."
  ru: "Объект, разыгрываемый рубашкой вверх, переворачивают до помещения в стек, поэтому эффекты и запреты видят только его характеристики в закрытом виде. Перманентом он тоже становится рубашкой вверх."
"708.5":
  en: "You may always look at face-down spells and permanents that you control, even phased-out ones. You may not look at other players', or at face-down cards in other zones."
  ru: "Закрытые заклинания и перманенты под своим контролем, даже в противофазе, можно смотреть когда угодно. Чужие, а также закрытые карты в других зонах смотреть нельзя."
"708.6":
  en: "You must keep your face-down spells and permanents easy to tell apart: why each is face down, the order they were cast or entered in, which attacked last turn, and any other difference. Markers, dice or their order on the table will serve."
  ru: "Свои закрытые заклинания и перманенты нужно держать легко различимыми: почему каждый закрыт, в каком порядке они разыграны или вышли, кто атаковал в прошлом ходу и чем еще они отличаются. Для этого годятся маркеры, кубики или порядок на столе."
"708.7":
  en: "Whatever lets a permanent be face down may also let its controller turn it up. A spell normally can't be turned up."
  ru: "Способность или правило, по которым перманент лежит рубашкой вверх, могут позволять контролирующему игроку и перевернуть его. Заклинание перевернуть рубашкой вниз обычно нельзя."
"708.8":
  en: "A permanent turned face up gets its normal copiable values back and keeps the effects that were on it. It isn't entering, so abilities about entering neither trigger nor apply."
  ru: "Перевернутый рубашкой вниз перманент возвращает себе обычные копируемые значения, а действовавшие на него эффекты сохраняются. Это не выход на поле битвы, и связанные с выходом способности не срабатывают и не действуют."
"708.9":
  en: "The owner reveals a face-down permanent, or part of a merged one, as it leaves the battlefield, and a face-down spell as it leaves the stack for anywhere but the battlefield. All of these are also revealed when their owner leaves the game, and when the game ends."
  ru: "Владелец показывает всем закрытый перманент или закрытую часть слитого, когда они покидают поле битвы, и закрытое заклинание, когда оно уходит из стека не на поле битвы. Все они показываются и при уходе владельца из партии, и по ее окончании."
"708.10":
  en: "A face-down permanent that becomes a copy keeps its face-down characteristics. The copied values show only if it is turned face up."
  ru: "Закрытый перманент, ставший копией другого, сохраняет характеристики закрытого. Скопированные значения проявятся, только если его перевернут рубашкой вниз."
"708.11":
  en: "An \"as it is turned face up\" ability that the permanent will have face up applies during the turning, not after it."
  ru: "Способность «при перевороте рубашкой вниз», которая будет у перманента в открытом виде, применяется во время переворота, а не после."
"708.12":
  en: "An effect that reveals a face-down permanent and asks about it sees the object's own characteristics, with no continuous effects."
  ru: "Эффект, который велит показать закрытый перманент и узнает что-то о нем, берет характеристики самого объекта без учета продолжительных эффектов."
