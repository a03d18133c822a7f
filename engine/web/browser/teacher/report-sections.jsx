import { Bar, Fold, Meter, Table } from "../controls.jsx";
import { percent, t } from "../words.js";
import { Hints } from "./feedback.jsx";
import { namesHidden } from "./names.jsx";

/** @import {Child, Report, Values} from "../types" */

/**
 * @typedef {object} Props
 * @property {Report} report
 * @property {(filter: Values, label: Child) => Child} link down to who typed what
 * @property {(student: string) => string} name
 * @property {(problem: string) => string} title
 * @property {(idea: Report["held"][number]) => Child} act what the teacher can do about it
 */

const outcomes = /** @type {const} */ (["unaided", "helped", "unsolved", "untried"]);

/**
 * The first few, and the rest on request.
 * @param {{heading: string, items: Child[], count: number, none: string}} props
 */
function ShortList({ heading, items, count, none }) {
  const list = (/** @type {Child[]} */ some) => (
    <ul>
      {some.map((item) => (
        <li>{item}</li>
      ))}
    </ul>
  );
  return (
    <div class="card">
      <h2>{heading}</h2>
      {items.length > 0 ? list(items.slice(0, count)) : <p class="note">{none}</p>}
      {items.length > count && (
        <Fold summary={t("more", { count: items.length - count })}>{list(items.slice(count))}</Fold>
      )}
    </div>
  );
}

/** @param {Props} props */
export function ToActOn({ report: { held, stuck, not_started, students }, link, name, title, act }) {
  const ideas = held.map((idea) => [
    link({ mistake: idea.id, ...(!idea.shared && { problem: idea.problems[0] }) }, <b>{idea.name}</b>),
    !idea.shared && (
      <div>
        <small>{title(idea.problems[0])}</small>
      </div>
    ),
    <div>{t("held-by", { count: idea.students, total: students.length })}</div>,
    <small>{idea.who.map(name).join(", ")}</small>,
    idea.corrected + idea.repaired > 0 && (
      <div class="note">{t("others-past-it", { corrected: idea.corrected, repaired: idea.repaired })}</div>
    ),
    act(idea),
  ]);
  const where = (/** @type {Report["stuck"][number]} */ { student, problem, part, number, mistake }) => (
    <div>
      <small>
        {link({ student, problem, part }, `${title(problem)} (${number})`)}
        {mistake && `: ${mistake}`}
      </small>
    </div>
  );
  const halted = [...new Set(stuck.map(({ student }) => student))].map((id) => [
    link({ student: id }, <b>{name(id)}</b>),
    stuck.filter(({ student }) => student === id).map(where),
  ]);
  return (
    <div class="cards act">
      <ShortList heading={t("reteach")} items={ideas} count={3} none={t("nothing-held")} />
      <ShortList heading={t("who-is-stuck")} items={halted} count={5} none={t("nobody")} />
      <ShortList
        heading={t("work-not-started")}
        items={not_started.map(name)}
        count={10}
        none={t("nobody")}
      />
    </div>
  );
}

/** @param {Props} props */
export function HeatMap({ report: { students, problems }, link, name }) {
  const cell = (/** @type {number | undefined} */ score, /** @type {Values} */ filter) =>
    score === undefined ? (
      <td class="heat">
        {link(filter, [<span aria-hidden="true">·</span>, <span class="unseen">{t("not-started")}</span>])}
      </td>
    ) : (
      <td class={`heat heat-${Math.floor(score * 4 + 1e-9)}`}>{link(filter, percent(score))}</td>
    );
  const ordered = namesHidden() ? [...students].sort((a, b) => b.score - a.score) : students;
  const rows = ordered.map(({ id, score, begun, pending, problems: scores }) => [
    <th scope="row">{name(id)}</th>,
    ...problems.map((problem) => {
      const filter = { student: id, problem: problem.id };
      return pending?.includes(problem.id) ? (
        <td class="heat">{link(filter, t("state-pending"))}</td>
      ) : (
        cell(scores[problem.id], filter)
      );
    }),
    <td class="heat">
      {begun
        ? link({ student: id }, pending ? t("at-least", { score: percent(score) }) : percent(score))
        : "·"}
    </td>,
  ]);
  return (
    <Table
      label={t("scores")}
      head={[t("student"), ...problems.map(({ title }) => title), t("total")]}
      rows={rows}
    />
  );
}

