// The first screen. Every example works with nothing imported.

import { href } from "../address.js";
import { usualPlayers } from "../editor/seating.js";
import { el, section } from "../dom.js";
import { say } from "../language.js";
import { pack } from "../packing.js";
import { missingNotice } from "../parts/missing.js";

const QUESTIONS = [
  [
    "In a six-player Emperor game, can an emperor attack an opposing general?",
    "Играем в Императора вшестером. Может ли император атаковать вражеского генерала?",
  ],
  [
    "In Two-Headed Giant, may I look at my teammate’s hand?",
    "Можно ли в Двухголовом гиганте посмотреть руку товарища по команде?",
  ],
  ["Can I roll the planar die during my upkeep?", "Можно ли бросить кубик миров в свой шаг поддержки?"],
];

export async function homeView(_, api) {
  const [health, others] = await Promise.all([api.get("v1/health"), otherExamples()]);
  const questions = QUESTIONS.map((words) => example({ view: "ask", q: say(...words) }, say(...words)));
  const node = el(
    "div.column.home",
    el("h1", say("Is this legal? What happens?", "Это по правилам? Что произойдёт?")),
    el(
      "p.lead",
      say(
        "Ask about a game of Magic and get a verdict with the rules behind it, in English and Russian. Where it can’t be sure, it says what is missing.",
        "Спросите о ситуации в партии Magic и получите решение с цепочкой правил на русском и английском. Если уверенности нет, в ответе будет сказано, чего не хватает.",
      ),
    ),
    missingNotice(health),
    section(say("Ask a question", "Задайте вопрос"), el("ul.examples", questions)),
    section(say("Or try", "Или попробуйте"), el("ul.examples.pairs", others)),
    loaded(health),
  );
  return { title: "", node };
}

function example(address, label, kind) {
  return el("li", el("a", { href: href(address) }, kind && [el("small", kind), " "], label));
}

async function otherExamples() {
  const players = usualPlayers("emperor");
  const [attacker, defender, creature] = [players[1].name, players[3].name, say("Bear", "Медведь")];
  const objects = { [creature]: { type_line: "Creature — Bear", power: "2", toughness: "2", controller: attacker } };
  const attack = {
    game: { variant: "emperor", players, objects },
    action: { type: "attack", player: attacker, attackers: { [creature]: defender } },
  };
  const giants = usualPlayers("two_headed_giant");
  const concession = {
    game: { variant: "two_headed_giant", players: giants },
    event: { type: "leave", players: [giants[1].name] },
  };
  const [anna, boris] = players.map(({ name }) => name);
  const [wolf, trick] = [say("Wolf", "Волк"), say("Surge", "Прилив сил")];
  const fight = {
    game: {
      players: [anna, boris],
      objects: {
        [creature]: { ...objects[creature], controller: anna },
        [wolf]: { type_line: "Creature — Wolf", power: "3", toughness: "3", controller: boris },
        [trick]: {
          type_line: "Instant",
          mana_cost: "{G}",
          text: "Target creature gets +2/+2 until end of turn.",
          controller: anna,
        },
      },
    },
    steps: [
      { type: "attack", player: anna, attackers: { [creature]: boris } },
      { type: "block", player: boris, blockers: { [wolf]: [creature] } },
      { type: "cast", player: anna, object: trick, targets: [creature] },
    ],
  };
  const words = say("range of influence", "радиус влияния");
  const atTable = async (request, label) =>
    example({ view: "table", r: await pack(request), ruled: 1 }, label, say("Table", "Стол"));
  return [
    await atTable(fight, say("An attack, a block and a trick", "Атака, блок и заклинание")),
    await atTable(attack, say("An emperor attacks a general", "Император атакует генерала")),
    await atTable(concession, say("One head of a giant concedes", "Одна голова гиганта сдаётся")),
    example({ view: "search", q: words }, words, say("Search", "Поиск")),
    example({ view: "rule", subject: "809.3c" }, "809.3c", say("Rule", "Правило")),
    example(
      { view: "penalty", subject: "IPG 3.1" },
      say("A player is late", "Игрок опоздал"),
      say("Penalty", "Наказание"),
    ),
  ];
}

function loaded({ source, edition, cards, problems }) {
  const rules = source !== "digest" && say(`Rules of ${edition}. `, `Правила от ${edition}. `);
  const count = cards > 0 && say(`Cards: ${cards.toLocaleString("en")}.`, `Карт: ${cards.toLocaleString("ru")}.`);
  return [el("p.quiet.loaded", rules, count), problems.map((problem) => el("p.notice", problem))];
}
