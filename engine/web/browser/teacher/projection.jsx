import { useEffect, useState } from "preact/hooks";
import { get } from "../api.js";
import { Formula, Rich } from "../rich.jsx";
import { t } from "../words.js";

/** @typedef {import("replies").Replies["GET classes/{class}/projection"]} Projection */

/** @type {Record<string, number>} The keys that a presenter's remote sends. */
const stepsByKey = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/**
 * The wrong line is pointed out only with the solution, since finding it is the class's work.
 * @param {{projection: Projection, settled: boolean}} props
 */
const WrongAnswer = ({ projection: { working, answer, students }, settled }) => (
  <div class="card">
    {working.length > 0 && (
      <ol class="lines">
        {working.map(({ text, mark }) => (
          <li class={settled ? `line-${mark}` : ""}>
            <Formula latex={text} />
          </li>
        ))}
      </ol>
    )}
    <Rich as="p" class="typed" html={answer} />
    <p class="note">{t("answered-so", { count: students })}</p>
  </div>
);

/** @param {{projection: Projection}} props */
function Slides({ projection }) {
  const { slides } = projection;
  const last = slides.length + 1;
  const [shown, setShown] = useState(0);
  useEffect(() => {
    const turn = (/** @type {KeyboardEvent} */ event) => {
      if (!(event.key in stepsByKey) || event.altKey || event.metaKey) return;
      event.preventDefault();
      setShown((count) => Math.max(0, Math.min(last, count + stepsByKey[event.key])));
    };
    addEventListener("keydown", turn);
    return () => removeEventListener("keydown", turn);
  }, [last]);
  useEffect(
    () => document.querySelector(".projection > .row")?.scrollIntoView({ block: "nearest" }),
    [shown],
  );
  const solutionIsNext = shown === last - 1;
  return (
    <article class="projection">
      <Rich as="h1" html={projection.title} />
      <div class="pair">
        <div>
          <Rich as="div" class="statement" html={projection.statement} />
          <Rich as="div" class="ask" html={projection.ask} />
          {shown > 0 && <WrongAnswer projection={projection} settled={shown === last} />}
        </div>
        <div aria-live="polite">
          {slides.slice(0, Math.max(0, shown - 1)).map(({ kind, text }) => (
            <Rich as="div" class={kind === "question" ? "told" : kind} html={text} />
          ))}
        </div>
      </div>
      <p class="row">
        {shown < last && (
          <button class="primary" onClick={() => setShown(shown + 1)}>
            {t(solutionIsNext ? "reveal-solution" : "reveal-next")}
          </button>
        )}
        <button class="quiet" onClick={() => (shown > 0 ? setShown(shown - 1) : history.back())}>
          {t("back")}
        </button>
        {solutionIsNext && projection.solutions_closed && <small>{t("solutions-still-closed")}</small>}
      </p>
    </article>
  );
}

/** @type {import("../types").Page} */
export const projectionPage = async ([number], query) => (
  <Slides projection={await get("classes/{class}/projection", { ...query, class: number })} />
);
