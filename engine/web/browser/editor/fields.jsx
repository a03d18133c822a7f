// Fields that each stand for one place in the files, with the faults that were found there.
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { verbatim } from "../controls.jsx";
import { language, t } from "../words.js";
import { fromOneLine, nest, onOneLine, removeAt, setAt, valueAt } from "./files.js";

/** @import {Child} from "../types" */
/** @import {Files, Path} from "./files.js" */
/** @typedef {{path: Path, cause: string, repair: string, warning: boolean}} PlacedFault */
/** @typedef {{files: Files, faults: PlacedFault[], change: (how: (files: Files) => void) => void}} Editing */

/**
 * @typedef {object} Place
 * @property {Path} path
 * @property {string} label
 * @property {string} [help]
 * @property {boolean} [needed] it stays in the file while it is empty
 * @property {(files: Files) => void} [prepare] makes room for it
 */

export const EditingContext = createContext(/** @type {Editing} */ ({}));
export const useEditing = () => useContext(EditingContext);

/** @type {(path: Path) => string} */
export const idOf = (path) => `at-${encodeURIComponent(path.join("/"))}`;

/** @param {{path: Path, within?: boolean}} props `within` takes in all that lies under the path */
export function FaultsAt({ path, within }) {
  const here = useEditing().faults.filter(
    (fault) => (within || fault.path.length === path.length) && path.every((key, i) => fault.path[i] === key),
  );
  return (
    <>
      {here.map(({ cause, repair, warning }) => (
        <small class={warning ? "finding warning" : "finding"}>
          {[cause, repair].filter(Boolean).join(": ")}
        </small>
      ))}
    </>
  );
}

/** @param {Place} place */
function useValue({ path, needed, prepare }) {
  const { files, change } = useEditing();
  const set = (/** @type {unknown} */ value) =>
    change((files) => {
      prepare?.(files);
      return value === "" && !needed ? removeAt(files, path) : setAt(files, path, value);
    });
  return { value: prepare ? undefined : valueAt(files, path), set };
}

/** @param {Place & {children: Child}} props */
const Labelled = ({ path, label, help, children }) => (
  <div class="field">
    <label for={idOf(path)}>{label}</label>
    {children}
    {help && <small>{help}</small>}
    <FaultsAt path={path} within />
  </div>
);

/**
 * While it has the cursor it shows what was typed, and not how the file spells that.
 * @param {{id: string, shown: string, set: (text: string) => void, lines?: number, code?: boolean, name?: string}} props
 */
function Typing({ id, shown, set, lines, code, name }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const shared = {
    id,
    value: typed ?? shown,
    "aria-label": name,
    onBlur: () => setTyped(null),
    onInput: (/** @type {{currentTarget: {value: string}}} */ { currentTarget: { value } }) => (
      setTyped(value),
      set(value)
    ),
  };
  if (lines)
    return (
      <textarea {...shared} rows={Math.max(lines, shown.split("\n").length, Math.ceil(shown.length / 60))} />
    );
  return <input {...shared} {...(code && verbatim)} class={code ? "code" : ""} autocomplete="off" />;
}

/**
 * A formula, a number, or a short list in brackets.
 * @param {Place} props
 */
export function Code(props) {
  const { value, set } = useValue(props);
  return (
    <Labelled {...props}>
      <Typing id={idOf(props.path)} shown={onOneLine(value)} set={(text) => set(fromOneLine(text))} code />
    </Labelled>
  );
}

/**
 * Items with commas between them.
 * @param {Place} props
 */
export function Listed(props) {
  const { value, set } = useValue(props);
  const items = (/** @type {string} */ text) =>
    text
      .split(",")
      .map((item) => item.trim())
      .filter(Boolean);
  return (
    <Labelled {...props}>
      <Typing
        id={idOf(props.path)}
        shown={[value ?? []].flat().map(onOneLine).join(", ")}
        set={(text) => set(text.trim() ? items(text) : "")}
      />
    </Labelled>
  );
}

export const isInBothLanguages = (/** @type {any} */ value) =>
  typeof value === "object" && ("en" in value || "ko" in value);

/**
 * Words in one language, or in both.
 * @param {Place & {lines?: number}} props
 */
export function Words({ lines, ...place }) {
  const { value, set } = useValue(place);
  const { change } = useEditing();
  const { path, label } = place;
  const split = () =>
    change(
      (files) => (
        nest(files, path, language()),
        setAt(files, [...path, language() === "en" ? "ko" : "en"], value)
      ),
    );
  const version = (/** @type {"en" | "ko"} */ lang) => (
    <Typing
      id={idOf(lang === "en" ? path : [...path, lang])}
      name={`${label} (${t(`in-${lang}`)})`}
      shown={value[lang] ?? ""}
      set={(text) =>
        change((files) =>
          text
            ? setAt(files, [...path, lang], text)
            : setAt(files, path, value[lang === "en" ? "ko" : "en"] ?? ""),
        )
      }
      lines={lines}
    />
  );
  return (
    <Labelled {...place}>
      {isInBothLanguages(value) ? (
        [version("en"), version("ko")]
      ) : (
        <Typing id={idOf(path)} shown={onOneLine(value)} set={set} lines={lines} />
      )}
      {typeof value === "string" && value && lines && (
        <button type="button" class="link translate" onClick={split}>
          {t("add-translation")}
        </button>
      )}
    </Labelled>
  );
}

/** @param {Place & {options: string[][]}} props each option a value and its label */
export function Pick({ options, ...place }) {
  const { value = "", set } = useValue(place);
  const all = options.some(([each]) => each === value)
    ? options
    : [[onOneLine(value), onOneLine(value)], ...options];
  return (
    <Labelled {...place}>
      <select
        id={idOf(place.path)}
        value={onOneLine(value)}
        onChange={({ currentTarget }) => set(currentTarget.value)}
      >
        {all.map(([each, label]) => (
          <option key={each} value={each}>
            {label}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

/** @param {Place & {on?: string}} props */
export function Flag({ on = "true", ...place }) {
  const { value = "", set } = useValue(place);
  return (
    <div>
      <label class="tick">
        <input
          id={idOf(place.path)}
          type="checkbox"
          checked={[on, "yes"].includes(String(value).toLowerCase())}
          onChange={({ currentTarget }) => set(currentTarget.checked ? on : "")}
        />
        <span>{place.label}</span>
      </label>
      <FaultsAt path={place.path} within />
    </div>
  );
}

/**
 * The places of an entry that may be written as its main value alone, as `g: 10` is.
 * @type {(files: Files, path: Path, main: string) => (key: string) => Pick<Place, "path" | "prepare" | "needed">}
 */
export function placesIn(files, path, main) {
  const value = valueAt(files, path);
  const isShort = typeof value !== "object" || Array.isArray(value) || isInBothLanguages(value);
  return (key) =>
    key === main
      ? { path: isShort ? path : [...path, key], needed: true }
      : { path: [...path, key], prepare: isShort ? (files) => nest(files, path, main) : undefined };
}
