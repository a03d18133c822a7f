# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Undoing a derivative, ko: 미분을 거꾸로 하기}
skills: [integration]
background:
  en: An antiderivative of f is a function whose derivative is f. So you can always test one by differentiating it.
  ko: f의 부정적분은 미분하면 f가 되는 함수예요. 그래서 답이 맞는지는 언제든 미분해서 확인할 수 있어요.
given:
  a: {value: 2, from: 1, to: 4}
  n: {value: 2, choices: [2, 3, 4]}
  b: {value: 4, from: 1, to: 5}
  k: {value: 3, from: 2, to: 5}
  y0: {value: 5, from: -6, to: 9}
require: [abs(y0) != b, y0 != 0]
steps:
  f(x): a * (n + 1) * x^n + b * k * sin(k * x)
  power(x):
    formula: a * x^(n + 1)
    name: {en: the simplest antiderivative of the power, ko: 거듭제곱 항의 가장 간단한 부정적분}
  wave(x):
    formula: -b * cos(k * x)
    name: {en: the simplest antiderivative of the sine term, ko: 사인 항의 가장 간단한 부정적분}
  general(x): power(x) + wave(x)
  constant:
    formula: y0 - general(0)
    name: {en: the constant of integration, ko: 적분상수}
  particular(x): general(x) + constant
  area: general(1) - general(0)
checks:
  - derivative(general(x), x, 0.7) == f(0.7)
  - particular(1.3) == ode(f(t), y, y0, t, 0, 1.3)
  - area == integral(f(x), x, 0, 1)
statement:
  en: Let $f(x) = {{f(x)}}$.
  ko: 함수 $f(x) = {{f(x)}}$가 있어요.
parts:
  general:
    kind: expression
    variables: [x]
    up_to: constant
    needs_constant: true
    ask: {en: 'Find $\int f(x)\,dx$.', ko: '부정적분 $\int f(x)\,dx$를 구해 보세요.'}
    answer: general(x)
    walk:
      - {kind: expression, variables: [x], up_to: constant, ask: {en: "Give an antiderivative of ${{a * (n + 1) * x^n}}$.", ko: "${{a * (n + 1) * x^n}}$의 부정적분을 하나 구해 보세요."}, answer: "power(x)"}
      - {kind: expression, variables: [x], up_to: constant, ask: {en: "Give an antiderivative of ${{b * k * sin(k * x)}}$.", ko: "${{b * k * sin(k * x)}}$의 부정적분을 하나 구해 보세요."}, answer: "wave(x)"}
    solution:
      en: Raise the power by one and divide by {{n + 1}}. The sine becomes minus a cosine, divided by the inner rate {{k}}. That gives ${{general(x)}} + C$.
      ko: 거듭제곱은 지수를 하나 올리고 {{n + 1}}로 나눠요. 사인은 코사인에 −를 붙이고 안쪽의 변화율 {{k}}로 나눠요. 답은 ${{general(x)}} + C$예요.
  particular:
    kind: expression
    variables: [x]
    ask: {en: "Find the antiderivative $F$ with $F(0) = {{y0}}$.", ko: "부정적분 가운데 $F(0) = {{y0}}$인 $F(x)$를 구해 보세요."}
    answer: particular(x)
    solution:
      en: At $x = 0$ the cosine is 1, so ${{-b}} + C = {{y0}}$ and $C = {{constant}}$. Then $F(x) = {{particular(x)}}$.
      ko: $x = 0$에서 코사인은 1이니까 ${{-b}} + C = {{y0}}$, 곧 $C = {{constant}}$이에요. 그래서 $F(x) = {{particular(x)}}$예요.
  definite:
    ask: {en: 'Find $\int_0^1 f(x)\,dx$.', ko: '정적분 $\int_0^1 f(x)\,dx$를 구해 보세요.'}
    answer: area
    walk:
      - {ask: {en: "What is F(1)? The angle is in radians.", ko: "F(1)은 얼마인가요? 각의 단위는 라디안이에요."}, answer: particular(1)}
    solution:
      en: It is $F(1) - F(0) = {{a + b}} - {{b}}\cos {{k}} \approx {{area}}$. The constant cancels, so any antiderivative would do.
      ko: $F(1) - F(0) = {{a + b}} - {{b}}\cos {{k}} \approx {{area}}$이에요. 적분상수는 빼면서 없어지니 어느 부정적분을 써도 돼요.
