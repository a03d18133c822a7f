import { get, post } from "../api.js";
import { Section, Submit, Tick } from "../controls.jsx";
import { Action, Form } from "../form.jsx";
import { redraw } from "../navigation.js";
import { Rich } from "../rich.jsx";
import { t } from "../words.js";

/** @type {import("../types").Tab} */
export async function practiceTab(group) {
  const { chapters, all_chapters, problems, problem_count } = await get("classes/{class}/practice", {
    class: group.number,
  });
  const change = (/** @type {object} */ fields) =>
    post("classes/{class}/practice", { ...fields, class: group.number }).then(redraw);
  const send = (/** @type {unknown} */ _, /** @type {FormData} */ data) =>
    change(data.has("all") ? { all_chapters: true } : { chapters: data.getAll("chapters") });
  return (
    <>
      <p class="note">{t("practice-help")}</p>
      <Form class="chapters" send={send}>
        <Tick label={t("every-chapter")} name="all" defaultChecked={!chapters} />
        <fieldset class="fields" aria-label={t("chapter")}>
          {all_chapters.map(({ value, name }) => (
            <Tick
              key={value}
              label={<Rich html={name || t("no-chapter")} />}
              name="chapters"
              value={value}
              defaultChecked={chapters?.includes(value)}
            />
          ))}
        </fieldset>
        <Submit>{t("save")}</Submit>
      </Form>
      <Section title={t("opened-problems")}>
        {problems.length === 0 && <p class="note">{t("none-opened")}</p>}
        <ul>
          {problems.map(({ value, name }) => (
            <li key={value}>
              <Rich as="a" href={`#/preview/${encodeURIComponent(value)}`} html={name || t("unloadable")} />{" "}
              <Action label={t("remove")} look="link" run={() => change({ close: [value] })} />
            </li>
          ))}
        </ul>
        {problem_count > problems.length && (
          <p class="note">{t("more", { count: problem_count - problems.length })}</p>
        )}
      </Section>
    </>
  );
}
