// The first screen. Every example works with nothing imported.

import { href } from "../address.js";
import { get } from "../api.js";
import { usualPlayers } from "../editor/seating.js";
import { el, section } from "../dom.js";
import { say } from "../language.js";
import { pack } from "../packing.js";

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

export async function homeView() {
  const [health, others] = await Promise.all([get("v1/health"), otherExamples()]);
  const questions = QUESTIONS.map((words) => example({ view: "ask", q: say(...words) }, say(...words)));
  const node = el(
    "div.column.home",
    el("h1", say("Is this legal?", "Это по правилам?")),
    el(
      "p.lead",
      say(
        "Ask about a game of Magic and get a verdict with the rules behind it, in English and Russian. Where it can’t be sure, it says what is missing.",
        "Спросите о ситуации в партии Magic и получите решение с цепочкой правил на русском и английском. Если уверенности нет, в ответе будет сказано, чего не хватает.",
      ),
    ),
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
  const words = say("range of influence", "радиус влияния");
  const atTable = async (request, label) =>
    example({ view: "table", r: await pack(request), ruled: 1 }, label, say("Table", "Стол"));
  return [
    await atTable(attack, say("An emperor attacks a general", "Император атакует генерала")),
    await atTable(concession, say("One head of a giant concedes", "Одна голова гиганта сдаётся")),
    example({ view: "search", q: words }, words, say("Search", "Поиск")),
    example({ view: "rule", subject: "809.3c" }, "809.3c", say("Rule", "Правило")),
  ];
}

function loaded({ source, edition, cards, problems }) {
  const fetching = [
    say(" Whoever runs this server can add them with ", " Администратор сервера может добавить их командой "),
    el("code", "rulechain fetch"),
    ".",
  ];
  const rules =
    source === "digest"
      ? say(
          "The official rules aren’t imported, so rulings quote the digest.",
          "Официальные правила не загружены, поэтому в решениях цитируется краткое изложение.",
        )
      : say(`Rules of ${edition}.`, `Правила от ${edition}.`);
  const cardData = cards
    ? say(`Cards: ${cards.toLocaleString("en")}.`, `Карт: ${cards.toLocaleString("ru")}.`)
    : say("No cards are imported.", "Карты не загружены.");
  return [
    el("p.quiet.loaded", rules, " ", cardData, (source === "digest" || !cards) && fetching),
    problems.map((problem) => el("p.notice", { lang: "en" }, problem)),
  ];
}
