import { post } from "../api.js";
import { code, Field, Fold, Submit } from "../controls.jsx";
import { Form } from "../form.jsx";
import { redraw } from "../navigation.js";
import { Rich } from "../rich.jsx";
import { TurnView } from "../turn.jsx";
import { t } from "../words.js";
import { PercentField } from "./fields.jsx";
import { shownName } from "./names.jsx";

/** @import {Group, Thread, Values} from "../types" */

/** @param {{group: Group, dispute: number}} props */
function ReplyForm({ group, dispute }) {
  const send = (/** @type {Values} */ { reply }) =>
    post("classes/{class}/disputes/{dispute}", { class: group.number, dispute, reply }).then(redraw);
  return (
    <Form send={send} draft={`reply ${dispute}`}>
      <Field label={t("reply")}>
        <textarea name="reply" required maxLength={5000} rows={2} />
      </Field>
      <Submit>{t("send")}</Submit>
    </Form>
  );
}

/** @param {{group: Group, attempt: number}} props */
function HandScore({ group, attempt }) {
  const send = (/** @type {Values} */ { score, reason }) => {
    const fields = { class: group.number, attempt, score: Number(score) / 100, reason };
    return post("classes/{class}/attempts/{attempt}/override", fields).then(redraw);
  };
  return (
    <Fold summary={t("override")}>
      <Form send={send} draft={`score ${attempt}`}>
        <div class="fields">
          <PercentField label={t("score-percent")} name="score" share={1} />
          <Field label={t("reason")} help={t("reason-help")} name="reason" required />
        </div>
        <Submit>{t("save")}</Submit>
      </Form>
    </Fold>
  );
}

/** @param {{group: Group, turn: Thread["turns"][number]}} props */
const TeachersNotes = ({ group, turn }) => (
  <div>
    <small>
      {[turn.at, ...turn.mistakes].join(" · ")}
      {turn.slip && [" · ", code(turn.slip)]}
      {!turn.sure && ` (${t("not-sure")})`}
    </small>
    {turn.disputes?.map(({ id, reply }) => !reply && <ReplyForm key={id} group={group} dispute={id} />)}
    {turn.move === "answer" && !group.closed && <HandScore group={group} attempt={turn.id} />}
  </div>
);

/** @param {{group: Group, thread: Thread}} props */
export function ThreadView({ group, thread }) {
  const numbers = Object.entries(thread.given).map(([name, value]) => `${name} = ${value}`);
  return (
    <article class="card thread">
      <div>
        <h3>{shownName(thread.student, thread.name)}</h3>
        <p class="kicker">
          <Rich html={thread.title} /> ({thread.number})
        </p>
        <Rich as="div" html={thread.ask} />
        <p class="note">{numbers.join(", ")}</p>
        <p>
          <b>{t("right-answer")}</b> <Rich html={thread.answer} />
        </p>
        <Fold summary={t("statement")}>
          <Rich as="div" html={thread.statement} />
        </Fold>
      </div>
      <ol class="turns">
        {thread.turns.map((turn) => (
          <TurnView key={turn.id} turn={turn}>
            <TeachersNotes group={group} turn={turn} />
          </TurnView>
        ))}
      </ol>
    </article>
  );
}
