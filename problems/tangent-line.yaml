# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: The tangent and the normal, ko: 접선과 법선}
skills: [differentiation]
background:
  en: A point and a slope fix a line. For a tangent, the function gives the point and its derivative gives the slope.
  ko: 한 점과 기울기를 알면 직선이 정해져요. 접선에서는 함수가 점을, 도함수가 기울기를 알려 줘요.
given:
  b: {value: -8, from: -9, to: 4, except: 0}
  c: {value: 5, from: -6, to: 6, except: 0}
  x0: {value: 2, choices: [-2, -1, 1, 2]}
require: [abs(slope) > 1, abs(slope) < 8, height != 0]
steps:
  f(x): x^3 + b * x + c
  rate(x):
    formula: 3 * x^2 + b
    name: {en: the derivative, ko: 도함수}
  slope:
    formula: rate(x0)
    name: {en: the slope at P, ko: P에서의 기울기}
  height:
    formula: f(x0)
    name: {en: the y-coordinate of P, ko: P의 y좌표}
  tangent(x, y): y == slope * x + (height - slope * x0)
  across:
    formula: -1 / slope
    name: {en: the slope of the normal, ko: 법선의 기울기}
  normal(x, y): y == across * (x - x0) + height
checks:
  - slope == derivative(f(x), x, x0)
  - tangent(0, c - 2 * x0^3) and tangent(-2 * x0, f(-2 * x0))   # it meets this cubic again at −2·x0
  - normal(x0, height) and normal(x0 + slope, height - 1)
statement:
  en: The point P lies on the curve $y = {{f(x)}}$, at $x = {{x0}}$.
  ko: 곡선 $y = {{f(x)}}$ 위에 x좌표가 {{x0}}인 점 P가 있어요.
parts:
  slope:
    ask: {en: "What is the slope of the curve at P?", ko: "P에서 곡선의 기울기는 얼마인가요?"}
    answer: slope
    walk:
      - {kind: expression, variables: [x], ask: {en: "What is dy/dx?", ko: "dy/dx를 구해 보세요."}, answer: "rate(x)"}
    solution:
      en: The derivative is ${{rate(x)}}$, which is {{slope}} at $x = {{x0}}$.
      ko: 도함수는 ${{rate(x)}}$이고, $x = {{x0}}$을 넣으면 {{slope}}이에요.
  tangent:
    kind: equation
    variables: [x, y]
    ask: {en: Give an equation of the tangent at P., ko: P에서의 접선의 방정식을 구해 보세요.}
    answer: tangent(x, y)
    solution:
      en: P is $({{x0}}, {{height}})$, so the tangent is ${{y - height}} = {{slope}}({{x - x0}})$, or ${{tangent(x, y)}}$.
      ko: P의 좌표는 $({{x0}}, {{height}})$이니까 접선은 ${{y - height}} = {{slope}}({{x - x0}})$, 곧 ${{tangent(x, y)}}$예요.
  normal:
    kind: equation
    variables: [x, y]
    ask: {en: "Give an equation of the normal, the line through P at right angles to the tangent.", ko: P를 지나고 접선에 수직인 법선의 방정식을 구해 보세요.}
    answer: normal(x, y)
    solution:
      en: Slopes at right angles multiply to −1, so this one is ${{exact(across)}}$. The normal is ${{normal(x, y)}}$.
      ko: 수직인 두 직선은 기울기의 곱이 −1이니까 법선의 기울기는 ${{exact(across)}}$이에요. 법선은 ${{normal(x, y)}}$예요.
figures:
  touch:
    caption: {en: "The curve near P. A line through P with your slope should just touch it.", ko: "P 근처의 곡선이에요. 구한 기울기가 맞다면 P를 지나는 직선이 곡선에 접해요."}
    panels:
      - x: {from: -3.5, to: 3.5, label: x}
        y: {from: -25, to: 25, label: y}
        height: 0.55
        marks:
          - {draw: curve, x: s, y: f(s), along: {s: {from: -3.5, to: 3.5}}, style: plain}
          - {draw: point, x: x0, y: f(x0), label: P}
          - {draw: curve, x: x0 + s, y: f(x0) + yours * s, along: {s: {from: -1.5, to: 1.5}}, yours: slope}
