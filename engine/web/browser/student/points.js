/**
 * A problem's own points, as its exam counts them.
 * @param {import("../types").Opening} opening
 * @param {number} points
 */
export const weighted = ({ exam_points, possible }, points) =>
  possible && (points * (exam_points ?? possible)) / possible;
