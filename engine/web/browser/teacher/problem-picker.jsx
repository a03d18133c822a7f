import { useEffect, useRef, useState } from "preact/hooks";
import { get } from "../api.js";
import { Tick } from "../controls.jsx";
import { dropDraft, keepDraft, readDraft } from "../drafts.js";
import { Rich, spoken } from "../rich.jsx";
import { useLive } from "../use-live.js";
import { t } from "../words.js";
import { Pager, SearchFields, useSearch, useTitles } from "./search.jsx";

/** @import {Shelf} from "../types" */

/** @param {{problem: string}} props */
function Glance({ problem }) {
  const { reply, error } = useLive(problem, () => get("bank/{problem}", { problem }));
  return (
    <div class="glance">
      {error}
      <Rich as="div" html={reply?.variant?.statement ?? ""} />
      {reply?.variant?.parts.map(({ ask, answer }) => (
        <div>
          <Rich html={ask} /> <Rich as="b" html={answer} />
        </div>
      ))}
    </div>
  );
}

/** @param {{row: Shelf["rows"][number], children: import("../types").Child}} props */
export function WithGlance({ row, children }) {
  const [open, setOpen] = useState(false);
  return (
    <div>
      <div class="row glanced">
        {children}
        {row.published && (
          <button
            type="button"
            class="link"
            aria-expanded={open}
            title={spoken(row.title)}
            onClick={() => setOpen(!open)}
          >
            {t("glance")}
          </button>
        )}
      </div>
      {open && <Glance problem={row.id} />}
    </div>
  );
}

/**
 * The ids go to the form as `chosen`, in order, with "/" between them, and each one's points as "points of ID".
 * @param {{shelf: Shelf, first: string[], points: Record<string, number>, draft?: string}} props
 */
export function ProblemPicker({ shelf, first, points, draft }) {
  const kept = (draft && readDraft(draft)?.split("/").filter(Boolean)) || [];
  const [chosen, setChosen] = useState([...new Set([...kept, ...first])]);
  const search = useSearch(shelf, { usable: true });
  const linkTo = useTitles(chosen, [...shelf.rows, ...search.found.rows]);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const choose = (/** @type {string[]} */ ids) => (draft && keepDraft(draft, ids.join("/")), setChosen(ids));
  useEffect(() => {
    const form = field.current?.form;
    const clear = () => draft && (dropDraft(draft), setChosen([]));
    form?.addEventListener("reset", clear);
    return () => form?.removeEventListener("reset", clear);
  }, [draft]);
  const toggle = (/** @type {string} */ id) =>
    choose(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const rows = search.found.rows.filter(({ title }) => title);
  return (
    <div>
      <input type="hidden" name="chosen" value={chosen.join("/")} ref={field} />
      <h3>{t("problems-in-order")}</h3>
      {chosen.length === 0 && <p class="note">{t("tick-below")}</p>}
      <ol class="chosen">
        {chosen.map((id, i) => (
          <li key={id}>
            <div class="row">
              <span class="grow">{linkTo(id)}</span>
              <label class="weight">
                <input
                  name={`points of ${id}`}
                  type="number"
                  min={0}
                  max={1000}
                  step="any"
                  required
                  defaultValue={points[id] ?? 1}
                  aria-label={t("points-of", { name: id })}
                />
                <small>{t("points-short")}</small>
              </label>
              {i > 0 && (
                <button
                  type="button"
                  class="quiet"
                  aria-label={t("move-up", { name: id })}
                  onClick={() => choose(chosen.toSpliced(i - 1, 2, id, chosen[i - 1]))}
                >
                  ↑
                </button>
              )}
              <button
                type="button"
                class="quiet"
                aria-label={t("remove-named", { name: id })}
                onClick={() => toggle(id)}
              >
                ×
              </button>
            </div>
          </li>
        ))}
      </ol>
      <SearchFields search={search} />
      <div class="fields results">
        {[...new Set(rows.map(({ chapter }) => chapter))].map((chapter) => (
          <fieldset key={chapter}>
            <Rich as="legend" html={chapter || t("problems")} />
            {rows
              .filter((row) => row.chapter === chapter)
              .map((row) => (
                <WithGlance key={row.id} row={row}>
                  <Tick
                    label={<Rich html={row.title} />}
                    name="problems"
                    data-own
                    value={row.id}
                    checked={chosen.includes(row.id)}
                    defaultChecked={chosen.includes(row.id)}
                    onChange={() => toggle(row.id)}
                  />
                </WithGlance>
              ))}
          </fieldset>
        ))}
      </div>
      <Pager search={search} />
    </div>
  );
}
