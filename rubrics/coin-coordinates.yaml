# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  odds-for-logit:
    name: {en: Gave the odds without the logarithm, ko: 오즈에 로그를 씌우지 않음}
    instead: {logit: odds}
    parts: [logit]
    hints:
      - en: Put your θ into P(1)/P(0) = exp(θ). Do you get the coin's odds back?
        ko: 구한 θ를 P(1)/P(0) = exp(θ)에 넣어 보세요. 이 동전의 오즈가 다시 나오나요?
      - ask: {en: "What is θ for a fair coin, whose odds are 1?", ko: "오즈가 1인 공평한 동전이라면 θ는 얼마일까요?"}
        answer: ln(1)
      - en: θ sits in the exponent, so it is the logarithm of the odds.
        ko: θ는 지수 자리에 있으니 오즈에 로그를 씌운 값이에요.
  log-of-probability:
    name: {en: Took ln p for the logit, ko: 로짓 대신 ln p를 구함}
    instead: {odds: p}
    parts: [logit]
    hints:
      - en: That would make P(1) equal to exp(θ). Where did ψ go?
        ko: 그 값은 P(1) = exp(θ)일 때의 θ예요. ψ는 어디로 갔나요?
      - ask: {en: "ψ cancels in the ratio P(1)/P(0). What is that ratio?", ko: "P(1)/P(0)에서는 ψ가 약분돼요. 이 비는 얼마인가요?"}
        answer: odds
      - en: The ratio is exp(θ), so θ compares heads with tails, and not with certainty.
        ko: 이 비가 exp(θ)예요. θ는 앞면 확률만이 아니라 앞면과 뒷면의 비로 정해져요.
  common-logarithm:
    name: {en: Used the logarithm to base 10, ko: 상용로그를 씀}
    instead: {logit: log10(odds)}
    parts: [logit]
    credit: 0.5
    hints:
      - en: The formula has a power of e. Which base did your logarithm have?
        ko: 식에 있는 것은 e의 거듭제곱이에요. 어떤 밑의 로그를 썼나요?
      - en: Use the natural logarithm, the ln key on a calculator.
        ko: 자연로그를 써야 해요. 계산기에서는 ln 키예요.
  sum-for-potential:
    name: {en: Gave the normalising sum for ψ, ko: 정규화 상수를 ψ로 답함}
    instead: {potential: normaliser}
    hints:
      - en: With your ψ, work out P(0) = exp(−ψ). Is that the chance of tails?
        ko: 구한 ψ로 P(0) = exp(−ψ)를 계산해 보세요. 뒷면이 나올 확률과 같나요?
      - ask: {en: "What must exp(ψ) be, for the probabilities to add to 1?", ko: "확률의 합이 1이 되려면 exp(ψ)는 얼마여야 할까요?"}
        answer: normaliser
      - en: The sum that you found is exp(ψ). ψ is its logarithm.
        ko: 구한 합은 exp(ψ)예요. 여기에 로그를 씌워야 ψ가 돼요.
  entropy-for-dual:
    name: {en: Gave the entropy for φ, ko: φ 대신 엔트로피를 답함}
    instead: {dual_potential: potential - pairing}
    credit: 0.5
    hints:
      - en: φ is convex, like ψ. Your formula is 0 for a sure coin and largest for a fair one. Which way does it bend?
        ko: φ도 ψ처럼 볼록함수예요. 지금 쓴 식은 한 면만 나오는 동전에서 0이고 공평한 동전에서 가장 커요. 어느 쪽으로 휘어 있나요?
      - ask: {en: "ψ and φ add up to θη. What is θη?", ko: "ψ와 φ를 더하면 θη가 돼요. θη는 얼마인가요?"}
        answer: pairing
      - en: You found the entropy, which is concave. φ = θη − ψ is its negative.
        ko: 구한 값은 오목함수인 엔트로피예요. φ = θη − ψ는 그 부호를 바꾼 것이에요.
  inverse-metric:
    name: {en: Gave dθ/dη for dη/dθ, ko: dη/dθ 대신 dθ/dη를 구함}
    misconception: confusing-the-dual-coordinates
    instead: {fisher: 1 / (p * (1 - p))}
    hints:
      - en: A slope of {{mistaken(fisher)}} would move η by that much in one unit of θ. How much room does a probability have?
        ko: 기울기가 {{mistaken(fisher)}}이라면 θ가 1 변할 때 η가 그만큼 변한다는 뜻이에요. 확률이 그렇게 많이 변할 수 있나요?
      - ask: {en: "If dθ/dη is 8 somewhere, what is dη/dθ there?", ko: "어떤 점에서 dθ/dη = 8이라면 그 점에서 dη/dθ는 얼마인가요?"}
        answer: 1 / 8
      - en: You differentiated θ by η, which is the metric in η. The metric in θ is its reciprocal.
        ko: θ를 η로 미분하면 η 좌표의 계량이 나와요. θ 좌표의 계량은 그 역수예요.
examples:
  - {part: logit, answer: 1.386}
  - {part: logit, answer: 4, mistakes: [odds-for-logit]}
  - {part: potential, answer: 1.609}
  - {part: dual-potential, answer: -0.5004}
  - {part: dual-potential, answer: 0.5004, mistakes: [entropy-for-dual]}
  - {part: fisher, answer: 0.16}
  - {part: fisher, answer: 6.25, mistakes: [inverse-metric]}
