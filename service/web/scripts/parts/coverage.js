// Which rules the engine can apply.

import { tag } from "../dom.js";
import { say } from "../language.js";

const STATUSES = {
  executable: {
    words: ["executable", "исполняемое"],
    meaning: [
      "Rulings apply this rule, and a test checks that they do.",
      "Это правило применяется в решениях, и это проверено тестом.",
    ],
  },
  cited: {
    words: ["cited", "цитируется"],
    meaning: [
      "Rulings cite this rule, but no test shows that it decides one.",
      "Решения ссылаются на это правило, но теста, где оно решает исход, нет.",
    ],
  },
  informative: {
    words: ["informative", "справочное"],
    meaning: ["This rule has nothing to decide.", "По этому правилу нечего решать."],
  },
  open: {
    words: ["not executable", "не исполняется"],
    meaning: ["No tested check applies this rule.", "Проверенной реализации этого правила нет."],
  },
};

export const coverageOf = async (api, edition) => (await api.getOnce("v1/coverage", { edition })).rules;

export const statusTag = ({ status }) =>
  tag(say(...STATUSES[status].words), status === "executable" ? "good" : "plain");

export const statusMeaning = ({ status }) => say(...STATUSES[status].meaning);
