import { useEffect, useState } from "preact/hooks";
import { address, get } from "../api.js";
import { code, Field, Fold, Section, Submit, Table } from "../controls.jsx";
import { Action, Form } from "../form.jsx";
import { go } from "../navigation.js";
import { t } from "../words.js";
import { EditLink } from "./bank.jsx";
import { FeedbackTable } from "./feedback.jsx";
import { GiveToClass } from "./give-to-class.jsx";
import { StudentView } from "./student-view.jsx";

/** @import {Page, Preview, Variant} from "../types" */
/** @typedef {{problem: string, seed: string}} Which */

const pollMilliseconds = 1000;

/** @param {{variant: Variant, which: Which}} props */
function VariantPreview({ variant, which }) {
  const steps = variant.steps.map(({ name, formula, value }) => [name, formula, value].map(code));
  return (
    <div class="pair preview">
      <StudentView variant={variant} which={which} keysOpen />
      <Section title={t("steps")}>
        <Table label={t("steps")} head={[t("step"), t("formula"), t("value")]} rows={steps} />
      </Section>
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
  const [first, classes, { rows }] = await Promise.all([
    get("bank/{problem}", { problem, seed }),
    get("classes"),
    get("library", { ids: problem }),
  ]);
  const show = (/** @type {string | number} */ next) => go(`/preview/${problem}?seed=${next}`);
  return (
    <>
      <h1>{problem}</h1>
      <div class="row tools">
        <GiveToClass problems={[problem]} classes={classes} />
        {rows.map((row) => (
          <EditLink row={row} />
        ))}
        <a href={address("library/zip", { ids: problem })}>{t("download-zip")}</a>
      </div>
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
