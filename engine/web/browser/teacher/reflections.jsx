import { get } from "../api.js";
import { Fold } from "../controls.jsx";
import { Action } from "../form.jsx";
import { Rich } from "../rich.jsx";
import { t } from "../words.js";
import { NamesSwitch, namesHidden, shownName } from "./names.jsx";

/** @param {{row: import("replies").Replies["GET classes/{class}/reflections"][number]}} props */
function Sentences({ row: { title, ask, model_answer, sentences } }) {
  // The order of the class list would tell who wrote what.
  const ordered = namesHidden() ? [...sentences].sort((a, b) => a.text.localeCompare(b.text)) : sentences;
  return (
    <article class="card">
      <Rich as="h3" html={title} />
      <Rich as="div" html={ask} />
      <Fold summary={t("model-answer")}>
        <Rich as="div" html={model_answer} />
      </Fold>
      <ul class="sentences">
        {ordered.map(({ student, name, text }) => (
          <li>
            <span class="sentence">{text}</span> {!namesHidden() && <small>{shownName(student, name)}</small>}
          </li>
        ))}
      </ul>
    </article>
  );
}

/** @type {import("../types").Tab} */
export async function reflectionsTab(group, { assignment = "0" }) {
  const rows = await get("classes/{class}/reflections", { class: group.number, assignment });
  return (
    <>
      <div class="row tools">
        <Action label={`← ${t("back")}`} look="quiet" run={() => history.back()} />
        <NamesSwitch />
      </div>
      <h2>{t("their-words")}</h2>
      {rows.length === 0 && <p>{t("no-sentences")}</p>}
      {rows.map((row) => (
        <Sentences key={row.problem} row={row} />
      ))}
    </>
  );
}