/** @param {Props} props */
export function Mastery({ report: { students, skills }, link }) {
  const rows = Object.entries(skills).map(([skill, label]) => {
    const known = students.map(({ mastery }) => mastery[skill]).filter((value) => value !== undefined);
    const mean = known.reduce((sum, value) => sum + value, 0) / known.length;
    const below = known.filter((value) => value < 0.5).length;
    return [link({ skill }, label), known.length > 0 && <Meter share={mean} />, `${below} / ${known.length}`];
  });
  return <Table label={t("mastery")} head={[t("skill"), t("class-mean"), t("below-half")]} rows={rows} />;
}

/** @param {Props} props */
export function Days({ report: { days }, link }) {
  const most = Math.max(...days.map(({ attempts }) => attempts));
  const rows = days.map(({ date, attempts, solved }) => [
    link({ date }, date),
    attempts,
    <span class="meter">
      <span class="track long">
        <Bar share={solved / most} />
        <Bar share={(attempts - solved) / most} look="helped" />
      </span>
      {solved}
    </span>,
  ]);
  return <Table label={t("over-time")} head={[t("day"), t("attempts"), t("parts-solved")]} rows={rows} />;
}

/** @param {Props} props */
export function Parts({ report: { problems, students }, link }) {
  const counted = outcomes.slice(0, 3);
  const head = [
    t("part"),
    <span class="unseen">{t("outcomes")}</span>,
    ...counted.map((outcome) => <span class={`key ${outcome}`}>{t(`outcome-${outcome}`)}</span>),
  ];
  const rows = (/** @type {Report["problems"][number]} */ { id, parts }) =>
    parts.map((part, i) => [
      link({ problem: id, part: part.id }, `${i + 1}. ${part.id}`),
      <span class="track">
        {outcomes.map((outcome) => (
          <Bar share={part[outcome] / students.length} look={outcome} />
        ))}
      </span>,
      ...counted.map((outcome) => part[outcome]),
    ]);
  return (
    <div class="pair">
      {problems.map((problem) => (
        <div>
          <h3>{problem.title}</h3>
          <Table label={problem.title} head={head} rows={rows(problem)} />
        </div>
      ))}
    </div>
  );
}

/** @param {Props} props */
export function Mistakes({ report: { mistakes, doubtful }, link, title }) {
  const rows = mistakes.map(({ problem, id, name, students, holding, corrected, repaired, hints }) => [
    [
      link({ problem, mistake: id }, name),
      <div>
        <small>{title(problem)}</small>
      </div>,
    ],
    students,
    holding,
    corrected,
    repaired,
    <Hints
      hints={hints}
      weak={doubtful.find((row) => row.problem === problem && row.id === id)?.weak_hints}
    />,
  ]);
  const head = [
    t("mistake"),
    t("made-it"),
    t("still-hold"),
    t("corrected"),
    t("repaired"),
    t("right-after-hint"),
  ];
  return <Table label={t("mistakes")} head={head} rows={rows} />;
}

/** @param {Props} props */
export function Slips({ report: { slips }, link, title }) {
  const rows = slips.map(({ kind, who, times, problems }) => [
    [
      link({ slip: kind }, t(`slip-${kind}`)),
      <div>
        <small>{problems.map(title).join(", ")}</small>
      </div>,
    ],
    who.length,
    times,
  ]);
  return (
    <Table
      label={t("slips-in-working")}
      head={[t("kind-of-slip"), t("made-it"), t("how-often")]}
      rows={rows}
    />
  );
}
