# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  score: {points: 2, tolerance: 1%}
mistakes:
  prior-for-posterior:
    name: {en: Kept the weights at one half, ko: 가중치를 반반으로 둠}
    misconception: ignoring-the-weights
    instead: {weight: 1 / 2}
    hints:
      - en: Half and half was the chance before you saw the draw. Would you still say so if it had landed on the right-hand peak?
        ko: 반반은 값을 보기 전의 확률이에요. 뽑은 값이 오른쪽 봉우리 한가운데에 떨어졌어도 반반이라고 할까요?
      - ask: {en: "At x = {{x0}}, how many times the left part's density is the right part's?", ko: "x = {{x0}}에서 오른쪽 성분의 밀도는 왼쪽 성분의 몇 배인가요?"}
        answer: ratio
      - {en: "Each part counts by its share of the density at this point.", ko: "각 성분의 가중치는 그 점의 밀도에서 그 성분이 차지하는 몫이에요."}
  nearer-peak-only:
    name: {en: Left out the farther peak, ko: 먼 봉우리를 빼놓음}
    instead: {weight: 1}
    hints:
      - {en: "By that rule, everything would jump as x crosses 0. Does the density have a corner there?", ko: "그 방법대로라면 x가 0을 지날 때 값이 갑자기 뛰어요. 밀도가 그곳에서 뾰족하게 꺾이나요?"}
      - ask: {en: "At x = 0, what is the chance of the right-hand normal?", ko: "x = 0이라면 오른쪽 정규분포에서 나왔을 확률은 얼마인가요?"}
        answer: 1 / 2
      - {en: "Near the valley both parts are plausible, so both must count.", ko: "골짜기 근처에서는 어느 성분에서든 나올 수 있으니 둘 다 셈에 넣어야 해요."}
  gradient-of-density:
    name: {en: Differentiated p in place of ln p, ko: ln p 대신 p를 미분함}
    misconception: flux-is-not-speed
    instead: {score: score * density(x0), far_score: 0}
    hints:
      - {en: "Where there is little density, p has little slope. But is the score the slope of p?", ko: "밀도가 낮은 곳에서는 p의 기울기도 작아요. 그런데 스코어가 p의 기울기였나요?"}
      - ask: {en: "For N(0, 1), the density at x = 20 is next to nothing. What is the score there?", ko: "N(0, 1)에서 x = 20의 밀도는 거의 0이에요. 그곳의 스코어는 얼마인가요?"}
        answer: -20
      - {en: "The score is the slope of p divided by p. Both may be tiny while their ratio is large.", ko: "스코어는 p의 기울기를 p로 나눈 값이에요. 둘 다 아주 작아도 그 비는 클 수 있어요."}
  measured-from-the-mean:
    name: {en: Measured from the mean of the mixture, ko: 혼합분포의 평균에서부터 잼}
    instead: {far_score: -far / v}
    hints:
      - {en: "That is the score of one normal at 0. Which peak does a point this far out feel?", ko: "그 값은 0에 있는 정규분포 하나의 스코어예요. 이렇게 먼 점을 끌어당기는 봉우리는 어느 것인가요?"}
      - ask: {en: "How far is x = {{far}} from the nearer peak?", ko: "x = {{far}}은 가까운 봉우리에서 얼마나 떨어져 있나요?"}
        answer: beyond
      - {en: "Far out, the mixture's score is that of the nearer part.", ko: "먼 곳에서 혼합분포의 스코어는 가까운 성분의 스코어와 같아요."}
examples:
  - {part: weight, answer: 1/(1 + e^(-1))}
  - {part: score, answer: 2 tanh(0.5) - 0.25}
  - {part: score, answer: -0.25, mistakes: [prior-for-posterior]}
  - {part: far-score, answer: -8}
  - {part: far-score, answer: 0, mistakes: [gradient-of-density]}
