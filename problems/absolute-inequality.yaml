# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Inequalities with an absolute value, ko: 절댓값이 있는 부등식}
skills: [inequalities]
background:
  en: An absolute value is a distance from zero. An inequality on it says how near, or how far, the inside must be.
  ko: 절댓값은 0에서 떨어진 거리예요. 절댓값 부등식은 안의 식이 0에 얼마나 가까운지, 또는 얼마나 먼지를 말해 줘요.
given:
  a: {value: 2, choices: [2, 4, 5]}
  b: {value: 3, from: -7, to: 7, except: 0}
  c: {value: 5, from: 2, to: 9}
  d: {value: 9, from: 3, to: 13}
  k: {value: 4, from: 1, to: 8}
require: [d > c, c != abs(b)]
steps:
  inside(x):
    formula: a * x - b
    name: {en: the expression between the bars, ko: 절댓값 안의 식}
  near(x):
    formula: abs(inside(x)) < c
    name: {en: where the inside is near zero, ko: 안의 식이 0에 가까운 범위}
  far(x):
    formula: abs(inside(x)) >= d
    name: {en: where the inside is far from zero, ko: 안의 식이 0에서 먼 범위}
  always(x):
    formula: abs(inside(x)) > -c
    name: {en: the inequality with f alone on its side, ko: f만 좌변에 남긴 부등식}
checks:
  - roots(inside(x)^2 == c^2, x) == [(b - c) / a, (b + c) / a]
  - roots(inside(x)^2 == d^2, x) == [(b - d) / a, (b + d) / a]
  - near(b / a) and far((b + d) / a + 1) and always(b / a)
statement:
  en: Let $f(x) = |{{inside(x)}}|$. Give each solution as inequalities or as intervals, or say that all real numbers or none fit.
  ko: 함수 $f(x) = |{{inside(x)}}|$가 있어요. 해는 부등식이나 구간으로 써요. ‘모든 실수’나 ‘해 없음’이라고 써도 돼요.
parts:
  near:
    kind: set
    ask: {en: "Solve $f(x) < {{c}}$.", ko: "부등식 $f(x) < {{c}}$을 풀어 보세요."}
    answer: near(x)
    walk:
      - {kind: set, ask: {en: "First solve $f(x) = {{c}}$.", ko: "먼저 방정식 $f(x) = {{c}}$을 풀어 보세요."}, answer: [(b - c) / a, (b + c) / a]}
    solution:
      en: The inside lies within {{c}} of zero, so ${{-c}} < {{inside(x)}} < {{c}}$. Then ${{b - c}} < {{a}}x < {{b + c}}$, and ${{(b - c) / a}} < x < {{(b + c) / a}}$.
      ko: 안의 식과 0 사이의 거리가 {{c}}보다 작으니 ${{-c}} < {{inside(x)}} < {{c}}$예요. 정리하면 ${{b - c}} < {{a}}x < {{b + c}}$, 곧 ${{(b - c) / a}} < x < {{(b + c) / a}}$예요.
  far:
    kind: set
    ask: {en: 'Solve $f(x) \ge {{d}}$.', ko: '부등식 $f(x) \ge {{d}}$을 풀어 보세요.'}
    answer: far(x)
    walk:
      - {kind: set, ask: {en: "First solve $f(x) = {{d}}$.", ko: "먼저 방정식 $f(x) = {{d}}$을 풀어 보세요."}, answer: [(b - d) / a, (b + d) / a]}
    solution:
      en: The inside is far from zero on either side, so ${{inside(x)}} \le {{-d}}$ or ${{inside(x)}} \ge {{d}}$. That gives $x \le {{(b - d) / a}}$ or $x \ge {{(b + d) / a}}$.
      ko: 안의 식은 0에서 어느 쪽으로든 멀면 되니까 ${{inside(x)}} \le {{-d}}$ 또는 ${{inside(x)}} \ge {{d}}$예요. 풀면 $x \le {{(b - d) / a}}$ 또는 $x \ge {{(b + d) / a}}$예요.
  shifted:
    kind: set
    ask: {en: "Solve $f(x) + {{k + c}} > {{k}}$.", ko: "부등식 $f(x) + {{k + c}} > {{k}}$을 풀어 보세요."}
    answer: always(x)
    walk:
      - {ask: {en: "What is the least value that f takes?", ko: "f의 최솟값은 얼마인가요?"}, answer: 0}
    solution:
      en: This says $f(x) > {{-c}}$. An absolute value is never negative, so every real number is a solution.
      ko: 정리하면 $f(x) > {{-c}}$예요. 절댓값은 음수가 될 수 없으니 모든 실수가 해예요.
figures:
  vee:
    after: near
    caption: {en: "The graph of f. Move the level, and see where the graph is below it and where above.", ko: "f의 그래프예요. 가로선을 움직이며 그래프가 어디서 선 아래에 있고 어디서 위에 있는지 살펴보세요."}
    sliders:
      level: {from: 0, to: 14, value: c, label: y}
    panels:
      - x: {from: -11, to: 11, label: x}
        y: {from: -2, to: 15, label: f(x)}
        height: 0.45
        marks:
          - {draw: curve, x: s, y: abs(inside(s)), along: {s: {from: (b - 15) / a, to: (b + 15) / a}}}
          - {draw: curve, x: s, y: level, along: {s: {from: -11, to: 11}}, style: plain}
