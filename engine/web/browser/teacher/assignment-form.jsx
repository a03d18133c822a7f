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
  exam: false,
  minutes: 0,
  code: "",
  marks: "never",
  draw: 0,
  shuffle: false,
  points: {},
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
 * @param {{name: string, when: string, label: string, timeLabel: string, help?: string, inExam?: boolean}} props
 */
function ReleaseFields({ name, when, label, timeLabel, help, inExam }) {
  /** @type {(event: {currentTarget: {form: HTMLFormElement | null}}, name: string, value: string) => unknown} */
  const set = ({ currentTarget: { form } }, name, value) =>
    Object.assign(form?.elements.namedItem(name) ?? {}, { value });
  const options = inExam ? ["never", "due", "time"] : ["due", "always", "never", "time"];
  return (
    <>
      <Field label={label} help={help}>
        <Select
          name={name}
          options={options.map((each) => [each, t(`${inExam ? "release" : "solutions"}-${each}`)])}
          chosen={isTime(when) ? "time" : when}
          onInput={(event) => event.currentTarget.value !== "time" && set(event, `${name}_time`, "")}
        />
      </Field>
      <TimeField
        label={timeLabel}
        name={`${name}_time`}
        time={when}
        onInput={(event) => set(event, name, "time")}
      />
    </>
  );
}

/** @type {(values: Values, name: string) => string} */
function releaseIn(values, name) {
  if (values[name] === "time" && !values[`${name}_time`]) throw new Error(t("solutions-need-time"));
  return values[name] === "time" ? values[`${name}_time`] : values[name];
}

/** @param {{old: Assignment}} props */
const ExamFields = ({ old }) => (
  <>
    <Tick label={t("is-exam")} name="exam" defaultChecked={old.exam} />
    <div class="fields in-exams">
      <Field
        label={t("exam-minutes")}
        help={t("exam-minutes-help")}
        name="length"
        type="number"
        min={0}
        max={10080}
        defaultValue={old.minutes || ""}
      />
      <Field
        label={t("start-code")}
        help={t("start-code-help")}
        name="start_code"
        defaultValue={old.code}
        maxLength={100}
        autocomplete="off"
      />
      <ReleaseFields
        name="release_marks"
        when={old.marks}
        label={t("marks-out")}
        timeLabel={t("marks-out-time")}
        inExam
      />
      <ReleaseFields
        name="release_all"
        when={old.exam ? old.solutions : "never"}
        label={t("all-out")}
        timeLabel={t("all-out-time")}
        inExam
      />
    </div>
  </>
);

/** @type {(values: Values) => object} */
const examIn = (values) =>
  "exam" in values
    ? {
        exam: true,
        minutes: Number(values.length),
        code: values.start_code,
        marks: releaseIn(values, "release_marks"),
        solutions: releaseIn(values, "release_all"),
      }
    : { exam: false, solutions: releaseIn(values, "solutions") };

/** @param {{group: Group, shelf: Shelf, students: Roster, old?: Assignment, add?: string}} props */
export function AssignmentForm({ group, shelf, students, old = blank, add = "" }) {
  const save = (/** @type {Values} */ values, /** @type {FormData} */ data) => {
    const problems = values.chosen.split("/").filter(Boolean);
    const fields = {
      ...values,
      ...audienceIn(data, old),
      class: group.number,
      assignment: old.assignment || undefined,
      ...examIn(values),
      problems,
      points: Object.fromEntries(problems.map((id) => [id, Number(values[`points of ${id}`])])),
      draw: Number(values.draw),
      shuffle: data.has("shuffle"),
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
      <ExamFields old={old} />
      <AudienceFields students={students} old={old} />
      <ProblemPicker
        key={old.problems.join()}
        shelf={shelf}
        points={old.points}
        first={[...old.problems, ...add.split("/").filter(Boolean)]}
        draft={old.assignment ? undefined : `problems ${group.number}`}
      />
      <Fold summary={t("scoring-options")}>
        <div class="fields">
          <Field
            label={t("draw")}
            help={t("draw-help")}
            name="draw"
            type="number"
            min={0}
            defaultValue={old.draw || ""}
          />
          <EitherField
            label={t("numbers")}
            name="course_numbers"
            chosen={old.course_numbers}
            no={t("own-numbers")}
            yes={t("course-numbers")}
          />
        </div>
        <Tick label={t("shuffle-problems")} name="shuffle" defaultChecked={old.shuffle} />
        <div class="fields in-homework">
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
          <ReleaseFields
            name="solutions"
            when={old.exam ? "due" : old.solutions}
            label={t("solutions-open")}
            timeLabel={t("solutions-time")}
            help={t("solutions-help")}
          />
          <PercentField label={t("help-credit")} name="help_credit" share={old.help_credit} />
        </div>
        <div class="in-homework">
          <Tick label={t("allow-step-help")} name="step_help" defaultChecked={old.step_help} />
          <Tick label={t("restore-credit")} name="restore_credit" defaultChecked={old.restore_credit} />
        </div>
      </Fold>
      <p>
        <Submit>{t(old.assignment ? "save" : "assign")}</Submit>
      </p>
    </Form>
  );
}
