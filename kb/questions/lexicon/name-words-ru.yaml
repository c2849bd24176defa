# Russian words by which players call a card that was named in English, under the word of its name. Model-written.
altar: алтарь
amulet: амулет
anthem: гимн, антем
archdruid: архидруид
armor: броня, доспех
artist: художник, артист
blade: клинок
boots: сапоги, ботинки
bridge: мост
cage: клетка
cavern: пещера
chalice: чаша
champion: чемпион
charm: чарм, талисман
citadel: цитадель
collar: ошейник
collector: коллекционер, собиратель
colossus: колосс
cradle: колыбель
crab: краб
crypt: склеп, крипта
cutthroat: головорез
engine: движок, машина
field: поле
fiend: исчадие
greaves: поножи, наголенники
guide: проводник, гид
hammer: молот, молоток
helm: шлем
hero: герой, героиня
hierarch: иерарх
leyline: лучи, лейлайн
mage: маг
mentor: ментор, наставник
merchant: торговец, купец
mine: шахта
moon: луна
mystic: мистик
needle: игла
ooze: слизь, жижа
oracle: оракул
orb: шар, сфера
oven: печь, печка
priest: жрец, жрица
prison: тюрьма
pyromancer: пиромант
ring: кольцо
season: сезон
seer: провидец
sentinel: часовой, страж
serpent: змей
sphere: сфера
spider: паук
sword: меч
titan: титан
tomb: гробница
tower: башня
tracker: следопыт
vial: склянка
warden: страж, смотритель
witness: свидетель, свидетельница
wurm: вурм
