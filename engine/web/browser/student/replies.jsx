import { get } from "../api.js";
import { Rich } from "../rich.jsx";
import { t } from "../words.js";

/** @param {{replies: import("../types").Work["replies"]}} props */
export const ReplyList = ({ replies }) => (
  <ul class="replies">
    {[...replies].reverse().map(({ id, opening, attempt, title, question, reply, unread }) => (
      <li key={id} class="aside">
        <p>
          {unread && <span class="count">{t("unread")}</span>}
          <Rich as="a" html={title} href={`#/problem/${opening}?attempt=${attempt}&reply=${id}`} />
        </p>
        <p class="note">{question}</p>
        <p>
          <b>{t("teacher-replied")}</b> {reply}
        </p>
      </li>
    ))}
  </ul>
);

export async function repliesPage() {
  const { replies } = await get("work");
  return (
    <>
      <h1>{t("replies")}</h1>
      {replies.length > 0 ? <ReplyList replies={replies} /> : <p>{t("no-reply-yet")}</p>}
    </>
  );
}
