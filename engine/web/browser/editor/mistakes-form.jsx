import { useState } from "preact/hooks";
import { post } from "../api.js";
import { code, Field, Fold, Select, Submit } from "../controls.jsx";
import { Action, Form } from "../form.jsx";
import { t } from "../words.js";
import { Entries, freeName, Items } from "./entries.jsx";
import { Code, useEditing, Words } from "./fields.jsx";
import { keysAt, setAt, valueAt } from "./files.js";

/** @import {Path} from "./files.js" */
/** @typedef {import("replies").Replies["POST bank/{problem}/mistakes"]} Found */
/** @typedef {{problem: string, problem_text: string, rubric_text: string}} Source */

/** @type {Path} */
const mistakes = ["rubric", "mistakes"];

/** @param {{source: Source}} props */
function Finder({ source }) {
  const { files, change } = useEditing();
  const parts = keysAt(files, ["problem", "parts"]);
  const [part, setPart] = useState("");
  const [found, setFound] = useState(/** @type {{note: string, list: Found}} */ ({ note: "", list: [] }));
  const find = (/** @type {object} */ wrong) =>
    post("bank/{problem}/mistakes", { ...source, ...wrong, part: parts.includes(part) ? part : parts[0] });
  const add = (/** @type {Found[number]} */ mistake) => {
    const { id, name, instead, hint } = mistake;
    change((files) =>
      setAt(files, [...mistakes, freeName(keysAt(files, mistakes), id)], { name, instead, hints: [hint] }),
    );
    setFound(({ list }) => ({
      note: "mistake-added",
      list: list.filter(({ answer }) => answer !== mistake.answer),
    }));
  };
  const send = async (/** @type {import("../types").Values} */ { wrong }) => {
    const list = await find(
      /[=≈]/.test(wrong.replace(/^\s*\p{L}+\s*=/u, "")) ? { working: wrong.trim() } : { answer: wrong },
    );
    if (list.length === 1) add(list[0]);
    else setFound({ note: "which-mistake", list });
  };
  const suggest = async () => {
    const list = await find({});
    setFound({ note: list.length > 0 ? "suggested-mistakes" : "no-suggestions", list });
  };
  return (
    <div class="finder">
      <Form send={send}>
        {parts.length > 1 && (
          <Field label={t("part")}>
            <Select
              options={parts.map((id) => [id, id])}
              onChange={({ currentTarget }) => setPart(currentTarget.value)}
            />
          </Field>
        )}
        <Field label={t("wrong-answer")} help={t("wrong-answer-help")}>
          <textarea name="wrong" rows={2} required />
        </Field>
        <p class="row">
          <Submit>{t("find-mistake")}</Submit>
          <Action label={t("suggest-mistakes")} look="quiet" run={suggest} />
        </p>
      </Form>
      <p role="status">{found.note && t(found.note)}</p>
      {found.list.map((mistake) => (
        <label class="tick" key={mistake.name}>
          <input type="checkbox" onChange={() => add(mistake)} />
          <span>
            {code(mistake.name)} → <b>{mistake.answer}</b>
          </span>
        </label>
      ))}
    </div>
  );
}

/** @param {{path: Path, number: number}} props */
function HintForm({ path, number }) {
  const value = valueAt(useEditing().files, path);
  const label = t("hint-number", { number });
  if (value?.ask === undefined)
    return (
      <Words
        path={value?.text === undefined ? path : [...path, "text"]}
        label={label}
        help={number === 1 ? t("first-hint-help") : ""}
        lines={2}
        needed
      />
    );
  return (
    <>
      <Words path={[...path, "ask"]} label={`${label}: ${t("smaller-question")}`} lines={2} needed />
      <div class="fields">
        <Code path={[...path, "answer"]} label={t("right-answer")} needed />
        <Words path={[...path, "unit"]} label={t("key-unit")} />
      </div>
    </>
  );
}

/** @param {{source: Source}} props */
export function MistakesForm({ source }) {
  const { files } = useEditing();
  const lastStep = keysAt(files, ["problem", "steps"]).at(-1) ?? "step";
  return (
    <>
      <Finder source={source} />
      <Entries path={mistakes} what="mistake" blank={{ instead: { [lastStep]: "" }, hints: [""] }} confirm>
        {(path) => (
          <>
            <Words path={[...path, "name"]} label={t("mistake-name")} />
            <Items
              path={[...path, "hints"]}
              blanks={{ "add-hint": "", "add-smaller-question": { ask: "", answer: "" } }}
            >
              {(hint, index) => <HintForm path={hint} number={index + 1} />}
            </Items>
            <Fold
              summary={t("mistake-details")}
              open={Object.values(valueAt(files, [...path, "instead"]) ?? {}).includes("") || undefined}
            >
              <Entries path={[...path, "instead"]} what="replacement" blank="">
                {(step) => <Code path={step} label={t("they-did")} needed />}
              </Entries>
              <div class="fields">
                <Code path={[...path, "credit"]} label={t("key-credit")} />
                <Code path={[...path, "misconception"]} label={t("misconception")} />
              </div>
            </Fold>
          </>
        )}
      </Entries>
    </>
  );
}
