# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  score: {points: 2}
mistakes:
  aimed-at-the-mean:
    name: {en: Left out the variances, ko: 분산으로 나누지 않음}
    instead: {"slope(off, variance)": -off}
    hints:
      - {en: "Your arrow would be the same for any variances. Is a narrow hill no steeper than a wide one?", ko: "그 화살표는 분산이 얼마든 똑같아요. 좁은 언덕과 넓은 언덕의 가파르기가 같을까요?"}
      - ask: {en: "What is the score of N(0, 10) at x = 5?", ko: "N(0, 10)의 x = 5에서 스코어는 얼마인가요?"}
        answer: -5 / 10
      - {en: "Divide each coordinate's offset by that coordinate's own variance.", ko: "평균과의 차이를 좌표마다 그 좌표의 분산으로 나눠 보세요."}
  sd-in-denominator:
    name: {en: Divided by σ in place of σ², ko: σ² 대신 σ로 나눔}
    misconception: variance-and-sd
    instead: {"slope(off, variance)": -off / sqrt(variance)}
    hints:
      - {en: "You counted how many σ the point is from the mean. Is that what differentiating −(x − μ)²/(2σ²) gives?", ko: "평균에서 σ의 몇 배만큼 떨어졌는지를 구했네요. −(x − μ)²/(2σ²)을 미분해도 그 값이 나오나요?"}
      - ask: {en: "What is the slope of −x²/(2·9) at x = 3?", ko: "x = 3에서 −x²/(2·9)의 기울기는 얼마인가요?"}
        answer: -1 / 3
      - {en: "The denominator is the variance itself.", ko: "분모에는 분산이 그대로 들어가요."}
  wrong-sign:
    name: {en: Reversed the sign, ko: 부호를 반대로 씀}
    misconception: direction-of-the-flow
    instead: {"slope(off, variance)": off / variance}
    credit: 0.5
    hints:
      - {en: "Take a small step along your arrow. Has the density risen, or fallen?", ko: "구한 화살표를 따라 조금 걸어가 보세요. 밀도가 높아졌나요, 낮아졌나요?"}
      - {en: "The score points uphill, so each component has the opposite sign to its offset.", ko: "스코어는 오르막을 가리키니까 각 성분의 부호는 평균과의 차이와 반대예요."}
  measured-from-zero:
    name: {en: Left out the mean, ko: 평균을 빼지 않음}
    instead: {off_x: px, off_y: py}
    hints:
      - {en: "Where would your method give a score of zero? Is the top of the hill there?", ko: "그 방법으로는 어디에서 스코어가 0이 되나요? 그곳이 언덕의 정상인가요?"}
      - ask: {en: "What is the point's x, less the mean of x?", ko: "점의 x 좌표에서 x의 평균을 빼면 얼마인가요?"}
        answer: off_x
      - {en: "What counts is the offset from the mean, not from the origin.", ko: "원점이 아니라 평균에서 얼마나 떨어졌는지가 중요해요."}
examples:
  - {part: score, answer: "(-0.5, -2)"}
  - {part: score, answer: "(-2, -1)", mistakes: [aimed-at-the-mean]}
  - {part: step, answer: "(2.95, -0.2)"}
