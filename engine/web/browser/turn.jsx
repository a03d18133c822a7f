import { Rich, spoken } from "./rich.jsx";
import { percent, t } from "./words.js";

/** @param {string} text */
const bare = (text) => text.replace(/\s/g, "");

/** @param {{override: NonNullable<import("./types").Turn["override"]>}} props */
export const HandScoreNote = ({ override: { by, score, reason } }) => (
  <p class="aside">{t("overridden", { by, reason, score: percent(score) })}</p>
);

/** @param {{lines: NonNullable<import("./types").Turn["working"]>}} props */
const MarkedLines = ({ lines }) => (
  <ol class="lines marked">
    {lines.map(({ text, mark }) => (
      <li class={`line-${mark}`}>
        <span>{text}</span>
        {mark && mark !== "blank" && <small>{t(`mark-${mark}`)}</small>}
      </li>
    ))}
  </ol>
);

/**
 * What the student did, with what they were told right under it.
 * @param {{turn: import("./types").Turn, landing?: boolean, isFinal?: boolean, children: import("./types").Child}} props
 */
export function TurnView({ turn, landing, isFinal, children }) {
  const { override } = turn;
  const { verdict, read_as } = turn.unfinished ? {} : turn;
  return (
    <li class={`turn ${verdict ?? ""} ${landing ? "landing" : ""}`} tabIndex={landing ? -1 : undefined}>
      {turn.working && <MarkedLines lines={turn.working} />}
      <p class="said">
        {verdict ? (
          <Rich class="typed" html={turn.said} />
        ) : (
          <em>{t(turn.unfinished || (turn.denies && turn.working) ? "move-check" : `move-${turn.move}`)}</em>
        )}
        {read_as && bare(read_as) !== bare(spoken(turn.said)) && (
          <small>{t("read-as", { answer: read_as })}</small>
        )}
        {turn.move === "draft" && verdict && <small>{t("move-draft")}</small>}
        {verdict && !(verdict === "pending" && override) && (
          <span class="verdict">
            {t(isFinal && verdict === "incorrect" ? "verdict-wrong" : `verdict-${verdict}`)}
          </span>
        )}
        {turn.repeated && <small>{t("repeated")}</small>}
      </p>
      {turn.verdict_told && (
        <p class="note">{t("regraded-from", { verdict: t(`verdict-${turn.verdict_told}`) })}</p>
      )}
      {turn.feedback && !(verdict === "pending" && (override || isFinal)) && (
        <Rich as="div" class="told" html={turn.feedback} />
      )}
      {override && <HandScoreNote override={override} />}
      {turn.disputes?.map(({ text, reply }) => (
        <div class="aside">
          <p>
            <b>{t("question-asked")}</b> {text}
          </p>
          <p>{reply ? [<b>{t("teacher-replied")}</b>, " ", reply] : t("no-reply-yet")}</p>
        </div>
      ))}
      {children}
    </li>
  );
}
