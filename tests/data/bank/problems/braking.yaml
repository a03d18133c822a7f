format: 1
title: {en: An emergency stop, ko: 급정거}
skills: [kinematics]
given:
  v: {value: 20, from: 12, to: 30, by: 2}
  a: {value: 5, choices: [4, 5, 8]}
  delay: 0.8
require: [v > 2 * a]
steps:
  time: v / a
  mean_speed: v / 2
  braking: mean_speed * time
  total: v * delay + braking
  speed(t): v - a * t
checks:
  - braking == integral(speed(t), t, 0, time)
statement: A van at {{v}} m/s brakes after {{delay}} s, and loses {{a}} m/s each second.
parts:
  braking:
    ask: How long are its skid marks?
    answer: braking
    unit: m
  total:
    ask: How far does it travel before it stands still?
    answer: total
    unit: m
