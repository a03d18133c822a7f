# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: The score in two dimensions, ko: 2차원에서의 스코어}
skills: [score, score-as-vector]
background:
  en: >-
    With more than one coordinate, the score is the gradient of ln p: one slope for each coordinate. It points
    straight uphill, the way in which ln p rises fastest.
  ko: >-
    좌표가 여럿이면 스코어는 ln p의 그래디언트, 곧 좌표마다 기울기가 하나씩인 벡터예요. ln p가 가장 빠르게 커지는 방향,
    곧 가장 가파른 오르막을 가리켜요.
given:
  mx: {value: 1, choices: [-2, -1, 1, 2]}
  my: {value: -1, choices: [-1, 0, 1]}
  vx: {value: 4, choices: [4, 5, 8]}
  vy: {value: 0.5, choices: [0.25, 0.5, 2]}
  px: {value: 3, choices: [-4, -3, 3, 4]}
  py: {value: 0, choices: [-2, -1, 0, 1, 2]}
  stride: {value: 0.1, choices: [0.1, 0.2]}
require: [abs(px - mx) >= 2, 0 < abs(py - my) <= 2]
steps:
  off_x:
    formula: px - mx
    name: {en: the point's x less the mean of x, ko: 점의 x 좌표에서 x의 평균을 뺀 값}
  off_y:
    formula: py - my
    name: {en: the point's y less the mean of y, ko: 점의 y 좌표에서 y의 평균을 뺀 값}
  slope(off, variance): -off / variance
  score_x:
    formula: slope(off_x, vx)
    name: {en: the slope of ln p along x, ko: ln p의 x 방향 기울기}
  score_y:
    formula: slope(off_y, vy)
    name: {en: the slope of ln p along y, ko: ln p의 y 방향 기울기}
  next_x: px + stride * score_x
  next_y: py + stride * score_y
  density(x, y): exp(-(x - mx)^2 / (2 * vx) - (y - my)^2 / (2 * vy)) / (2 * pi * sqrt(vx * vy))
checks:
  - score_x == derivative(ln(density(x, py)), x, px)
  - score_y == derivative(ln(density(px, y)), y, py)
  - density(next_x, next_y) > density(px, py)
statement:
  en: The data have two independent coordinates, $x \sim N({{mx}}, {{vx}})$ and $y \sim N({{my}}, {{vy}})$.
  ko: 데이터의 두 좌표는 서로 독립이고, $x \sim N({{mx}}, {{vx}})$, $y \sim N({{my}}, {{vy}})$예요.
parts:
  score:
    kind: vector
    ask: {en: "What is the score at the point ({{px}}, {{py}})?", ko: "점 ({{px}}, {{py}})에서 스코어는 무엇인가요?"}
    answer: [score_x, score_y]
    solution:
      en: ln p is a sum of one term for each coordinate, so each slope is that of one normal, −(x − μ)/σ². That gives ({{score_x}}, {{score_y}}).
      ko: ln p가 좌표별 항의 합이라서 각 성분은 정규분포 하나의 스코어 −(x − μ)/σ²과 같아요. 계산하면 ({{score_x}}, {{score_y}})예요.
  aim:
    kind: choice
    ask: {en: "Does that arrow point straight at the mean?", ko: "이 화살표는 평균을 똑바로 가리키나요?"}
    options:
      straight:
        text: {en: "Yes.", ko: 네.}
        hint: {en: "The way to the mean is ({{-off_x}}, {{-off_y}}). Is your score a multiple of that?", ko: "평균으로 가는 방향은 ({{-off_x}}, {{-off_y}})예요. 구한 스코어가 이 벡터의 상수배인가요?"}
      narrow: {en: "No, it leans toward the coordinate with the smaller variance.", ko: "아니요, 분산이 작은 좌표 쪽으로 기울어요."}
      wide:
        text: {en: "No, it leans toward the coordinate with the larger variance.", ko: "아니요, 분산이 큰 좌표 쪽으로 기울어요."}
        hint: {en: "On a long ridge, is the slope steeper along it, or across it?", ko: "긴 능선에서는 능선을 따라갈 때와 가로지를 때 중 어느 쪽이 더 가파른가요?"}
    answer: narrow
    solution: {en: "Each offset is divided by its own variance, so the narrow coordinate pulls harder.", ko: "평균과의 차이를 좌표마다 그 분산으로 나누니까 좁은 쪽 좌표가 더 세게 당겨요."}
  step:
    kind: vector
    ask: {en: "The point moves by {{stride}} times its score. Where does it land?", ko: "이 점이 스코어의 {{stride}}배만큼 움직이면 어디에 도착하나요?"}
    answer: [next_x, next_y]
    solution:
      en: ({{px}}, {{py}}) + {{stride}} × ({{score_x}}, {{score_y}}) = ({{next_x}}, {{next_y}}), where the density is higher.
      ko: ({{px}}, {{py}}) + {{stride}} × ({{score_x}}, {{score_y}}) = ({{next_x}}, {{next_y}})예요. 밀도가 더 높은 곳이죠.
figures:
  close-up:
    caption:
      en: The line of equal density through the point, and the direction of your answer. A true score crosses the line at a right angle.
      ko: 그 점을 지나는 밀도의 등고선과 내 답의 방향이에요. 올바른 스코어는 등고선과 직각으로 만나요.
    steps:
      stretch: sqrt(vx / vy)
    panels:
      # Too close to show the mean: an arrow beside it would answer the second part.
      - x: {from: px - 0.5, to: px + 0.5, label: x}
        y: {from: py - 0.25, to: py + 0.25, label: y}
        height: 0.5
        marks:
          - {draw: curve, x: mx + off_x * cos(s) - stretch * off_y * sin(s), y: my + off_y * cos(s) + off_x * sin(s) / stretch, along: {s: {from: -0.8, to: 0.8}}, style: faint}
          - {draw: point, x: px, y: py}
          - {draw: arrow, x: px, y: py, dx: 0.2 * yours1 / sqrt(yours1^2 + yours2^2), dy: 0.2 * yours2 / sqrt(yours1^2 + yours2^2), yours: score}
  contours:
    after: aim
    caption: {en: "Lines of equal density, and the direction of the score.", ko: "밀도의 등고선과 스코어의 방향이에요."}
    steps:
      level: sqrt(off_x^2 / vx + off_y^2 / vy)
      half: 1.2 * level * max(sqrt(vx), sqrt(vy) / 0.6)
      scale: 0.25 * half / sqrt(score_x^2 + score_y^2)
    panels:
      - x: {from: mx - half, to: mx + half, label: x}
        y: {from: my - 0.6 * half, to: my + 0.6 * half, label: y}
        height: 0.6
        marks:
          - {draw: curve, x: mx + r * sqrt(vx) * cos(s), y: my + r * sqrt(vy) * sin(s), each: {r: {from: level / 3, to: level, count: 3}}, along: {s: {from: 0, to: 2 * pi}}, style: faint}
          - {draw: point, x: mx, y: my, style: plain, label: {en: mean, ko: 평균}}
          - {draw: point, x: px, y: py}
          - {draw: arrow, x: px, y: py, dx: scale * score_x, dy: scale * score_y}
