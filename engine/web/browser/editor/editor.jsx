import { useMemo, useRef, useState } from "preact/hooks";
import { get, post } from "../api.js";
import { Fold } from "../controls.jsx";
import { Action } from "../form.jsx";
import { StudentView } from "../teacher/student-view.jsx";
import { useLive } from "../use-live.js";
import { language, t } from "../words.js";
import { EditingContext, idOf } from "./fields.jsx";
import { canBeEdited, edited, parseFiles, pathOf, valueAt } from "./files.js";
import { Forms } from "./forms.jsx";
import { Clash, Keeping, Publish } from "./publishing.jsx";
import { asFields, useDraft } from "./use-draft.js";
import { VariantTable } from "./variants.jsx";

/** @import {Replies} from "replies" */
/** @import {Files, Path} from "./files.js" */

/**
 * Goes to the field of a place, or of the nearest thing that holds it. False if the forms have none.
 * @param {Path} path
 */
function reveal(path) {
  const field = path
    .map((_, i) => document.getElementById(idOf(/** @type {Path} */ (path.slice(0, i + 1)))))
    .findLast(Boolean);
  for (let fold = field?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
  field?.scrollIntoView({ block: "center" });
  field?.focus();
  return Boolean(field);
}

/** @param {{stored: Replies["GET drafts/{problem}"], classes: Replies["GET classes"], landing?: string}} props */
function Editor({ stored, classes, landing }) {
  const draft = useDraft(stored);
  const { texts } = draft;
  const [yamlTab, setYamlTab] = useState(/** @type {typeof import("./yaml-tab.jsx") | null} */ (null));
  const [numbers, setNumbers] = useState(/** @type {{seed?: number, given?: Record<string, number>}} */ ({}));
  const files = useMemo(() => parseFiles(texts), [texts]);
  const source = { problem: stored.id, ...asFields(texts) };
  const { reply, request, error, isCurrent } = useLive({ ...source, ...numbers, lang: language() }, (asked) =>
    post("bank/{problem}/check", asked),
  );
  const faults = useMemo(() => {
    const checked = { problem: request?.problem_text ?? "", rubric: request?.rubric_text ?? "" };
    return (reply?.faults ?? []).map((fault) => ({ ...fault, path: pathOf(checked, fault) }));
  }, [reply, request]);
  // While the draft does not load, the last view of it that did stays in sight.
  const lastGood = useRef({ reply, request });
  if (reply?.variant) lastGood.current = { reply, request };
  const { variant, table } = lastGood.current.reply ?? {};
  const change = (/** @type {(files: Files) => void} */ how) => {
    if (numbers.given) setNumbers({});
    draft.type(edited(draft.texts, how));
  };
  const title = valueAt(files, ["problem", "title"]);
  const tab = (/** @type {string} */ label, /** @type {boolean} */ isYaml) => (
    <button
      type="button"
      aria-pressed={isYaml === Boolean(yamlTab)}
      onClick={async () => setYamlTab(isYaml ? await import("./yaml-tab.jsx") : null)}
    >
      {label}
    </button>
  );
  const inYaml = (/** @type {"problem" | "rubric"} */ name) =>
    yamlTab && [
      <h2>{t(`file-${name}`)}</h2>,
      <yamlTab.YamlEditor
        label={t(`file-${name}`)}
        text={texts[name]}
        findings={faults.filter(({ file }) => file === name)}
        set={(text) => draft.type({ ...draft.texts, [name]: text })}
      />,
    ];
  return (
    <div class="editor">
      <h1>{String(title?.[language()] ?? title?.en ?? (title || t("new-problem")))}</h1>
      <Keeping draft={draft} />
      {draft.clashes && <Clash draft={draft} />}
      <Publish draft={draft} classes={classes} />
      <div class="pair">
        <div>
          <div class="switch">{[tab(t("tab-forms"), false), tab("YAML", true)]}</div>
          <EditingContext.Provider value={{ files, faults, change }}>
            {yamlTab ? (
              [inYaml("problem"), inYaml("rubric")]
            ) : canBeEdited(files) ? (
              <Forms source={source} landing={landing} />
            ) : (
              <p>{t("mend-yaml-first")}</p>
            )}
          </EditingContext.Provider>
        </div>
        <aside class="beside" aria-busy={!isCurrent || undefined} aria-label={t("preview")}>
          <div aria-live="polite">
            {error && <p class="error">{error}</p>}
            {reply?.passes && <p class="passes">✓ {t("draft-passes")}</p>}
            {faults.map(({ path, cause, repair, warning, line }) => (
              <button
                type="button"
                class={warning ? "finding warning" : "finding"}
                onClick={async () => reveal(path) || setYamlTab(await import("./yaml-tab.jsx"))}
              >
                {yamlTab && `${t(`file-${path[0]}`)} ${line}: `}
                {[cause, repair].filter(Boolean).join(": ")}
              </button>
            ))}
          </div>
          {table && (
            <Fold summary={t("what-students-get")} open={table.parts.length < 2}>
              <VariantTable table={table} show={(given) => setNumbers({ given })} />
            </Fold>
          )}
          {variant && (
            <div class="card">
              <p class="row kicker">
                {t("as-students-see")}
                <Action
                  label={t("other-numbers")}
                  look="link"
                  run={() => setNumbers({ seed: (numbers.seed ?? 0) + 1 })}
                />
              </p>
              <StudentView variant={variant} which={lastGood.current.request ?? source} />
            </div>
          )}
        </aside>
      </div>
    </div>
  );
}

/** @type {import("../types").Page} */
export async function editorPage([problem], { at }) {
  const [stored, classes] = await Promise.all([get("drafts/{problem}", { problem }), get("classes")]);
  return <Editor stored={stored} classes={classes} landing={at} />;
}
