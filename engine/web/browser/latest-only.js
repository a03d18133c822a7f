import { useMemo } from "preact/hooks";

/** Runs only the latest of the jobs that come while one is under way, as keystrokes and sliders need. */
export function useLatestOnly() {
  return useMemo(() => {
    let queue = Promise.resolve();
    let latest = {};
    return (/** @type {() => Promise<void>} */ job) => {
      latest = job;
      // What fails here is only a preview; sending the answer reports the cause.
      queue = queue.then(() => (job === latest ? job() : undefined)).catch(() => {});
    };
  }, []);
}
