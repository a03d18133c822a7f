import { Rich, spoken } from "./rich.jsx";
import { percent, t } from "./words.js";

/** @param {string} text */
const bare = (text) => text.replace(/\s/g, "");

/**
 * What the student did, with what they were told right under it.
 * @param {{turn: import("./types").Turn, children: import("./types").Child}} props
 */
export function TurnView({ turn, children }) {
  const { verdict, read_as, override } = turn;
  return (
    <li class={`turn ${verdict ?? ""}`}>
      <p class="said">
        {verdict ? <Rich class="typed" html={turn.said} /> : <em>{t(`move-${turn.move}`)}</em>}
        {read_as && bare(read_as) !== bare(spoken(turn.said)) && (
          <small>{t("read-as", { answer: read_as })}</small>
        )}
        {verdict && <span class="verdict">{t(`verdict-${verdict}`)}</span>}
        {turn.repeated && <small>{t("repeated")}</small>}
      </p>
      <Rich as="div" class="told" html={turn.feedback} />
      {override && <p class="aside">{t("overridden", { ...override, score: percent(override.score) })}</p>}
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
