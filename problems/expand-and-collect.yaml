# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Multiplying out, ko: 식의 전개}
skills: [quadratics]
given:
  a: {value: 3, from: 1, to: 9}
  b: {value: 4, from: 2, to: 9}
  c: {value: 2, from: 1, to: 8}
require: [2 * a != b]
steps:
  square(x):
    formula: x^2 + 2 * a * x + a^2
    name: {en: the square multiplied out, ko: 제곱을 전개한 식}
  rest(x):
    formula: -b * x + b * c
    name: {en: the second bracket multiplied out with its sign, ko: 둘째 괄호를 부호와 함께 전개한 식}
statement:
  en: Each of your lines must equal the one before it, whatever x is.
  ko: 각 줄은 x의 값에 관계없이 바로 윗줄과 같아야 해요.
parts:
  expand:
    kind: working
    goal: simplify
    form: expanded
    start: (x + a)^2 - b * (x - c)
    answer: square(x) + rest(x)
    ask: {en: "Multiply out, and collect like terms.", ko: 전개하고 동류항을 정리해 보세요.}
    solution:
      en: The square is ${{square(x)}}$ and the rest is ${{rest(x)}}$. Together they are ${{x^2 + (2 * a - b) * x + (a^2 + b * c)}}$.
      ko: 제곱은 ${{square(x)}}$, 나머지는 ${{rest(x)}}$이에요. 합하면 ${{x^2 + (2 * a - b) * x + (a^2 + b * c)}}$이에요.
