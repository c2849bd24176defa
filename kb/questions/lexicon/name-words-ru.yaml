# Russian words by which players call a card that was named in English, under the word of its name. Model-written.
ace: эйс, ас
acolyte: аколит, послушник
adept: адепт
agent: агент
alchemist: алхимик
altar: алтарь
amulet: амулет
angel: ангел
anthem: гимн, антем
apprentice: ученик, подмастерье
arbiter: арбитр
archangel: архангел, ангел
archdruid: архидруид
archer: лучник
archmage: архимаг
archon: архонт
arena: арена
armor: броня, доспех
army: армия
artificer: механик
artist: художник, артист
assassin: ассасин, убийца
attendant: прислужница
avatar: аватар
avenger: мститель
axe: топор
ballista: баллиста
baloth: балот
bandit: бандит
banner: знамя
barrier: барьер
basilisk: василиск
bat: мышь
bauble: бобл, безделушка
bear: медведь, мишка
bears: медведь, мишка, мишки, медведи
beast: зверь
behemoth: бегемот, чудище
berserker: берсерк
bird: птица, птичка
birds: птица, птичка
blade: клинок, блейд
bloom: цветок
boar: кабан
bodyguard: телохранитель
bogle: богл
bolt: болт, молния
bomb: бомба
bond: узы, связь
boots: сапоги, ботинки, тапки
bow: лук
bowmasters: лучник, боумастер
bridge: мост
brute: громила
cage: клетка
cannon: пушка
captain: капитан
castle: замок
cat: кот, кошка
cauldron: котел
cavern: пещера, каверн
celebrant: сибаритка
centaur: кентавр
chalice: чаша, чалис
champion: чемпион
chariot: колесница
charm: чарм, талисман, амулет
chieftain: вождь
citadel: цитадель
cleric: клирик, священник
cloak: плащ
clone: клон
cobra: кобра
collar: ошейник
collector: коллекционер, собиратель
colossus: колосс
command: повеление
commander: командир
constrictor: удав, констриктор
copter: коптер
corpse: труп
courser: скакун, курсер
crab: краб
cradle: колыбель
crawler: ползун
crown: корона
crusader: крестоносец, крусейдер
crypt: склеп, крипта
crystal: кристалл
cub: детеныш
cultist: культист
cutthroat: головорез
dagger: кинжал
dancer: танцор
demon: демон
devil: дьявол
disciple: ученик
djinn: джинн
dog: пес, собака
dragon: дракон
drake: дрейк
druid: друид
dryad: дриада
eagle: орел
elder: старейшина, элдер, старец
elemental: элементаль
elephant: слон
elf: эльф
elves: эльф
emissary: эмиссар, посланник
emperor: император
enchantress: чародейка
engine: движок, машина, двигатель
engineer: инженер
familiar: фамильяр
fanatic: фанатик
field: поле
fiend: исчадие, демон, финд, изверг
firewalker: огнеход
flask: фляга
forge: кузня, кузница
fortress: крепость
fox: лис, лиса
frog: лягушка, жаба
gargoyle: горгулья
geist: гейст, призрак, дух
ghost: призрак
ghoul: упырь, гуль
giant: гигант, великан
goblin: гоблин
golem: голем
gorgon: горгона
greaves: поножи, наголенники, гривсы
griffin: грифон
guard: страж, стражник
guardian: страж, хранитель
guide: проводник, гид, гайд
hammer: молот, молоток
harpy: гарпия
hawk: ястреб
helix: хеликс, спираль
helm: шлем
herald: глашатай, вестник
hero: герой, героиня
hierarch: иерарх
horror: ужас
hound: пес, гончая
hunter: охотник
hydra: гидра
idol: идол
imp: бес
inspector: инспектор
juggernaut: джаггернаут
keeper: хранитель
key: ключ
king: король
knight: рыцарь
kraken: кракен
lantern: фонарь
leviathan: левиафан
leyline: лучи, лейлайн
library: библиотека
lich: лич
lion: лев
lions: лев, львы
lord: лорд, владыка
lotus: лотос
lynx: рысь
mage: маг
magus: магус, маг
maniac: маньяк
marshal: маршал
mask: маска
master: мастер
maze: лабиринт
medallion: медальон
mentor: ментор, наставник
merchant: торговец, купец
messenger: посыльный, гонец, мессенджер
mine: шахта
minotaur: минотавр
mirror: зеркало
monk: монах
moon: луна
mother: мать, мама
muse: муза
mystic: мистик
necromancer: некромант
needle: игла, иголка
nest: гнездо
nighthawk: найтхок, ястреб, вампир
ninja: ниндзя
oak: дуб
ogre: огр
ooze: слизь, жижа, уз
oracle: оракул
orb: шар, сфера, орб
oven: печь, печка
owl: сова
ox: бык
pact: пакт, договор
paladin: паладин
pegasus: пегас
phantom: фантом
phoenix: феникс
plate: доспех, латы
priest: жрец, жрица, священник, прист
prison: тюрьма, темница
procession: процессия
prophet: пророк
pyromancer: пиромант, пиромансер
queen: королева
raider: налетчик
ram: баран
ranger: рейнджер, следопыт
raptor: раптор
rat: крыса
rats: крыса
ravager: равагер, опустошитель, раваджер
reaper: жнец
recluse: отшельник, паук
regent: регент
relic: реликвия, релик
rhino: носорог
ring: кольцо, ринг
ritual: ритуал
rod: жезл
rogue: разбойник
saga: сага
sage: мудрец
scales: чешуя
scepter: скипетр
scorpion: скорпион
scout: разведчик, скаут
season: сезон
seer: провидец, сир
sentinel: часовой, страж, сентинел
serpent: змей
servant: слуга
shade: тень
shadow: тень
shaman: шаман
shield: щит
signet: печатка, сигнет
skeleton: скелет
skeletons: скелет
slime: слизь
sliver: щепка
snake: змея
soldier: солдат
sorcerer: колдун
sovereign: правитель, правительница
spear: копье
specter: призрак, спектр
sphere: сфера
sphinx: сфинкс
spider: паук
spirit: дух
staff: посох
stalker: преследователь, сталкер
statue: статуя
stone: камень
study: стади, учеба
sword: меч
swords: мечи
talisman: талисман
thief: вор
throne: трон
tiger: тигр
titan: титан
tithe: десятина, тайз
tomb: гробница
tome: том, книга
tower: башня
tracker: следопыт, трекер
traveler: путник, странник, путешественник
troll: тролль
turtle: черепаха
tyrant: тиран
unicorn: единорог
vampire: вампир
vandal: вандал
vanguard: авангард
vault: хранилище
veteran: ветеран
vial: склянка, виал, флакон
viper: гадюка
visionary: визионер, провидец
walker: волкер, ходун, ходок
wall: стена, стенка
warchief: вождь
warden: страж, смотритель, хранитель, варден, смотрительница
warhammer: молот
warrior: воин
whip: кнут
witch: ведьма
witness: свидетель, свидетельница
wizard: волшебник, маг, чародей
wolf: волк
wraith: призрак
wurm: вурм, червь
zombie: зомби
