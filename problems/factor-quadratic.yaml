# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Factoring a quadratic, ko: 이차식 인수분해하기}
skills: [factoring]
background:
  en: A product is zero only when one of its factors is. That is why factors solve an equation.
  ko: 곱이 0이 되려면 인수 가운데 하나가 0이어야 해요. 그래서 인수분해를 하면 방정식이 풀려요.
given:
  a: {value: 2, choices: [2, 3, 5]}
  p: {value: 3, from: -7, to: 7, except: 0}
  q: {value: -4, from: -6, to: 6, except: 0}
require: ["gcd(a, abs(p)) == 1", p + a * q != 0, p != q]
steps:
  b: -(p + a * q)
  c: p * q
  factors(x):
    formula: (a * x - p) * (x - q)
    name: {en: the product of two factors, ko: 두 인수의 곱}
  zeros:
    formula: roots(factors(x), x)
    name: {en: the values that make a factor zero, ko: 인수를 0으로 만드는 값}
  level:
    formula: roots(a * x^2 + b * x, x)
    name: {en: the solutions, ko: 방정식의 해}
checks:
  - factors(1.7) == a * 1.7^2 + b * 1.7 + c
  - max(zeros) == (-b + sqrt(b^2 - 4 * a * c)) / (2 * a)
  - product(zeros) == c / a
  - sum(level) == sum(zeros)   # both pairs lie evenly about the axis
statement:
  en: Let $f(x) = {{a * x^2 + b * x + c}}$.
  ko: 이차식 $f(x) = {{a * x^2 + b * x + c}}$가 있어요.
parts:
  factors:
    kind: expression
    variables: [x]
    form: factored
    ask: {en: Factor $f(x)$ over the integers., ko: $f(x)$를 계수가 정수인 범위에서 인수분해해 보세요.}
    answer: factors(x)
    setup: a * x * (x - q) - p * (x - q)
    walk:
      - kind: set
        ask:
          en: Which two integers have the product {{a * c}} and the sum {{b}}? They split the middle term.
          ko: 곱이 {{a * c}}, 합이 {{b}}인 두 정수는 무엇인가요? 이 두 수로 일차항을 나눌 거예요.
        answer: [-p, -a * q]
    solution:
      en: The numbers {{-p}} and {{-a * q}} have the product {{a * c}} and the sum {{b}}. Split the middle term with them and group. Both groups hold ${{x - q}}$, so $f(x) = {{factors(x)}}$.
      ko: 곱이 {{a * c}}, 합이 {{b}}인 두 수는 {{-p}}, {{-a * q}}예요. 이 두 수로 일차항을 나누어 묶으면 공통인수 ${{x - q}}$가 보여요. 그래서 $f(x) = {{factors(x)}}$예요.
  roots:
    kind: set
    ask: {en: Solve $f(x) = 0$., ko: 방정식 $f(x) = 0$을 풀어 보세요.}
    answer: zeros
    walk:
      - {ask: {en: "Solve ${{a * x - p}} = 0$.", ko: "방정식 ${{a * x - p}} = 0$을 풀어 보세요."}, answer: p / a}
    solution:
      en: Either ${{a * x - p}} = 0$ or ${{x - q}} = 0$. So $x = {{exact(p / a)}}$ or $x = {{q}}$.
      ko: ${{a * x - p}} = 0$ 또는 ${{x - q}} = 0$이어야 해요. 그래서 $x = {{exact(p / a)}}$ 또는 $x = {{q}}$예요.
  level:
    kind: set
    ask:
      en: Now solve $f(x) = {{c}}$.
      ko: 이번에는 방정식 $f(x) = {{c}}$을 풀어 보세요.
    answer: level
    walk:
      - kind: expression
        variables: [x]
        form: factored
        ask: {en: "Bring everything to the left side, and factor it.", ko: 모든 항을 좌변으로 옮긴 다음 인수분해해 보세요.}
        answer: x * (a * x + b)
    solution:
      en: The constants cancel and leave $x({{a * x + b}}) = 0$. So $x = 0$ or $x = {{exact(-b / a)}}$.
      ko: 상수항이 없어지고 $x({{a * x + b}}) = 0$이 남아요. 그래서 $x = 0$ 또는 $x = {{exact(-b / a)}}$예요.
