// The forms edit the YAML's own tree, so whatever they have no field for stays as it was, comments included.
import {
  Document,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  parseDocument,
  Scalar,
  visit,
} from "yaml";

/** @typedef {{problem: string, rubric: string}} Texts */
/** @typedef {{problem: Document, rubric: Document}} Files */
/** @typedef {["problem" | "rubric", ...(string | number)[]]} Path */

/** To the engine every value is text, and 3.00 is not 3. */
const asText = /** @type {const} */ ({ schema: "failsafe" });
const layout = { lineWidth: 0, flowCollectionPadding: false, singleQuote: true };

/** @type {(texts: Texts) => Files} */
export const parseFiles = ({ problem, rubric }) => ({
  problem: parseDocument(problem, asText),
  rubric: parseDocument(rubric, asText),
});

/** @param {Files} files */
export const canBeEdited = (files) =>
  Object.values(files).every(
    ({ errors, contents }) =>
      errors.length === 0 && (!contents || isMap(contents) || String(contents) === ""),
  );

/** @type {(files: Files, path: Path) => unknown} */
const nodeAt = (files, [file, ...keys]) =>
  isCollection(files[file].contents) ? files[file].getIn(keys, true) : undefined;

/** @type {(files: Files, path: Path) => any} text, a list or an object; undefined if it is not there */
export function valueAt(files, path) {
  const node = nodeAt(files, path);
  return isNode(node) ? node.toJSON() : node;
}

/**
 * In the file's order, which an object would not keep for a key such as 2.
 * @type {(files: Files, path: Path) => string[]}
 */
export function keysAt(files, path) {
  const node = nodeAt(files, path);
  return isMap(node) ? node.items.map(({ key }) => String(key)) : [];
}

/**
 * The engine's parser wants more quotes than the standard does.
 * @param {Document} file
 * @param {unknown} value
 */
function nodeFor(file, value) {
  const node = file.createNode(value);
  visit(node, {
    Scalar(_, scalar) {
      const text = String(scalar.value);
      if (text.includes("\n")) scalar.type = Scalar.BLOCK_LITERAL;
      else if (/[?:[\]{},]|^(null|~)$/i.test(text)) scalar.type = Scalar.QUOTE_SINGLE;
    },
    Collection(_, collection) {
      const isShort = (/** @type {unknown} */ item) => isScalar(item) && String(item).length < 20;
      collection.flow = isSeq(collection) && collection.items.length > 0 && collection.items.every(isShort);
    },
  });
  return node;
}

/**
 * Makes the maps on the way.
 * @type {(files: Files, path: Path, value: unknown) => void}
 */
export function setAt(files, path, value) {
  const [name, ...keys] = path;
  const file = files[name];
  if (!isMap(file.contents)) file.contents = file.createNode({ format: "1" });
  const parent = /** @type {Path} */ (path.slice(0, -1));
  if (!isCollection(nodeAt(files, parent))) setAt(files, parent, typeof keys.at(-1) === "number" ? [] : {});
  const old = nodeAt(files, path);
  const node = nodeFor(file, value);
  if (isNode(old)) Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore });
  const holder = nodeAt(files, parent);
  if (isCollection(holder) && holder.items.length === 0) holder.flow = false;
  // A block of lines cannot stand inside {…}.
  for (let depth = 1; depth < path.length && String(value).includes("\n"); depth++)
    Object.assign(nodeAt(files, /** @type {Path} */ (path.slice(0, depth))) ?? {}, { flow: false });
  file.setIn(
    [
      ...keys.slice(0, -1),
      isMap(holder) && !holder.has(keys.at(-1)) ? nodeFor(file, keys.at(-1)) : keys.at(-1),
    ],
    node,
  );
}

/** @type {(files: Files, path: Path) => void} */
export function removeAt(files, path) {
  if (nodeAt(files, path) !== undefined) files[path[0]].deleteIn(path.slice(1));
}

/**
 * Puts what is there under `key`, or in a list, so that more can stand beside it.
 * @type {(files: Files, path: Path, key: string | 0) => void}
 */
export function nest(files, path, key) {
  const old = nodeAt(files, path);
  const outer = files[path[0]].createNode(key === 0 ? [old] : { [key]: old });
  files[path[0]].setIn(path.slice(1), outer);
}

/** @type {(files: Files, list: Path, index: number) => void} */
export function moveUp(files, list, index) {
  const node = nodeAt(files, list);
  if (isCollection(node))
    node.items.splice(index - 1, 0, .../** @type {any[]} */ (node.items.splice(index, 1)));
}

/** @type {(files: Files, path: Path, name: string) => void} */
export function renameKey(files, path, name) {
  const map = nodeAt(files, /** @type {Path} */ (path.slice(0, -1)));
  const pair = isMap(map) && map.items.find(({ key }) => String(key) === path.at(-1));
  if (pair && isScalar(pair.key)) pair.key.value = name;
}

