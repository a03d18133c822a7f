# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: An equation with brackets, ko: 괄호가 있는 일차방정식}
skills: [equations]
given:
  a: {value: 5, from: 4, to: 9}
  b: {value: 2, from: 1, to: 7}
  c: {value: 2, from: 2, to: 6}
  s: {value: 6, from: -6, to: 9, except: 0}   # the solution
require: [a > c + 1, a * (s - b) != c * s]
steps:
  d: a * (s - b) - c * s
  constant:
    formula: -a * b
    name: {en: the number that the bracket leaves on the left, ko: 괄호를 풀면 좌변에 생기는 상수항}
  right_side:
    formula: d - constant
    name: {en: the right side with all the numbers gathered, ko: 상수항을 모두 모은 우변}
  coefficient:
    formula: a - c
    name: {en: the coefficient of x on the left after gathering, ko: 좌변에 모은 x의 계수}
  solution: [right_side / coefficient]
checks: ["solution[1] == s"]
statement:
  en: An equation stays true when the same is done to both of its sides.
  ko: 등식의 양변에 같은 연산을 하면 등식은 그대로 성립해요.
parts:
  solve:
    kind: working
    goal: solve
    start: a * (x - b) == c * x + d
    answer: solution
    ask: {en: Solve for x., ko: 방정식을 풀어 보세요.}
    solution:
      en: Multiplied out, it is ${{a * x + constant}} = {{c * x + d}}$. Gathering gives ${{coefficient * x}} = {{right_side}}$, so $x = {{s}}$.
      ko: 괄호를 풀면 ${{a * x + constant}} = {{c * x + d}}$이고, 정리하면 ${{coefficient * x}} = {{right_side}}$이에요. 그래서 $x = {{s}}$이에요.
