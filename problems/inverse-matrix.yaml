# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Undoing a matrix, ko: 역행렬로 연립방정식 풀기}
skills: [matrices]
background:
  en: The inverse of A undoes what A does, so $A^{-1}A$ is the identity. A square matrix has one unless its determinant is zero.
  ko: 역행렬은 A가 한 일을 되돌리는 행렬이라서 $A^{-1}A$는 단위행렬이에요. 행렬식이 0이 아닌 정사각행렬에는 역행렬이 있어요.
given:
  a: {value: 3, from: -4, to: 6, except: 0}
  b: {value: 1, from: -4, to: 6, except: 0}
  c: {value: 4, from: -4, to: 6, except: 0}
  d: {value: 2, from: -4, to: 6, except: 0}
  p: {value: 5, from: -9, to: 9, except: 0}
  q: {value: 6, from: -9, to: 9, except: 0}
require:
  - 2 <= abs(det(A)) <= 5
  - mod(solved[1], 1) == 0 and mod(solved[2], 1) == 0
steps:
  A: [[a, b], [c, d]]
  right: [p, q]
  determinant:
    formula: a * d - b * c
    name: {en: the determinant of A, ko: A의 행렬식}
  adjugate:
    formula: '[[d, -b], [-c, a]]'
    name: {en: the matrix that you divide by the determinant, ko: 행렬식으로 나누기 전의 행렬}
  inverted:
    formula: adjugate / determinant
    name: {en: the inverse of A, ko: A의 역행렬}
  solved:
    formula: inverted * right
    name: {en: the solution, ko: 연립방정식의 해}
checks:
  - determinant == det(A)
  - A * inverted == identity(2)
  - A * solved == right
statement:
  en: Let $A = {{A}}$.
  ko: 행렬 $A = {{A}}$가 있어요.
parts:
  determinant:
    ask: {en: 'What is the determinant of A?', ko: 'A의 행렬식은 얼마인가요?'}
    answer: determinant
    solution:
      en: The main diagonal's product less the other's is ${{a}} \cdot {{d}} - {{b}} \cdot {{c}} = {{determinant}}$.
      ko: 주대각선의 곱에서 다른 대각선의 곱을 빼면 ${{a}} \cdot {{d}} - {{b}} \cdot {{c}} = {{determinant}}$이에요.
  inverse:
    kind: matrix
    ask: {en: 'Find $A^{-1}$.', ko: '역행렬 $A^{-1}$을 구해 보세요.'}
    answer: inverted
    solution:
      en: Swap the entries of the main diagonal and change the signs of the other two, which gives ${{adjugate}}$. Dividing by {{determinant}} gives $A^{-1} = {{exact(inverted)}}$.
      ko: 주대각선의 두 성분은 자리를 바꾸고 나머지 둘은 부호를 바꾸면 ${{adjugate}}$이에요. 이것을 {{determinant}}으로 나누면 $A^{-1} = {{exact(inverted)}}$이에요.
  system:
    kind: vector
    variables: [x, y]
    ask:
      en: Use the inverse to solve ${{a * x + b * y}} = {{p}}$ and ${{c * x + d * y}} = {{q}}$. Give the pair (x, y) in brackets.
      ko: 역행렬을 써서 연립방정식 ${{a * x + b * y}} = {{p}}$, ${{c * x + d * y}} = {{q}}$을 풀고, 해를 순서쌍 (x, y)로 써 보세요.
    answer: solved
    solution:
      en: The system says that A takes (x, y) to ({{right}}). The inverse takes it back, so $(x, y) = A^{-1}({{right}}) = ({{solved}})$.
      ko: A에 (x, y)를 곱하면 ({{right}})가 된다는 뜻이에요. 역행렬로 되돌리면 $(x, y) = A^{-1}({{right}}) = ({{solved}})$이에요.
