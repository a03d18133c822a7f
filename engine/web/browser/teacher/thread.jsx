import { isOutdated, post } from "../api.js";
import { code, Field, Fold, Submit } from "../controls.jsx";
import { ask } from "../dialog.jsx";
import { Action, Form } from "../form.jsx";
import { go, redraw } from "../navigation.js";
import { Rich } from "../rich.jsx";
import { TurnView } from "../turn.jsx";
import { t } from "../words.js";
import { PercentField } from "./fields.jsx";
import { shownName } from "./names.jsx";

/** @import {Group, Thread, Values} from "../types" */

/** @param {{group: Group, attempt: number, dispute: {id: number, reply: string}}} props */
function ReplyForm({ group, attempt, dispute }) {
  const send = async (/** @type {Values} */ values) => {
    try {
      await post("classes/{class}/disputes/{dispute}", {
        ...values,
        class: group.number,
        dispute: dispute.id,
      });
    } catch (error) {
      if (!isOutdated(error)) throw error;
      // With a colleague's reply the thread has left the questions that wait, so the draft follows it.
      await go(`/class/${group.number}/threads?attempts=${attempt}`);
      await ask(/** @type {Error} */ (error).message, { notice: true });
      return false;
    }
    return redraw();
  };
  return (
    <Fold summary={t(dispute.reply ? "change-reply" : "write-reply")} open={!dispute.reply || undefined}>
      <Form send={send} draft={`reply ${dispute.id}`} basis={{ replaces: dispute.reply }}>
        <Field label={t("reply")}>
          <textarea name="reply" required maxLength={5000} rows={2} />
        </Field>
        <Submit>{t("send")}</Submit>
      </Form>
    </Fold>
  );
}

/** @param {{summary: string, name: string, replaces: number, save: (fields: object) => Promise<unknown>}} props */
export function HandScore({ summary, name, replaces, save }) {
  const send = (/** @type {Values} */ values) =>
    save({ ...values, score: Number(values.score) / 100 }).then(redraw);
  return (
    <Fold summary={summary}>
      <Form send={send} draft={`score ${name}`} basis={{ replaces: String(replaces) }}>
        <div class="fields">
          <PercentField label={t("score-percent")} name="score" share={1} />
          <Field label={t("reason")} help={t("reason-help")} name="reason" required />
        </div>
        <Submit>{t("save")}</Submit>
      </Form>
    </Fold>
  );
}

/** @param {{group: Group, thread: Thread, turn: Thread["turns"][number]}} props */
function TeachersNotes({ group, thread, turn }) {
  const { id: attempt, move } = turn;
  const replaces = thread.hand_score;
  const save = (/** @type {object} */ fields) =>
    post("classes/{class}/attempts/{attempt}/override", { ...fields, class: group.number, attempt });
  const remove = async () =>
    (await ask(t("confirm-remove-override"))) &&
    save({ remove: true, replaces: String(replaces) }).then(redraw);
  const last = thread.turns.findLast((each) => each.move !== "give-up");
  const summary = t(thread.assignment ? "override" : "override-practice");
  return (
    <div>
      <small>
        {[turn.at, ...turn.mistakes].join(" · ")}
        {turn.slip && [" · ", code(turn.slip)]}
        {turn.denial && !turn.denies && ` (${t(`denial-${turn.denial}`)})`}
        {!turn.sure && ` (${t("not-sure")})`}
      </small>
      {!group.closed && (
        <>
          {turn.disputes?.map((dispute) => (
            <ReplyForm key={dispute.id} {...{ group, attempt, dispute }} />
          ))}
          {turn.override && (
            <p class="links">
              <Action label={t("remove-override")} look="link" run={remove} />
            </p>
          )}
          {(move === "answer" || turn === last) && (
            <HandScore name={String(attempt)} {...{ summary, replaces, save }} />
          )}
        </>
      )}
    </div>
  );
}

/** @param {{group: Group, thread: Thread}} props */
export function ThreadView({ group, thread }) {
  const numbers = Object.entries(thread.given).map(([name, value]) => `${name} = ${value}`);
  return (
    <article class="card thread">
      <div>
        <h3>{shownName(thread.student, thread.name)}</h3>
        <p class="kicker">
          <Rich html={thread.title} /> ({thread.number}) · {thread.assignment ?? t("practice-ungraded")}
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
            <TeachersNotes group={group} thread={thread} turn={turn} />
          </TurnView>
        ))}
      </ol>
    </article>
  );
}
