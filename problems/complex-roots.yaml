# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: A quadratic with no real roots, ko: 실근이 없는 이차방정식}
skills: [quadratics]
background:
  en: With a number $i$ whose square is −1, every quadratic has roots, and the quadratic formula still finds them.
  ko: 제곱하면 −1이 되는 수 $i$를 쓰면 모든 이차방정식에 근이 있어요. 근의 공식도 그대로 쓸 수 있어요.
given:
  p: {value: 3, from: -5, to: 5, except: 0}
  q: {value: 2, from: 1, to: 6}
require: [abs(p) != q]
steps:
  b: -2 * p
  c: p^2 + q^2
  discriminant:
    formula: b^2 - 4 * c
    name: {en: the discriminant, ko: 판별식}
  real:
    formula: -b / 2
    name: {en: the real part of the roots, ko: 근의 실수부분}
  imaginary:
    formula: sqrt(abs(discriminant)) / 2
    name: {en: the positive imaginary part, ko: 양수인 허수부분}
  zeros: [real + imaginary * i, real - imaginary * i]
  size:
    formula: real^2 + imaginary^2
    name: {en: the product of z and its conjugate, ko: z와 그 켤레복소수의 곱}
  reciprocal: [real / size, -imaginary / size]
checks:
  - modulus(zeros[1]^2 + b * zeros[1] + c) < 0.000001
  - reciprocal == [re(1 / zeros[1]), im(1 / zeros[1])]
statement:
  en: Consider the equation ${{x^2 + b * x + c}} = 0$.
  ko: 이차방정식 ${{x^2 + b * x + c}} = 0$이 있어요.
parts:
  discriminant:
    ask: {en: "What is its discriminant, $b^2 - 4ac$?", ko: 판별식 $b^2 - 4ac$의 값을 구해 보세요.}
    answer: discriminant
    walk:
      - {ask: {en: "What is b, the coefficient of x?", ko: "x의 계수 b는 얼마인가요?"}, answer: "b"}
    solution:
      en: It is ${{b}}^2 - 4 \cdot {{c}} = {{discriminant}}$. That is negative, so no root is real.
      ko: ${{b}}^2 - 4 \cdot {{c}} = {{discriminant}}$이에요. 음수이니까 실근은 없어요.
  roots:
    kind: set
    complex: true
    ask: {en: Find its complex roots., ko: 복소수 범위에서 근을 모두 구해 보세요.}
    answer: zeros
    setup: "[(-b + 2 * q * i) / 2, (-b - 2 * q * i) / 2]"
    solution:
      en: Since $\sqrt{ {{discriminant}} } = {{2 * q}}i$, the formula gives $x = ({{-b}} \pm {{2 * q}}i)/2$. The roots are ${{zeros[1]}}$ and ${{zeros[2]}}$.
      ko: $\sqrt{ {{discriminant}} } = {{2 * q}}i$이니까 근의 공식에서 $x = ({{-b}} \pm {{2 * q}}i)/2$예요. 두 근은 ${{zeros[1]}}$, ${{zeros[2]}}$예요.
  reciprocal:
    kind: vector
    ask: {en: "Let $z$ be the root with a positive imaginary part. Write $1/z$ as $u + vi$, and give $(u, v)$.", ko: "허수부분이 양수인 근을 $z$라고 해요. $1/z = u + vi$일 때 실수의 순서쌍 $(u, v)$를 구해 보세요."}
    answer: reciprocal
    solution:
      en: Multiply above and below by the conjugate, ${{zeros[2]}}$. The denominator becomes ${{p}}^2 + {{q}}^2 = {{size}}$, so $1/z = ({{zeros[2]}})/{{size}}$ and $(u, v) = ({{exact(reciprocal)}})$.
      ko: 분자와 분모에 켤레복소수 ${{zeros[2]}}$를 곱해요. 분모는 ${{p}}^2 + {{q}}^2 = {{size}}$이 되니까 $1/z = ({{zeros[2]}})/{{size}}$, 곧 $(u, v) = ({{exact(reciprocal)}})$예요.
