# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  metric: {points: 2}
mistakes:
  left-out-an-outcome:
    name: {en: Left the 1 out of the sum, ko: 합에서 1을 빠뜨림}
    instead: {total: w1 + w2}
    parts: [eta, metric]
    hints:
      - {en: "Your η holds the chances of 1 and of 2. What chance does that leave for 0?", ko: "η의 두 성분은 1과 2가 나올 확률이에요. 그러면 0이 나올 확률은 얼마가 남나요?"}
      - {en: "The derivative of a logarithm divides by all that is inside it, the 1 included.", ko: "로그를 미분하면 안에 있던 식 전체가 분모로 가요. 1도 함께요."}
  no-mixed-derivative:
    name: {en: Left zeros off the diagonal, ko: 비대각 성분을 0으로 둠}
    instead: {mixed: 0}
    credit: 0.25
    hints:
      - {en: "Raise θ₂, so that 2 comes up more often. Can the chance of 1 stay as it was?", ko: "θ₂를 키우면 2가 더 자주 나와요. 그래도 1이 나올 확률은 그대로일까요?"}
      - {kind: expression, variables: {t: {from: -1, to: 2}}, ask: {en: "Differentiate $1/(2 + e^t)$ by t.", ko: "$1/(2 + e^t)$을 t로 미분해 보세요."}, answer: -exp(t) / (2 + exp(t))^2}
      - {en: "θ₂ stands in the denominator of η₁, so η₁ has a derivative by it.", ko: "η₁의 분모에 θ₂가 들어 있어요. 그래서 η₁을 θ₂로 미분해도 0이 아니에요."}
  sign-of-the-mixed-derivative:
    name: {en: Lost the sign of the mixed derivative, ko: 비대각 성분의 부호를 놓침}
    instead: {mixed: "eta[1] * eta[2]"}
    credit: 0.5
    hints:
      - {en: "Raise θ₂, so that 2 comes up more often. Does the chance of 1 rise or fall? What does your Hessian of ψ say?", ko: "θ₂를 키우면 2가 더 자주 나와요. 1이 나올 확률은 커질까요, 작아질까요? 구한 ψ의 헤세 행렬은 어느 쪽이라고 하나요?"}
      - {en: "θ₂ is only in the denominator of η₁, and the derivative of 1/u is −1/u².", ko: "θ₂는 η₁의 분모에만 있고, 1/u을 미분하면 −1/u²이에요."}
  inverted-each-entry:
    name: {en: Took the reciprocal of each entry, ko: 성분마다 역수를 취함}
    instead: {dual_metric: "[[1 / own[1], 1 / mixed], [1 / mixed, 1 / own[2]]]"}
    hints:
      - {en: "Going from θ to η and back must change nothing. What do you get when you multiply your two matrices?", ko: "θ에서 η로 갔다가 돌아오면 제자리여야 해요. 구한 두 행렬을 곱하면 무엇이 나오나요?"}
      - {en: "A reciprocal was enough for a coin, which has one coordinate. With two, you need the inverse of the whole matrix.", ko: "좌표가 하나인 동전에서는 역수로 충분했어요. 좌표가 둘이면 행렬 전체의 역행렬이 필요해요."}
examples:
  - {part: eta, answer: "(0.3, 0.6)"}
  - {part: eta, answer: "(1/3, 2/3)", mistakes: [left-out-an-outcome]}
  - {part: metric, answer: "[0.21 -0.18; -0.18 0.24]"}
  - {part: metric, answer: "[[0.21, 0], [0, 0.24]]", mistakes: [no-mixed-derivative]}
  - {part: metric, answer: "[0.21 0.18; 0.18 0.24]", mistakes: [sign-of-the-mixed-derivative]}
  - {part: dual-metric, answer: "[[40/3, 10], [10, 35/3]]"}
  - {part: dual-metric, answer: "[[4.762, -5.556], [-5.556, 4.167]]", mistakes: [inverted-each-entry]}
