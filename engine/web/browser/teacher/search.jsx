import { useEffect, useState } from "preact/hooks";
import { get, post } from "../api.js";
import { Select } from "../controls.jsx";
import { Rich } from "../rich.jsx";
import { useLive } from "../use-live.js";
import { language, t } from "../words.js";

/** @import {Shelf} from "../types" */

const kinds = [
  "number",
  "quantity",
  "expression",
  "equation",
  "set",
  "vector",
  "matrix",
  "normal",
  "choice",
  "several",
  "text",
  "working",
  "chemical",
  "written",
];
const rowsInAPage = 100;

/**
 * A search of the library that follows its fields.
 * @param {Shelf} first What it finds with none of them filled in.
 * @param {Record<string, unknown>} [fixed]
 */
export function useSearch(first, fixed = {}) {
  const [asked, setAsked] = useState({ words: "", chapter: "", skill: "", kind: "", whose: "", skip: 0 });
  const [rounds, setRounds] = useState(0);
  const isPlain = Object.values(asked).every((value) => !value);
  const { reply, error } = useLive(
    isPlain ? null : { ...asked, ...fixed, rounds, lang: language() },
    (query) => get("library", query ?? {}),
  );
  const isLarge = first.total > rowsInAPage;
  const isSearching = Boolean(asked.words || asked.skill || asked.kind);
  useEffect(() => {
    // A search of a large folder does not look at its files' dates, so that is done beside it.
    let watching = isLarge && isSearching;
    const index = async () => {
      const { unread } = await post("library/index");
      setRounds((count) => count + 1);
      if (watching && unread > 0) await index();
    };
    if (watching) index().catch(() => {});
    return () => void (watching = false);
  }, [isLarge, isSearching]);
  const ask = (/** @type {Partial<typeof asked>} */ change) => setAsked({ ...asked, skip: 0, ...change });
  return { found: (!isPlain && reply) || first, error: isPlain ? "" : error, asked, ask };
}

/** @param {{search: ReturnType<typeof useSearch>}} props */
export function SearchFields({ search: { found, error, ask } }) {
  const menu = (/** @type {string} */ key, /** @type {string[][]} */ options) => (
    <Select
      aria-label={t(`any-${key}`)}
      options={[["", t(`any-${key}`)], ...options]}
      onChange={({ currentTarget }) => ask({ [key]: currentTarget.value })}
    />
  );
  const facets = (/** @type {Shelf["skills"]} */ list) => list.map(({ value, name }) => [value, name]);
  return (
    <div class="row search" role="search">
      <input
        type="search"
        aria-label={t("search-words")}
        placeholder={t("search-words")}
        onInput={({ currentTarget }) => ask({ words: currentTarget.value })}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {menu("chapter", facets(found.chapters))}
      {menu("skill", facets(found.skills))}
      {menu(
        "kind",
        kinds.map((kind) => [kind, t(`kind-${kind}`)]),
      )}
      {menu(
        "whose",
        ["mine", "school", "colleagues"].map((whose) => [whose, t(`whose-${whose}`)]),
      )}
      <small role="status">
        {error ||
          (found.unread > 0
            ? t("still-reading", { count: found.unread })
            : t("found", { count: found.total }))}
      </small>
    </div>
  );
}

/** @param {{search: ReturnType<typeof useSearch>}} props */
export function Pager({ search: { found, asked, ask } }) {
  const turn = (/** @type {string} */ label, /** @type {number} */ skip) =>
    skip >= 0 &&
    skip < found.total && (
      <button type="button" class="quiet" onClick={() => ask({ skip })}>
        {label}
      </button>
    );
  return (
    <p class="row">
      {[turn(t("back"), asked.skip - rowsInAPage), turn(t("reveal-next"), asked.skip + rowsInAPage)]}
    </p>
  );
}

/**
 * Links to the previews of problems, by their titles.
 * @param {string[]} ids
 * @param {Shelf["rows"]} known
 */
export function useTitles(ids, known) {
  const missing = ids
    .filter((id) => !known.some((row) => row.id === id))
    .sort()
    .join("/");
  const { reply } = useLive(missing, (asked) => get("library", { ids: asked }));
  const rows = [...known, ...(reply?.rows ?? [])];
  return (/** @type {string} */ id) => {
    const title = rows.find((row) => row.id === id)?.title;
    const href = `#/preview/${encodeURIComponent(id)}`;
    return title ? (
      <Rich as="a" href={href} html={title} />
    ) : (
      <a href={href}>{title === "" ? `${id} (${t("unloadable")})` : id}</a>
    );
  };
}
