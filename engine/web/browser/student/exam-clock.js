import { useEffect, useState } from "preact/hooks";
import { get } from "../api.js";
import { redraw } from "../navigation.js";

const usualPause = 20_000;
const pauseAtTheEnd = 1500;

/**
 * The seconds that are left, if there is an end. It asks the server now and then, since a teacher may add time.
 * @param {import("./exam.jsx").Sitting} sitting
 * @param {number} askedAt when the server was asked for it
 */
export function useExamClock({ id, exam }, askedAt) {
  const [left, setLeft] = useState(exam?.seconds_left ?? null);
  useEffect(() => {
    let told = { at: askedAt, left: exam?.seconds_left ?? null };
    let lastAsked = askedAt;
    const ask = async () => {
      const at = (lastAsked = Date.now());
      const now = (await get("exams/{assignment}", { assignment: id }).catch(() => undefined))?.exam;
      if (now) told = { at, left: now.seconds_left };
      if (now && (now.state !== exam?.state || now.release !== exam.release)) redraw();
    };
    const timer = setInterval(() => {
      // The server counts whole seconds, of which the first may be nearly over.
      const seconds =
        told.left === null ? null : Math.max(0, Math.floor(told.left - (Date.now() - told.at) / 1000));
      setLeft(seconds);
      if (Date.now() - lastAsked > (seconds === 0 ? pauseAtTheEnd : usualPause)) ask();
    }, 500);
    return () => clearInterval(timer);
  }, [id, exam, askedAt]);
  return left;
}
