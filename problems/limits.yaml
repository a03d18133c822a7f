# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Three limits at one point, ko: 한 점에서의 세 가지 극한}
skills: [limits]
background:
  en: A limit is about the values near a point, on both sides of it. The function need not have a value at the point itself.
  ko: 극한은 한 점의 양쪽에서 가까이 다가갈 때의 값을 봐요. 그 점에서 함숫값이 꼭 있어야 하는 것은 아니에요.
given:
  a: {value: 2, from: -5, to: 6, except: 0}
  b: {value: 3, from: -6, to: 7, except: 0}
  k: {value: 4, from: 2, to: 7}
require: [abs(a + b) > 1, a != b]
steps:
  f(x): (x^2 + (b - a) * x - a * b) / (x - a)
  g(x): (x + b) / (x - a)^2
  h(x): k * abs(x - a) / (x - a)
  cancelled(x):
    formula: x + b
    name: {en: what is left of f after cancelling, ko: f를 약분하고 남는 식}
  hole: cancelled(a)
  top:
    formula: a + b
    name: {en: the limit of the numerator of g, ko: g의 분자의 극한}
  pole: if(top > 0, inf, -inf)
  from_left:
    formula: -k
    name: {en: the limit of h from the left, ko: h의 좌극한}
  from_right:
    formula: k
    name: {en: the limit of h from the right, ko: h의 우극한}
  jump: if(from_left == from_right, from_right, dne)
checks:
  - hole == derivative(x^2 + (b - a) * x - a * b, x, a)   # l'Hôpital's rule
  - sign(top) * g(a - 0.001) > 100000 and sign(top) * g(a + 0.001) > 100000
  - from_left == h(a - 0.001) and from_right == h(a + 0.001)
statement:
  en: |
    None of these functions has a value at $x = {{a}}$.

    $$f(x) = {{f(x)}}, \quad g(x) = {{g(x)}}, \quad h(x) = {{h(x)}}$$

    Answer with a number, ∞ or −∞. If none of those fits, write DNE, for "does not exist".
  ko: |
    다음 세 함수는 모두 $x = {{a}}$에서 정의되지 않아요.

    $$f(x) = {{f(x)}}, \quad g(x) = {{g(x)}}, \quad h(x) = {{h(x)}}$$

    답은 수나 ∞, −∞로 써요. 어느 것도 아니면 극한이 없다는 뜻으로 DNE라고 써요.
parts:
  hole:
    ask: {en: 'Find $\lim_{x \to {{a}} } f(x)$.', ko: '$\lim_{x \to {{a}} } f(x)$를 구해 보세요.'}
    answer: hole
    walk:
      - {kind: expression, variables: [x], form: lowest-terms, ask: {en: "Factor the numerator of f, and cancel. What is left?", ko: "f의 분자를 인수분해해서 약분해 보세요. 무엇이 남나요?"}, answer: "cancelled(x)"}
    solution:
      en: The numerator is $({{x - a}})({{x + b}})$. Away from $x = {{a}}$ we may cancel, so $f(x) = {{x + b}}$, which tends to {{hole}}.
      ko: 분자는 $({{x - a}})({{x + b}})$예요. $x \ne {{a}}$이면 약분해서 $f(x) = {{x + b}}$이니까 극한은 {{hole}}이에요.
  pole:
    ask: {en: 'Find $\lim_{x \to {{a}} } g(x)$.', ko: '$\lim_{x \to {{a}} } g(x)$를 구해 보세요.'}
    answer: pole
    walk:
      - {ask: {en: "What does the numerator of g tend to?", ko: "g의 분자는 어떤 값에 가까워지나요?"}, answer: "top"}
      - {ask: {en: "What is g({{a - 0.1}})?", ko: "g({{a - 0.1}})은 얼마인가요?"}, answer: "g(a - 0.1)"}
      - {ask: {en: "What is g({{a + 0.1}})?", ko: "g({{a + 0.1}})은 얼마인가요?"}, answer: "g(a + 0.1)"}
    solution:
      en: The numerator tends to {{top}}. The denominator tends to 0, and is positive on both sides. So on both sides g tends to {{pole}}.
      ko: 분자는 {{top}}에 가까워지고, 분모는 양쪽 모두에서 양수인 채로 0에 가까워져요. 그래서 어느 쪽에서 다가가도 ${{pole}}$로 발산해요.
  jump:
    ask: {en: 'Find $\lim_{x \to {{a}} } h(x)$.', ko: '$\lim_{x \to {{a}} } h(x)$를 구해 보세요.'}
    answer: jump
    solution:
      en: Left of {{a}}, h is always {{from_left}}. Right of it, h is always {{from_right}}. The sides disagree, so the limit does not exist.
      ko: h는 {{a}}의 왼쪽에서 언제나 {{from_left}}, 오른쪽에서 언제나 {{from_right}}이에요. 좌극한과 우극한이 다르니 극한은 없어요.
