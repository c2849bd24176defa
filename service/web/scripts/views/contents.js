// The table of contents, with how much of each section is executable.

import { href } from "../address.js";
import { get } from "../api.js";
import { el, tag } from "../dom.js";
import { say } from "../language.js";
import { coverageOf } from "../parts/coverage.js";
import { inOwnLanguage } from "../parts/rule-text.js";

export async function contentsView({ edition, absent }) {
  const [contents, coverage] = await Promise.all([get("v1/rules", { edition }), coverageOf(edition)]);
  const counts = executableCounts(coverage);
  const titles = new Map(contents.chapters.map((chapter) => [chapter.number, inOwnLanguage(chapter.text)]));
  const chapters = [...new Set(contents.sections.map(({ number }) => number[0]))].map((chapter) => {
    const sections = contents.sections.filter(({ number }) => number[0] === chapter);
    return el(
      "section.part",
      el("h2", `${chapter}. `, titles.get(chapter)),
      el(
        "ul.contents",
        sections.map((each) => entry(each, counts.get(each.number))),
      ),
    );
  });
  const title = say("Comprehensive Rules", "Полные правила");
  const isDigest = contents.sections[0]?.text.en.source === "digest";
  const node = el(
    "div.column",
    el("h1", title),
    absent &&
      el(
        "p.notice",
        say(
          `The rule that was open, ${absent}, has no counterpart in this edition.`,
          `У открытого правила ${absent} нет соответствия в этой редакции.`,
        ),
      ),
    el(
      "p.quiet",
      say(
        `Edition of ${contents.edition}. The figures count each section’s executable rules: those that rulings apply.`,
        `Редакция от ${contents.edition}. Числа показывают, сколько в разделе исполняемых правил, то есть применяемых в решениях.`,
      ),
    ),
    isDigest &&
      el(
        "p.notice",
        say(
          "The official text isn’t imported. This is the model-written digest, which has only the rules that verdicts cite.",
          "Официальный текст не загружен. Это краткое изложение, написанное моделью: в нём есть только правила, на которые ссылаются решения.",
        ),
      ),
    chapters,
  );
  return { title, node };
}

function entry({ number, text }, count) {
  const mark =
    count?.executable > 0 &&
    tag([el("span.unseen", say("executable: ", "исполняемых: ")), `${count.executable}/${count.all}`], "good");
  return el(
    "li",
    el(
      "a",
      { href: href({ view: "rule", subject: number }) },
      el("span.number", number),
      " ",
      inOwnLanguage(text),
      " ",
      mark,
    ),
  );
}

function executableCounts(coverage) {
  const counts = new Map();
  for (const [number, { status }] of Object.entries(coverage)) {
    const { all = 0, executable = 0 } = counts.get(number.slice(0, 3)) ?? {};
    counts.set(number.slice(0, 3), { all: all + 1, executable: executable + (status === "executable") });
  }
  return counts;
}
