# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Where a cubic rises, ko: 삼차함수가 증가하는 구간}
skills: [differentiation]
background:
  en: The derivative says which way a graph is heading. A polynomial's derivative can change sign only where it is zero.
  ko: 도함수는 그래프가 어느 쪽으로 향하는지 알려 줘요. 다항함수의 도함수는 값이 0인 곳에서만 부호가 바뀔 수 있어요.
given:
  a: {value: 1, choices: [-2, -1, 1, 2]}
  p: {value: -1, from: -5, to: 3, except: 0}
  q: {value: 3, from: -3, to: 5, except: 0}
  d: {value: 2, from: -9, to: 9}
require: [q - p >= 2, p + q != 0, "mod(a * (p + q), 2) == 0"]
steps:
  b: -3 * a * (p + q) / 2
  c: 3 * a * p * q
  f(x): a * x^3 + b * x^2 + c * x + d
  rate(x):
    formula: 3 * a * x^2 + 2 * b * x + c
    name: {en: the derivative, ko: 도함수}
  level:
    formula: roots(rate(x), x)
    name: {en: the zeros of the derivative, ko: 도함수가 0이 되는 x}
  rising(x): rate(x) > 0
checks:
  - rate(0.7) == derivative(f(x), x, 0.7)
  - level == [p, q]
  - a * (f(q) - f(p)) < 0
statement:
  en: Let $f(x) = {{f(x)}}$.
  ko: 삼차함수 $f(x) = {{f(x)}}$가 있어요.
parts:
  derivative:
    kind: expression
    variables: [x]
    ask: {en: "What is $f'(x)$?", ko: "$f'(x)$를 구해 보세요."}
    answer: rate(x)
    walk:
      - {kind: expression, variables: [x], ask: {en: "What is the derivative of ${{a * x^3}}$?", ko: "${{a * x^3}}$을 미분하면 무엇인가요?"}, answer: 3 * a * x^2}
    solution:
      en: Term by term, $f'(x) = {{rate(x)}}$.
      ko: 항마다 미분하면 $f'(x) = {{rate(x)}}$예요.
  level:
    kind: set
    ask: {en: "For which x is the tangent horizontal?", ko: 접선이 수평이 되는 x를 모두 구해 보세요.}
    answer: level
    walk:
      - {kind: expression, variables: [x], form: factored, ask: {en: Factor the derivative., ko: 도함수를 인수분해해 보세요.}, answer: 3 * a * (x - p) * (x - q)}
    solution:
      en: The derivative is ${{3 * a * (x - p) * (x - q)}}$, which is zero at $x = {{p}}$ and $x = {{q}}$.
      ko: 도함수는 ${{3 * a * (x - p) * (x - q)}}$이니까 $x = {{p}}$과 $x = {{q}}$에서 0이에요.
  rising:
    kind: set
    ask: {en: "Where is f rising? Leave out the points at which it is level.", ko: "f가 증가하는 x의 범위를 구해 보세요. 접선이 수평인 점은 빼고 써요."}
    answer: rising(x)
    walk:
      - {ask: {en: "What is $f'({{p + 1}})$?", ko: "$f'({{p + 1}})$은 얼마인가요?"}, answer: rate(p + 1)}
      - {ask: {en: "What is $f'({{q + 1}})$?", ko: "$f'({{q + 1}})$은 얼마인가요?"}, answer: rate(q + 1)}
    solution:
      en: Test each of the three stretches. At {{p - 1}}, {{p + 1}} and {{q + 1}} the derivative is {{rate(p - 1)}}, {{rate(p + 1)}} and {{rate(q + 1)}}. So f rises wherever the test gave a positive number, and falls elsewhere.
      ko: 세 구간에서 한 점씩 확인해요. x가 {{p - 1}}, {{p + 1}}, {{q + 1}}일 때 도함수는 차례로 {{rate(p - 1)}}, {{rate(p + 1)}}, {{rate(q + 1)}}이에요. 이 값이 양수인 구간에서 f가 증가하고, 음수인 구간에서는 감소해요.
figures:
  slopes:
    after: rising
    caption: {en: "Above is f, and below its derivative. The graph of f rises just where the lower one is above zero.", ko: "위는 f, 아래는 도함수예요. 아래 그래프가 0보다 위에 있는 구간에서 f가 증가해요."}
    steps:
      w: (q - p) / 2
    panels:
      - x: {from: p - w, to: q + w, label: x}
        y: {from: "min(f(p), f(q)) - abs(a) * w^3", to: "max(f(p), f(q)) + abs(a) * w^3", label: f(x)}
        height: 0.35
        marks:
          - {draw: curve, x: s, y: f(s), along: {s: {from: p - w, to: q + w}}}
          - {draw: point, x: s, y: f(s), each: {s: {from: p, to: q, count: 2}}}
      - x: {from: p - w, to: q + w, label: x}
        y: {from: -9 * abs(a) * w^2, to: 9 * abs(a) * w^2, label: "f′(x)"}
        height: 0.35
        marks:
          - {draw: curve, x: s, y: rate(s), along: {s: {from: p - w, to: q + w}}, style: second}
          - {draw: point, x: s, y: 0, each: {s: {from: p, to: q, count: 2}}, style: second}
