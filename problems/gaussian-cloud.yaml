# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Rewinding a spreading cloud, ko: 퍼지는 구름 되감기}
source: {en: Problem 5, ko: 문제 5}
skills: [flux-and-velocity, probability-flow]
background:
  en: >-
    A diffusion model blurs its data with noise. The same blurring comes about if every point drifts, with no
    randomness, at −D times the score. A drift can be run backward, and that is how the model makes new data.
  ko: >-
    확산 모델은 데이터에 잡음을 더해 흐리게 만들어요. 그런데 모든 점이 무작위성 없이 −D × 스코어의 속도로 흘러가도 분포는
    똑같이 퍼져요. 이 흐름은 거꾸로 돌릴 수 있고, 모델은 그렇게 새 데이터를 만들어요.
given:
  v0: {value: 1, choices: [1, 2, 4]}
  D: {value: 4, choices: [2, 3, 4, 6, 8]}
  x0: {value: 1.5, choices: [0.5, 1, 1.5, 2, 3]}
  t1: {value: 0.5, choices: [0.25, 0.5, 0.75]}
  t2: {value: 1, choices: [1, 1.5, 2]}
  x_end: {value: 4, choices: [2, 3, 4, 5, 6, 8]}
require:
  - mod(2 * spread(t2) / spread(0), 1) == 0   # σ grows by a round factor
  - x_end != position_end and x0 <= 2 * spread(0) and x_end <= 2 * spread(t2)
