# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: The gradient and a slope, ko: 그래디언트와 방향도함수}
skills: [gradients]
background:
  en: A surface has a different slope in each direction. The gradient lists the slopes along the axes, and the others follow from it.
  ko: 곡면의 기울기는 방향마다 달라요. 그래디언트는 각 축 방향의 기울기를 모은 벡터이고, 다른 방향의 기울기도 여기서 나와요.
given:
  a: {value: 3, from: 1, to: 4}
  b: {value: 2, from: -4, to: 4, except: 0}
  x0: {value: 1, from: -2, to: 3, except: 0}
  y0: {value: 2, from: -2, to: 3, except: 0}
  v:
    rows:
      - {vx: 3, vy: 4}
      - {vx: 4, vy: -3}
      - {vx: -3, vy: 4}
      - {vx: 4, vy: 3}
steps:
  f(x, y): a * x^2 * y + b * y^3
  along_x(x, y):
    formula: 2 * a * x * y
    name: {en: the partial derivative by x, ko: x에 대한 편도함수}
  along_y(x, y):
    formula: a * x^2 + 3 * b * y^2
    name: {en: the partial derivative by y, ko: y에 대한 편도함수}
  gradient(x, y): ["along_x(x, y)", "along_y(x, y)"]
  at_point: gradient(x0, y0)
  direction:
    formula: "[vx, vy] / norm([vx, vy])"
    name: {en: the unit vector in that direction, ko: 그 방향의 단위벡터}
  slope: dot(at_point, direction)
checks:
  - at_point == [derivative(f(x, y0), x, x0), derivative(f(x0, y), y, y0)]
  - slope == derivative(f(x0 + t * vx / 5, y0 + t * vy / 5), t, 0)
statement:
  en: Let $f(x, y) = {{f(x, y)}}$, and let P be the point $({{x0}}, {{y0}})$.
  ko: 함수 $f(x, y) = {{f(x, y)}}$과 점 P$({{x0}}, {{y0}})$가 있어요.
parts:
  gradient:
    kind: vector
    variables: [x, y]
    ask: {en: 'Find $\nabla f$, in x and y.', ko: '$\nabla f$를 x와 y의 식으로 구해 보세요.'}
    answer: gradient(x, y)
    walk:
      - {kind: expression, variables: [x, y], ask: {en: "Treat y as a number, and differentiate f by x.", ko: "y를 상수로 보고 f를 x로 미분해 보세요."}, answer: "along_x(x, y)"}
      - {kind: expression, variables: [x, y], ask: {en: "Now treat x as a number, and differentiate f by y.", ko: "이번에는 x를 상수로 보고 f를 y로 미분해 보세요."}, answer: "along_y(x, y)"}
    solution:
      en: With y held still, $\partial f/\partial x = {{along_x(x, y)}}$. With x held still, $\partial f/\partial y = {{along_y(x, y)}}$. So $\nabla f = ({{gradient(x, y)}})$.
      ko: y를 상수로 보면 $\partial f/\partial x = {{along_x(x, y)}}$, x를 상수로 보면 $\partial f/\partial y = {{along_y(x, y)}}$이에요. 그래서 $\nabla f = ({{gradient(x, y)}})$예요.
  at-point:
    kind: vector
    ask: {en: "What is the gradient at P?", ko: P에서의 그래디언트를 구해 보세요.}
    answer: at_point
    setup: [2 * a * x0 * y0, a * x0^2 + 3 * b * y0^2]
    walk:
      - {ask: {en: "What is the partial derivative by x at P?", ko: "P에서 x에 대한 편도함수의 값은 얼마인가요?"}, answer: "along_x(x0, y0)"}
    solution:
      en: Put $x = {{x0}}$ and $y = {{y0}}$ into both entries, which gives $({{at_point}})$.
      ko: 두 성분에 $x = {{x0}}$, $y = {{y0}}$을 넣으면 $({{at_point}})$예요.
  slope:
    ask: {en: "What is the directional derivative of f at P, in the direction of the vector $({{vx}}, {{vy}})$?", ko: "P에서 벡터 $({{vx}}, {{vy}})$ 방향으로의 방향도함수는 얼마인가요?"}
    answer: slope
    setup: (along_x(x0, y0) * vx + along_y(x0, y0) * vy) / 5
    solution:
      en: The vector has length 5, so the unit vector is $({{direction}})$. Its dot product with the gradient is {{slope}}.
      ko: 벡터의 길이가 5이니까 단위벡터는 $({{direction}})$예요. 그래디언트와 내적하면 {{slope}}이에요.
