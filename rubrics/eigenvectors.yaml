# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  read-the-diagonal:
    name: {en: Took the diagonal for the eigenvalues, ko: 대각 성분을 고윳값으로 봄}
    instead: {determinant: a * d}
    hints:
      - {en: 'Subtract {{a}} from both diagonal entries of A. Is the determinant of what is left zero?', ko: 'A의 두 대각 성분에서 {{a}}을 빼 보세요. 그 행렬의 행렬식이 0인가요?'}
      - ask: {en: 'The eigenvalues multiply to the determinant of A. What is it?', ko: '고윳값의 곱은 A의 행렬식과 같아요. 행렬식은 얼마인가요?'}
        answer: determinant
      - {en: 'Only a triangular matrix shows its eigenvalues on the diagonal. Solve $\det(A - \lambda I) = 0$ with the other two entries in it.', ko: '대각 성분이 곧 고윳값인 것은 삼각행렬일 때예요. 나머지 두 성분까지 넣어서 $\det(A - \lambda I) = 0$을 풀어 보세요.'}
  sign-of-the-trace:
    name: {en: Reversed the signs of the eigenvalues, ko: 고윳값의 부호를 반대로 구함}
    instead: {"characteristic(x)": x^2 + diagonal_sum * x + determinant}
    credit: 0.25
    hints:
      - {en: 'The eigenvalues add up to the sum of the diagonal. Do yours?', ko: '고윳값의 합은 대각 성분의 합과 같아요. 구한 두 값도 그런가요?'}
      - {en: 'The equation is λ² − (trace)λ + determinant = 0, and a factor λ − k has the root +k. Check both signs.', ko: '특성방정식은 λ² − (대각합)λ + (행렬식) = 0이고, 인수 λ − k의 근은 +k예요. 두 곳의 부호를 확인해 보세요.'}
  took-a-row:
    name: {en: Gave a row of A − λI, ko: A − λI의 행을 그대로 답함}
    instead: {direction: '[a - larger, b]'}
    hints:
      - {en: 'Multiply your vector by A − λI. Do you get the zero vector?', ko: '구한 벡터를 A − λI에 곱해 보세요. 영벡터가 나오나요?'}
      - {en: 'A row (p, q) stands for the equation px + qy = 0. The eigenvector solves it, so it is at right angles to the row.', ko: '행 (p, q)는 방정식 px + qy = 0을 뜻해요. 고유벡터는 이 식의 해라서 그 행과 수직이에요.'}
  smaller-eigenvalue:
    name: {en: Used the smaller eigenvalue, ko: 작은 쪽 고윳값을 씀}
    instead: {larger: min(eigenvalues)}
    credit: 0.5
    hints:
      - {en: 'Which eigenvalue does your answer belong to, and which was asked for?', ko: '구한 답은 어느 고윳값에 대한 것인가요? 문제에서는 어느 쪽을 물었나요?'}
      - {en: 'Work it again with the eigenvalue that lies farther right on the number line.', ko: '수직선에서 더 오른쪽에 있는 고윳값으로 다시 계산해 보세요.'}
examples:
  - {part: eigenvalues, answer: '5, 2'}
  - {part: eigenvalues, answer: 'λ = 2 or λ = 5'}
  - {part: eigenvalues, answer: '4, 3', mistakes: [read-the-diagonal]}
  - {part: eigenvalues, answer: '-2, -5', mistakes: [sign-of-the-trace]}
  - {part: eigenvector, answer: '(-3, -3)'}
  - {part: eigenvector, answer: '(1, -1)', mistakes: [took-a-row]}
  - {part: eigenvector, answer: '(1, -2)', mistakes: [smaller-eigenvalue]}
  - {part: three-times, answer: 125}
