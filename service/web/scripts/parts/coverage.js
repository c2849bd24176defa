// Which rules the engine can apply.

import { getOnce } from "../api.js";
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
  informative: {
    words: ["informative", "справочное"],
    meaning: ["This rule has nothing to decide.", "По этому правилу нечего решать."],
  },
  open: {
    words: ["not executable", "не исполняется"],
    meaning: ["No tested check applies this rule.", "Проверенной реализации этого правила нет."],
  },
};

export const coverageOf = async (edition) => (await getOnce("v1/coverage", { edition })).rules;

export const statusTag = ({ status }) =>
  tag(say(...STATUSES[status].words), status === "executable" ? "good" : "plain");

export const statusMeaning = ({ status }) => say(...STATUSES[status].meaning);
