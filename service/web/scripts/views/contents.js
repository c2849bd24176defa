// The table of contents, with how much of each section is executable.

import { el, tag } from "../dom.js";
import { say } from "../language.js";
import { coverageOf } from "../parts/coverage.js";
import { missingNotice } from "../parts/missing.js";
import { contentsEntry, jumps, shelves } from "../parts/reading.js";
import { inOwnLanguage } from "../parts/rule-text.js";

export async function contentsView({ edition, absent }, api) {
  const [contents, coverage, health] = await Promise.all([
    api.getOnce("v1/rules", { edition }),
    coverageOf(api, edition),
    api.getOnce("v1/health"),
  ]);
  const counts = executableCounts(coverage);
  const titles = new Map(contents.chapters.map((chapter) => [chapter.number, inOwnLanguage(chapter.text)]));
  const numbers = [...new Set(contents.sections.map(({ number }) => number[0]))];
  const chapters = numbers.map((chapter) => {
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
  const node = el(
    "div.column",
    shelves("rules"),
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
    missingNotice(health),
    jumps(
      chapters.map((chapter) => chapter.querySelector("h2").textContent),
      chapters,
    ),
    chapters,
  );
  return { title, node };
}

function entry({ number, text }, count) {
  const mark =
    count?.executable > 0 &&
    tag([el("span.unseen", say("executable: ", "исполняемых: ")), `${count.executable}/${count.all}`], "good");
  return contentsEntry({ view: "rule", subject: number }, number, inOwnLanguage(text), " ", mark);
}

function executableCounts(coverage) {
  const counts = new Map();
  for (const [number, { status }] of Object.entries(coverage)) {
    const { all = 0, executable = 0 } = counts.get(number.slice(0, 3)) ?? {};
    counts.set(number.slice(0, 3), { all: all + 1, executable: executable + (status === "executable") });
  }
  return counts;
}
