# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Two equations in two unknowns, ko: 연립일차방정식}
skills: [equations]
given:
  a: {value: 3, from: 2, to: 6}
  b: {value: 2, from: 2, to: 5}
  u: {value: 4, from: -5, to: 7, except: 0}   # the solution
  v: {value: 1, from: -5, to: 7, except: 0}
require: [u != v]
steps:
  p: a * u + b * v
  q: u - v
  total:
    formula: p + b * q
    name: {en: the right side once y has dropped out, ko: y를 소거한 식의 우변}
  x_value:
    formula: total / (a + b)
    name: {en: the value of x, ko: x의 값}
  y_value:
    formula: x_value - q
    name: {en: the value of y, ko: y의 값}
checks: [x_value == u, y_value == v]
statement:
  en: A line may hold one equation or both. End with both values, as in x = 7, y = 9.
  ko: 한 줄에 식을 하나만 써도, 둘 다 써도 돼요. 마지막 줄에는 x = 7, y = 9처럼 두 값을 모두 써요.
parts:
  solve:
    kind: working
    goal: solve
    variables: [x, y]
    start: a * x + b * y == p and x - y == q
    answer: [x_value, y_value]
    ask: {en: Solve for x and y., ko: 연립방정식을 풀어 보세요.}
    solution:
      en: Adding {{b}} times the second equation to the first gives ${{(a + b) * x}} = {{total}}$. So $x = {{u}}$, and then $y = {{v}}$.
      ko: 둘째 식에 {{b}}을 곱해 첫째 식에 더하면 ${{(a + b) * x}} = {{total}}$이에요. 그래서 $x = {{u}}$, $y = {{v}}$이에요.