/**
 * Takes away what was there only for a part that is gone: its marking, examples, hints and mistakes.
 * @type {(files: Files, part: string) => void}
 */
export function forgetPart(files, part) {
  removeAt(files, ["rubric", "parts", part]);
  const isOnlyFor = (/** @type {unknown} */ node) =>
    isMap(node) && ["part", "parts"].some((key) => String(node.toJSON()[key]) === part);
  visit(files.rubric, {
    Map: (role, map) => (typeof role === "number" && isOnlyFor(map) ? visit.REMOVE : undefined),
    Pair(_, { key, value }) {
      if (String(key) === "parts" && isSeq(value))
        value.items = value.items.filter((item) => String(item) !== part);
      if (String(key) === "earlier" && isMap(value)) value.delete(part);
      return isOnlyFor(value) ? visit.REMOVE : undefined;
    },
  });
  visit(files.problem, {
    Pair: (_, { key, value }) =>
      String(key) === "after" && String(value) === part ? visit.REMOVE : undefined,
  });
}

const formulaKeys = [
  "steps",
  "formula",
  "require",
  "checks",
  "answer",
  "instead",
  "holds",
  "setup",
  "start",
  "x",
  "y",
  "dx",
  "dy",
  "value",
  "from",
  "to",
];

/**
 * In every formula, and in every blank of a text.
 * @type {(files: Files, old: string, name: string) => void}
 */
export function renameInFormulas(files, old, name) {
  const word = new RegExp(`(?<![\\p{L}\\d_])${old.replace(/[^\p{L}\d_]/gu, "")}(?![\\p{L}\\d_])`, "gu");
  for (const file of Object.values(files)) {
    visit(file, {
      Scalar(role, scalar, ancestors) {
        const pairs = ancestors.filter(isPair);
        const keys = pairs.map(({ key }) => String(key));
        const [outer, own] = [keys.at(-2) ?? "", keys.at(-1) ?? ""];
        const siblings = ancestors[ancestors.indexOf(pairs[pairs.length - 1]) - 1];
        const isPick = own === "answer" && isMap(siblings) && siblings.has("options");
        const isWords = ["reflection", "examples"].includes(keys[0]) || isPick;
        const isFormula =
          role === "key"
            ? ["instead", "given"].includes(outer)
            : !isWords && (formulaKeys.includes(own) || ["steps", "instead", "answer"].includes(outer));
        const text = String(scalar.value);
        scalar.value = isFormula
          ? text.replace(word, name)
          : text.replace(/\{\{.*?\}\}/gs, (blank) => blank.replace(word, name));
      },
    });
  }
}

/**
 * A file that the change leaves alone keeps its every byte.
 * @type {(texts: Texts, change: (files: Files) => void) => Texts}
 */
export function edited(texts, change) {
  const files = parseFiles(texts);
  const write = (/** @type {keyof Texts} */ name) =>
    files[name].contents ? files[name].toString(layout) : "";
  const before = { problem: write("problem"), rubric: write("rubric") };
  change(files);
  const after = (/** @type {keyof Texts} */ name) =>
    write(name) === before[name] ? texts[name] : write(name);
  return { problem: after("problem"), rubric: after("rubric") };
}

/** A list or a map on one line, as a field shows it. */
export const onOneLine = (/** @type {unknown} */ value) =>
  typeof value === "object"
    ? new Document(value, asText).toString({ ...layout, collectionStyle: "flow" }).trim()
    : String(value ?? "");

/**
 * The reverse: a list or a map if the text is one, or else the text.
 * @param {string} text
 */
export function fromOneLine(text) {
  const parsed = parseDocument(text, asText);
  return /^\s*[[{]/.test(text) && parsed.errors.length === 0 ? parsed.toJS() : text;
}

/**
 * Where a line and a column, which count from 1, stand in a text.
 * @type {(text: string, place: {line: number, column: number}) => number}
 */
export function offsetOf(text, { line, column }) {
  const lines = text.split("\n");
  const before = lines.slice(0, Math.max(0, line - 1)).reduce((sum, each) => sum + each.length + 1, 0);
  return Math.min(text.length, before + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length);
}

/**
 * The innermost key or item that holds a place.
 * @type {(texts: Texts, place: {file: string, line: number, column: number}) => Path}
 */
export function pathOf(texts, place) {
  const name = place.file === "rubric" ? "rubric" : "problem";
  const offset = offsetOf(texts[name], place);
  /** @type {Path} */
  const path = [name];
  /** @type {unknown} */
  let node = place.line > 0 && parseDocument(texts[name], asText).contents;
  while (isCollection(node)) {
    /** @type {unknown[]} */
    const items = node.items;
    const index = items.findLastIndex((item) => {
      const first = isPair(item) ? item.key : item;
      return isNode(first) && (first.range?.[0] ?? 0) <= offset;
    });
    const item = items[index];
    if (index >= 0) path.push(isPair(item) ? String(item.key) : index);
    node = isPair(item) ? item.value : item;
  }
  return path;
}
