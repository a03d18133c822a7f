// Lists of things to edit: entries that have names, and items that have only an order.
import { verbatim } from "../controls.jsx";
import { ask } from "../dialog.jsx";
import { t } from "../words.js";
import { FaultsAt, idOf, useEditing } from "./fields.jsx";
import { keysAt, moveUp, nest, removeAt, renameKey, setAt, valueAt } from "./files.js";

/** @import {Child} from "../types" */
/** @import {Files, Path} from "./files.js" */

/** @type {(taken: string[], stem: string) => string} */
export function freeName(taken, stem) {
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}${number}`;
  return name;
}

/** @param {{path: Path, index: number, name: string, confirm?: boolean, forget?: (files: Files, name: string) => void}} props */
function Handles({ path, index, name, confirm, forget }) {
  const { change } = useEditing();
  const list = /** @type {Path} */ (path.slice(0, -1));
  const remove = async () =>
    (!confirm || (await ask(t("confirm-remove", { name })))) &&
    change((files) => (removeAt(files, path), forget?.(files, name)));
  return (
    <span class="handles">
      {index > 0 && (
        <button
          type="button"
          class="quiet"
          aria-label={t("move-up", { name })}
          onClick={() => change((files) => moveUp(files, list, index))}
        >
          ↑
        </button>
      )}
      <button type="button" class="quiet" aria-label={t("remove-named", { name })} onClick={remove}>
        ×
      </button>
    </span>
  );
}

/**
 * @param {object} props
 * @param {Path} props.path
 * @param {string} props.what The key of the texts "name-of-…" and "add-…", and the stem of a new entry's name.
 * @param {unknown} props.blank
 * @param {(path: Path) => Child} props.children
 * @param {(files: Files, old: string, name: string) => void} [props.follow] Renames it wherever else it is named.
 * @param {(files: Files, name: string) => void} [props.forget] Removes what belongs to it elsewhere.
 * @param {boolean} [props.confirm] Asks before removing one.
 */
export function Entries({ path, what, blank, children, follow, forget, confirm }) {
  const { files, change } = useEditing();
  const names = keysAt(files, path);
  const rename = (/** @type {string} */ old, /** @type {HTMLInputElement} */ input) => {
    const name = input.value.trim().replace(/(?<!,)\s+/g, "_");
    if (!name || names.includes(name)) return void (input.value = old);
    change((files) => (renameKey(files, [...path, old], name), follow?.(files, old, name)));
  };
  return (
    <div id={idOf(path)}>
      <FaultsAt path={path} />
      {names.map((name, index) => (
        <div class="entry-card" key={index} role="group" aria-label={name}>
          <div class="row">
            <input
              key={name}
              class="code name"
              {...verbatim}
              defaultValue={name}
              aria-label={t(`name-of-${what}`)}
              onChange={({ currentTarget }) => rename(name, currentTarget)}
            />
            <Handles path={[...path, name]} {...{ index, name, confirm, forget }} />
          </div>
          {typeof valueAt(files, [...path, name]) === "object" && <FaultsAt path={[...path, name]} />}
          {children([...path, name])}
        </div>
      ))}
      <button
        type="button"
        class="quiet"
        onClick={() => change((files) => setAt(files, [...path, freeName(names, what)], blank))}
      >
        + {t(`add-${what}`)}
      </button>
    </div>
  );
}

/**
 * A lone value counts as a list of one.
 * @param {{path: Path, blanks: Record<string, unknown>, children: (path: Path, index: number) => Child}} props `blanks` by the keys of their texts
 */
export function Items({ path, blanks, children }) {
  const { files, change } = useEditing();
  const value = valueAt(files, path);
  const isLone = Boolean(value) && !Array.isArray(value);
  const count = isLone ? 1 : (value?.length ?? 0);
  const add = (/** @type {unknown} */ blank) =>
    change((files) => (isLone && nest(files, path, 0), setAt(files, [...path, count], blank)));
  const item = (/** @type {number} */ index) => {
    /** @type {Path} */
    const own = isLone ? path : [...path, index];
    return (
      <div class="item" key={index}>
        <div class="grow">{children(own, index)}</div>
        <Handles path={own} index={index} name={String(index + 1)} />
      </div>
    );
  };
  return (
    <>
      {Array.from({ length: count }, (_, index) => item(index))}
      <p class="row">
        {Object.entries(blanks).map(([label, blank]) => (
          <button type="button" class="quiet" onClick={() => add(blank)}>
            + {t(label)}
          </button>
        ))}
      </p>
    </>
  );
}
