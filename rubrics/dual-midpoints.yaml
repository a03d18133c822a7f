# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  e-midpoint: {points: 2}
  m-midpoint: {points: 2}
mistakes:
  averaged-sigma:
    name: {en: Averaged σ, ko: σ를 평균함}
    misconception: averaging-in-the-wrong-coordinate
    instead:
      e_variance: ((sqrt(v1) + sqrt(v2)) / 2)^2
      m_variance: ((sqrt(v1) + sqrt(v2)) / 2)^2
    hints:
      - en: >-
          Your σ is {{(sqrt(v1) + sqrt(v2)) / 2}}, halfway between {{sqrt(v1)}} and {{sqrt(v2)}}. In which coordinates is
          averaging σ a straight line? Is σ itself a coordinate of θ, or of η?
        ko: >-
          σ를 {{sqrt(v1)}}과 {{sqrt(v2)}}의 한가운데인 {{(sqrt(v1) + sqrt(v2)) / 2}}로 잡았네요. σ를 평균하는 것은 어느 좌표에서
          직선을 따라가는 걸까요? θ나 η의 성분 가운데 σ가 있나요?
      - parts: [e-midpoint]
        ask:
          en: Work out θ₂ = −1/(2σ²) for P and for Q. Which value lies halfway between the two?
          ko: P와 Q의 θ₂ = −1/(2σ²)을 각각 구해 보세요. 두 값의 한가운데는 얼마인가요?
        answer: -e_precision / 2
      - parts: [m-midpoint]
        ask:
          en: Work out η₂ = μ² + σ² for P and for Q. Which value lies halfway between the two?
          ko: P와 Q의 η₂ = μ² + σ²을 각각 구해 보세요. 두 값의 한가운데는 얼마인가요?
        answer: m_moment
      - en: >-
          Averaging σ goes straight in the (μ, σ) plane, which is neither θ nor η. Convert both distributions to
          the coordinates that are asked for, average there, and only then solve for σ².
        ko: >-
          σ를 평균하면 (μ, σ) 평면에서 직선을 따라가게 되는데, 이 좌표는 θ도 η도 아니에요. 두 분포를 문제에서 말한 좌표로
          먼저 바꾸고, 거기서 평균을 낸 다음, 마지막에 σ²으로 되돌리세요.
  swapped-coordinates:
    name: {en: Mixed up θ and η, ko: θ와 η를 바꿔 씀}
    misconception: confusing-the-dual-coordinates
    instead: {e_variance: m_variance, m_variance: e_variance}
    hints:
      - parts: [e-midpoint]
        say:
          en: You averaged the variances {{v1}} and {{v2}}. Look at θ. Does σ² stand above the line there, or below it?
          ko: 분산 {{v1}}과 {{v2}}를 그대로 평균했네요. θ의 식을 다시 볼까요? σ²이 분자에 있나요, 분모에 있나요?
      - parts: [m-midpoint]
        say:
          en: You averaged 1/σ², as θ asks. Where does 1/σ² appear in η?
          ko: θ에서 하듯이 1/σ²을 평균했네요. η의 식에도 1/σ²이 들어 있나요?
      - parts: [e-midpoint]
        ask: {en: "What is θ₂ for Q?", ko: "Q의 θ₂는 얼마인가요?"}
        answer: -precision2 / 2
      - parts: [m-midpoint]
        ask: {en: "What is η₂ for Q?", ko: "Q의 η₂는 얼마인가요?"}
        answer: moment2
      - en: With equal means, a straight line in θ averages 1/σ², and a straight line in η averages σ². The e-midpoint belongs to θ and the m-midpoint to η.
        ko: 평균이 같을 때 θ의 직선은 1/σ²을, η의 직선은 σ²을 평균해요. e-중간점은 θ에서, m-중간점은 η에서 구해요.
  summed-precisions:
    name: {en: Added the precisions without halving, ko: 1/σ²을 더하고 반으로 나누지 않음}
    misconception: summing-for-averaging
    instead: {e_precision: precision1 + precision2}
    credit: 0.5
    hints:
      - en: Your distribution is narrower than both P and Q. Can a point halfway between them lie beyond both?
        ko: 구한 분포가 P보다도, Q보다도 좁아요. 둘의 한가운데에 있는 점이 둘의 바깥에 놓일 수 있을까요?
      - ask:
          en: 1/σ² is {{precision1}} for P and {{precision2}} for Q. What is it halfway between them?
          ko: 1/σ²은 P에서 {{precision1}}, Q에서 {{precision2}}예요. 그 한가운데는 얼마인가요?
        answer: e_precision
      - en: Adding the θ's multiplies the two densities, as in Bayes' rule. A midpoint takes half of that sum.
        ko: θ를 더하기만 하면 베이즈 갱신처럼 두 밀도를 곱한 분포가 나와요. 중간점은 그 합의 절반이에요.
  averaged-variables:
    name: {en: Found the law of (X + Y)/2, ko: (X + Y)/2의 분포를 구함}
    instead: {m_variance: (v1 + v2) / 4}
    hints:
      - en: Try your method with Q the same as P. The midpoint of P and P has to be P. Is it?
        ko: Q가 P와 똑같다고 놓고 같은 방법으로 계산해 보세요. P와 P의 중간점은 P여야 하는데, 그렇게 나오나요?
      - ask:
          en: η₂ is {{moment1}} for P and {{moment2}} for Q. What is it halfway between them?
          ko: η₂는 P에서 {{moment1}}, Q에서 {{moment2}}예요. 그 한가운데는 얼마인가요?
        answer: m_moment
      - en: >-
          You found the variance of (X + Y)/2, in which two draws partly cancel. The midpoint averages the
          coordinates of the distributions, not the values drawn from them.
        ko: >-
          구한 것은 (X + Y)/2의 분산이에요. 표본 둘을 평균하면 흔들림이 서로 상쇄되어 분산이 줄죠. 중간점은 표본이 아니라
          분포의 좌표를 평균한 거예요.
  second-moment-as-variance:
    name: {en: Took η₂ for the variance, ko: η₂를 분산으로 착각함}
    misconception: coordinate-for-parameter
    instead: {m_variance: m_moment}
    credit: 0.5
    hints:
      - en: You found η₂ at the midpoint. Besides σ², what else is in η₂?
        ko: 중간점의 η₂까지는 잘 구했어요. η₂에는 σ² 말고 무엇이 더 들어 있나요?
      - ask: {en: "What is μ² at the midpoint?", ko: "중간점에서 μ²은 얼마인가요?"}
        answer: m^2
      - en: η₂ = μ² + σ², so the variance is what is left of η₂ when μ² is taken away.
        ko: η₂ = μ² + σ²이니까, η₂에서 μ²을 빼야 분산이 남아요.
  mixture-is-normal:
    name: {en: Took the mixture to be normal, ko: 혼합분포를 정규분포로 봄}
    hints:
      - en: >-
          Half of the draws crowd near the centre, as P's do, and half scatter as widely as Q's. Can one bell
          curve be that sharp in the middle and that wide in the tails?
        ko: >-
          표본의 절반은 P처럼 가운데에 몰리고, 절반은 Q처럼 멀리 퍼져요. 종 모양 곡선 하나가 가운데는 그만큼 뾰족하면서
          꼬리도 그만큼 길 수 있을까요?
      - ask:
          en: >-
            At the centre, P's density is {{density(m, v1)}} and Q's is {{density(m, v2)}}. What is the mixture's
            density there?
          ko: 한가운데에서 P의 밀도는 {{density(m, v1)}}, Q의 밀도는 {{density(m, v2)}}예요. 그곳에서 혼합분포의 밀도는 얼마인가요?
        answer: (density(m, v1) + density(m, v2)) / 2
      - en: >-
          At the centre the m-midpoint's density is only {{density(m, m_variance)}}, so the two differ. An average of
          two bell curves is no bell curve, even where the moments agree.
        ko: >-
          같은 곳에서 m-중간점의 밀도는 {{density(m, m_variance)}}밖에 안 돼요. 그러니 둘은 다른 분포예요. 종 모양 곡선 둘을
          평균한 것은, 모멘트가 같더라도 종 모양 곡선이 아니에요.
examples:
  - {part: e-midpoint, answer: "N(0, 1.8)"}
  - {part: e-midpoint, answer: "N(0, 4)", mistakes: [averaged-sigma]}
  - {part: e-midpoint, answer: "N(0, 5)", mistakes: [swapped-coordinates]}
  - {part: e-midpoint, answer: "N(0, 0.9)", mistakes: [summed-precisions]}
  - {part: e-midpoint, answer: "N(0, 2)", mistakes: [averaged-sigma, sd-for-variance]}
  - {part: m-midpoint, answer: "N(0, 5)"}
  - {part: m-midpoint, answer: "N(0, 2.5)", mistakes: [averaged-variables]}
  - {part: m-midpoint, answer: "N(2, 9)", given: {m: 2}, mistakes: [second-moment-as-variance]}
  - {part: mixture, answer: same-distribution, mistakes: [mixture-is-normal]}
