# Russian words by which players call a card that was named in English, under the word of its name. Model-written.
ace: эйс, ас
altar: алтарь
amulet: амулет
angel: ангел
anthem: гимн, антем
archdruid: архидруид
archon: архонт
arena: арена
armor: броня, доспех
army: армия
artist: художник, артист
assassin: ассасин, убийца
ballista: баллиста
banner: знамя
bat: мышь
bauble: бобл, безделушка
bears: медведь, мишка, мишки, медведи
beast: зверь
birds: птица, птичка
blade: клинок, блейд
bloom: цветок
boar: кабан
bolt: болт, молния
bomb: бомба
boots: сапоги, ботинки, тапки
bowmasters: лучник, боумастер
bridge: мост
cage: клетка
captain: капитан
cavern: пещера, каверн
chalice: чаша, чалис
champion: чемпион
chariot: колесница
charm: чарм, талисман, амулет
chieftain: вождь
citadel: цитадель
cloak: плащ
clone: клон
cobra: кобра
collar: ошейник
collector: коллекционер, собиратель
colossus: колосс
command: повеление
copter: коптер
crab: краб
cradle: колыбель
crown: корона
crypt: склеп, крипта
crystal: кристалл
cutthroat: головорез
demon: демон
devil: дьявол
djinn: джинн
dragon: дракон
drake: дрейк
druid: друид
elder: старейшина, элдер
elemental: элементаль
elves: эльф
emperor: император
engine: движок, машина, двигатель
familiar: фамильяр
field: поле
fiend: исчадие, демон, финд
flask: фляга
forge: кузня
fortress: крепость
geist: гейст, призрак
ghost: призрак
giant: гигант, великан
goblin: гоблин
golem: голем
greaves: поножи, наголенники, гривсы
guardian: страж
guide: проводник, гид
hammer: молот, молоток
hawk: ястреб
helix: хеликс, спираль
helm: шлем
herald: глашатай
hero: герой, героиня
hierarch: иерарх
hound: пес
hunter: охотник
hydra: гидра
idol: идол
key: ключ
king: король
knight: рыцарь
lantern: фонарь
leyline: лучи, лейлайн
library: библиотека
lions: лев, львы
lord: лорд
lotus: лотос
mage: маг
magus: магус, маг
maniac: маньяк
mask: маска
master: мастер
maze: лабиринт
mentor: ментор, наставник
merchant: торговец, купец
mine: шахта
mirror: зеркало
monk: монах
moon: луна
mother: мать, мама
muse: муза
mystic: мистик
needle: игла, иголка
ninja: ниндзя
ooze: слизь, жижа, уз
oracle: оракул
orb: шар, сфера, орб
oven: печь, печка
pact: пакт, договор
paladin: паладин
phoenix: феникс
priest: жрец, жрица, священник, прист
prison: тюрьма
pyromancer: пиромант
queen: королева
ranger: рейнджер
rats: крыса
ravager: равагер
reaper: жнец
relic: реликвия, релик
rhino: носорог
ring: кольцо, ринг
ritual: ритуал
rod: жезл
saga: сага
sage: мудрец
scales: чешуя
scepter: скипетр
scout: разведчик, скаут
season: сезон
seer: провидец, сир
sentinel: часовой, страж, сентинел
serpent: змей
shadow: тень
shaman: шаман
shield: щит
skeleton: скелет
skeletons: скелет
snake: змея
sorcerer: колдун
sphere: сфера
sphinx: сфинкс
spider: паук
spirit: дух
staff: посох
statue: статуя
stone: камень
study: стади, учеба
sword: меч
swords: мечи
thief: вор
throne: трон
titan: титан
tithe: десятина, тайз
tomb: гробница
tower: башня
tracker: следопыт, трекер
traveler: путник, странник
troll: тролль
tyrant: тиран
unicorn: единорог
vampire: вампир
vault: хранилище
vial: склянка, виал, флакон
visionary: визионер
walker: волкер, ходун
wall: стена, стенка
warden: страж, смотритель, хранитель, варден
warrior: воин
witch: ведьма
witness: свидетель, свидетельница
wizard: волшебник, маг
wolf: волк
wurm: вурм, червь
zombie: зомби
