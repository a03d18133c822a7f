import { get, post } from "../api.js";
import { Fold, Table } from "../controls.jsx";
import { ask } from "../dialog.jsx";
import { Action } from "../form.jsx";
import { redraw } from "../navigation.js";
import { spoken } from "../rich.jsx";
import { t } from "../words.js";

/** @import {Group, Report} from "../types" */
/** @import {Props} from "./report-sections.jsx" */
/** @typedef {Report["outcomes"][number]} Row */

const shownAtFirst = 6;

/** @param {{group: Group, idea: Report["held"][number]}} props */
export function IdeaActions({ group, idea }) {
  const which = { problem: idea.problems[0], mistake: idea.id };
  const followUp = async () => {
    const { students, problems } = await post("classes/{class}/follow-ups", {
      ...which,
      class: group.number,
    });
    const previews = await Promise.all(problems.map((problem) => get("bank/{problem}", { problem })));
    await redraw();
    const titles = previews.map(({ variant }) => spoken(variant?.title ?? ""));
    await ask([t("follow-up-made", { count: students.length }), ...titles].join("\n\n"), { notice: true });
  };
  return (
    <div class="row links tools">
      {idea.followed_up === idea.students ? (
        <a href={`#/class/${group.number}/assignments`}>✓ {t("follow-up-running")}</a>
      ) : (
        !group.closed && <Action label={t("assign-follow-up")} look="quiet" run={followUp} />
      )}
      <a href={`#/project/${group.number}?${new URLSearchParams(which)}`}>{t("project")}</a>
    </div>
  );
}

/** @param {Row["followed_up"]} counts */
const cellsOf = ({ made, corrected, met_later, lasted }) => [
  made,
  corrected,
  met_later > 0 ? t("n-of", { count: lasted, total: met_later }) : "·",
];

/** @param {Row} row */
function comparison({ made, corrected, met_later, lasted, followed_up: some }) {
  const others = {
    made: made - some.made,
    corrected: corrected - some.corrected,
    met_later: met_later - some.met_later,
    lasted: lasted - some.lasted,
  };
  return Object.entries({ "with-follow-up": some, "without-follow-up": others })
    .filter(([, counts]) => some.made > 0 && counts.made > 0)
    .map(([label, counts]) => [<td class="among">{t(label)}</td>, ...cellsOf(counts)]);
}

/** @param {Props} props */
export function Outcomes({ report: { outcomes }, link }) {
  const head = [t("misconception"), t("made-it"), t("now-corrected"), t("right-later")];
  const rowsOf = (/** @type {Row} */ row) => [
    [link({ mistake: row.id, ...(row.problem && { problem: row.problem }) }, row.name), ...cellsOf(row)],
    ...comparison(row),
  ];
  const table = (/** @type {Row[]} */ some) => (
    <Table label={t("does-it-last")} head={head} rows={some.flatMap(rowsOf)} />
  );
  const first = outcomes.filter((row, i) => i < shownAtFirst || row.followed_up.made > 0);
  const rest = outcomes.filter((row) => !first.includes(row));
  return (
    <>
      <p class="note">{t("does-it-last-help")}</p>
      {table(first)}
      {rest.length > 0 && <Fold summary={t("more", { count: rest.length })}>{table(rest)}</Fold>}
    </>
  );
}
