# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: A function inside a function, ko: 함수 안의 함수 미분하기}
skills: [differentiation]
background:
  en: >-
    When x moves, the inner function moves at its own rate, and the outer function responds to that. Rates in a chain
    multiply, as they do in a train of gears.
  ko: >-
    x가 변하면 안쪽 함수가 변하고, 그에 따라 바깥 함수도 변해요. 맞물린 톱니바퀴처럼, 이어진 변화율은
    서로 곱해져요.
given:
  a: {value: 3, from: 2, to: 5}
  b: {value: 1, from: 1, to: 6}
  n: {value: 4, choices: [3, 4, 5]}
  k: {value: 5, from: 2, to: 7}
steps:
  inner(x): a * x^2 + b
  inner_rate(x):
    formula: 2 * a * x
    name: {en: the derivative of the inner function, ko: 안쪽 함수의 도함수}
  outer_rate(u):
    formula: n * u^(n - 1)
    name: {en: the derivative of the outer function, ko: 바깥 함수의 도함수}
  power_rate(x):
    formula: outer_rate(inner(x)) * inner_rate(x)
    name: {en: the product of the two rates, ko: 두 변화율의 곱}
  wave_rate(x):
    formula: k * cos(k * x + b)
    name: {en: the derivative of the wave, ko: 사인함수의 도함수}
checks:
  - power_rate(0.7) == derivative((a * x^2 + b)^n, x, 0.7)
  - integral(wave_rate(x), x, 0, 1) == sin(k + b) - sin(b)
statement:
  en: Let $f(x) = ({{a}}x^2 + {{b}})^{{n}}$ and $g(x) = \sin({{k}}x + {{b}})$.
  ko: 두 함수 $f(x) = ({{a}}x^2 + {{b}})^{{n}}$, $g(x) = \sin({{k}}x + {{b}})$가 있어요.
parts:
  power:
    kind: expression
    variables: {x: {from: -2, to: 2}}
    ask: {en: "What is $f'(x)$?", ko: "$f'(x)$를 구해 보세요."}
    answer: power_rate(x)
    walk:
      - ask: {en: "Call the inside u. What is du/dx?", ko: "괄호 안을 u로 놓아요. du/dx는 무엇인가요?"}
        kind: expression
        variables: {x: {from: -2, to: 2}}
        answer: inner_rate(x)
      - ask: {en: "What is the derivative of $u^{{n}}$ by u?", ko: "$u^{{n}}$을 u로 미분하면 무엇인가요?"}
        kind: expression
        variables: {u: {from: 1, to: 4}}
        answer: outer_rate(u)
    solution:
      en: With $u = {{a}}x^2 + {{b}}$, the rates are ${{n}}u^{{n - 1}}$ and ${{2 * a}}x$. Their product is ${{2 * a * n}}x({{a}}x^2 + {{b}})^{{n - 1}}$.
      ko: $u = {{a}}x^2 + {{b}}$로 놓으면 두 변화율은 ${{n}}u^{{n - 1}}$, ${{2 * a}}x$예요. 곱하면 ${{2 * a * n}}x({{a}}x^2 + {{b}})^{{n - 1}}$이 나와요.
  wave:
    kind: expression
    variables: {x: {from: -2, to: 2}}
    ask: {en: "What is $g'(x)$?", ko: "$g'(x)$를 구해 보세요."}
    answer: wave_rate(x)
    walk:
      - {ask: {en: "How fast does the angle grow with x?", ko: "x가 1 늘 때 각은 얼마나 늘어나나요?"}, answer: k}
    solution:
      en: The sine's rate is the cosine of the same angle, and the angle grows {{k}} times as fast as x.
      ko: 사인의 변화율은 같은 각의 코사인이고, 그 각은 x보다 {{k}}배 빠르게 변해요.
figures:
  tangent:
    caption: {en: "The graph of g. At each point, a true derivative gives an arrow that runs along it.", ko: "g의 그래프예요. 도함수가 맞다면 화살표가 어느 점에서나 곡선에 접해요."}
    after: power
    sliders:
      at: {from: 0, to: 6 / k, value: 2 / k, label: x}
    panels:
      - x: {from: 0, to: 7 / k, label: x}
        y: {from: -1.6, to: 1.6, label: g(x)}
        height: 0.45
        marks:
          - {draw: curve, x: s, y: sin(k * s + b), along: {s: {from: 0, to: 7 / k}}}
          - {draw: point, x: at, y: sin(k * at + b)}
          - {draw: arrow, x: at, y: sin(k * at + b), dx: 0.8 / k, dy: 0.8 / k * yours(at), yours: wave}
