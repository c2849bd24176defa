// The steps that a story at the table is made of.

export const ACTIONS = {
  setup: ["Seat the table this way", "Так рассадить игроков"],
  attack: ["Attack", "Атаковать"],
  block: ["Block", "Блокировать"],
  assign_damage: ["Assign combat damage", "Распределить боевые повреждения"],
  cast: ["Cast a spell", "Разыграть заклинание"],
  activate: ["Activate an ability", "Активировать способность"],
  play_land: ["Play a land", "Разыграть землю"],
  choose: ["Make a choice", "Сделать выбор"],
  pay_life: ["Pay life", "Заплатить жизни"],
  exchange_life: ["Exchange life totals", "Обменяться жизнями"],
  redistribute_life: ["Redistribute life totals", "Перераспределить жизни"],
  deploy: ["Deploy a creature", "Передать существо"],
  look_at_hand: ["Look at a hand", "Посмотреть руку"],
  roll_planar_die: ["Roll the planar die", "Бросить кубик миров"],
  begin_turn: ["Begin a turn", "Начать ход"],
  mulligan: ["Take a mulligan", "Взять пересдачу"],
  use_opening_hand: ["Use a card of the opening hand", "Использовать карту начальной руки"],
  concede: ["Concede", "Сдаться"],
  bring_in: ["Bring a card in from outside the game", "Ввести карту извне партии"],
  draft_pick: ["Pick in a Commander Draft", "Взять карты в командирском драфте"],
  look_at_draft: ["Look at cards in a draft", "Посмотреть карты в драфте"],
  decide: ["Be the one who chooses", "Быть тем, кто выбирает"],
  decide_for_team: ["Decide for the team", "Решить за команду"],
  act_in_order: ["Act in this order", "Действовать в таком порядке"],
  use_stack: ["Use a turn marker’s stack", "Использовать стек маркера хода"],
  trigger: ["Does an ability trigger?", "Срабатывает ли способность?"],
  affect: ["Can an ability affect it?", "Может ли способность повлиять?"],
  see: ["Does an ability take account of it?", "Учитывает ли это способность?"],
  refer: ["Whom do a card’s words mean?", "Кого означают слова на карте?"],
  has_color: ["Is a card of this color?", "Такого ли цвета карта?"],
  is_commander: ["Is it a commander?", "Командир ли это?"],
};

export const EVENTS = {
  start: ["The game begins", "Партия начинается"],
  state_check: ["State-based actions are checked", "Проверка действий, вызванных состоянием"],
  leave: ["Players concede", "Игроки сдаются"],
  damage: ["Damage is dealt", "Наносятся повреждения"],
  resolve: ["A spell or ability resolves", "Разрешается заклинание или способность"],
  gain_life: ["A player gains life", "Игрок получает жизни"],
  lose_life: ["A player loses life", "Игрок теряет жизни"],
  set_life: ["A life total is set", "Задаётся количество жизней"],
  pay_life: ["Life is paid for an ability", "За способность платят жизни"],
  poison: ["A player gets poison counters", "Игрок получает жетоны яда"],
  win: ["An effect says a player wins", "Игрок выигрывает по эффекту"],
  lose: ["An effect says a player loses", "Игрок проигрывает по эффекту"],
  draw: ["An effect says it is a draw", "Эффект объявляет ничью"],
  agreed_draw: ["Players agree to a draw", "Игроки соглашаются на ничью"],
  loop: ["An endless loop", "Бесконечный цикл"],
  restart: ["The game is restarted", "Партия начинается заново"],
  mulligan: ["A player takes a mulligan", "Игрок берёт пересдачу"],
  pass: ["A player passes priority", "Игрок передаёт приоритет"],
  draw_step: ["A draw step begins", "Начинается шаг взятия карты"],
  end_turn: ["A turn ends", "Ход заканчивается"],
  effect: ["Something happens, whatever card does it", "Происходит что-то, неважно от какой карты"],
  move: ["A card changes zones", "Карта меняет зону"],
  gain_control: ["A player gains control", "Игрок получает контроль"],
  end_control: ["A control effect ends", "Эффект контроля заканчивается"],
  create: ["A token or ability is created", "Создаётся фишка или способность"],
  information: ["An effect needs a fact about a player", "Эффекту нужны сведения об игроке"],
  planar_die: ["The planar die is rolled", "Брошен кубик миров"],
  planeswalk: ["A player planeswalks", "Игрок переходит в другой мир"],
  set_in_motion: ["A scheme is set in motion", "Козни приводятся в действие"],
  abandon: ["A scheme is abandoned", "Игрок отказывается от козней"],
};

export const COMMON_STEPS = ["cast", "attack", "block", "activate", "play_land", "concede"];

const actions = (types) => types.split(" ").map((type) => `action.${type}`);
const events = (types) => types.split(" ").map((type) => `event.${type}`);

export const STEP_GROUPS = [
  {
    words: ["The start of a game", "Начало партии"],
    steps: [
      ...actions("setup mulligan use_opening_hand draft_pick look_at_draft"),
      ...events("start mulligan restart"),
    ],
  },
  {
    words: ["Damage and life", "Повреждения и жизни"],
    steps: [
      ...events("damage gain_life lose_life set_life poison pay_life"),
      ...actions("assign_damage pay_life exchange_life redistribute_life"),
    ],
  },
  {
    words: ["Cards and abilities", "Карты и способности"],
    steps: [
      ...events("effect resolve move gain_control end_control create state_check information"),
      ...actions("choose decide bring_in trigger affect see refer has_color is_commander"),
    ],
  },
  {
    words: ["Turns and priority", "Ходы и приоритет"],
    steps: [...events("pass draw_step end_turn"), ...actions("begin_turn act_in_order use_stack")],
  },
  {
    words: ["The end of a game", "Конец партии"],
    steps: events("leave win lose draw agreed_draw loop"),
  },
  {
    words: ["Teams, planes and schemes", "Команды, миры и козни"],
    steps: [
      ...actions("deploy look_at_hand decide_for_team roll_planar_die"),
      ...events("planar_die planeswalk set_in_motion abandon"),
    ],
  },
];
