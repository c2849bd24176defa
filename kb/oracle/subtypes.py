"""Which card type each subtype belongs to (205.3), in lower case, shortest first."""

import re


def _names(words: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in words.split())


ARTIFACT_TYPES = _names("""
    map book clue food gold junk blood stone lander mutagen vehicle infinity treasure equipment incubator
    vibranium attraction bobblehead powerstone spacecraft contraption fortification
""")
ENCHANTMENT_TYPES = _names("""
    aura case plan role room rune saga class curse shard shrine cartouche background
""")
LAND_TYPES = _names("""
    cave gate lair mine town locus swamp tower desert forest island plains planet sphere urza's mountain
    power-plant
""")
PLANESWALKER_TYPES = _names("""
    oko ral dack guff jace jaya karn kaya koth niko szat teyo ugin urza will ajani basri bolas calix comet domri
    dovin grist jared jeska kaito kiora lolth lukka minsc nissa rowan samut serra sorin tasha tyvar wrenn arlinn
    ashiok dakkon dihada estrid garruk gideon huatli nahiri narset tamiyo teferi tibalt venser vivien vraska
    vronos yanggu zariel angrath bahamut chandra daretti davriel dellian elspeth kasmina liliana nixilis saheeli
    sarkhan sivitri xenagos yanling aminatou ellywick tezzeret elminster freyalise windgrace quintorius
    mordenkainen
""")
SPELL_TYPES = _names("""
    omen trap arcane lesson adventure
""")
CREATURE_TYPES = _names("""
    ox qu ape bat cat dog egg elf elk eye fox god hag imp kor myr orb orc rat spy toy ally army atog azra bard
    bear bird boar crab drix fish frog germ gith goat hero kavu kree mite mole monk naga ogre ooze orgg pest
    sand seal serf slug wall wolf worm wurm yeti alien angel beast bison c'tan camel child clown dalek demon
    devil djinn drake drone druid dryad dwarf elder gamer gamma giant gnoll gnome golem guest harpy hippo horse
    hound human hydra hyena kirin lamia leech lemur licid llama mount mouse ninja noble nomad nymph otter ouphe
    pilot plant prism rebel rhino robot rogue sable satyr scion scout servo shade shark sheep siren skunk slith
    sloth snail snake spawn spike squid synth troll utrom weird whale archer archon avatar badger beaver beeble
    cleric coward coyote dauthi doctor dragon efreet faerie ferret fungus goblin gorgon horror insect jackal
    knight kobold kraken lizard minion monger monkey moogle mutant mystic necron noggle oyster pirate possum
    rabbit ranger rigger shaman shi'ar skrull sliver sphinx spider spirit sponge thrull turtle volver walrus
    weasel wizard wombat wraith zombie zubera advisor aurochs balloon bringer camarid caribou carrier centaur
    chimera citizen cyclops demigod echidna eldrazi eternal fractal giraffe glimmer gremlin griffin hamster
    hellion homarid inhuman inkling kithkin lammasu lobster merfolk octopus peasant pegasus phoenix pincher
    praetor raccoon samurai serpent soldier soltari specter thopter tyranid unicorn vampire varmint villain
    warlock warrior antelope assassin astartes basilisk beholder capybara cephalid custodes cyberman deserter
    dinosaur elephant employee gargoyle halfling hedgehog illusion kangaroo lhurgoyf minotaur mongoose moonfolk
    nautilus nephilim pangolin platypus primarch scorpion skeleton sorcerer splinter squirrel starfish surrakar
    survivor symbiote tentacle thalakos tiefling treefolk vedalken viashino werewolf armadillo artificer
    barbarian berserker blinkmoth brushwagg construct crocodile detective elemental graveborn jellyfish
    leviathan manticore masticore mercenary metathran nightmare pentavite performer phyrexian porcupine
    processor saproling scarecrow scientist sculpture tetravite time_lord trilobite wolverine aetherborn
    cockatrice flagbearer hippogriff homunculus inquisitor juggernaut reflection salamander dreadnought
    incarnation phelddagrif spellshaper nightstalker shapeshifter triskelavite assembly-worker
""")
BATTLE_TYPES = frozenset({"siege"})

# Each basic land type, with the mana that it taps for (305.6).
BASIC_LAND_TYPES = {"plains": "W", "island": "U", "swamp": "B", "mountain": "R", "forest": "G"}

NONCREATURE_SUBTYPES = ARTIFACT_TYPES | ENCHANTMENT_TYPES | LAND_TYPES | PLANESWALKER_TYPES | SPELL_TYPES | BATTLE_TYPES
ALL_SUBTYPES = NONCREATURE_SUBTYPES | CREATURE_TYPES

_CARD_TYPES = (
    ("land", LAND_TYPES),
    ("artifact", ARTIFACT_TYPES),
    ("enchantment", ENCHANTMENT_TYPES),
    ("planeswalker", PLANESWALKER_TYPES),
    ("instant", SPELL_TYPES),
    ("battle", BATTLE_TYPES),
)


def card_type_of(subtype: str) -> str:
    """The card type that a subtype goes with. One that no list holds is taken for a new creature type."""
    return next((card_type for card_type, subtypes in _CARD_TYPES if subtype in subtypes), "creature")


def creature_types_named(text: str) -> list[str]:
    """Card text gives each a capital, and its plural mostly an s."""
    words = (word.lower() for word in re.findall(r"[A-Z][\w-]+", text))
    return [each for word in words for each in (word, word.removesuffix("s")) if each in CREATURE_TYPES]
