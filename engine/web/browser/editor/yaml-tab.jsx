import { yaml } from "@codemirror/lang-yaml";
import { setDiagnostics } from "@codemirror/lint";
import { basicSetup, EditorView } from "codemirror";
import { useEffect, useRef } from "preact/hooks";
import { offsetOf } from "./files.js";

/** @typedef {{line: number, column: number, cause: string, repair: string, warning: boolean}} Finding */

/** @param {{label: string, text: string, findings: Finding[], set: (text: string) => void}} props */
export function YamlEditor({ label, text, findings, set }) {
  const host = useRef(/** @type {HTMLDivElement | null} */ (null));
  const view = useRef(/** @type {EditorView | null} */ (null));
  const latest = useRef({ text, set });
  latest.current = { text, set };
  useEffect(() => {
    // Only in a shadow root does CodeMirror add its styles in a way that the content security policy allows.
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    const extensions = [
      basicSetup,
      yaml(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && latest.current.set(state.doc.toString()),
      ),
    ];
    const made = (view.current = new EditorView({
      doc: latest.current.text,
      extensions,
      root,
      parent: root,
    }));
    return () => made.destroy();
  }, [label]);
  useEffect(() => {
    const doc = view.current?.state.doc;
    if (doc && !view.current?.hasFocus && doc.toString() !== text.replace(/\r\n?/g, "\n"))
      view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }, [text]);
  const found = JSON.stringify(findings);
  useEffect(() => {
    if (!view.current) return;
    const shown = view.current.state.doc.toString();
    const marks = /** @type {Finding[]} */ (JSON.parse(found)).map((finding) => {
      const from = offsetOf(shown, finding);
      const severity = finding.warning ? /** @type {const} */ ("warning") : /** @type {const} */ ("error");
      return {
        from,
        to: from + (shown.slice(from).match(/^\S*/)?.[0].length ?? 0),
        severity,
        message: `${finding.cause}\n${finding.repair}`,
      };
    });
    view.current.dispatch(setDiagnostics(view.current.state, marks));
  }, [found]);
  return <div class="yaml" ref={host} />;
}
