# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  weights-swapped:
    name: {en: Gave P the weight of Q, ko: P와 Q의 가중치를 바꿔 씀}
    instead: {"mix(a, b)": t * a + (1 - t) * b}
    credit: 0.5
    hints:
      - {en: "Try your method with t = 0, before you have moved at all. Are you at P?", ko: "같은 방법에 t = 0을 넣어 보세요. 아직 출발하지 않았는데 P에 있나요?"}
      - ask: {en: "What weight does P have at t = {{t}}?", ko: "t = {{t}}일 때 P의 가중치는 얼마인가요?"}
        answer: 1 - t
      - {en: "t is the share of the way that lies behind you, so it is the weight of Q.", ko: "t는 지나온 길의 비율이라서 Q 쪽의 가중치가 돼요."}
  averaged-sigma:
    name: {en: Went straight in μ and σ, ko: μ와 σ를 그대로 평균함}
    misconception: averaging-in-the-wrong-coordinate
    instead:
      e_mean: mix(m1, m2)
      e_variance: mix(sd1, sd2)^2
      m_variance: mix(sd1, sd2)^2
      mid_mean: (m1 + m2) / 2
      mid_sd: (sd1 + sd2) / 2
    hints:
      - en: Your point lies on the ruler's line from P to Q in the (μ, σ) plane. Is the path that is asked for straight in those coordinates?
        ko: 그 점은 (μ, σ) 평면에 자를 대고 P와 Q를 이은 선 위에 있어요. 문제에서 묻는 길이 그 좌표에서 직선인가요?
      - ask: {en: "What is 1/σ² for Q?", ko: "Q의 1/σ²은 얼마인가요?"}
        answer: 1 / v2
        parts: [e-point]
      - ask: {en: "What is μ² + σ² for Q?", ko: "Q의 μ² + σ²은 얼마인가요?"}
        answer: m2^2 + v2
        parts: [m-point]
      - ask: {en: "What is the average of 1/σ at P and at Q?", ko: "P와 Q에서 1/σ의 평균은 얼마인가요?"}
        answer: (1 / sd1 + 1 / sd2) / 2
        parts: [fisher-midpoint]
      - {en: "Each path has its own quantities that average. Convert both ends, average, and convert back.", ko: "길마다 평균할 수 있는 양이 따로 있어요. 양 끝을 그 양으로 바꿔 평균한 다음 되돌려 보세요."}
  swapped-coordinates:
    name: {en: Took the other flat geodesic, ko: e-측지선과 m-측지선을 바꿔 씀}
    misconception: confusing-the-dual-coordinates
    instead: {e_mean: m_mean, e_variance: m_variance, m_mean: e_mean, m_variance: e_variance}
    hints:
      - {en: "That point is on one of the two flat geodesics. Which of θ and η does a mixture average?", ko: "두 평탄한 측지선 중 하나 위의 점이긴 해요. 분포를 섞을 때 평균되는 것은 θ와 η 중 어느 쪽이었죠?"}
      - {en: "m is for mixture, and averages η. e is for exponential, and averages θ.", ko: "m은 혼합(mixture)에서 온 이름이라 η를 평균하고, e는 지수(exponential)에서 온 이름이라 θ를 평균해요."}
  unscaled-mean:
    name: {en: Took u to be μ, ko: u를 μ로 놓음}
    instead: {gap: m2 - m1}
    hints:
      - {en: "The half-plane weighs du and dσ alike. Does the Fisher metric weigh dμ and dσ alike?", ko: "반평면에서는 du와 dσ의 비중이 같아요. 피셔 계량에서도 dμ와 dσ의 비중이 같은가요?"}
      - ask: {en: "dμ² + 2dσ² = 2(du² + dσ²) when u = cμ. What is c?", ko: "u = cμ로 놓아 dμ² + 2dσ² = 2(du² + dσ²)이 되게 하려면 c는 얼마여야 하나요?"}
        answer: 1 / sqrt(2)
      - {en: "Measure the gap between the means in u, not in μ.", ko: "평균의 차이를 μ가 아니라 u로 재서 식에 넣어야 해요."}
  half-plane-distance:
    name: {en: Gave h without the metric's factor, ko: 계량의 배율을 빼고 h를 답함}
    instead: {distance: h}
    credit: 0.5
    hints:
      - {en: "You made the Fisher metric a multiple of the half-plane's. Where did that multiple go?", ko: "피셔 계량은 반평면 계량의 상수배였어요. 그 배율은 어디로 갔나요?"}
      - ask: {en: "If every ds² is doubled, by what factor does a length grow?", ko: "ds²이 모두 두 배가 되면 길이는 몇 배가 되나요?"}
        answer: sqrt(2)
      - {en: "h is measured in the half-plane. Scale it back to the Fisher metric.", ko: "h는 반평면에서 잰 길이예요. 피셔 계량의 길이로 되돌려 주세요."}
examples:
  - {part: distance, answer: 1.639}
  - {part: distance, answer: 1.554, given: {m1: 0, m2: 0, v2: 9}}
  - {part: fisher-midpoint, answer: "N(-0.3333, 2.444)"}
  - {part: fisher-midpoint, answer: "N(0, 3)", given: {m1: 0, m2: 0, v2: 9}}
  - {part: fisher-midpoint, answer: "N(0, 2.25)", mistakes: [averaged-sigma]}
