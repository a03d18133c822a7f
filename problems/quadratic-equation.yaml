# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: A quadratic by any route, ko: 원하는 방법으로 푸는 이차방정식}
skills: [quadratics]
given:
  p: {value: 5, from: 1, to: 12}
  q: {value: -2, from: -12, to: -1}
require: [p + q != 0]
steps:
  b: p + q
  c: -p * q
  solutions:
    formula: "[q, p]"
    name: {en: the two roots, ko: 두 근}
checks:
  - p * (p - b) == c
  - q * (q - b) == c
statement:
  en: You may factor, complete the square or use the formula.
  ko: 인수분해, 완전제곱식, 근의 공식 가운데 어느 것을 써도 좋아요.
parts:
  solve:
    kind: working
    goal: solve
    start: x * (x - b) == c
    answer: solutions
    ask: {en: Find every solution., ko: 해를 모두 구해 보세요.}
    solution:
      en: With everything on the left, ${{x^2 - b * x - c}} = 0$. That is ${{(x - p) * (x - q)}} = 0$, so x is {{p}} or {{q}}.
      ko: 모든 항을 좌변으로 옮기면 ${{x^2 - b * x - c}} = 0$, 곧 ${{(x - p) * (x - q)}} = 0$이에요. 그래서 x는 {{p}} 또는 {{q}}이에요.
