import { Field, Select, Tick } from "../controls.jsx";
import { t } from "../words.js";
import { shownName } from "./names.jsx";

/** @import {Assignment, Roster} from "../types" */

/**
 * Whom an assignment is for. The style sheet shows the list only while it is the choice.
 * @param {{students: Roster, old: Assignment}} props
 */
export function AudienceFields({ students, old }) {
  const sections = [...new Set([old.section, ...students.map(({ section }) => section ?? "")])]
    .filter(Boolean)
    .sort();
  const options = [
    ["all", t("whole-class")],
    ...sections.map((section) => [`section ${section}`, t("section-named", { section })]),
    ["chosen", t("chosen-students")],
  ];
  const chosen = old.for_all ? "all" : old.section ? `section ${old.section}` : "chosen";
  return (
    <div class="audience">
      <Field label={t("for-whom")}>
        <Select name="audience" options={options} chosen={chosen} />
      </Field>
      <fieldset class="fields" aria-label={t("chosen-students")}>
        {students
          .filter(({ id, active }) => active || old.students.includes(id))
          .map(({ id, name }) => (
            <Tick
              key={id}
              label={shownName(id, name)}
              name="students"
              value={id}
              defaultChecked={old.students.includes(id)}
            />
          ))}
      </fieldset>
    </div>
  );
}

/**
 * Those who began it and then left its section keep it, for as long as the section stays.
 * @param {FormData} data
 * @param {Assignment} old
 */
export function audienceIn(data, old) {
  const choice = String(data.get("audience"));
  const students = data.getAll("students").map(String);
  if (choice === "chosen" && students.length === 0) throw new Error(t("choose-someone"));
  if (choice === "chosen") return { section: "", students };
  const section = choice === "all" ? "" : choice.slice("section ".length);
  return { section, students: section && section === old.section ? old.students : [] };
}

/** @param {Assignment} assignment */
export const audienceOf = ({ section, students }) =>
  [section && t("section-named", { section }), ...students.map((id) => shownName(id))]
    .filter(Boolean)
    .join(", ");
