import { useState } from "preact/hooks";
import { post } from "../api.js";
import { code, Field, Fold, Submit, Table, verbatim } from "../controls.jsx";
import { FigureView } from "../figure.jsx";
import { Form } from "../form.jsx";
import { Rich, spoken } from "../rich.jsx";
import { t } from "../words.js";

/** @import {Values, Variant} from "../types" */
/** @typedef {import("replies").Replies["POST bank/{problem}/grade"]} Graded */
/** @typedef {{problem: string} & Record<string, unknown>} Which the problem or draft, and its numbers */
/** @typedef {Variant["parts"][number]} Part */

/** @param {{graded: Graded}} props */
function Outcome({ graded: { verdict, read_as, mistakes, slip, sure, feedback_html } }) {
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

/** @param {{part: Part}} props */
function Key({ part }) {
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
  return (
    <>
      <p>
        <b>{t("right-answer")}</b> <Rich html={part.answer} />
      </p>
      <Rich as="div" class="note" html={part.working} />
      {mistakes.length > 0 && <Table label={part.id} head={[t("mistake"), t("hints")]} rows={mistakes} />}
    </>
  );
}

/** @param {{part: Part}} props */
function Box({ part: { kind, options, unit } }) {
  if (kind === "choice" || kind === "several")
    return options.map(({ id, text }) => (
      <label class="option" key={id}>
        <input
          type={kind === "choice" ? "radio" : "checkbox"}
          name="answer"
          value={id}
          aria-label={spoken(text)}
        />
        <Rich html={text} />
      </label>
    ));
  return (
    <Field
      label={unit ? `${t("try-answer")} (${unit})` : t("try-answer")}
      name="answer"
      autocomplete="off"
      {...verbatim}
    >
      {["working", "written"].includes(kind) ? <textarea name="answer" rows={3} {...verbatim} /> : undefined}
    </Field>
  );
}

/** @param {{part: Part, which: Which, keyOpen?: boolean}} props */
function PartView({ part, which, keyOpen }) {
  // An outcome holds only for the files that it was graded by.
  const [tried, setTried] = useState(/** @type {{part?: object, graded?: Graded}} */ ({}));
  const graded = tried.part === part ? tried.graded : undefined;
  const send = async (/** @type {Values} */ { working }, /** @type {FormData} */ data) => {
    const answer = data.getAll("answer").join(", ");
    setTried({
      part,
      graded: await post("bank/{problem}/grade", {
        ...which,
        part: part.id,
        answer,
        working: working || undefined,
      }),
    });
    return false;
  };
  return (
    <section class="part">
      <h3>{code(part.id)}</h3>
      <Rich as="div" class="ask" html={part.ask} />
      {part.start && <Rich as="div" html={part.start} />}
      <Form send={send}>
        <Box part={part} />
        {part.options.length === 0 && !["working", "written"].includes(part.kind) && (
          <Fold summary={t("show-working")}>
            <Field label={t("your-lines")}>
              <textarea name="working" rows={3} {...verbatim} />
            </Field>
          </Fold>
        )}
        <Submit>{t("check")}</Submit>
      </Form>
      <div role="status" class={graded?.verdict}>
        {graded && <Outcome graded={graded} />}
      </div>
      <Fold summary={t("key-and-hints")} open={keyOpen}>
        <Key part={part} />
      </Fold>
    </section>
  );
}

/**
 * A variant as a student meets it, with all its parts open to try.
 * @param {{variant: Variant, which: Which, keysOpen?: boolean}} props
 */
export const StudentView = ({ variant, which, keysOpen }) => (
  <div>
    <Rich as="h2" html={variant.title} />
    {variant.background && <Rich as="div" class="background" html={variant.background} />}
    <Rich as="div" class="statement" html={variant.statement} />
    {variant.parts.map((part) => (
      <PartView key={part.id} part={part} which={which} keyOpen={keysOpen} />
    ))}
    {variant.reflection && (
      <section class="part">
        <h3>{t("own-words")}</h3>
        <Rich as="div" html={variant.reflection} />
      </section>
    )}
    {variant.figures.map((figure) => (
      <FigureView
        key={figure.id}
        figure={figure}
        recompute={(moved) => post("bank/{problem}/figures", { ...which, ...moved })}
      />
    ))}
  </div>
);
