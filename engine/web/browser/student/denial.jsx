import { Field, Submit, verbatim } from "../controls.jsx";
import { Action, Form } from "../form.jsx";
import { t } from "../words.js";
import { makeMove } from "./moves.js";
import { linesIn } from "./sheet.jsx";

/** @import {Opening, Part, Turn} from "../types" */

/**
 * The denial whose working the tutor has just asked for, if any.
 * @param {Part} part
 */
export function openDenial({ turns, box }) {
  const last = turns.at(-1);
  const hasWorking = box.options.length === 0 && box.kind !== "text";
  return hasWorking && last?.denies && last.denial === "awaits-working" ? last : undefined;
}

/**
 * Under a diagnosis, the way to deny it; under a denial, the place for the working.
 * @param {{opening: Opening, part: Part, turn: Turn}} props
 */
export function Denial({ opening, part, turn }) {
  const place = { opening: opening.id, part: part.id, move: "deny", attempt: turn.denies ?? turn.id };
  if (opening.closed) return null;
  if (turn.deniable) return <Action label={t("deny")} look="link" run={() => makeMove(place)} />;
  return (
    turn === openDenial(part) && (
      <Form
        class="denial"
        draft={`denial ${place.attempt}`}
        send={({ lines }) => makeMove(place, "", linesIn(lines))}
      >
        <Field label={t("what-you-did")}>
          <textarea name="lines" rows={3} required maxLength={6000} autocomplete="off" {...verbatim} />
        </Field>
        <Submit>{t("send-working")}</Submit>
      </Form>
    )
  );
}
