# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: The directions that a matrix keeps, ko: 행렬이 바꾸지 않는 방향}
skills: [eigenvalues]
background:
  en: A matrix turns most vectors. An eigenvector v stays on its own line, so $Av = \lambda v$, and the factor λ is its eigenvalue.
  ko: 행렬을 곱하면 벡터는 대개 방향이 바뀌어요. 고유벡터 v는 원래의 직선 위에 남아서 $Av = \lambda v$가 되고, 이때의 배율 λ가 고윳값이에요.
given:
  a: {value: 4, from: -3, to: 6}
  b: {value: 1, from: -4, to: 4, except: 0}
  c: {value: 2, from: -4, to: 4, except: 0}
  d: {value: 3, from: -3, to: 6}
require:
  - (a - d)^2 + 4 * b * c > 0
  - mod(sqrt((a - d)^2 + 4 * b * c), 1) == 0   # whole eigenvalues
steps:
  A: [[a, b], [c, d]]
  diagonal_sum:
    formula: a + d
    name: {en: the trace of A, ko: A의 대각합}
  determinant:
    formula: a * d - b * c
    name: {en: the determinant of A, ko: A의 행렬식}
  characteristic(x): x^2 - diagonal_sum * x + determinant
  eigenvalues:
    formula: roots(characteristic(x), x)
    name: {en: the pair of eigenvalues, ko: 고윳값}
  larger:
    formula: max(eigenvalues)
    name: {en: the larger eigenvalue, ko: 큰 쪽 고윳값}
  direction:
    formula: '[b, larger - a]'
    name: {en: an eigenvector, ko: 고유벡터}
checks:
  - det(A - eigenvalues[1] * identity(2)) == 0
  - sum(eigenvalues) == trace(A)
  - A * direction == larger * direction
statement:
  en: Let $A = {{A}}$.
  ko: 행렬 $A = {{A}}$가 있어요.
parts:
  eigenvalues:
    kind: set
    variables: [λ]
    ask: {en: 'Find both eigenvalues of A.', ko: 'A의 고윳값을 모두 구해 보세요.'}
    answer: eigenvalues
    solution:
      en: $\det(A - \lambda I) = {{characteristic(λ)}}$, which is zero at {{eigenvalues[1]}} and {{eigenvalues[2]}}.
      ko: $\det(A - \lambda I) = {{characteristic(λ)}}$이고, 이 식이 0이 되는 λ는 {{eigenvalues[1]}}과 {{eigenvalues[2]}}이에요.
  eigenvector:
    kind: vector
    up_to: multiple
    ask: {en: 'Give an eigenvector for the larger eigenvalue.', ko: '큰 쪽 고윳값에 대한 고유벡터를 하나 구해 보세요.'}
    answer: direction
    walk:
      - ask: {en: 'Which eigenvalue is the larger?', ko: '큰 쪽 고윳값은 얼마인가요?'}
        answer: larger
      - kind: vector
        ask: {en: 'With that λ, what is the first row of A − λI? Your vector must give zero against it.', ko: '그 λ에 대해 A − λI의 첫째 행은 무엇인가요? 고유벡터는 이 행과 곱해서 0이 되어야 해요.'}
        answer: [a - larger, b]
    solution:
      en: With λ = {{larger}}, $A - \lambda I = {{A - larger * identity(2)}}$. Both rows give zero against ({{direction}}), and so against any multiple of it.
      ko: λ = {{larger}}일 때 $A - \lambda I = {{A - larger * identity(2)}}$이에요. 이 행렬에 벡터 ({{direction}})을 곱하면 영벡터가 돼요. 0이 아닌 상수배도 모두 고유벡터예요.
  three-times:
    ask: {en: 'You apply A to that eigenvector three times over. By what number is it multiplied?', ko: '그 고유벡터에 A를 세 번 거듭 곱하면 처음의 몇 배가 되나요?'}
    answer: larger^3
    solution:
      en: Each time it is multiplied by {{larger}}, so in all by ${{larger}}^3 = {{larger^3}}$.
      ko: 한 번 곱할 때마다 {{larger}}배가 되니 모두 ${{larger}}^3 = {{larger^3}}$배예요.
figures:
  turning:
    after: eigenvector
    caption: {en: 'Turn the unit vector v until Av lies on the same line.', ko: 'Av가 v와 한 직선 위에 놓일 때까지 단위벡터 v를 돌려 보세요.'}
    steps:
      reach: sqrt(a^2 + b^2 + c^2 + d^2)
    sliders:
      angle: {from: 0, to: 360, value: 0, label: {en: angle of v (°), ko: v의 각도 (°)}}
    panels:
      - x: {from: -1.5 * reach, to: 1.5 * reach, label: x}
        y: {from: -reach, to: reach, label: y}
        height: 0.67
        marks:
          - {draw: curve, x: s * cos(angle * pi / 180), y: s * sin(angle * pi / 180), along: {s: {from: -reach, to: reach}}, style: faint}
          - {draw: arrow, x: 0, y: 0, dx: a * cos(angle * pi / 180) + b * sin(angle * pi / 180), dy: c * cos(angle * pi / 180) + d * sin(angle * pi / 180), style: second, label: Av}
          - {draw: arrow, x: 0, y: 0, dx: cos(angle * pi / 180), dy: sin(angle * pi / 180), label: v}
