# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  dropped-the-signs:
    name: {en: Dropped the minus signs, ko: 음의 부호를 빠뜨림}
    instead: {dot_product: sum(abs(products))}
    credit: 0.25
    hints:
      - {en: 'Look at the signs of the components. Are all three products positive?', ko: '성분의 부호를 살펴보세요. 세 곱이 모두 양수인가요?'}
      - {en: 'Components of opposite sign give a negative product, which lowers the sum.', ko: '부호가 다른 성분끼리의 곱은 음수라서 합을 줄여요.'}
  middle-sign:
    name: {en: Reversed the middle component of the cross product, ko: 외적의 둘째 성분 부호를 틀림}
    instead: {normal_vector: '[a2 * b3 - a3 * b2, a1 * b3 - a3 * b1, a1 * b2 - a2 * b1]'}
    credit: 0.5
    hints:
      - {en: 'Write out the dot product of your vector with a. Which one term, with its sign changed, would make it zero?', ko: '구한 벡터와 a의 내적을 풀어 써 보세요. 어느 항의 부호를 바꾸면 0이 될까요?'}
      - {en: 'When a determinant is expanded along a row, the signs go +, −, +. The second component is $a_3 b_1 - a_1 b_3$.', ko: '행렬식을 한 행으로 전개하면 부호가 +, −, + 순서예요. 둘째 성분은 $a_3 b_1 - a_1 b_3$이에요.'}
  multiplied-componentwise:
    name: {en: Multiplied matching components for the cross product, ko: 외적을 같은 성분끼리의 곱으로 구함}
    instead: {normal_vector: products}
    hints:
      - {en: 'Try your rule on (1, 0, 0) and (0, 1, 0). Does it give the third axis?', ko: '같은 방법을 (1, 0, 0)과 (0, 1, 0)에 써 보세요. 셋째 축 방향이 나오나요?'}
      - ask: {en: 'Each component of a × b is made of the other two. What is the first, $a_2 b_3 - a_3 b_2$?', ko: 'a × b의 각 성분은 나머지 두 자리의 성분으로 만들어요. 첫째 성분 $a_2 b_3 - a_3 b_2$는 얼마인가요?'}
        answer: normal_vector[1]
      - {en: 'For the next two components, move each index on by one, from 1 to 2 to 3 and back to 1.', ko: '다음 두 성분은 첨자를 1 → 2 → 3 → 1 순서로 한 칸씩 옮기면 돼요.'}
examples:
  - {part: dot, answer: 4}
  - {part: dot, answer: 12, mistakes: [dropped-the-signs]}
  - {part: to-one, answer: '(0, 3, 1)'}
  - {part: to-one, answer: '(0, 0, 0)', verdict: incorrect}
  - {part: to-both, answer: '(14, 1, -9)'}
  - {part: to-both, answer: '(1, 2, 0)', verdict: incorrect}
  - {part: to-both, answer: '(-14, 1, 9)', mistakes: [middle-sign]}
  - {part: to-both, answer: '(2, -4, 6)', mistakes: [multiplied-componentwise]}
