import { Field, Submit } from "../controls.jsx";
import { Form } from "../form.jsx";
import { Rich } from "../rich.jsx";
import { t } from "../words.js";
import { makeMove } from "./moves.js";

/** @param {{opening: import("../types").Opening}} props */
export function Reflection({ opening: { id, closed, reflection } }) {
  if (!reflection || (closed && !reflection.written)) return null;
  const place = { opening: id, part: "", move: "reflect" };
  return (
    <section class="part reflection" tabIndex={-1}>
      <header>
        <h2>{t("own-words")}</h2>
      </header>
      <Rich as="div" class="ask" html={reflection.ask} />
      {reflection.model_answer ? (
        <>
          <p class="sentence">{reflection.written}</p>
          <div class="told">
            <p class="kicker">{t("model-answer")}</p>
            <Rich as="div" html={reflection.model_answer} />
          </div>
        </>
      ) : (
        <Form draft={`reflection ${id}`} send={({ sentence }) => makeMove(place, sentence)}>
          <Field label={t("your-sentence")} help={t("own-words-help")}>
            <textarea name="sentence" rows={3} required maxLength={5000} />
          </Field>
          <Submit>{t("send")}</Submit>
        </Form>
      )}
    </section>
  );
}
