import { Fold } from "../controls.jsx";
import { t } from "../words.js";
import { Entries, Items } from "./entries.jsx";
import { Code, Flag, Listed, Pick, placesIn, useEditing, Words } from "./fields.jsx";
import { keysAt, renameKey, setAt, valueAt } from "./files.js";
import { ImageAdder } from "./image-adder.jsx";

/** @import {Child} from "../types" */
/** @import {Files, Path} from "./files.js" */

/** @type {Record<string, string[]>} The keys of its own that each kind has a field for. */
const keysByKind = {
  number: ["unit", "form", "decimals", "significant_figures", "complex"],
  quantity: ["unit", "decimals", "significant_figures"],
  expression: ["variables", "form", "up_to", "needs_constant", "complex"],
  equation: ["variables"],
  set: ["variables", "unit", "repeats", "margin", "complex"],
  vector: ["variables", "unit", "up_to", "complex"],
  matrix: ["variables", "up_to", "complex"],
  normal: [],
  choice: ["options", "shuffle"],
  several: ["options", "shuffle"],
  text: [],
  working: ["start", "goal", "for", "variables", "form"],
  chemical: [],
  written: [],
};

const forms = [
  "exact",
  "factored",
  "expanded",
  "lowest-terms",
  "single-fraction",
  "partial-fractions",
  "completed-square",
];

/** @type {(stem: string, values: string[]) => string[][]} */
const optionsOf = (stem, values) => [["", "—"], ...values.map((value) => [value, t(`${stem}-${value}`)])];

/** @param {{path: Path}} props of a part */
function Options({ path }) {
  const { files } = useEditing();
  const mistakes = keysAt(files, ["rubric", "mistakes"]).map((id) => [id, id]);
  const follow = (/** @type {Files} */ files, /** @type {string} */ old, /** @type {string} */ name) => {
    const answer = valueAt(files, [...path, "answer"]);
    if (answer === old) setAt(files, [...path, "answer"], name);
    if (Array.isArray(answer))
      setAt(
        files,
        [...path, "answer"],
        answer.map((id) => (id === old ? name : id)),
      );
    renameKey(files, [...path, "answer", old], name);
  };
  return (
    <Entries path={[...path, "options"]} what="option" blank="" follow={follow}>
      {(option) => {
        const at = placesIn(files, option, "text");
        return (
          <>
            <Words {...at("text")} label={t("option-text")} />
            <Words {...at("hint")} label={t("option-hint")} />
            {mistakes.length > 0 && (
              <Pick {...at("mistake")} label={t("mistake")} options={[["", "—"], ...mistakes]} />
            )}
          </>
        );
      }}
    </Entries>
  );
}

/** @param {{path: Path, kind: string}} props of a part */
function AnswerField({ path, kind }) {
  const { files } = useEditing();
  const place = {
    path: /** @type {Path} */ ([...path, "answer"]),
    label: t("right-answer"),
    help: t(`answer-of-${kind}`),
  };
  const value = valueAt(files, place.path);
  const byConditions = typeof value === "object" && !Array.isArray(value);
  if (kind === "written") return <Words {...place} label={t("model-answer")} lines={2} />;
  if (kind === "choice" && !byConditions)
    return <Pick {...place} options={keysAt(files, [...path, "options"]).map((id) => [id, id])} />;
  return ["several", "text"].includes(kind) && !byConditions ? <Listed {...place} /> : <Code {...place} />;
}

/** @param {{path: Path}} props */
export function PartForm({ path }) {
  const { files } = useEditing();
  const kind = valueAt(files, [...path, "kind"]) ?? "number";
  // Marking may stand in the rubric too, where it has the last word.
  const at = (/** @type {string} */ key) => {
    /** @type {Path} */
    const inRubric = ["rubric", "parts", path[2], key];
    return {
      path: /** @type {Path} */ (valueAt(files, inRubric) === undefined ? [...path, key] : inRubric),
      label: t(`key-${key}`),
    };
  };
  // A key that the kind no longer takes stays in sight, beside its fault.
  const own = (/** @type {Record<string, Child>} */ fields) =>
    Object.entries(fields)
      .filter(([key]) => keysByKind[kind]?.includes(key) || valueAt(files, at(key).path) !== undefined)
      .map(([, field]) => field);
  const isPicked = ["choice", "several", "text", "written"].includes(kind);
  return (
    <>
      <Words path={[...path, "ask"]} label={t("key-ask")} lines={2} needed />
      <ImageAdder path={[...path, "ask"]} />
      <Pick
        {...at("kind")}
        options={Object.keys(keysByKind).map((each) => [
          each === "number" && !valueAt(files, at("kind").path) ? "" : each,
          t(`kind-${each}`),
        ])}
      />
      {own({ options: <Options path={path} /> })}
      <div class="fields">
        {own({
          start: <Code {...at("start")} help={t("start-help")} />,
          goal: (
            <Pick
              {...at("goal")}
              options={optionsOf("goal", ["solve", "rearrange", "simplify", "differentiate"])}
            />
          ),
          for: <Code {...at("for")} />,
        })}
        <AnswerField path={path} kind={kind} />
        {own({
          unit: <Words {...at("unit")} />,
          variables: <Code {...at("variables")} help={t("variables-help")} />,
        })}
      </div>
      <Fold summary={t("marking-and-solution")}>
        <div class="fields">
          <Code {...at("points")} />
          {!isPicked && <Code {...at("tolerance")} help={t("tolerance-help")} />}
          {!isPicked && <Code {...at("method_credit")} />}
          {own({
            decimals: <Code {...at("decimals")} />,
            significant_figures: <Code {...at("significant_figures")} />,
            form: <Pick {...at("form")} options={optionsOf("form", forms)} />,
            up_to: <Pick {...at("up_to")} options={optionsOf("up-to", ["constant", "multiple"])} />,
          })}
        </div>
        {!isPicked && <Flag {...at("working")} on="required" />}
        {own(
          Object.fromEntries(
            ["shuffle", "needs_constant", "complex", "repeats", "margin"].map((key) => [
              key,
              <Flag {...at(key)} />,
            ]),
          ),
        )}
        <Words {...at("solution")} help={t("solution-help")} lines={2} />
        {["number", "expression", "equation", "vector", "matrix"].includes(kind) && (
          <Items path={[...path, "conditions"]} blanks={{ "add-property": { holds: "", hint: "" } }}>
            {(item) => [
              <Code path={[...item, "holds"]} label={t("key-holds")} help={t("holds-help")} needed />,
              <Words path={[...item, "hint"]} label={t("option-hint")} />,
            ]}
          </Items>
        )}
      </Fold>
    </>
  );
}
