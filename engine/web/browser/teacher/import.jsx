import { useState } from "preact/hooks";
import { get, post } from "../api.js";
import { Field, Meter, Section, Submit } from "../controls.jsx";
import { Action, Form } from "../form.jsx";
import { inBase64 } from "../upload.js";
import { useLive } from "../use-live.js";
import { language, t } from "../words.js";
import { StudentView } from "./student-view.jsx";

/** @typedef {import("replies").Replies["POST imports"]} State */
/** @typedef {State["rows"][number] & {number: number}} Row */
/** @typedef {{stage: "sending" | "converting" | "keeping", done: number, total: number}} Progress */

const pieceBytes = 4_000_000;

/**
 * @param {File} file
 * @param {(done: number) => void} tell
 */
async function upload(file, tell) {
  let token;
  for (let done = 0; ; done += pieceBytes) {
    tell(done);
    const isLast = done + pieceBytes >= file.size;
    const piece = await inBase64(file.slice(done, done + pieceBytes));
    /** @type {State} */
    const state = await post("imports", { token, file: piece, name: isLast ? file.name : undefined });
    if (isLast) return state;
    token = state.token;
  }
}

/** @param {{token: string, number: number}} props */
function Tried({ token, number }) {
  const [seed, setSeed] = useState(0);
  const { reply, request, error } = useLive({ token, number, seed, lang: language() }, (asked) =>
    get("imports/{token}/questions/{number}", asked),
  );
  if (!reply) return <p role="status">{error}</p>;
  const { variant, ...texts } = reply;
  return (
    <div class="glance">
      <StudentView variant={variant} which={{ problem: "draft", seed: request?.seed, ...texts }} />
      <Action label={t("next-seed")} run={() => setSeed(seed + 1)} />
    </div>
  );
}

/** @param {{token: string, row: Row}} props */
function Question({ token, row: { name, number, notes } }) {
  const [open, setOpen] = useState(false);
  return (
    <li>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{name || number + 1}</summary>
        {open && <Tried token={token} number={number} />}
      </details>
      <small>{notes.join(" ")}</small>
    </li>
  );
}

/** @param {{rows: Row[], by: "category" | "reason", item: (row: Row) => import("../types").Child}} props */
function Grouped({ rows, by, item }) {
  return [...new Set(rows.map((row) => row[by]))].map((heading) => (
    <div key={heading} class={`by-${by}`}>
      {heading && <h3>{heading}</h3>}
      <ul>{rows.filter((row) => row[by] === heading).map(item)}</ul>
    </div>
  ));
}

/** @param {{state: State, keep: () => Promise<void>}} props */
function Outcome({ state: { token, rows }, keep }) {
  const [isKept, setKept] = useState(false);
  const numbered = rows.map((row, number) => ({ ...row, number }));
  const ready = numbered.filter(({ reason }) => !reason);
  const skipped = numbered.filter(({ reason }) => reason);
  return (
    <>
      <p role="status">
        {isKept ? (
          <>
            {t("import-kept", { count: ready.length })} <a href="#/bank">{t("import-to-library")}</a>
          </>
        ) : (
          `${t("import-ready", { count: ready.length })} · ${t("import-skipped", { count: skipped.length })}`
        )}
      </p>
      {ready.length > 0 && !isKept && (
        <>
          <Action label={t("import-keep")} look="primary" run={() => keep().then(() => setKept(true))} />
          <Section title={t("import-ready", { count: ready.length })}>
            <Grouped rows={ready} by="category" item={(row) => <Question token={token} row={row} />} />
          </Section>
        </>
      )}
      {skipped.length > 0 && (
        <Section title={t("import-skipped", { count: skipped.length })}>
          <p class="note">{t("import-skipped-help")}</p>
          <Grouped rows={skipped} by="reason" item={({ name, number }) => <li>{name || number + 1}</li>} />
        </Section>
      )}
    </>
  );
}

function Import() {
  const [state, setState] = useState(/** @type {State | null} */ (null));
  const [progress, setProgress] = useState(/** @type {Progress | null} */ (null));
  /** @type {(stage: "converting" | "keeping", from: State) => Promise<State>} */
  const finish = async (stage, { token, total }) => {
    const route = stage === "keeping" ? "imports/{token}/keep" : "imports/{token}/convert";
    for (let done = 0; ;) {
      setProgress({ stage, done, total });
      const next = await post(route, { token });
      if (next.done === total) return next;
      done = next.done;
    }
  };
  const convert = async (/** @type {File} */ file) => {
    setState(null);
    const sent = await upload(file, (done) => setProgress({ stage: "sending", done, total: file.size }));
    setState(await finish("converting", sent));
  };
  const shown = (/** @type {Promise<unknown>} */ work) =>
    work.finally(() => setProgress(null)).then(() => {});
  return (
    <>
      <h1>{t("import-questions")}</h1>
      <p class="note">{t("import-help")}</p>
      <Form class="inline" send={(_, data) => shown(convert(/** @type {File} */ (data.get("file"))))}>
        <Field label={t("file")} name="file" type="file" accept=".xml,.qti,.zip,.imscc" required />
        <Submit>{t("import-look")}</Submit>
      </Form>
      {progress && (
        <p>
          {t(`import-${progress.stage}`, progress)} <Meter share={progress.done / (progress.total || 1)} />
        </p>
      )}
      {state && <Outcome key={state.token} state={state} keep={() => shown(finish("keeping", state))} />}
    </>
  );
}

export const importPage = async () => <Import />;
