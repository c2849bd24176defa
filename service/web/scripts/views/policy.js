// Tournament policy: the contents of the three documents, and one section.

import { href } from "../address.js";
import { disclosure, el, joined, section, tag } from "../dom.js";
import { say } from "../language.js";
import { historyView } from "../parts/history.js";
import { penaltyName } from "../parts/penalty.js";
import { contentsEntry, jumps, neighbours, shelves } from "../parts/reading.js";
import { bilingual, ruleLink, sourceName } from "../parts/rule-text.js";
import { shareButton } from "../parts/share.js";
import { later } from "../parts/slot.js";

const PART_NAMES = /^(?:Definition|Examples|Philosophy|Additional Remedy)$|^(?:Upgrade|Downgrade):/gm;

export async function policyView({ subject }, api) {
  const contents = api.getOnce("v1/policy");
  if (!subject) return contentsView(await contents);
  const [page, { documents }] = await Promise.all([api.get(`v1/policy/${encodeURIComponent(subject)}`), contents]);
  const document = documents.find(({ id }) => page.id.startsWith(id));
  const titled = (ids) => document.sections.filter(({ id }) => ids.includes(id));
  const links = (ids) =>
    ids.length > 0 &&
    el(
      "p.links",
      joined(
        ids.map((id) => ruleLink(id)),
        " ",
      ),
    );
  const history = async (asking) => {
    const stages = (await asking.get(`v1/policy/${encodeURIComponent(page.id)}/history`)).history;
    return historyView(
      stages.map((stage) => ({ ...stage, number: stage.id })),
      { isQuoted: false },
    );
  };
  const crumbs = [
    el("a", { href: href({ view: "policy" }) }, document.title),
    ...titled([page.parent]).map((each) => ruleLink(each.id, `${numberOf(each)} ${each.title}`)),
  ];
  const node = el(
    "div.column",
    el("nav.crumbs", { "aria-label": say("Where this section is", "Место в документе") }, joined(crumbs, " › ")),
    el(
      "h1",
      `${numberOf(page) ? page.id : document.id} ${page.title}`,
      page.penalty && [" ", tag(penaltyName(page.penalty), "strong")],
    ),
    el(
      "div.actions",
      page.penalty &&
        el(
          "a.button",
          { href: href({ view: "penalty", subject: page.id }) },
          say("Work out the penalty", "Определить наказание"),
        ),
      shareButton(),
    ),
    bilingual(page.text, { en: spansOf(page) }),
    el("p.quiet", say(`Edition of ${page.edition}.`, `Редакция от ${page.edition}.`)),
    section(
      say("Contents", "Содержание"),
      page.children.length > 0 && el("ul.contents", titled(page.children).map(entry)),
    ),
    section(say("Cites", "Ссылается на"), links(page.cites)),
    section(say("Cited by", "На него ссылаются"), links(page.cited_by)),
    document.editions.length > 1 && disclosure(say("History", "История"), () => later(api, history), { class: "part" }),
    neighbours("policy", page),
  );
  return { title: page.id, node };
}

/** An infraction is long, and a judge looks for one of its parts. */
function spansOf({ text: { en }, references, parts }) {
  const headings = [...(parts.length ? en.text.matchAll(PART_NAMES) : [])].map(({ 0: name, index }) => {
    const start = [...en.text.slice(0, index)].length;
    return { start, end: start + name.length, isHeading: true };
  });
  return [...references, ...headings].sort((one, other) => one.start - other.start);
}

function contentsView({ documents }) {
  const parts = documents.map(({ title, edition, source, sections }) =>
    section(title, el("p.quiet", `${sourceName(source)}, ${edition}`), el("ul.contents", sections.map(entry))),
  );
  const title = say("Tournament policy", "Турнирные документы");
  const labels = documents.map(({ id }) => id);
  return { title, node: el("div.column", shelves("policy"), el("h1", title), jumps(labels, parts), parts) };
}

/** The JAR's sections have headings but no numbers. */
const numberOf = ({ id }) => id.match(/^\w+ ([\d.]+|[A-Z])$/)?.[1] ?? "";

const entry = (each) =>
  contentsEntry(
    { view: "policy", subject: each.id },
    numberOf(each),
    each.parent ? each.title : el("strong", each.title),
  );
