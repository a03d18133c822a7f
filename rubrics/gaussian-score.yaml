# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  score: {points: 2}
  velocity: {points: 2}
mistakes:
  gradient-of-density:
    name: {en: Differentiated p in place of ln p, ko: ln p 대신 p를 미분함}
    misconception: flux-is-not-speed
    instead: {"score(x, t)": "-x / variance(t) * density(x, t)"}
    hints:
      - en: Far out, your result fades to nothing, because the density does. Does ln p level off out there, or fall ever faster?
        ko: 그 식은 멀리 나가면 밀도와 함께 0이 돼요. 그곳에서 ln p는 평평해지나요, 점점 더 가파르게 떨어지나요?
      - ask: {en: "What is the derivative of ln(exp(−x²))?", ko: "ln(exp(−x²))을 미분하면 무엇인가요?"}
        kind: expression
        variables: {x: {from: -3, to: 3}}
        answer: -2 * x
      - {en: "The slope of ln p is the slope of p divided by p. The exponential cancels.", ko: "ln p의 기울기는 p의 기울기를 p로 나눈 것이에요. 그래서 지수함수가 약분되어 사라져요."}
  wrong-sign:
    name: {en: Reversed the sign, ko: 부호를 반대로 씀}
    misconception: direction-of-the-flow
    instead: {"score(x, t)": x / variance(t)}
    credit: 0.5
    hints:
      - en: Stand to the right of the peak. Is ln p rising there, or falling? What does your formula say?
        ko: 봉우리 오른쪽에 서 있다고 해 봐요. 그곳에서 ln p는 올라가나요, 내려가나요? 쓴 식은 어느 쪽이라고 하나요?
        parts: [score]
      - en: By your answer, a point moves toward the centre. Is this cloud gathering, or spreading?
        ko: 그 답대로라면 점이 중심 쪽으로 움직여요. 이 구름은 모이고 있나요, 퍼지고 있나요?
        parts: [velocity, velocity-there]
      - ask: {en: "What is the slope of −x²/2 at x = 3?", ko: "x = 3에서 −x²/2의 기울기는 얼마인가요?"}
        answer: -3
      - {en: "The score points uphill, to the centre. The flow runs downhill, away from it.", ko: "스코어는 오르막인 중심 쪽을 가리키고, 흐름은 내리막인 바깥쪽으로 가요."}
  differentiated-by-parameter:
    name: {en: "Differentiated by σ, as the statistician's score does", ko: 통계학의 스코어처럼 σ로 미분함}
    instead: {"score(x, t)": x^2 / variance(t)^1.5 - 1 / sqrt(variance(t))}
    hints:
      - {en: "Your formula is the same at x and at −x. Can it tell a point which way the peak lies?", ko: "그 식은 x에서나 −x에서나 값이 같아요. 봉우리가 어느 쪽에 있는지 알려 줄 수 있을까요?"}
      - ask: {en: "What is the slope of ln p along x, on the very peak?", ko: "봉우리 꼭대기에서 ln p의 x 방향 기울기는 얼마인가요?"}
        answer: score(0, 0)
      - en: Statisticians hold the data still and vary a parameter. Here the distribution stays still, and x varies.
        ko: 통계학의 스코어는 데이터를 고정하고 파라미터로 미분해요. 여기서는 분포를 고정하고 x로 미분해요.
  differentiated-by-time:
    name: {en: Differentiated by t, ko: t로 미분함}
    instead: {"score(x, t)": D * (x^2 / variance(t)^2 - 1 / variance(t))}
    hints:
      - {en: "That is how ln p changes while you wait in one place. In which direction does the score look?", ko: "그 식은 한자리에서 기다릴 때 ln p가 변하는 빠르기예요. 스코어는 어느 방향의 변화였나요?"}
      - {en: "Treat t as a constant, and differentiate ln p by x.", ko: "t는 상수로 두고 ln p를 x로 미분해 보세요."}
  sd-in-denominator:
    name: {en: Divided by σ in place of σ², ko: σ² 대신 σ로 나눔}
    misconception: variance-and-sd
    instead: {"score(x, t)": -x / sqrt(variance(t))}
    hints:
      - {en: "If x is in metres, a slope along x is per metre. What is the unit of x/σ?", ko: "x의 단위가 m라면 기울기의 단위는 1/m예요. x/σ의 단위는 무엇인가요?"}
      - ask: {en: "For N(0, 4), ln p is −x²/8 plus a constant. What is its slope at x = 1?", ko: "N(0, 4)의 ln p는 −x²/8에 상수를 더한 것이에요. x = 1에서 기울기는 얼마인가요?"}
        answer: -1 / 4
      - {en: "The σ² in the exponent comes through the derivative unchanged.", ko: "지수에 있던 σ²은 미분한 뒤에도 그대로 분모에 남아요."}
examples:
  - {part: score, answer: -x/(1+8t)}
  - {part: score, answer: x/(1+8t), mistakes: [wrong-sign]}
  - {part: velocity, answer: 4x/(1+8t)}
  - {part: velocity-there, answer: 1.6}
