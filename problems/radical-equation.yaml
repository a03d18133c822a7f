# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: An equation with a square root, ko: 근호가 있는 방정식}
skills: [equations]
background:
  en: Squaring both sides keeps every solution of an equation. It also forgets the signs of the two sides.
  ko: 양변을 제곱해도 원래의 해는 사라지지 않아요. 다만 양변의 부호에 대한 정보는 사라져요.
given:
  d: {value: 2, from: -5, to: 6, except: 0}
  m: {value: 3, from: 2, to: 7}   # the right side at the true root
  n: {value: 1, from: 1, to: 5}   # and, negated, at the extraneous one
require: [m > n, m * n != (m - n) * d]
steps:
  a: m - n
  b: m * n - a * d
  right_squared(x):
    formula: (x - d)^2
    name: {en: the square of the right side, ko: 우변의 제곱}
  candidates:
    formula: roots(a * x + b == right_squared(x), x)
    name: {en: the roots of the squared equation, ko: 제곱한 방정식의 근}
  solutions: [max(candidates)]
checks:
  - candidates == [d - n, d + m]
  - sqrt(a * solutions[1] + b) == solutions[1] - d
  - sqrt(a * min(candidates) + b) != min(candidates) - d
statement:
  en: Consider the equation $\sqrt{ {{a * x + b}} } = {{x - d}}$.
  ko: 방정식 $\sqrt{ {{a * x + b}} } = {{x - d}}$를 풀려고 해요.
parts:
  squared:
    kind: set
    ask: {en: "Square both sides. What are the roots of the new equation?", ko: "양변을 제곱해 보세요. 새 방정식의 근은 무엇인가요?"}
    answer: candidates
    walk:
      - {kind: expression, variables: [x], form: expanded, ask: {en: "Square the right side, and multiply it out.", ko: "우변을 제곱해서 전개해 보세요."}, answer: "right_squared(x)"}
    solution:
      en: Squaring gives ${{a * x + b}} = {{x^2 - 2 * d * x + d^2}}$, or ${{(x - (d - n)) * (x - (d + m))}} = 0$. Its roots are {{d - n}} and {{d + m}}.
      ko: 제곱하면 ${{a * x + b}} = {{x^2 - 2 * d * x + d^2}}$, 곧 ${{(x - (d - n)) * (x - (d + m))}} = 0$이에요. 근은 {{d - n}}과 {{d + m}}이에요.
  solve:
    kind: set
    ask: {en: Give every solution of the original equation., ko: 처음 방정식의 해를 모두 구해 보세요.}
    answer: solutions
    setup: roots(sqrt(a * x + b) == x - d, x)
    walk:
      - {ask: {en: "What is the left side at x = {{d - n}}?", ko: "x = {{d - n}}일 때 좌변은 얼마인가요?"}, answer: n}
      - {ask: {en: "And the right side?", ko: "그때 우변은 얼마인가요?"}, answer: -n}
    solution:
      en: At $x = {{d + m}}$ both sides are {{m}}. At $x = {{d - n}}$ the left side is {{n}} and the right side is {{-n}}. Only {{d + m}} is a solution.
      ko: $x = {{d + m}}$이면 양변이 모두 {{m}}이에요. $x = {{d - n}}$이면 좌변은 {{n}}, 우변은 {{-n}}이에요. 그래서 해는 {{d + m}}뿐이에요.
  why:
    kind: choice
    shuffle: true
    ask: {en: "Why does the other root fail?", ko: "다른 한 근은 왜 해가 되지 못할까요?"}
    options:
      opposite: {en: "There the two sides are opposites, and squaring hid that.", ko: 그 값에서는 양변의 부호가 반대인데 제곱하면서 차이가 사라졌기 때문이에요.}
      no-root:
        text: {en: There the number under the root is negative., ko: 그 값에서는 근호 안이 음수이기 때문이에요.}
        hint: {en: "Work it out at x = {{d - n}}. Is it negative?", ko: "x = {{d - n}}을 넣어 근호 안을 계산해 보세요. 음수인가요?"}
      smaller:
        text: {en: The smaller root of a squared equation always fails., ko: 제곱한 방정식의 작은 근은 언제나 해가 아니기 때문이에요.}
        hint: {en: "Try √x = x. Which of 0 and 1 fails?", ko: "√x = x를 생각해 보세요. 0과 1 가운데 해가 아닌 것이 있나요?"}
    answer: opposite
    solution:
      en: The sides are {{n}} and {{-n}}, whose squares are equal. Such a root is called extraneous.
      ko: 양변이 {{n}}과 {{-n}}이어서 제곱하면 같아져요. 이런 근을 무연근이라고 해요.
figures:
  crossing:
    after: why
    caption: {en: "Squaring adds the lower half of the parabola, and the line meets that too.", ko: "제곱하면 포물선의 아래쪽 절반이 더해지고, 직선은 그 부분과도 만나요."}
    panels:
      - x: {from: -b / a - 2, to: d + m + 3, label: x}
        y: {from: -m - 3, to: m + 3, label: y}
        height: 0.5
        marks:
          - {draw: curve, x: (s^2 - b) / a, y: s, along: {s: {from: 0, to: m + 3}}}
          - {draw: curve, x: (s^2 - b) / a, y: s, along: {s: {from: -m - 3, to: 0}}, style: faint}
          - {draw: curve, x: s + d, y: s, along: {s: {from: -m - 3, to: m + 3}}, style: second}
          - {draw: point, x: d + m, y: m, label: {en: solution, ko: 해}}
          - {draw: point, x: d - n, y: -n, style: plain, label: {en: extraneous, ko: 무연근}}
