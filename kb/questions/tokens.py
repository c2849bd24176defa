"""A question's words and marks, each with the dictionary forms and the grammar that it may have."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from kb.search.words import is_russian, lemmas, morphology, plain

# "done" is a passive participle. An English past is "past" until the clause shows otherwise.
Form = Literal["base", "present", "past", "ing", "done"]

_TOKEN = re.compile(
    r"(?:\{[0-9a-z/]{1,5}\})+|\b(?:[0-9]{1,2}|x)[wubrgc]{1,8}\b|\bw/o?(?=\s)|"
    r"[+\-−–][0-9]{1,2}/[+\-−–][0-9]{1,2}|[0-9]{1,2}/[0-9]{1,2}(?:s|[а-я]{1,3})?\b|(?<![\w)])[+\-−–](?:[0-9]{1,2}|x)\b|"
    r"2(?:hg|хг)|[0-9]+(?:st|nd|rd|th)\b|[0-9]+|can(?=not\b)|[^\W\d_]+?(?=n['’]t\b)|n['’]t\b|['’](?:s|ve|m|re|d|ll)\b|"
    r"(?<=s)['’](?=\s\w)|(?<=[a-z])['’\-][а-я]{1,3}\b|[^\W\d_]+|(?<=\s)-+(?=\s)|[^\s\"«»“”„'’‘`*\[\]\-]",
    re.IGNORECASE,
)
_MANA = re.compile("([0-9]{0,2}|x)([wubrgc]+)")
_WITH_BLUE = ("wu", "uw", "ub", "ug", "gu", "wubrg")
_BEFORE_MANA = frozenset(
    {"pay", "pays", "paid", "paying", "for", "add", "adds", "cost", "costs", "just", "only", "much", "many", "floating"}
    | {"single", "one", "за", "на", "стоит"}
)
_CONTRACTIONS = {"n't": "not", "'ve": "have", "'m": "am", "'re": "are", "'d": "would", "'ll": "will", "'": "'s"}
_CLIPPED = {"ca": "can", "wo": "will"}
_BEFORE_IS = frozenset({"it", "there", "he", "she", "that", "who", "what", "here", "everyone", "nobody"})
_UNMARKED = {
    "whats": "what is",
    "thats": "that is",
    "hes": "he is",
    "shes": "she is",
    "theyre": "they are",
    "wont": "will not",
    "wasnt": "was not",
    "arent": "are not",
    "im": "i am",
    "ive": "i have",
    "dont": "do not",
    "doesnt": "does not",
    "isnt": "is not",
    "cant": "can not",
    "havent": "have not",
    "hasnt": "has not",
    "didnt": "did not",
    "theres": "there is",
    "w/": "with",
    "w/o": "without",
    "{t}": "tap",
    "u": "you",
    "ur": "your",
    "tho": "though",
    "thru": "through",
    "bc": "because",
    "couldnt": "could not",
    "wouldnt": "would not",
    "hadnt": "had not",
    "werent": "were not",
}
_PASTS = {
    "drew": "draw", "drawn": "draw", "won": "win", "went": "go", "became": "become",
    "dying": "die", "fed": "feed", "ate": "eat", "stole": "steal", "stolen": "steal",
    "blew": "blow", "brought": "bring", "saw": "see", "had": "have", "got": "get",
    "gotten": "get", "came": "come", "paid": "pay", "took": "take", "taken": "take",
    "gave": "give", "given": "give", "chose": "choose", "chosen": "choose", "sat": "sit", "held": "hold", "led": "lead",
    "left": "leave", "lost": "lose", "made": "make", "swung": "swing", "sent": "send", "began": "begin", "ran": "run",
    "begun": "begin", "dealt": "deal", "spent": "spend", "laid": "lay", "threw": "throw", "kept": "keep",
    "shown": "show",
    "built": "build", "stuck": "stick", "thrown": "throw", "blown": "blow", "eaten": "eat", "slung": "sling",
    "flung": "fling", "shot": "shoot", "fought": "fight", "woke": "wake", "stood": "stand", "found": "find",
    "dug": "dig", "lent": "lend", "wore": "wear", "felt": "feel", "hid": "hide", "hung": "hang", "flew": "fly",
    "fell": "fall", "grew": "grow", "shrank": "shrink", "shrunk": "shrink", "snuck": "sneak", "bit": "bite",
    "meant": "mean", "forgot": "forget", "caught": "catch", "broke": "break", "broken": "break", "spoke": "speak",
    "foretold": "foretell", "bought": "buy", "taught": "teach", "slid": "slide", "swept": "sweep", "rode": "ride",
}  # fmt: skip
# The dictionary would take «оппа» for a feminine subject.
_OF_OPP = {"опп": "nomn", "оппа": "gent accs", "оппу": "datv", "оппом": "ablt", "оппе": "loct"}
_PARTICLES = ("то", "ка")
_INDEFINITE = re.compile("кт|ког|ком|кем|чт|чег|чем|как|где|куд|чей|чь|вообще|скольк|почему")
_CASES = {"loc2": "loct", "gen2": "gent", "acc2": "accs", "voct": "nomn"}
_SLANG_FORMS: tuple[tuple[str, Form], ...] = (
    (r"(?:ть|ться|ти)$", "base"),
    (r"л[аио]?(?:ся|сь)?$", "past"),
    (r"(?:[аиу]в|уя)$", "ing"),
    (r"(?:[ае]нн?|ут)(?:[аоы]|ы[йем]|ого|ой|ая|ое|ую)?$", "done"),
)


class Token(NamedTuple):
    """`text` is in lower case, with "е" for "ё" and contractions spelt out."""

    text: str
    start: int
    end: int
    capital: bool


class Grammar(NamedTuple):
    """What one word may be. `cases` is None where it shows none, as in English."""

    # Dictionary forms for any entry of the lexicon, and those for its verbs only.
    lemmas: tuple[str, ...]
    verb_lemmas: tuple[str, ...] = ()
    form: Form = "base"
    cases: frozenset[str] | None = None
    plural: bool = False
    # A Russian verb's own subject: "i" or "we".
    speaker: str = ""


def tokenise(question: str) -> list[Token]:
    tokens: list[Token] = []
    for found in _TOKEN.finditer(question):
        text = found[0].lower().replace("’", "'").replace("−", "-").replace("–", "-")
        if len(text) > 1 and text[0] in "'-" and is_russian(text):
            # A Russian ending on an English name.
            tokens[-1:] = [last._replace(end=found.end()) for last in tokens[-1:]]
            continue
        if (
            text in _PARTICLES
            and tokens
            and question[found.start() - 1] == "-"
            and not _INDEFINITE.match(tokens[-1].text)
        ):
            # «Карту-то я возьму?»
            continue
        if text == "." and tokens and tokens[-1].text == "vs":
            continue
        if text[-1] in "wubrgc}" and (mana := _as_mana(question, found, tokens[-1].text if tokens else "")):
            tokens.append(Token(mana, *found.span(), False))
            continue
        if text.isalpha():
            text = _CLIPPED.get(text, text) if question.startswith("n", found.end()) else text
            text = text if text.isascii() else plain(text)
        elif text == "'s" and tokens and tokens[-1].text in (*_BEFORE_IS, "let"):
            text = "us" if tokens[-1].text == "let" else "is"
        for word in _UNMARKED.get(text, _CONTRACTIONS.get(text, text)).split():
            tokens.append(Token(word, *found.span(), found[0][0].isupper()))
    for at in (at for at, token in enumerate(tokens) if token.text == "would" and _is_had(question, tokens, at)):
        tokens[at] = tokens[at]._replace(text="had")
    return tokens


def _as_mana(question: str, found: re.Match[str], before: str) -> str:
    """ "2U" and "2u" are "{2}{u}". "Cub", "u" and "player B" are no mana."""
    typed = found[0]
    if before == "ward" and typed.strip("{}").isdigit():
        return typed.strip("{}")
    if not (mana := _MANA.fullmatch(typed.lower())):
        return ""
    generic, letters = mana.groups()
    if typed.isalpha():
        is_marked = typed.isupper() and not question.isupper() and (typed != "U" or before in _BEFORE_MANA)
        is_no_word = len(letters) > 1 and ("u" not in letters or len(set(letters)) == 1 or typed in _WITH_BLUE)
        is_likely = typed in ("b", "r", "g") or (before in _BEFORE_MANA and typed in ("w", "u", "c"))
        is_a_name = before in ("player", "игрок") or question.startswith(("'", "’", "/", "&"), found.end())
        if is_a_name or not (is_marked or is_no_word or is_likely):
            return ""
    return "".join(f"{{{each}}}" for each in (generic, *letters) if each)


def _is_had(question: str, tokens: list[Token], at: int) -> bool:
    """ "I'd gained" is "I had gained"."""
    if question[tokens[at].start].isalpha():
        return False
    words = [each.text for each in tokens[at + 1 : at + 3] if each.text not in ("already", "just", "never", "only")]
    is_timed = [each.text for each in tokens[at + 1 : at + 2]] == ["already"]
    return bool(words) and (
        words[0] == "been" or is_timed or (words[0].isascii() and _english(words[0]).form == "past")
    )


@lru_cache(8192)
def grammar_of(word: str) -> Grammar:
    return _russian(word) if is_russian(word) else _english(word)


def _english(word: str) -> Grammar:
    if word in _PASTS:
        return Grammar((word,), (_PASTS[word],), "past")
    if word == "has":
        return Grammar((word,), ("have",), "present")
    for ending in ("ing", "ed"):
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
            stems = (stem, stem + "e", stem[:-1] if stem[-1] == stem[-2] else stem, re.sub("i$", "y", stem))
            return Grammar((word,), stems, "ing" if ending == "ing" else "past")
    if len(word) > 3 and word.endswith("s") and not word.endswith("ss"):
        singular = re.sub("ie$", "y", word[:-1]), re.sub("(?<=[sxho])e$", "", word[:-1]), re.sub("ve$", "f", word[:-1])
        return Grammar((word,), (word[:-1], *singular), "present", plural=True)
    return Grammar((word,), plural=word == "people")


def _russian(word: str) -> Grammar:
    if word in _OF_OPP:
        return Grammar((word, "опп"), (), "present", frozenset(_OF_OPP[word].split()))
    parses = morphology().parse(word)
    if len(word) == 1 and word != "я":
        # The dictionary takes a letter for an abbreviation too, as «к» for «как».
        return Grammar((word,), (), "present")
    tags = [parse.tag for parse in parses]
    # A participle's dictionary form is its verb, but "атакующий" is a noun of the game too.
    forms = (parse.inflect({"sing", "nomn", "masc"}) for parse in parses if parse.tag.POS == "PRTF")
    participles = [form.word.replace("ё", "е") for form in forms if form][:1]
    # Abbreviations and surnames fit every case, and would hide what the ending shows.
    nominal = [tag for tag in tags if tag.case and not {"Abbr", "Fixd", "Surn"} & tag.grammemes]
    nominal = [tag for tag in nominal if "Name" not in tag.grammemes] or nominal
    cases = frozenset(_CASES.get(str(tag.case), str(tag.case)) for tag in nominal)
    verb = next((tag for tag in tags if tag.POS in ("INFN", "VERB", "GRND", "PRTF", "PRTS")), None)
    form: Form
    if verb is None or not morphology().word_is_known(word):
        form = next((form for ending, form in _SLANG_FORMS if re.search(ending, word)), "present")
    elif verb.POS == "VERB":
        form = "past" if verb.tense == "past" else "present"
    else:
        form = "base" if verb.POS == "INFN" else "done" if verb.voice == "pssv" else "ing"
    speaker = ("we" if verb.number == "plur" else "i") if verb is not None and verb.person == "1per" else ""
    plural = bool(nominal) and all(tag.number == "plur" for tag in nominal)
    return Grammar((word, *lemmas(word), *participles), (), form, cases or None, plural, speaker)
