# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Putting fractions together and taking them apart, ko: 분수식 합치기와 나누기}
skills: [rational-expressions]
background:
  en: Fractions with x in them follow the rules of ordinary fractions. They add over a common denominator, and only factors cancel.
  ko: 분수식도 보통의 분수와 같은 규칙을 따라요. 더하거나 뺄 때는 통분하고, 약분은 인수끼리만 해요.
given:
  p: {value: 1, from: 1, to: 5}
  q: {value: 2, from: 1, to: 6}
  a: {value: 5, from: 2, to: 7}
  b: {value: 3, from: 1, to: 6}
  r: {value: 4, from: 2, to: 7}
  u: {value: 2, from: 1, to: 5}
  v: {value: 7, from: 1, to: 7}
require: [a != b, p != q, r != q, r != p, u != v, u != a]
steps:
  top(x):
    formula: (a - b) * x + (a * q + b * p)
    name: {en: the numerator over the common denominator, ko: 통분한 뒤의 분자}
  joined(x): top(x) / ((x - p) * (x + q))
  reduced(x): (x - r) / (x + q)
  first:
    formula: u
    name: {en: "the numerator over ${{x - p}}$", ko: "분모가 ${{x - p}}$인 분수의 분자"}
  second:
    formula: v
    name: {en: "the numerator over ${{x + q}}$", ko: "분모가 ${{x + q}}$인 분수의 분자"}
  mixed(x): (u + v) * x + (u * q - v * p)
  split(x): first / (x - p) + second / (x + q)
checks:
  - joined(0.3) == a / (0.3 - p) - b / (0.3 + q)
  - reduced(0.3) == (0.3^2 - r^2) / (0.3^2 + (q + r) * 0.3 + q * r)
  - first == mixed(p) / (p + q) and second == mixed(-q) / (-q - p)   # by covering up
statement:
  en: Rewrite each expression in the form that is asked for. Assume that no denominator is zero.
  ko: 각 식을 묻는 꼴로 고쳐 보세요. 분모는 모두 0이 아니라고 해요.
parts:
  join:
    kind: expression
    variables: [x]
    form: single-fraction
    ask:
      en: Write $\dfrac{ {{a}} }{ {{x - p}} } - \dfrac{ {{b}} }{ {{x + q}} }$ as a single fraction.
      ko: 식 $\dfrac{ {{a}} }{ {{x - p}} } - \dfrac{ {{b}} }{ {{x + q}} }$을 분수 하나로 나타내 보세요.
    answer: joined(x)
    setup: (a * (x + q) - b * (x - p)) / ((x - p) * (x + q))
    walk:
      - {kind: expression, variables: [x], ask: {en: "Over the denominator $({{x - p}})({{x + q}})$, what is the numerator of the first fraction?", ko: "분모를 $({{x - p}})({{x + q}})$로 통분하면 첫 번째 분수의 분자는 무엇인가요?"}, answer: "a * (x + q)"}
      - {kind: expression, variables: [x], ask: {en: "And of the second, without the minus before it?", ko: "두 번째 분수의 분자는요? 앞의 빼기 부호는 빼고 써요."}, answer: "b * (x - p)"}
    solution:
      en: Over $({{x - p}})({{x + q}})$ the numerator is ${{a * (x + q)}} - {{b * (x - p)}} = {{top(x)}}$. The result is ${{joined(x)}}$.
      ko: 분모를 $({{x - p}})({{x + q}})$로 통분하면 분자는 ${{a * (x + q)}} - {{b * (x - p)}} = {{top(x)}}$예요. 답은 ${{joined(x)}}$예요.
  reduce:
    kind: expression
    variables: [x]
    form: lowest-terms
    ask:
      en: Reduce $\dfrac{ {{x^2 - r^2}} }{ {{x^2 + (q + r) * x + q * r}} }$ to lowest terms.
      ko: 식 $\dfrac{ {{x^2 - r^2}} }{ {{x^2 + (q + r) * x + q * r}} }$을 더 약분되지 않을 때까지 약분해 보세요.
    answer: reduced(x)
    setup: (x - r) * (x + r) / ((x + q) * (x + r))
    walk:
      - {kind: expression, variables: [x], form: factored, ask: {en: Factor the numerator., ko: 분자를 인수분해해 보세요.}, answer: (x - r) * (x + r)}
      - {kind: expression, variables: [x], form: factored, ask: {en: Factor the denominator., ko: 분모를 인수분해해 보세요.}, answer: (x + q) * (x + r)}
    solution:
      en: The numerator is ${{(x - r) * (x + r)}}$ and the denominator is ${{(x + q) * (x + r)}}$. Cancel ${{x + r}}$, which leaves ${{reduced(x)}}$.
      ko: 분자는 ${{(x - r) * (x + r)}}$, 분모는 ${{(x + q) * (x + r)}}$예요. 공통인수 ${{x + r}}$로 약분하면 ${{reduced(x)}}$만 남아요.
  split:
    kind: expression
    variables: [x]
    form: partial-fractions
    ask:
      en: Split $\dfrac{ {{mixed(x)}} }{({{x - p}})({{x + q}})}$ into partial fractions.
      ko: 식 $\dfrac{ {{mixed(x)}} }{({{x - p}})({{x + q}})}$을 부분분수로 나눠 보세요.
    answer: split(x)
    solution:
      en: We need $A({{x + q}}) + B({{x - p}}) = {{mixed(x)}}$. At $x = {{p}}$ this gives $A = {{u}}$, and at $x = {{-q}}$ it gives $B = {{v}}$. The result is ${{split(x)}}$.
      ko: $A({{x + q}}) + B({{x - p}}) = {{mixed(x)}}$로 놓아요. $x = {{p}}$을 넣으면 $A = {{u}}$, $x = {{-q}}$을 넣으면 $B = {{v}}$예요. 답은 ${{split(x)}}$예요.
