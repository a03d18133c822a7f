import { render } from "preact";
import { Submit } from "./controls.jsx";
import { Action, Form } from "./form.jsx";
import { t } from "./words.js";

/**
 * Shows a message over the page, and resolves to whether the user chose to go on.
 * @param {string} message
 * @param {{word?: string, notice?: boolean}} [options] a word to type first; or that there is nothing to decide
 * @returns {Promise<boolean>}
 */
export function ask(message, { word, notice } = {}) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = () => dialog.close();
  const pattern = word?.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  render(
    <Form send={() => dialog.close("agreed")}>
      <p id="dialog-message">{message}</p>
      {word && <input aria-labelledby="dialog-message" pattern={pattern} required autoCapitalize="none" />}
      <p class="row">
        <Submit>{t("go-ahead")}</Submit>
        {!notice && <Action label={t("cancel")} run={close} />}
      </p>
    </Form>,
    dialog,
  );
  dialog.setAttribute("aria-labelledby", "dialog-message");
  dialog.showModal();
  addEventListener("hashchange", close);
  return new Promise((resolve) => {
    dialog.onclose = () => {
      removeEventListener("hashchange", close);
      dialog.remove();
      resolve(dialog.returnValue === "agreed");
    };
  });
}
