import { useEffect, useState } from "preact/hooks";
import { get, post } from "../api.js";
import { code, Field, Fold, Section, Select, Submit, Table } from "../controls.jsx";
import { FigureView } from "../figure.jsx";
import { Action, Form } from "../form.jsx";
import { go } from "../navigation.js";
import { Rich } from "../rich.jsx";
import { t } from "../words.js";
import { FeedbackTable } from "./feedback.jsx";

/** @import {Page, Preview, Values, Variant} from "../types" */
/** @typedef {import("replies").Replies["POST bank/{problem}/grade"]} Graded */
/** @typedef {{problem: string, seed: string}} Which */

const pollMilliseconds = 1000;

/** @param {Graded} graded */
function outcome({ verdict, read_as, mistakes, slip, sure, feedback_html }) {
  const details = [
    read_as && t("read-as", { answer: read_as }),
    ...mistakes,
    slip && (slip.kind ? `${slip.step}: ${slip.kind}` : `${slip.step} = ${slip.instead}`),
    !sure && t("not-sure"),
  ];
  return (
    <>
      <p>
        <b>{t(`verdict-${verdict}`)}</b> <small>{details.filter(Boolean).join(" · ")}</small>
      </p>
      <Rich as="div" class="told" html={feedback_html} />
    </>
  );
}

/** @param {{part: Variant["parts"][number], which: Which}} props */
function PartPreview({ part, which }) {
  // An outcome holds only for the files that it was graded by.
  const [tried, setTried] = useState(/** @type {{part?: object, graded?: Graded}} */ ({}));
  const graded = tried.part === part ? tried.graded : undefined;
  const send = async (/** @type {Values} */ { answer }) => {
    setTried({ part, graded: await post("bank/{problem}/grade", { ...which, part: part.id, answer }) });
    return false;
  };
  const mistakes = part.mistakes.map(({ name, answer, hints }) => [
    [
      code(answer),
      <div>
        <small>{name}</small>
      </div>,
    ],
    <ol>
      {hints.map((hint) => (
        <Rich as="li" html={hint} />
      ))}
    </ol>,
  ]);
  const isChoice = part.options.length > 0;
  return (
    <section class="card">
      <h2>{code(part.id)}</h2>
      <Rich as="div" html={part.ask} />

      {isChoice && (
        <ul>
          {part.options.map(({ id, text }) => (
            <li>
              {code(id)} <Rich html={text} />
            </li>
          ))}
        </ul>
      )}
      <p>
        <b>{t("right-answer")}</b> <Rich html={part.answer} />
      </p>
      <Rich as="div" class="note" html={part.working} />
      {mistakes.length > 0 && <Table label={part.id} head={[t("mistake"), t("hints")]} rows={mistakes} />}
      <Form class="inline" send={send}>
        <Field label={t("try-answer")} name="answer" autocomplete="off">
          {part.kind === "choice" ? (
            <Select name="answer" options={part.options.map(({ id }) => [id, id])} />
          ) : part.kind === "working" ? (
            <textarea name="answer" rows={3} />
          ) : undefined}
        </Field>
        <Submit>{t("check")}</Submit>
      </Form>
      <div role="status" class={graded?.verdict}>
        {graded && outcome(graded)}
      </div>
    </section>
  );
}

/** @param {{variant: Variant, which: Which}} props */
function VariantPreview({ variant, which }) {
  const steps = variant.steps.map(({ name, formula, value }) => [name, formula, value].map(code));
  return (
    <div>
      <div class="pair">
        <section>
          <Rich as="h2" html={variant.title} />
          <Rich as="div" class="background" html={variant.background} />
          <Rich as="div" class="statement" html={variant.statement} />
          {variant.figures.map((figure) => (
            <FigureView
              key={figure.id}
              figure={figure}
              recompute={(moved) => post("bank/{problem}/figures", { ...which, ...moved })}
            />
          ))}
        </section>
        <Section title={t("steps")}>
          <Table label={t("steps")} head={[t("step"), t("formula"), t("value")]} rows={steps} />
        </Section>
      </div>
      {variant.parts.map((part) => (
        <PartPreview key={part.id} part={part} which={which} />
      ))}
      {variant.reflection && (
        <section class="card">
          <h2>{t("own-words")}</h2>
          <Rich as="div" html={variant.reflection} />
        </section>
      )}
    </div>
  );
}

/**
 * Follows the files. While they cannot be loaded, the last variant that could stays in sight.
 * @param {{first: Preview, which: Which}} props
 */
function LivePreview({ first, which }) {
  const [{ faults = [], variant }, setLatest] = useState(first);
  const [lastGood, setLastGood] = useState(variant);
  useEffect(() => {
    let watching = true;
    const watch = async (/** @type {Preview} */ reply) => {
      if (!watching) return;
      if (reply.faults) setLatest(reply);
      if (reply.variant) setLastGood(reply.variant);
      const { stamp } = reply;
      await new Promise((resolve) => setTimeout(resolve, pollMilliseconds));
      // The server may be restarting; the next look will tell.
      if (watching) watch(await get("bank/{problem}", { ...which, stamp }).catch(() => ({ stamp })));
    };
    watch(first);
    return () => (watching = false);
  }, [first, which]);
  const passes = faults.every(({ warning }) => warning);
  return (
    <>
      <div aria-live="polite">
        {faults.map(({ message }) => (
          <pre class="fault">{message}</pre>
        ))}
        <p class="note">{t(passes ? "check-passes" : variant ? "check-fails" : "students-keep")}</p>
      </div>
      {lastGood && <VariantPreview variant={lastGood} which={which} />}
    </>
  );
}

/**
 * It reads every class's log, so it waits until it is asked for.
 * @param {{problem: string}} props
 */
function FeedbackSoFar({ problem }) {
  const [rows, setRows] = useState(/** @type {import("../types").Report["doubtful"] | null} */ (null));
  const load = async () => setRows(await get("bank/{problem}/feedback", { problem }));
  if (!rows) return <Action label={t("feedback-so-far")} look="quiet" run={load} />;
  return (
    <Fold summary={t("feedback-so-far")} open>
      {rows.length > 0 ? (
        <FeedbackTable rows={rows} label={({ name }) => name} />
      ) : (
        <p>{t("no-feedback-yet")}</p>
      )}
    </Fold>
  );
}

/** @type {Page} */
export async function previewPage([problem], { seed = "0" }) {
  const first = await get("bank/{problem}", { problem, seed });
  const show = (/** @type {string | number} */ next) => go(`/preview/${problem}?seed=${next}`);
  return (
    <>
      <h1>{problem}</h1>
      <Form class="inline" send={(values) => show(values.seed)}>
        <Field label={t("seed")} name="seed" type="number" min={0} defaultValue={seed} required />
        <Submit>{t("show")}</Submit>
        <Action label={t("next-seed")} run={() => show(Number(seed) + 1)} />
      </Form>
      <LivePreview first={first} which={{ problem, seed }} />
      <FeedbackSoFar problem={problem} />
    </>
  );
}
