# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: The score of a spreading normal, ko: 퍼져 가는 정규분포의 스코어}
skills: [score]
background:
  en: >-
    In a diffusion model, the score is the slope of the logarithm of the density, taken along the data x. It says
    which way the data become likelier, and it does not need the density's normalising constant.
  ko: >-
    확산 모델에서 스코어는 로그 밀도를 데이터 x 방향으로 미분한 기울기예요. 어느 쪽으로 가야 데이터가 더 그럴듯해지는지
    알려 주고, 밀도의 정규화 상수를 몰라도 구할 수 있어요.
given:
  v0: {value: 1, choices: [1, 2, 3, 4]}
  D: {value: 4, choices: [2, 3, 4, 5, 6]}
  x0: {value: 2, choices: [-4, -3, -2, 1, 2, 3, 4, 5]}
  t0: {value: 0.5, choices: [0.25, 0.5, 1]}
steps:
  variance(t):
    formula: v0 + 2 * D * t
    name: {en: the variance, ko: 분산}
  density(x, t): exp(-x^2 / (2 * variance(t))) / sqrt(2 * pi * variance(t))
  score(x, t):
    formula: -x / variance(t)
    name: {en: the score, ko: 스코어}
  velocity(x, t):
    formula: -D * score(x, t)
    name: {en: the velocity, ko: 속도}
  velocity_there:
    formula: velocity(x0, t0)
    name: {en: the velocity at that point, ko: 그 점에서의 속도}
checks:
  - score(x0, t0) == derivative(ln(density(x, t0)), x, x0)
  # The flow at this velocity obeys the continuity equation.
  - abs(derivative(density(x0, t), t, t0) + derivative(density(x, t0) * velocity(x, t0), x, x0)) < 0.000001
statement:
  en: |
    Data that start as $N(0, {{v0}})$ diffuse with $D = {{D}}$. At time $t$ their density is

    $$p(x, t) = \frac{e^{-x^2 / (2\sigma^2)}}{\sqrt{2\pi\sigma^2}}, \quad \sigma^2 = {{v0}} + 2Dt.$$
  ko: |
    처음에 $N(0, {{v0}})$를 따르던 데이터가 $D = {{D}}$의 빠르기로 확산해요. 시각 $t$의 밀도는 다음과 같아요.

    $$p(x, t) = \frac{e^{-x^2 / (2\sigma^2)}}{\sqrt{2\pi\sigma^2}}, \quad \sigma^2 = {{v0}} + 2Dt$$
parts:
  score:
    kind: expression
    variables: {x: {from: -3, to: 3}, t: {from: 0, to: 2}}
    ask: {en: "Write the score as a formula in x and t.", ko: "스코어를 x와 t의 식으로 써 보세요."}
    answer: score(x, t)
    walk:
      - ask: {en: "Write σ² as a formula in t, with the number for D.", ko: "D에 수를 넣어 σ²을 t의 식으로 써 보세요."}
        kind: expression
        variables: {t: {from: 0, to: 2}}
        answer: variance(t)
      - ask: {en: "For a variance v, ln p is −x²/(2v) plus a term with no x. What is its derivative by x?", ko: "분산이 v이면 ln p는 −x²/(2v)에 x와 무관한 항을 더한 것이에요. 이것을 x로 미분하면요?"}
        kind: expression
        variables: {x: {from: -3, to: 3}, v: {from: 1, to: 5}}
        answer: -x / v
    solution:
      en: ln p is −x²/(2σ²) plus a term with no x in it. Its slope is −x/σ², which always points back to the centre.
      ko: ln p는 −x²/(2σ²)에 x와 무관한 항을 더한 것이라서 기울기는 −x/σ²이에요. 언제나 중심 쪽을 가리키죠.
  velocity:
    kind: expression
    variables: {x: {from: -3, to: 3}, t: {from: 0, to: 2}}
    ask:
      en: The flux is −D ∂p/∂x. Write the velocity of a point that moves with the cloud, in x and t.
      ko: 유량은 −D ∂p/∂x예요. 구름과 함께 움직이는 점의 속도를 x와 t의 식으로 써 보세요.
    answer: velocity(x, t)
    walk:
      - ask: {en: "Velocity is flux over density. It is the score times which number?", ko: "속도는 유량을 밀도로 나눈 값이에요. 스코어에 어떤 수를 곱한 것과 같을까요?"}
        answer: -D
    solution:
      en: Flux over density is −D (∂p/∂x)/p, which is −D times the score. Points drift outward, against the score.
      ko: 유량을 밀도로 나누면 −D (∂p/∂x)/p, 곧 스코어의 −D배예요. 점들은 스코어와 반대로 바깥쪽으로 흘러가요.
  velocity-there:
    ask: {en: "What is the velocity at x = {{x0}} and t = {{t0}}?", ko: "x = {{x0}}, t = {{t0}}에서 속도는 얼마인가요?"}
    answer: velocity_there
    walk:
      - {ask: {en: "What is the score there?", ko: "그 점에서 스코어는 얼마인가요?"}, answer: "score(x0, t0)"}
    solution:
      en: There σ² = {{variance(t0)}} and the score is {{score(x0, t0)}}, so the velocity is {{velocity_there}}.
      ko: 그 점에서 σ² = {{variance(t0)}}, 스코어는 {{score(x0, t0)}}이니까 속도는 {{velocity_there}}이에요.
figures:
  slope:
    caption: {en: "The logarithm of the density, and below it the score.", ko: "위는 로그 밀도, 아래는 스코어예요."}
    sliders:
      now: {from: 0, to: 2, label: t}
    panels:
      - x: {from: -4, to: 4, label: x}
        y: {from: -6, to: 0, label: ln p}
        height: 0.3
        marks:
          - {draw: curve, x: x, y: "ln(density(x, now))", along: {x: {from: -4, to: 4}}, style: plain}
      - x: {from: -4, to: 4, label: x}
        y: {from: -4, to: 4, label: {en: score, ko: 스코어}}
        height: 0.42
        marks:
          - {draw: curve, x: x, y: "score(x, now)", along: {x: {from: -4, to: 4}}, after: score}
          - {draw: curve, x: x, y: "yours(x, now)", along: {x: {from: -4, to: 4}}, yours: score}
