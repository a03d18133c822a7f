import { get, post } from "../api.js";
import { Field, Fold, Submit } from "../controls.jsx";
import { Form } from "../form.jsx";
import { redraw } from "../navigation.js";
import { Rich } from "../rich.jsx";
import { TurnView } from "../turn.jsx";
import { percent, t } from "../words.js";
import { NamesSwitch, shownName } from "./names.jsx";

/** @import {Group, Tab, Values} from "../types" */
/** @typedef {import("replies").Replies["GET classes/{class}/assignments/{assignment}/queue"][number]} Part */
/** @typedef {Part["groups"][number]["answers"]} Answers */

/** A teacher works from the top, and the rest move up. */
const shownAtOnce = 30;

/** @param {{group: Group, answers: Answers, comments: Part["comments"], label: string}} props */
function MarkForm({ group, answers, comments, label }) {
  const send = (/** @type {Values} */ { score, reason, attempts }) =>
    post("classes/{class}/overrides", {
      class: group.number,
      attempts: JSON.parse(attempts),
      score: Number(score) / 100,
      reason,
    }).then(redraw);
  const reuse = (
    /** @type {HTMLFormElement | null} */ form,
    /** @type {Part["comments"][number]} */ { score, reason },
  ) => {
    Object.assign(form?.elements.namedItem("score") ?? {}, { value: Number((100 * score).toPrecision(6)) });
    Object.assign(form?.elements.namedItem("reason") ?? {}, { value: reason });
    form?.querySelector("input")?.focus();
  };
  const attempts = JSON.stringify(answers.map(({ attempt, replaces }) => ({ attempt, replaces })));
  return (
    <Form send={send} basis={{ attempts }}>
      {!group.closed && (
        <>
          <p class="row comments">
            {comments.map((comment) => (
              <button
                type="button"
                class="quiet"
                onClick={({ currentTarget }) => reuse(currentTarget.form, comment)}
              >
                {percent(comment.score)} · {comment.reason}
              </button>
            ))}
          </p>
          <div class="fields">
            <Field
              label={t("score-percent")}
              name="score"
              type="number"
              min={0}
              max={100}
              step="any"
              required
            />
            <Field label={t("comment")} name="reason" required maxLength={5000} autocomplete="off" />
          </div>
          <Submit>{label}</Submit>
        </>
      )}
    </Form>
  );
}

/** @param {{group: Group, answers: Answers, comments: Part["comments"]}} props */
const OneByOne = ({ group, answers, comments }) => (
  <>
    {answers
      .toSorted((a, b) => a.attempt - b.attempt)
      .slice(0, shownAtOnce)
      .map((answer) => (
        <article class="card thread" key={answer.attempt}>
          <div>
            <h4>{shownName(answer.student, answer.name)}</h4>
            <ol class="turns">
              {answer.turns.map((turn) => (
                <TurnView key={turn.id} turn={turn} isFinal children={null} />
              ))}
            </ol>
            {answer.right && (
              <p>
                <b>{t("right-answer")}</b> <Rich html={answer.right} />
              </p>
            )}
          </div>
          <MarkForm group={group} answers={[answer]} comments={comments} label={t("give-mark")} />
        </article>
      ))}
    {answers.length > shownAtOnce && (
      <p class="note">{t("more-to-come", { count: answers.length - shownAtOnce })}</p>
    )}
  </>
);

/** @param {{group: Group, part: Part}} props */
const Groups = ({ group, part: { ask, groups, comments } }) => (
  <>
    <Fold summary={t("one-students-question")} open>
      <Rich as="div" html={ask} />
    </Fold>
    {groups.map(({ key, name, answers }) => {
      const isAlike = key.startsWith("=") || key === "wrong";
      const each = <OneByOne {...{ group, answers, comments }} />;
      return (
        <section key={key}>
          <h3>
            {name ? <Rich html={name} /> : t(`queue-${key}`)} <span class="count">{answers.length}</span>
          </h3>
          {isAlike && (
            <p class="note">
              {t("scored-now", {
                score: [...new Set(answers.map(({ score }) => percent(score)))].join(", "),
              })}
            </p>
          )}
          {isAlike && answers.length > 1 && (
            <MarkForm {...{ group, answers, comments }} label={t("mark-all", { count: answers.length })} />
          )}
          {(isAlike && answers.length > 1) || key === "marked" ? (
            <Fold summary={t("see-each")}>{each}</Fold>
          ) : (
            each
          )}
        </section>
      );
    })}
  </>
);

/** @type {Tab} */
export async function markingTab(group, { assignment, problem = "", part = "" }) {
  const parts = await get("classes/{class}/assignments/{assignment}/queue", {
    class: group.number,
    assignment,
    problem,
    part,
  });
  const chosen = parts.find(({ groups }) => groups.length > 0);
  return (
    <>
      <h2>{t("marking")}</h2>
      <NamesSwitch />
      {parts.length === 0 && <p>{t("nothing-to-mark")}</p>}
      <ul>
        {parts.map((each) => (
          <li>
            <a
              href={`#/class/${group.number}/marking?${new URLSearchParams({ assignment, problem: each.problem, part: each.part })}`}
              aria-current={each === chosen ? "page" : undefined}
            >
              <Rich html={each.title} /> ({each.number})
            </a>{" "}
            {each.waiting > 0 && <small>{t("to-look-at", { count: each.waiting })}</small>}
          </li>
        ))}
      </ul>
      {chosen && <Groups group={group} part={chosen} />}
    </>
  );
}
