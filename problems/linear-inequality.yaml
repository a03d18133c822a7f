# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: An inequality with a negative coefficient, ko: 계수가 음수인 일차부등식}
skills: [inequalities]
given:
  a: {value: 7, from: 1, to: 12}
  b: {value: 3, from: 2, to: 7}
  s: {value: -4, from: -7, to: 7, except: 0}   # where the sides are equal
steps:
  c: a - b * s
  holds(x):
    formula: x > s
    name: {en: the inequality with x on its own, ko: x만 남긴 부등식}
statement:
  en: An inequality is solved much as an equation is, but one move needs care.
  ko: 부등식은 방정식과 비슷하게 풀지만, 조심해야 할 단계가 하나 있어요.
parts:
  solve:
    kind: working
    goal: solve
    start: a - b * x < c
    answer: holds(x)
    ask: {en: Solve for x., ko: 부등식을 풀어 보세요.}
    solution:
      en: Taking {{a}} from both sides gives ${{-b * x}} < {{c - a}}$. Dividing by a negative number turns the sign, so $x > {{s}}$.
      ko: 양변에서 {{a}}을 빼면 ${{-b * x}} < {{c - a}}$이에요. 음수로 나누면 부등호의 방향이 바뀌므로 $x > {{s}}$이에요.
