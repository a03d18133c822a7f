# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Rearranging a formula, ko: 등식의 변형}
skills: [equations]
given:
  a: {value: 3, from: 2, to: 9}
  b: {value: 2, from: 1, to: 9}
  c: {value: 4, from: 1, to: 6}
steps:
  top(y):
    formula: c * y + b
    name: {en: the side without x after gathering, ko: x가 없는 항을 모은 변}
  bottom(y):
    formula: y - a
    name: {en: what multiplies x after gathering, ko: x항을 모은 뒤 x에 곱해진 식}
statement:
  en: The letter x stands in two places of this formula.
  ko: 이 식에는 x가 두 군데 들어 있어요.
parts:
  rearrange:
    kind: working
    goal: rearrange
    variables: [y, x]
    for: x
    start: y == (a * x + b) / (x - c)
    answer: top(y) / bottom(y)
    ask: {en: Write x in terms of y., ko: x를 y에 대한 식으로 나타내 보세요.}
    solution:
      en: Clearing the fraction gives $xy - {{c * y}} = {{a * x + b}}$. So $x({{bottom(y)}}) = {{top(y)}}$, and $x = {{top(y) / bottom(y)}}$.
      ko: 분모를 없애면 $xy - {{c * y}} = {{a * x + b}}$이에요. 정리하면 $x({{bottom(y)}}) = {{top(y)}}$이므로 $x = {{top(y) / bottom(y)}}$이에요.
