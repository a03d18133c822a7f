import { get, post, session } from "../api.js";
import { code, Field, Fold, Section, Submit, Table } from "../controls.jsx";
import { Action, Form } from "../form.jsx";
import { go, redraw } from "../navigation.js";
import { t } from "../words.js";
import { NamesSwitch, shownName } from "./names.jsx";

/** @import {Replies} from "replies" */
/** @import {Group, Tab, Values} from "../types" */

/** @param {{group: Group, found: Replies["GET classes/{class}/discoveries"][number]}} props */
function DiscoveryCard({ group, found }) {
  const { problem, id, title, instead } = found;
  const threads = `/class/${group.number}/threads`;
  const adopt = async (/** @type {Values} */ values) => {
    await post("classes/{class}/discoveries", { ...values, class: group.number, problem, id, instead });
    await go(`${threads}?${new URLSearchParams({ problem, mistake: id })}`);
  };
  const hintField = (/** @type {"en" | "ko"} */ lang) => (
    <Field label={t(`first-hint-${lang}`)}>
      <textarea name={`hint_${lang}`} lang={lang} required rows={3} defaultValue={found.hint[lang]} />
    </Field>
  );
  const rows = Object.entries(instead).map(([step, formula]) =>
    [step, formula, found.rightly[step]].map(code),
  );
  return (
    <article class="card">
      <h3>{title}</h3>
      <Table label={title} head={[t("step"), t("they-did"), t("should-be")]} rows={rows} />
      <p>
        <a href={`#${threads}?attempts=${found.attempts.slice(0, 500)}`}>
          {t("see-answers", { count: found.students })}
        </a>{" "}
        <small>{found.who.map((id) => shownName(id)).join(", ")}</small>
      </p>
      <Fold summary={t("rubric-entry")}>
        <pre>{found.rubric}</pre>
      </Fold>
      {!group.assistant && (
        <Form send={adopt} draft={`discovery ${problem} ${JSON.stringify(instead)}`}>
          <Field label={t("mistake-name")} name="name" maxLength={200} />
          <div class="fields">{[hintField("en"), hintField("ko")]}</div>
          <p class="row">
            <Submit>{t("adopt")}</Submit>
            <small>{t("adopt-help", { problem })}</small>
          </p>
        </Form>
      )}
    </article>
  );
}

/** @type {Tab} */
export async function discoveryTab(group) {
  const which = { class: group.number };
  const [all, adopted] = await Promise.all([
    get("classes/{class}/discoveries", which),
    get("classes/{class}/adoptions", which),
  ]);
  const rows = adopted.map(({ adoption, problem, name, hint, by }) => [
    problem,
    name,
    hint,
    by === session.teacher?.id && !group.closed ? (
      <Action
        label={t("undo")}
        look="quiet"
        run={() => post("classes/{class}/adoptions/{adoption}/undo", { ...which, adoption }).then(redraw)}
      />
    ) : (
      by
    ),
  ]);
  return (
    <>
      <h2>{t("discovery-title")}</h2>
      <p class="note">{t("discovery-help")}</p>
      {all.length === 0 ? <p>{t("nothing-discovered")}</p> : <NamesSwitch />}
      {all.map((found) => (
        <DiscoveryCard key={`${found.problem} ${found.id}`} group={group} found={found} />
      ))}
      {rows.length > 0 && (
        <Section title={t("adopted")}>
          <Table label={t("adopted")} head={[t("problem"), t("mistake"), t("hints"), t("who")]} rows={rows} />
        </Section>
      )}
    </>
  );
}
