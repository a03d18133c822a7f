# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  added-the-diagonals:
    name: {en: Added the two products of the determinant, ko: 행렬식에서 두 곱을 더함}
    instead: {determinant: 'a * d + b * c'}
    hints:
      - {en: 'A matrix with two equal rows has determinant zero. Does your rule give zero when all four entries are 1?', ko: '두 행이 같은 행렬은 행렬식이 0이에요. 네 성분이 모두 1인 행렬에 같은 계산을 하면 0이 나오나요?'}
      - ask: {en: 'What is the product of the top right and bottom left entries of A?', ko: 'A의 오른쪽 위 성분과 왼쪽 아래 성분을 곱하면 얼마인가요?'}
        answer: b * c
      - {en: 'Subtract that product from the product of the main diagonal.', ko: '그 곱을 주대각선의 곱에서 빼야 해요.'}
  did-not-divide:
    name: {en: Did not divide by the determinant, ko: 행렬식으로 나누지 않음}
    instead: {inverted: adjugate}
    credit: 0.5
    hints:
      - {en: 'Multiply A by the matrix that you took for its inverse. Do you get the identity?', ko: '역행렬이라고 구한 행렬을 A에 곱해 보세요. 단위행렬이 나오나요?'}
      - {en: 'The product has the determinant on its diagonal. Divide every entry of your matrix by it.', ko: '곱의 대각선에 행렬식이 나와요. 구한 행렬의 모든 성분을 행렬식으로 나눠 보세요.'}
  did-not-swap:
    name: {en: Left the main diagonal in place, ko: 주대각선의 성분을 맞바꾸지 않음}
    instead: {adjugate: '[[a, -b], [-c, d]]'}
    credit: 0.25
    hints:
      - {en: 'Multiply the first row of A by the second column of your inverse. What should that give, and does it?', ko: 'A의 첫째 행과 구한 역행렬의 둘째 열을 곱해 보세요. 얼마가 나와야 하나요? 실제로 그렇게 나오나요?'}
      - {en: 'Your signs are right. The two entries of the main diagonal must also change places.', ko: '부호는 맞게 바꿨어요. 주대각선의 두 성분은 자리도 서로 바꿔야 해요.'}
  multiplied-by-a:
    name: {en: Multiplied by A in place of its inverse, ko: 역행렬 대신 A를 곱함}
    instead: {solved: A * right}
    hints:
      - {en: 'Put your x and y into the first equation. Does it hold?', ko: '구한 x와 y를 첫째 식에 넣어 보세요. 등식이 성립하나요?'}
      - {en: 'The right sides are what A has already made of (x, y). Multiply them by the matrix that undoes A.', ko: '우변은 (x, y)에 이미 A를 곱한 결과예요. A를 되돌리는 행렬을 곱해야 해요.'}
examples:
  - {part: determinant, answer: 2}
  - {part: determinant, answer: 10, mistakes: [added-the-diagonals]}
  - {part: inverse, answer: '[1 -0.5; -2 1.5]'}
  - {part: inverse, answer: '1/2 [[2, -1], [-4, 3]]'}
  - {part: inverse, answer: '[2 -1; -4 3]', mistakes: [did-not-divide]}
  - {part: inverse, answer: '[3/2 -1/2; -2 1]', mistakes: [did-not-swap]}
  - {part: system, answer: '(2, -1)'}
  - {part: system, answer: '(21, 32)', mistakes: [multiplied-by-a]}
