import { post } from "../api.js";
import { Field, Fold, Select, Submit, Tick } from "../controls.jsx";
import { ask } from "../dialog.jsx";
import { Form } from "../form.jsx";
import { redraw } from "../navigation.js";
import { t } from "../words.js";
import { AudienceFields, audienceIn } from "./audience.jsx";
import { EitherField, isTime, PercentField, TimeField } from "./fields.jsx";
import { ProblemPicker } from "./problem-picker.jsx";

/** @import {Replies} from "replies" */
/** @import {Assignment, Group, Roster, Shelf, Values} from "../types" */

/** @type {Assignment} */
const blank = {
  assignment: 0,
  title: "",
  problems: [],
  opens: "",
  due: "",
  solutions: "due",
  course_numbers: false,
  attempts: 0,
  last_counts: false,
  step_help: true,
  help_credit: 0.7,
  late_credit: 0,
  restore_credit: true,
  for_all: true,
  section: "",
  students: [],
  extensions: [],
  stamp: "",
};

/** @param {Replies["POST classes/{class}/assignments"]} saved */
export const showWarnings = async ({ warnings }) =>
  warnings && ask(warnings.map(({ text }) => text).join("\n\n"), { notice: true });

/**
 * Sends an edit, but asks first if it would lower scores that students already have.
 * @param {(preview: boolean) => Promise<Replies["POST classes/{class}/assignments"]>} send
 */
export async function sendEdit(send) {
  const { lowers } = await send(true);
  if (lowers && !(await ask(t("confirm-lowers", { count: lowers })))) return false;
  return send(false).then(showWarnings).then(redraw);
}

/**
 * The menu and the time follow each other, so that neither is sent in vain.
 * @param {{solutions: string}} props
 */
function SolutionsFields({ solutions }) {
  /** @type {(event: {currentTarget: {form: HTMLFormElement | null}}, name: string, value: string) => unknown} */
  const set = ({ currentTarget: { form } }, name, value) =>
    Object.assign(form?.elements.namedItem(name) ?? {}, { value });
  return (
    <>
      <Field label={t("solutions-open")} help={t("solutions-help")}>
        <Select
          name="solutions"
          options={["due", "always", "never", "time"].map((when) => [when, t(`solutions-${when}`)])}
          chosen={isTime(solutions) ? "time" : solutions}
          onInput={(event) => event.currentTarget.value !== "time" && set(event, "solutions_time", "")}
        />
      </Field>
      <TimeField
        label={t("solutions-time")}
        name="solutions_time"
        time={solutions}
        onInput={(event) => set(event, "solutions", "time")}
      />
    </>
  );
}

/** @param {{group: Group, shelf: Shelf, students: Roster, old?: Assignment, add?: string}} props */
export function AssignmentForm({ group, shelf, students, old = blank, add = "" }) {
  const save = (/** @type {Values} */ values, /** @type {FormData} */ data) => {
    if (values.solutions === "time" && !values.solutions_time) throw new Error(t("solutions-need-time"));
    const fields = {
      ...values,
      ...audienceIn(data, old),
      class: group.number,
      assignment: old.assignment || undefined,
      problems: values.chosen.split("/").filter(Boolean),
      solutions: values.solutions === "time" ? values.solutions_time : values.solutions,
      step_help: data.has("step_help"),
      restore_credit: data.has("restore_credit"),
      help_credit: Number(values.help_credit) / 100,
      late_credit: Number(values.late_credit) / 100,
    };
    return sendEdit((preview) => post("classes/{class}/assignments", { ...fields, preview }));
  };
  // An edit has no stored draft, which could later undo a colleague's change unseen.
  return (
    <Form
      send={save}
      basis={{ stamp: old.stamp }}
      draft={old.assignment ? undefined : `assignment ${group.number}`}
    >
      <div class="fields">
        <Field
          label={t("title")}
          name="title"
          defaultValue={old.title}
          class={add ? "landing" : ""}
          required
          maxLength={200}
        />
        <TimeField label={t("opens")} help={t("opens-help")} name="opens" time={old.opens} />
        <TimeField label={t("due")} help={group.time_zone} name="due" time={old.due} />
      </div>
      <AudienceFields students={students} old={old} />
      <ProblemPicker
        key={old.problems.join()}
        shelf={shelf}
        first={[...old.problems, ...add.split("/").filter(Boolean)]}
        draft={old.assignment ? undefined : `problems ${group.number}`}
      />
      <Fold summary={t("scoring-options")}>
        <div class="fields">
          <Field
            label={t("attempt-limit")}
            help={t("attempt-limit-help")}
            name="attempts"
            type="number"
            min={0}
            max={1000}
            defaultValue={old.attempts}
            required
          />
          <EitherField
            label={t("which-counts")}
            name="last_counts"
            chosen={old.last_counts}
            no={t("best-attempt")}
            yes={t("last-attempt")}
          />
          <PercentField label={t("late-credit")} name="late_credit" share={old.late_credit} />
          <EitherField
            label={t("numbers")}
            name="course_numbers"
            chosen={old.course_numbers}
            no={t("own-numbers")}
            yes={t("course-numbers")}
          />
          <SolutionsFields solutions={old.solutions} />
          <PercentField label={t("help-credit")} name="help_credit" share={old.help_credit} />
        </div>
        <Tick label={t("allow-step-help")} name="step_help" defaultChecked={old.step_help} />
        <Tick label={t("restore-credit")} name="restore_credit" defaultChecked={old.restore_credit} />
      </Fold>
      <p>
        <Submit>{t(old.assignment ? "save" : "assign")}</Submit>
      </p>
    </Form>
  );
}
