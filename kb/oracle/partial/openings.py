"""How sentences begin, with the topics that a sentence so begun may bear on. The first form that fits counts."""

from kb.oracle.abilities import Topic

_CASTING = (Topic.CAST, Topic.COST, Topic.LAND_PLAY)
_HARM = (Topic.DAMAGE, Topic.LIFE)
_SUBJECT = r"[\w~' ,/+-]+?"
_PLAYERS = "(?:players|you|your opponents|each (?:player|opponent))"
_WOULD = r"(?:if|the (?:first|next) time) [^,]*(?:, [^,]*){0,3}? would "
_NO_MORE = r"(?!.*\band (?:can|ha[sv]|gets?|is|are|must|loses?)\b)"

FORMS: tuple[tuple[tuple[Topic, ...], tuple[str, ...]], ...] = (
    (
        tuple(Topic),
        (
            r".*\benters? (?:tapped )?as a",
            r"as (?:~|it) (?:enters|is turned).*\b(?:it|~) (?:becomes?|gains|has|gets|loses)\b",
            r"(?:if [^,]+, )?(?:~|it) (?:enters|escapes) (?:tapped )?with (?!.*counter)",
            r".* counters? on it and with (?!an? )",
            r".* enters with (?:(?!counter)[a-z ])+ and with ",
            r"as ~ enters, turn [^,]* face down",
        ),
    ),
    (
        (Topic.ENTERING,),
        (
            r"as (?:~|it) enters[^,]*, ",
            rf"{_NO_MORE}(?:if [^,]+, )?(?!if |as long as ){_SUBJECT} "
            r"(?:enters?|escapes) (?:tapped|untapped|prepared|with|under)\b",
            r"if it's neither day nor night, it becomes day as ~ enters$",
            rf"{_WOULD}enter",
        ),
    ),
    (
        (Topic.OPENING,),
        (
            r"if ~ is in your opening hand|you may reveal ~ from your opening hand|any time you could mulligan",
            r"if ~ is your commander, (?:choose a color before|you may include|your (?:starting )?deck can)",
            r"before you shuffle your deck|you can't include ~ in your deck|ready to run$",
            r"if ~ is on the battlefield at the end of the game, |this ability doesn't affect its color identity$",
            r"draft ~|reveal ~ as you draft|(?:as|after) you draft|instead of drafting|immediately after the draft",
            r"a deck can have |remove ~ from your deck before playing",
        ),
    ),
    (
        (Topic.ACTIONS,),
        (
            r"as (?:~|it) (?:is turned face up|transforms|becomes attached)[^,]*, ",
            r"it can't become night$|as you cascade, |as you search your library",
            r"the first time you flip one or more coins|after you roll a die, |"
            r"once each turn, you may pay \S+ to reroll",
            rf"{_WOULD}(?:be turned face up|explore|connive|proliferate|scry|surveil|learn|investigate)",
            rf"{_WOULD}(?:flip|roll|assemble|planeswalk|search)",
            r"you may look at face-down [\w ']*$",
        ),
    ),
    ((Topic.STACK,), ("spells and abilities can't be countered$", rf"{_WOULD}copy")),
    ((Topic.TOKENS,), (rf"{_WOULD}create", r"if one or more [\w ]*tokens would be created")),
    (
        (Topic.TRIGGERS,),
        (
            r"if [^,]*(?:, [^,]*){0,3} triggers?, (?:that ability|it) triggers an additional time$",
            r"room abilities of dungeons you own trigger an additional time$",
            rf"{_SUBJECT} (?:entering|dying)[\w ]* (?:don't|doesn't) cause (?:\w+ )?abilities[\w ]* to trigger$",
        ),
    ),
    (
        (Topic.TAPPING,),
        (
            rf"{_WOULD}untap|stun counters can't be removed",
            r"(?:you may choose not to untap|untap (?:all|each|~)) [^,]*during [\w ']*untap steps?$",
            rf"{_NO_MORE}{_SUBJECT} (?:don't|doesn't|can't) untap (?:more than [\w ]+ )?during [\w ']*untap steps?\b",
        ),
    ),
    (
        (Topic.ZONE_CHANGE, Topic.ACTIONS),
        (
            rf"{_WOULD}(?:mill|discard|cause you to discard)",
            r"if (?:a spell or ability an opponent controls|an effect) causes you to discard",
            r"spells and abilities your opponents control can't cause [\w ]+ to (?:sacrifice|search|discard)",
        ),
    ),
    (
        (Topic.PLAYING,),
        (
            r"double team$|starting intensity \d+$|your speed can increase beyond|note the mana value of each card as",
            r"(?:you|players) don't lose unspent [\w ]*mana as steps and phases end$",
            "(?:if ~ hasn't been exerted this turn, )?you may exert (?:~|it) as it attacks$",
            "if ~ leaves the battlefield, this effect continues until end of turn$",
        ),
    ),
    ((Topic.ZONE_CHANGE,), ("if a spell cast this way would be put into (?:a|your) graveyard, exile it instead$",)),
    ((Topic.ACTIVATE,), (r"you may remove a \w+ counter from [\w ]+ rather than pay ~'s crew cost$",)),
    ((Topic.STATE_BASED,), (r"this effect doesn't remove (?:auras[\w ]*|[\w ]* already attached to it)$",)),
    ((Topic.HAND,), (rf"{_WOULD}draw ", r"[\w ']*\bmaximum hand size\b", "you draw cards from the bottom")),
    ((Topic.HAND, Topic.ACTIONS), (rf"{_PLAYERS} can't (?:search|draw|shuffle|venture|become the monarch)",)),
    (
        (*_HARM, Topic.COUNTERS),
        (
            rf"{_WOULD}(?:deal|be dealt|reduce your life)",
            r"prevent (?:all|that|the next|\d+|x|half)\b|[^,]*damage[^,]* can't be prevented",
        ),
    ),
    (
        (*_HARM, Topic.STATE_BASED),
        (r"(?:all )?(?:combat )?damage (?:isn't removed|doesn't cause|is dealt|dealt|that would|can't)",),
    ),
    ((*_HARM, Topic.COST), (rf"{_WOULD}(?:(?:gain|lose|pay) [\w ]*life|cause [\w ]+ to (?:gain|lose) life)",)),
    (_HARM, ("you gain life rather than lose life from|a player losing unspent mana causes",)),
    ((Topic.WIN_LOSE, Topic.STATE_BASED), (rf"{_WOULD}(?:lose|win) the game", r"poison tolerance \+\d+$")),
    ((Topic.CHOICE,), ("the name ~ can't be chosen$",)),
    (
        (Topic.COUNTERS,),
        (rf"(?!.* would deal ){_WOULD}(?:be put on|put [^,]*counters?|get [^,]*(?:counters?|\{{e\}}))",),
    ),
    ((Topic.COUNTERS, Topic.ACTIVATE), ("counters can't be put on ",)),
    (
        (Topic.ZONE_CHANGE, Topic.STATE_BASED),
        (rf"{_WOULD}(?:die|be destroyed|be put into|leave the battlefield|be exiled)",),
    ),
    ((Topic.TURNS,), (rf"{_WOULD}begin ", r"(?:each player |players )?skips? \w+ (?:draw|upkeep|untap) steps?$")),
    (
        (Topic.MANA,),
        (
            r"if (?:you tap|a player taps|[\w ]+ is tapped) [\w ]*for (?:two or more )?mana, |if tapped for mana, ",
            "if you would lose unspent mana",
        ),
    ),
    (
        (Topic.MANA, Topic.COST),
        (r"(?:you|players) (?:may|can) spend (?:[\w ]+ )?mana ", "mana of any type can be spent|spend only "),
    ),
    ((Topic.CAST,), (r"(?:you may )?reveal (?:the first|each) card you draw|while (?:voting|you're searching)",)),
    (
        (Topic.ACTIVATE, Topic.MANA),
        (rf"{_NO_MORE}{_SUBJECT} ha(?:s|ve) (?:all|the) (?:activated|loyalty) abilities of ",),
    ),
    (
        (Topic.ACTIVATE,),
        (
            rf"{_NO_MORE}{_SUBJECT} (?:crews?|saddles?|stations?) (?:vehicles|mounts|permanents)[^.]*(?:as though|"
            rf"using)",
            r"(?:once [\w ]+, )?you may activate |activate only |specialize (?:\{\w+\})+$",
            r"(?:the first )?[\w ~']*abilit(?:y|ies) [^,]*(?:costs? (?:\S+ (?:less|more)|an additional)|"
            r"can't be activated)",
        ),
    ),
    (
        _CASTING,
        (
            r"as an additional cost to cast|.*rather than pay ~'s mana cost$|(?:if [^,]+, )?rather than pay|x can't be",
            r"cast ~ only|you can't (?:spend mana to )?cast ~",
            r"(?:(?:once|during|until) [\w ']+, )?(?:you|each player|any player|players|its owner|that player) may "
            r"(?:look at [^,]+,? and (?:you may )?)?(?:cast|play|pay [^,]* rather than pay|plot|foretell)\b",
            rf"{_PLAYERS} can't (?:cast|play)\b",
        ),
    ),
    (
        (Topic.COST,),
        (
            rf"{_NO_MORE}[^\"]*(?:\bspells?\b|~|commander)[^\"]* costs? (?:up to )?"
            r"(?:\S+ (?:less|more)|an additional [^,]+) to cast\b",
        ),
    ),
    (
        (*_CASTING, Topic.DAMAGE),
        (r"[\w ,-]*spells? (?:you|your opponents) (?:cast|control)\b[^\"]* (?:has|have|gains?|can't be countered)\b",),
    ),
    (
        (*_CASTING, Topic.ACTIVATE),
        (r"each [\w ,-]*cards? (?:in your (?:hand|graveyard)|you own that isn't on the battlefield)[\w ']* has \w+",),
    ),
    ((Topic.LAND_PLAY,), (r"[\w ,]*cards (?:in|from) [\w ]+ can't enter$|lands can't enter$",)),
    (
        (Topic.COST, Topic.ACTIVATE),
        (
            r"(?:all )?[\w-]+ costs (?:you pay |your opponents pay )?cost \S+ (?:less|more)",
            r"(?:plotting|foretelling) cards from your hand costs ",
            "players can't cycle|this effect (?:can't reduce|reduces only)",
        ),
    ),
    (
        (Topic.STATE_BASED, Topic.ACTIVATE),
        ("~ can be attached only to|any number of role enchantments can be attached|counters remain on ~",),
    ),
    ((Topic.STATE_BASED,), ('the "" doesn\'t apply',)),
    (
        (Topic.ATTACK,),
        (
            rf"{_NO_MORE}{_SUBJECT} can't attack(?! or)(?: [\w' ]+)? (?:unless|if) ",
            r"if [^,]+ attacks, [^,]+ attacks? if able$|each (?:opponent must|player may) attack ",
            "~ can't attack a player it has",
        ),
    ),
    ((Topic.BLOCK,), (rf"{_NO_MORE}{_SUBJECT} can't (?:block|be blocked)(?: [\w' ]+)? (?:unless|if|as long as|by) ",)),
    ((Topic.ATTACK, Topic.BLOCK), (rf"{_NO_MORE}{_SUBJECT} can't attack or block (?:unless|if) ",)),
)
