import { get } from "../api.js";
import { FigureView } from "../figure.jsx";
import { Action } from "../form.jsx";
import { Rich } from "../rich.jsx";
import { short, t } from "../words.js";

/** @typedef {import("replies").Replies["GET classes/{class}/assignments/{assignment}/copies"]["copies"][number]} Copy */
/** @typedef {Copy["problems"][number]} Problem */

/** More would make a browser crawl. */
const copiesAtOnce = 60;

/** @param {{part: Problem["parts"][number]}} props */
const Question = ({ part: { ask, demands, box } }) => (
  <>
    <Rich as="div" html={ask} />
    <Rich as="div" class="note" html={demands} />
    {box.options.map((option) => (
      <div>
        {box.kind === "several" ? "☐" : "○"} <Rich html={option} />
      </div>
    ))}
    {box.options.length === 0 && (
      <div class="room">
        {!["written", "working"].includes(box.kind) && `${t("your-answer")}: ______________ ${box.unit}`}
      </div>
    )}
  </>
);

/** @param {{problem: Problem, number: number, isKey: boolean}} props */
const Printed = ({ problem: { title, background, statement, figures, parts }, number, isKey }) => (
  <section>
    <Rich as="h3" html={`${number}. ${title}`} />
    {!isKey && [<Rich as="div" html={background} />, <Rich as="div" html={statement} />]}
    {!isKey &&
      figures.map((figure) => <FigureView figure={{ ...figure, sliders: [] }} recompute={async () => []} />)}
    {!isKey && figures.length > 0 && <p class="note">{t("figures-stay")}</p>}
    {parts.map((part, i) => (
      <div class="printed-part">
        <b>{parts.length > 1 && `${number}.${i + 1} `}</b>
        <small>{t("weight", { count: Number(short(part.points)) })}</small>
        {isKey ? (
          [
            <Rich as="div" class="key" html={part.answer} />,
            <Rich as="div" class="note" html={part.solution} />,
          ]
        ) : (
          <Question part={part} />
        )}
      </div>
    ))}
  </section>
);

/** @type {import("../types").Tab} */
export async function paperTab(group, { assignment, key = "", from = "0" }) {
  const load = (/** @type {number} */ skip) =>
    get("classes/{class}/assignments/{assignment}/copies", { class: group.number, assignment, skip });
  const first = Number(from);
  const { title, total, copies } = await load(first);
  while (copies.length > 0 && copies.length < Math.min(copiesAtOnce, total - first)) {
    const more = (await load(first + copies.length)).copies;
    if (more.length === 0) break;
    copies.push(...more);
  }
  const link = (/** @type {import("../types").Values} */ change, /** @type {string} */ label) => (
    <a href={`#/class/${group.number}/paper?${new URLSearchParams({ assignment, key, from, ...change })}`}>
      {label}
    </a>
  );
  const end = first + copies.length;
  return (
    <>
      <p class="row tools">
        <Action label={t("print")} look="primary" run={() => print()} />
        {link({ key: key ? "" : "true" }, t(key ? "students-copies" : "markers-key"))}
        <span>{t("copies-of", { first: Math.min(first + 1, end), last: end, total })}</span>
        {end < total && link({ from: String(end) }, t("next-copies"))}
      </p>
      {copies.map(({ student, name, problems }) => (
        <article class="copy" key={student}>
          <header>
            <h2>{key ? `${title}: ${t("markers-key")}` : title}</h2>
            <b>{`${name} ${student}`}</b>
          </header>
          {problems.map((problem, i) => (
            <Printed problem={problem} number={i + 1} isKey={Boolean(key)} />
          ))}
        </article>
      ))}
    </>
  );
}
