import { useEffect, useState } from "preact/hooks";
import { useLatestOnly } from "./latest-only.js";

const typingPause = 400;

/**
 * The reply to a request that follows what is being typed. The last reply stays until the next has come.
 * @template Request, Reply
 * @param {Request} request Falsy for none.
 * @param {(request: Request) => Promise<Reply>} send
 * @returns {{reply?: Reply, request?: Request, error?: string, isCurrent: boolean}} with the request that it answers
 */
export function useLive(request, send) {
  const [last, setLast] = useState(/** @type {{reply?: Reply, request?: Request, error?: string}} */ ({}));
  const latestOnly = useLatestOnly();
  const asked = JSON.stringify(request);
  useEffect(() => {
    const run = () =>
      send(request).then(
        (reply) => setLast({ reply, request }),
        ({ message }) => setLast({ request, error: message }),
      );
    const timer = request ? setTimeout(() => latestOnly(run), last.request ? typingPause : 0) : 0;
    return () => clearTimeout(timer);
    // eslint-disable-next-line hooks/exhaustive-deps -- a request is known by what it says
  }, [asked]);
  return { ...last, isCurrent: JSON.stringify(last.request) === asked };
}
