// Whatever a user sends goes through Form, or through Action where there is nothing to fill in.
// Fields take a defaultValue and never a value, so that a redraw leaves what was typed alone.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isOutdated } from "./api.js";
import { dropDraft, keepDraft, readDraft } from "./drafts.js";
import { redraw } from "./navigation.js";

/** @import {Child, Values} from "./types" */

/** Runs one job at a time, however often it is asked for meanwhile, and keeps what went wrong. */
function useAttempt() {
  const running = useRef(false);
  const [state, setState] = useState({ busy: false, error: "" });
  const attempt = async (/** @type {() => unknown} */ job) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, error: "" });
    try {
      await job();
      setState({ busy: false, error: "" });
    } catch (error) {
      if (isOutdated(error)) await redraw();
      setState({ busy: false, error: /** @type {Error} */ (error).message });
    }
    running.current = false;
  };
  return { attempt, busy: state.busy || undefined, error: state.error };
}

/** A quick server has finished before the second click of a double click, so being busy is not enough. */
const isSecondClick = (/** @type {MouseEvent} */ event) => event.detail === 2;

/** Enter that ends a Hangul syllable is not a wish to send. Safari marks it only by this key code. */
const endsSyllable = (/** @type {KeyboardEvent} */ event) =>
  event.key === "Enter" && (event.isComposing || event.keyCode === 229);

/** @param {HTMLFormElement} form */
const contentsOf = (form) => JSON.stringify([...new FormData(form)]);

/**
 * A field that is hidden, or marked `data-own`, is kept by its own component.
 * @param {HTMLFormElement} form
 * @param {string[][]} entries
 */
function restore(form, entries) {
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (
    form.querySelectorAll("[name]:not([type=hidden], [data-own])")
  )) {
    const kept = entries.filter(([name]) => name === field.name).map(([, value]) => value);
    if (field.type === "checkbox" || field.type === "radio") field.checked = kept.includes(field.value);
    else field.value = kept[0] ?? field.value;
  }
  form.closest("details")?.setAttribute("open", "");
}

/**
 * @param {object} props
 * @param {(values: Values, data: FormData) => unknown} props.send The form is then cleared, unless this gives false.
 * @param {string} [props.draft] A name to store the fields under until they are sent. Not for secrets.
 * @param {Values} [props.basis] What the form is about to replace. It is sent as it was when typing began.
 * @param {(form: HTMLFormElement) => void} [props.notice] Called when the fields are typed in, or restored.
 * @param {string} [props.class]
 * @param {Child} props.children
 */
export function Form({ send, draft, basis, notice, children, ...attributes }) {
  const { attempt, busy, error } = useAttempt();
  const ref = useRef(/** @type {HTMLFormElement | null} */ (null));
  const begunOn = useRef(/** @type {Values | undefined} */ (undefined));
  useLayoutEffect(() => {
    const kept = draft && readDraft(draft);
    if (!kept || !ref.current) return;
    restore(ref.current, JSON.parse(kept));
    notice?.(ref.current);
    // eslint-disable-next-line hooks/exhaustive-deps -- a draft is restored once
  }, [draft]);
  const submit = async (/** @type {HTMLFormElement} */ form) => {
    const data = new FormData(form);
    const sent = contentsOf(form);
    const values = /** @type {Values} */ ({ ...Object.fromEntries(data), ...(begunOn.current ?? basis) });
    // Whatever comes of this, the page that follows is the basis of the next try.
    const outcome = await Promise.resolve(send(values, data)).finally(() => (begunOn.current = undefined));
    // What was typed while waiting has not been sent.
    if (outcome === false || (form.isConnected && contentsOf(form) !== sent)) return;
    if (draft) dropDraft(draft);
    form.reset();
  };
  return (
    <form
      {...attributes}
      ref={ref}
      aria-busy={busy}
      onInput={(event) => {
        begunOn.current ??= basis;
        notice?.(event.currentTarget);
        if (draft) keepDraft(draft, contentsOf(event.currentTarget));
      }}
      onKeyDown={(event) => endsSyllable(event) && event.preventDefault()}
      onClick={(event) =>
        isSecondClick(event) && event.target instanceof HTMLButtonElement && event.preventDefault()
      }
      onSubmit={(event) => {
        event.preventDefault();
        attempt(() => submit(event.currentTarget));
      }}
    >
      {children}
      <p class="error" role="alert">
        {error}
      </p>
    </form>
  );
}

/** @param {{label: Child, run: () => unknown, look?: "quiet" | "plain" | "primary" | "link"}} props */
export function Action({ label, run, look = "plain" }) {
  const { attempt, busy, error } = useAttempt();
  const click = (/** @type {MouseEvent} */ event) => isSecondClick(event) || attempt(run);
  return (
    <span class="action">
      <button type="button" class={look} aria-busy={busy} onClick={click}>
        {label}
      </button>
      <span class="error" role="alert">
        {error}
      </span>
    </span>
  );
}