steps:
  variance(t):
    formula: v0 + 2 * D * t
    name: {en: the cloud's variance, ko: 구름의 분산}
  spread(t):
    formula: sqrt(variance(t))
    name: {en: the cloud's σ, ko: 구름의 σ}
  velocity(x, t): D * x / variance(t)
  direction:   # −1 moves against the velocity
    formula: 1
    name: {en: the direction of the motion, ko: 움직이는 방향}
  growth(a, b):
    formula: (spread(b) / spread(a))^direction
    name: {en: the factor by which σ changes, ko: σ가 변하는 배율}
  carry(x, a, b):
    formula: x * growth(a, b)
    name: {en: the position from the change in σ, ko: σ의 변화로 위치 구하기}
  position(t):
    formula: carry(x0, 0, t)
    name: {en: the point's path, ko: 점의 경로}
  position_mid:
    formula: position(t1)
    name: {en: "the position at t = {{t1}}", ko: "t = {{t1}}에서의 위치"}
  position_end:
    formula: position(t2)
    name: {en: "the position at t = {{t2}}", ko: "t = {{t2}}에서의 위치"}
  origin:
    formula: carry(x_end, t2, 0)
    name: {en: the starting position, ko: 처음 위치}
checks:
  - position_mid == ode(velocity(x, t), x, x0, t, 0, t1)
  - position_end == ode(velocity(x, t), x, x0, t, 0, t2)
  - origin == ode(velocity(x, t), x, x_end, t, t2, 0)
  - velocity(x0, t1) == -D * derivative(-x^2 / (2 * variance(t1)), x, x0)
statement:
  en: |
    Data that start as $N(0, {{v0}})$ diffuse with $D = {{D}}$. At time $t$ their distribution is $N(0, {{v0}} + 2Dt)$, and a point at $x$ moves with the velocity

    $$\frac{dx}{dt} = -D \times \text{score} = \frac{Dx}{{{v0}} + 2Dt}.$$
  ko: |
    처음에 $N(0, {{v0}})$를 따르던 데이터가 $D = {{D}}$의 빠르기로 확산해요. 시각 $t$의 분포는 $N(0, {{v0}} + 2Dt)$이고, $x$에 있는 점은 다음 속도로 움직여요.

    $$\frac{dx}{dt} = -D \times \text{스코어} = \frac{Dx}{{{v0}} + 2Dt}$$
parts:
  position-mid:
    ask:
      en: A point starts at x = {{x0}} at t = 0. Where is it at t = {{t1}}?
      ko: t = 0일 때 x = {{x0}}에서 출발한 점은 t = {{t1}}일 때 어디에 있나요?
    answer: position_mid
    walk:
      - ask: {en: "What is the cloud's variance at t = {{t1}}?", ko: "t = {{t1}}일 때 구름의 분산은 얼마인가요?"}
        answer: variance(t1)
      - ask:
          en: By what factor has σ grown from t = 0 to t = {{t1}}?
          ko: t = 0에서 t = {{t1}}까지 σ는 몇 배가 되었나요?
        answer: growth(0, t1)
        solution:
          en: Dividing the equation by x gives d(ln x) = ½ d(ln σ²), so x changes by the same factor as σ.
          ko: 속도의 식을 x로 나누면 d(ln x) = ½ d(ln σ²)이 돼요. 그래서 x는 σ와 같은 배율로 변해요.
    solution:
      en: >-
        Separating the variables gives d(ln x) = ½ d(ln σ²), so x grows as σ does. The variance goes from {{v0}} to
        {{variance(t1)}}, so x = {{x0}} × √({{variance(t1)}}/{{v0}}) = {{position_mid}}.
      ko: >-
        변수를 분리하면 d(ln x) = ½ d(ln σ²)이라서 x는 σ에 비례해 커져요. 분산이 {{v0}}에서 {{variance(t1)}}로 늘었으니
        x = {{x0}} × √({{variance(t1)}}/{{v0}}) = {{position_mid}}예요.
  position-end:
    ask:
      en: Where is the same point at t = {{t2}}?
      ko: 같은 점이 t = {{t2}}일 때는 어디에 있나요?
    answer: position_end
    walk:
      - ask: {en: "What is the cloud's variance at t = {{t2}}?", ko: "t = {{t2}}일 때 구름의 분산은 얼마인가요?"}
        answer: variance(t2)
      - ask:
          en: By what factor has σ grown from t = 0 to t = {{t2}}?
          ko: t = 0에서 t = {{t2}}까지 σ는 몇 배가 되었나요?
        answer: growth(0, t2)
    solution:
      en: The variance is now {{variance(t2)}}, so σ has grown {{growth(0, t2)}} times, and x = {{position_end}}.
      ko: 이제 분산은 {{variance(t2)}}이에요. σ가 {{growth(0, t2)}}배가 되었으니 x = {{position_end}}예요.
  origin:
    ask:
      en: Another point is at x = {{x_end}} at t = {{t2}}. Run time backward. Where was it at t = 0?
      ko: 또 다른 점은 t = {{t2}}일 때 x = {{x_end}}에 있어요. 시간을 되감아 보세요. t = 0일 때는 어디에 있었을까요?
    answer: origin
    setup: x_end / spread(t2) * spread(0)
    walk:
      - ask:
          en: At t = {{t2}}, how many σ from the centre is x = {{x_end}}?
          ko: t = {{t2}}일 때 x = {{x_end}}는 중심에서 σ의 몇 배만큼 떨어져 있나요?
        answer: x_end / spread(t2)
      - ask: {en: "What was σ at t = 0?", ko: "t = 0일 때 σ는 얼마였나요?"}
        answer: spread(0)
    solution:
      en: Going back, σ shrinks from {{spread(t2)}} to {{spread(0)}}, and the point with it, to {{x_end}}/{{growth(0, t2)}} = {{origin}}.
      ko: 되감으면 σ가 {{spread(t2)}}에서 {{spread(0)}}로 줄고, 점도 같은 비율로 돌아와요. {{x_end}}/{{growth(0, t2)}} = {{origin}}예요.
  standardized:
    kind: choice
    ask:
      en: As a point moves with the cloud, what happens to x/σ, its distance from the centre counted in σ's?
      ko: 점이 구름을 따라 움직이는 동안, 중심에서의 거리를 σ로 나눈 값 x/σ는 어떻게 될까요?
    options:
      grows:
        text: {en: It grows., ko: 커져요.}
        hint:
          en: x does grow, but so does σ. What is x/σ for the first point at t = 0, and at t = {{t2}}?
          ko: x는 커지지만 σ도 함께 커져요. 첫 번째 점의 x/σ를 t = 0일 때와 t = {{t2}}일 때 각각 구해 볼까요?
      constant: {en: It stays the same., ko: 변하지 않아요.}
      shrinks:
        text: {en: It shrinks., ko: 작아져요.}
        hint:
          en: If every point's x/σ shrank, could the cloud still have the spread σ? Try the first point at t = 0 and at t = {{t2}}.
          ko: 모든 점의 x/σ가 작아진다면 구름의 표준편차가 여전히 σ일 수 있을까요? 첫 번째 점으로 t = 0일 때와 t = {{t2}}일 때를 비교해 보세요.
    answer: constant
    solution:
      en: For the first point x/σ is {{x0 / spread(0)}} at all times. Points never overtake one another, so each keeps its percentile.
      ko: 첫 번째 점의 x/σ는 언제나 {{x0 / spread(0)}}예요. 점들은 서로 앞지르지 않아서 각자 자기 백분위를 지켜요.
  trajectory:
    kind: expression
    variables: {t: {from: 0, to: 2}}
    ask:
      en: Write the path x(t) of the point that started at x = {{x0}}.
      ko: x = {{x0}}에서 출발한 점의 경로 x(t)를 식으로 쓰세요.
    answer: position(t)
    setup: x0 * spread(t) / spread(0)
    walk:
      - kind: expression
        variables: {t: {from: 0, to: 2}}
        ask: {en: Write the cloud's σ as a formula in t., ko: 구름의 σ를 t의 식으로 써 보세요.}
        answer: spread(t)
    solution:
      en: Since x/σ is constant, $x(t) = {{x0}}\sqrt{1 + {{2 * D / v0}}t}$.
      ko: x/σ가 일정하니까 $x(t) = {{x0}}\sqrt{1 + {{2 * D / v0}}t}$예요.
reflection:
  ask:
    en: >-
      The velocity always points away from the centre. Why, then, does tracing a point back bring it closer in?
    ko: >-
      속도는 언제나 중심에서 멀어지는 쪽을 가리켜요. 그런데 왜 거꾸로 따라가면 중심에 가까워질까요?
  answer:
    en: >-
      The velocity says where a point goes as time runs forward, so rewinding takes each step away again. The cloud was narrower
      then, and a point keeps its place in the cloud, the same number of σ from the centre, as a walker does in a spreading crowd.
    ko: >-
      속도는 시간이 앞으로 갈 때의 움직임이라서, 되감을 때는 그만큼을 도로 빼야 해요. 그때의 구름은 더 좁았고, 흩어지는 군중 속의 사람처럼 점은
      구름 속 제자리, 곧 중심에서 σ의 몇 배인지를 그대로 지켜요.
figures:
  cloud:
    caption:
      en: Points of the cloud, and the arrows that carry them. Their paths appear as you answer.
      ko: 구름 속의 점들과 그 점들을 실어 나르는 화살표예요. 물음을 풀수록 점들의 경로가 나타나요.
    steps:
      reach: 2.6 * spread(t2)
    sliders:
      now: {from: 0, to: t2, value: t1, label: t}
    panels:
      - x: {from: -0.04 * t2, to: 1.12 * t2, label: t}
        y: {from: -reach / 2, to: reach, label: x}
        height: 0.65
        marks:
          - {draw: curve, x: s, y: z * spread(s), along: {s: {from: 0, to: t2}}, each: {z: {from: -2, to: 2, count: 9}}, style: faint, after: standardized}
          - {draw: point, x: now, y: z * spread(now), each: {z: {from: -2, to: 2, count: 9}}, style: faint, after: standardized}
          - {draw: arrow, x: now, y: z * reach, dx: t2 / 14, dy: "velocity(z * reach, now) * t2 / 14", each: {z: {from: -0.4, to: 0.8, count: 7}}, style: third}
          - {draw: curve, x: s, y: position(s), along: {s: {from: 0, to: t2}}, after: position-end}
          - {draw: curve, x: s, y: "carry(x_end, t2, s)", along: {s: {from: 0, to: t2}}, style: second, after: origin}
          - {draw: point, x: 0, y: x0, label: {en: first point, ko: 첫 번째 점}}
          - {draw: point, x: t1, y: position_mid, after: position-mid}
          - {draw: point, x: t2, y: x_end, style: second, after: position-end}
          - {draw: point, x: t1, y: yours, yours: position-mid}
          - {draw: point, x: t2, y: yours, yours: position-end}
          - {draw: point, x: 0, y: yours, yours: origin}
          - {draw: curve, x: s, y: yours(s), along: {s: {from: 0, to: t2}}, yours: trajectory}
