import { useState } from "preact/hooks";
import { post } from "../api.js";
import { code, Field, Section, Select, Tick, verbatim } from "../controls.jsx";
import { dropDraft, keepDraft, readDraft } from "../drafts.js";
import { Action } from "../form.jsx";
import { go } from "../navigation.js";
import { useLive } from "../use-live.js";
import { language, t } from "../words.js";
import { VariantTable } from "./variants.jsx";

/** @typedef {{title: string, question: string, working: string, choices: Record<string, string>}} Example */
/** @typedef {import("replies").Replies["POST examples"]} Made */

/** @param {Example} example */
async function understand(example) {
  const made = await post("examples", example);
  const texts = { problem_text: made.problem, rubric_text: made.rubric };
  return { made, texts, checked: await post("bank/{problem}/check", { problem: "new", ...texts }) };
}

/** @param {{made: Made, choices: Example["choices"], choose: (key: string, value: string) => void}} props */
const Understanding = ({ made: { numbers, doubts, steps }, choices, choose }) => (
  <>
    {doubts.map(({ key, question, options }) =>
      options.length < 2 ? (
        <p class="aside">{question}</p>
      ) : (
        <Field key={`${key} ${options.length}`} label={question}>
          <Select
            options={[["", t("say-which")], ...options.map(({ value, text }) => [value, text])]}
            chosen={choices[key] ?? ""}
            onChange={({ currentTarget }) => choose(key, currentTarget.value)}
          />
        </Field>
      ),
    )}
    <Section title={t("which-vary")}>
      {numbers.length === 0 && <p>{t("no-numbers-used")}</p>}
      {numbers.map(({ key, shown, range, varies }) => (
        <Tick
          key={key}
          label={[shown, " ", <small>{range}</small>]}
          checked={choices[key] ? choices[key] === "true" : varies}
          onChange={({ currentTarget }) => choose(key, String(currentTarget.checked))}
        />
      ))}
    </Section>
    <Section title={t("name-the-steps")}>
      <p class="note">{t("name-the-steps-help")}</p>
      {steps.map(({ key, line, label, formula }) => (
        <div key={key}>
          <Field
            label={line}
            value={choices[key] ?? label}
            placeholder={t("step-name-example")}
            maxLength={200}
            onInput={({ currentTarget }) => choose(key, currentTarget.value)}
          />
          <small>{code(formula)}</small>
        </div>
      ))}
    </Section>
  </>
);

/** A problem with nothing in it but what it needs. */
const emptyProblem = () =>
  `format: 1\ntitle: ${t("new-problem")}\ngiven: {}\nsteps: {}\nstatement: ''\nparts:\n  part:\n    ask: ''\n    answer: ''\n`;

function FromExample() {
  const blank = { title: "", question: "", working: "", choices: {} };
  const [example, setExample] = useState(
    /** @type {Example} */ (JSON.parse(readDraft("example") ?? "null") ?? blank),
  );
  const update = (/** @type {Partial<Example>} */ change) => {
    keepDraft("example", JSON.stringify({ ...example, ...change }));
    setExample({ ...example, ...change });
  };
  const isFilled = example.question.trim() && example.working.trim();
  const { reply, error, isCurrent } = useLive(isFilled ? { ...example, lang: language() } : null, (asked) =>
    understand(asked ?? example),
  );
  const typed = (/** @type {"title" | "question" | "working"} */ key) => ({
    value: example[key],
    onInput: (/** @type {{currentTarget: {value: string}}} */ event) =>
      update({ [key]: event.currentTarget.value }),
  });
  const start = async (/** @type {Record<string, string>} */ texts, at = "") =>
    go(`/edit/${(await post("drafts", texts)).id}${at}`);
  const accept = async () => {
    const { made, texts } = await understand(example);
    // A guess that nobody looked at would give wrong keys on other numbers.
    const open = made.doubts.find(
      ({ key, options, chosen }) => options.length > 1 && example.choices[key] !== chosen,
    );
    if (open) throw new Error(t("answer-this-first", { question: open.question }));
    const unnamed = made.steps.find(({ label }) => !label);
    if (unnamed) throw new Error(t("name-this-step", { line: unnamed.line }));
    await start(texts, "?at=mistakes");
    dropDraft("example");
  };
  return (
    <div class="editor">
      <h1>{t("new-problem")}</h1>
      <div class="pair">
        <div>
          <Field label={t("example-question")} help={t("example-question-help")}>
            <textarea rows={5} placeholder={t("example-question-sample")} {...typed("question")} />
          </Field>
          <Field label={t("example-working")} help={t("example-working-help")}>
            <textarea
              rows={6}
              placeholder={t("example-working-sample")}
              {...verbatim}
              {...typed("working")}
            />
          </Field>
          <Field label={t("title")} maxLength={200} {...typed("title")} />
          <p class="note">
            {t("not-arithmetic")}{" "}
            <Action
              label={t("start-empty")}
              look="link"
              run={() => start({ problem_text: emptyProblem() })}
            />
          </p>
        </div>
        <div aria-busy={(isFilled && !isCurrent) || undefined}>
          <p class="error" role="status">
            {isFilled && error}
          </p>
          {isFilled && reply && (
            <>
              <Understanding
                made={reply.made}
                choices={example.choices}
                choose={(key, value) => update({ choices: { ...example.choices, [key]: value } })}
              />
              <Section title={t("what-students-get")}>
                {reply.checked.faults?.map(({ cause, warning }) => (
                  <small class={warning ? "finding warning" : "finding"}>{cause}</small>
                ))}
                {reply.checked.table && <VariantTable table={reply.checked.table} />}
              </Section>
              <p>
                <Action
                  key={JSON.stringify(example.choices)}
                  label={t("on-to-mistakes")}
                  look="primary"
                  run={accept}
                />
              </p>
            </>
          )}
        </div>
      </div>
    </div>
  );
}

export const examplePage = async () => <FromExample />;
