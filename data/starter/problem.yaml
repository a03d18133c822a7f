# yaml-language-server: $schema=../data/schemas/problem.json
# A problem is a worked solution in named steps. Change this one into yours, and run "misstep check".
format: 1
title: There and back   # any text may be in both languages: {en: There and back, ko: 갔다가 돌아오기}

# Seed 0 uses each `value`. Students get numbers drawn from the range or the choices.
given:
  distance: {value: 60, from: 30, to: 120, by: 15}
  out_speed: {value: 30, choices: [10, 15, 20, 30]}
  back_speed: {value: 60, choices: [40, 45, 50, 60]}
require:   # optional: what drawn numbers must satisfy
  - back_speed >= 2 * out_speed

# One formula a step. A mistake in the rubric replaces a step, so give each idea a step of its own.
steps:
  out_time: distance / out_speed
  back_time: distance / back_speed
  total_time:   # with a name, the tutor can ask a student who is stuck for this step
    formula: out_time + back_time
    name: the time for the whole trip
    unit: h
  mean_speed: 2 * distance / total_time

# Optional: reach the answer another way, and "misstep check" tests it on many numbers.
checks:
  - 2 / mean_speed == 1 / out_speed + 1 / back_speed

# {{formula}} shows a value. Markdown and $LaTeX$ work too.
statement: You ride {{distance}} km at {{out_speed}} km/h, and come back the same way at {{back_speed}} km/h.

parts:
  mean-speed:
    ask: What is your mean speed over the whole trip?
    answer: mean_speed
    unit: km/h
