# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Completing the square, ko: 완전제곱식으로 고치기}
skills: [quadratics]
background:
  en: When x stands only once, inside a square, you can see where a parabola turns, and undo the formula step by step.
  ko: x가 제곱 안에 한 번만 나오도록 고치면 포물선의 꼭짓점이 보이고, 방정식도 한 단계씩 거꾸로 풀 수 있어요.
given:
  a: {value: 2, choices: [2, 3, 4]}
  h: {value: 3, from: -5, to: 5, except: [-1, 0, 1]}
  n: {value: 5, choices: [2, 3, 5, 6, 7]}
steps:
  b: -2 * a * h
  c: a * (h^2 - n)
  centre:
    formula: -b / (2 * a)
    name: {en: the x that makes the square zero, ko: 제곱을 0으로 만드는 x}
  added:
    formula: a * centre^2
    name: {en: the constant that the square brings with it, ko: 완전제곱식을 만들며 더해진 상수}
  lowest:
    formula: c - added
    name: {en: the constant outside the square, ko: 제곱 밖에 남는 상수}
  square(x): a * (x - centre)^2 + lowest
  axis: roots(derivative(square(x), x), x)[1]   # read from the square, so that the student's own carries on
  vertex: [axis, square(axis)]
  reach:
    formula: sqrt(-square(axis) / a)
    name: {en: the distance from the axis to a root, ko: 축에서 근까지의 거리}
  zeros: [axis - reach, axis + reach]
checks:
  - square(0.3) == a * 0.3^2 + b * 0.3 + c
  - zeros == roots(a * x^2 + b * x + c, x)
statement:
  en: Let $f(x) = {{a * x^2 + b * x + c}}$.
  ko: 이차함수 $f(x) = {{a * x^2 + b * x + c}}$가 있어요.
parts:
  square:
    kind: expression
    variables: [x]
    form: completed-square
    ask: {en: Write $f(x)$ in the form $a(x - h)^2 + k$., ko: $f(x)$를 $a(x - h)^2 + k$ 꼴로 고쳐 보세요.}
    answer: square(x)
    solution:
      en: Take {{a}} out of the first two terms, which leaves ${{x^2 - 2 * h * x}} = ({{x - h}})^2 - {{h^2}}$. Outside the bracket that {{h^2}} counts as {{added}}, so $f(x) = {{square(x)}}$.
      ko: 앞의 두 항을 {{a}}로 묶으면 괄호 안은 ${{x^2 - 2 * h * x}} = ({{x - h}})^2 - {{h^2}}$예요. {{h^2}}은 괄호 밖으로 나오면 {{added}}이 되니까 $f(x) = {{square(x)}}$예요.
  vertex:
    kind: vector
    ask: {en: "What are the coordinates of the vertex?", ko: 꼭짓점의 좌표를 구해 보세요.}
    answer: vertex
    setup: [-b / (2 * a), c - b^2 / (4 * a)]
    walk:
      - {ask: {en: "For which x is the square zero?", ko: "제곱이 0이 되는 x는 얼마인가요?"}, answer: centre}
    solution:
      en: The square is least, zero, at $x = {{centre}}$, and there $f = {{lowest}}$. The vertex is $({{vertex}})$.
      ko: 제곱은 $x = {{centre}}$에서 0으로 가장 작고, 그때 $f = {{lowest}}$예요. 꼭짓점은 $({{vertex}})$예요.
  roots:
    kind: set
    form: exact
    ask: {en: "Solve $f(x) = 0$ exactly, with no decimals.", ko: 방정식 $f(x) = 0$의 근을 소수로 어림하지 말고 정확히 구해 보세요.}
    answer: zeros
    setup: roots((x - h)^2 == n, x)
    solution:
      en: From ${{a}}({{x - h}})^2 = {{a * n}}$ we get ${{x - h}} = \pm\sqrt{ {{n}} }$, so $x = {{h}} \pm \sqrt{ {{n}} }$.
      ko: ${{a}}({{x - h}})^2 = {{a * n}}$에서 ${{x - h}} = \pm\sqrt{ {{n}} }$이니까 근은 $x = {{h}} \pm \sqrt{ {{n}} }$예요.
