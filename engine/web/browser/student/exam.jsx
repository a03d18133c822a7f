import { get, post, session } from "../api.js";
import { Field, Submit, verbatim } from "../controls.jsx";
import { Form } from "../form.jsx";
import { redraw } from "../navigation.js";
import { t } from "../words.js";
import { useExamClock } from "./exam-clock.js";
import { ExamPaper } from "./exam-paper.jsx";
import { Script } from "./script.js";

/** @typedef {import("replies").Replies["GET exams/{assignment}"]} Sitting */

/** @type {Map<string, Script>} They go on saving while another page is shown. */
const scripts = new Map();

/** @param {number} exam */
function scriptFor(exam) {
  const name = `${exam} ${session.student?.id}`;
  const script = scripts.get(name) ?? new Script(name);
  scripts.set(name, script);
  return script;
}

/** @param {{sitting: Sitting}} props */
const Start = ({ sitting: { id, due, rules, exam } }) => (
  <Form class="card" send={({ code }) => post("openings", { assignment: id, code }).then(redraw)}>
    <ul>
      {due && <li>{t("exam-closes", { time: due })}</li>}
      {rules.map((rule) => (
        <li>{rule}</li>
      ))}
    </ul>
    {exam?.needs_code && (
      <Field label={t("exam-code")} name="code" required autocomplete="off" {...verbatim} />
    )}
    <Submit>{t("start-exam")}</Submit>
  </Form>
);

/** @param {{sitting: Sitting, askedAt: number, unsent: number}} props */
function Over({ sitting, askedAt, unsent }) {
  // Extra time or a second sitting may open it again.
  useExamClock(sitting, askedAt);
  return (
    <section class="card">
      <h2>{t(`exam-${sitting.exam?.state}`)}</h2>
      {unsent > 0 && <p class="error">{t("never-sent", { count: unsent })}</p>}
      <p>{t(sitting.exam?.release === "nothing" ? "marks-later" : "marks-are-out")}</p>
      {sitting.exam?.release === "nothing" && <p class="note">{t("may-reopen")}</p>}
      <a href="#/">{t("my-work")}</a>
    </section>
  );
}

/** @type {import("../types").Page} */
export async function examPage([assignment]) {
  const askedAt = Date.now();
  const sitting = await get("exams/{assignment}", { assignment });
  const openings = await Promise.all(
    sitting.problems.map(({ opening }) => get("openings/{opening}", { opening })),
  );
  const script = scriptFor(sitting.id);
  const state = sitting.exam?.state;
  if (state === "writing") script.follow(openings, askedAt);
  return (
    <article>
      <h1>{sitting.title}</h1>
      {state === "writing" ? (
        <ExamPaper {...{ sitting, openings, script, askedAt }} />
      ) : state === "waiting" ? (
        <Start sitting={sitting} />
      ) : (
        <Over
          sitting={sitting}
          askedAt={askedAt}
          unsent={script.unsent.filter(({ move }) => move !== "flag").length}
        />
      )}
    </article>
  );
}
