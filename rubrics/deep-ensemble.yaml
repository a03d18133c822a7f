# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  combined: {points: 2}
  other-midpoint: {points: 2}
mistakes:
  dropped-disagreement:
    name: {en: Averaged the variances and lost the disagreement, ko: 분산만 평균해 의견 차이를 빠뜨림}
    misconception: averaging-in-the-wrong-coordinate
    instead: {variance: within}
    hints:
      - en: >-
          One model says {{m1}} and the other says {{m2}}. If both had said {{mean}}, your method would give the very
          same variance. Where did their disagreement go?
        ko: >-
          한 모델은 {{m1}}을, 다른 모델은 {{m2}}를 예측했어요. 그런데 둘 다 {{mean}}을 예측했더라도 지금 방법으로는 분산이 똑같이
          나와요. 두 모델의 의견 차이는 어디로 갔을까요?
      - ask:
          en: >-
            Suppose that both models were perfectly sure, so that a draw is exactly {{m1}} half of the time and exactly
            {{m2}} otherwise. What is the variance of such draws?
          ko: >-
            두 모델이 완벽하게 확신한다고 해 봐요. 표본의 절반은 정확히 {{m1}}, 절반은 정확히 {{m2}}예요. 이 표본들의 분산은
            얼마인가요?
        answer: between
      - en: >-
          A draw from the mixture varies for two reasons: each model has a spread of its own, and the models'
          means differ. The mixture's variance is the sum of the two. What averages is μ² + σ², not σ² alone.
        ko: >-
          혼합분포의 표본이 흩어지는 이유는 둘이에요. 모델마다 자기 분산이 있고, 모델끼리 평균도 다르죠. 전체 분산은 이 둘의
          합이에요. 평균해도 되는 것은 σ²이 아니라 μ² + σ²이에요.
  averaged-sigma:
    name: {en: Averaged σ, ko: σ를 평균함}
    misconception: averaging-in-the-wrong-coordinate
    instead:
      variance: ((sqrt(v1) + sqrt(v2)) / 2)^2
      e_variance: ((sqrt(v1) + sqrt(v2)) / 2)^2
    hints:
      - parts: [combined]
        say:
          en: >-
            You went halfway between σ = {{sqrt(v1)}} and σ = {{sqrt(v2)}}. Pool a thousand draws from each model. Which is
            sure to be the average of the two models' values: σ, or the mean of x²?
          ko: >-
            σ = {{sqrt(v1)}}과 σ = {{sqrt(v2)}}의 한가운데를 잡았네요. 두 모델에서 표본을 천 개씩 뽑아 한데 모았다고 해 봐요. 두
            모델의 값을 평균하면 되는 것은 σ일까요, x²의 평균일까요?
      - parts: [other-midpoint]
        say:
          en: You went halfway between σ = {{sqrt(v1)}} and σ = {{sqrt(v2)}}. In which coordinates is averaging σ a straight line?
          ko: σ = {{sqrt(v1)}}과 σ = {{sqrt(v2)}}의 한가운데를 잡았네요. σ를 평균하는 것은 어느 좌표에서 직선을 따라가는 걸까요?
      - parts: [combined]
        ask:
          en: The mean of x² is {{m1^2 + v1}} under P and {{m2^2 + v2}} under Q. What is it for the pooled draws?
          ko: x²의 평균은 P에서 {{m1^2 + v1}}, Q에서 {{m2^2 + v2}}예요. 한데 모은 표본에서는 얼마인가요?
        answer: (m1^2 + v1 + m2^2 + v2) / 2
      - parts: [other-midpoint]
        ask: {en: "What is the average of 1/σ² over the two models?", ko: "두 모델의 1/σ²을 평균하면 얼마인가요?"}
        answer: e_precision
      - en: σ is not a quantity that adds. Average the quantities that do, and work out σ² from them at the end.
        ko: σ는 더할 수 있는 양이 아니에요. 더할 수 있는 양을 먼저 평균하고, σ²은 마지막에 그 값에서 구하세요.
  swapped-coordinates:
    name: {en: Mixed up θ and η, ko: θ와 η를 바꿔 씀}
    misconception: confusing-the-dual-coordinates
    instead: {mean: e_mean, variance: e_variance, e_mean: mean, e_variance: variance}
    hints:
      - parts: [combined]
        say:
          en: Your mean leans toward the surer model. But half of the draws come from each. Can being sure earn a model more of them?
          ko: 구한 평균이 더 확신하는 모델 쪽으로 쏠려 있어요. 그런데 표본은 두 모델에서 반씩 나와요. 확신이 크다고 표본을 더 많이 내게 될까요?
      - parts: [other-midpoint]
        say:
          en: That is the ensemble's own prediction again. Which two quantities are averaged in the other coordinates?
          ko: 그건 앙상블이 내놓은 예측 그대로예요. 다른 쪽 좌표에서는 어떤 두 양을 평균하나요?
      - parts: [combined]
        ask:
          en: Half of the draws centre on {{m1}} and half on {{m2}}. What is the mean of them all?
          ko: 표본의 절반은 {{m1}} 근처에, 절반은 {{m2}} 근처에 모여요. 전체의 평균은 얼마인가요?
        answer: mean
      - parts: [other-midpoint]
        ask: {en: "What is the average of 1/σ² over the two models?", ko: "두 모델의 1/σ²을 평균하면 얼마인가요?"}
        answer: e_precision
      - en: Mixing two distributions averages μ and μ² + σ². Multiplying their densities and taking the root averages μ/σ² and 1/σ².
        ko: 두 분포를 섞으면 μ와 μ² + σ²이 평균돼요. 두 밀도를 곱해 제곱근을 씌우면 μ/σ²과 1/σ²이 평균되고요.
  second-moment-as-variance:
    name: {en: Took the mean of x² for the variance, ko: x²의 평균을 분산으로 착각함}
    misconception: coordinate-for-parameter
    instead: {variance: variance + mean^2}
    credit: 0.5
    hints:
      - en: Move both models a long way to the right, keeping their shapes. Should the variance change? Does yours?
        ko: 두 모델의 예측을 모양은 그대로 두고 오른쪽으로 멀리 옮겨 보세요. 분산이 달라져야 할까요? 지금 계산으로는 어떻게 되나요?
      - ask: {en: "What is the square of the mixture's mean?", ko: "혼합분포의 평균을 제곱하면 얼마인가요?"}
        answer: mean^2
      - en: You found the mean of x², which measures from 0. A variance measures from the mean, so take away the squared mean.
        ko: 구한 것은 x²의 평균이고, 0을 기준으로 잰 값이에요. 분산은 평균을 기준으로 재니까 평균의 제곱을 빼야 해요.
  full-gap-squared:
    name: {en: Squared the whole gap between the means, ko: 두 평균의 간격 전체를 제곱함}
    instead: {offset: m2 - m1}
    hints:
      - en: You squared the distance from one model's mean to the other's. From which point does a variance measure distances?
        ko: 두 모델의 평균 사이 거리를 제곱했네요. 분산은 어느 점에서부터 잰 거리를 제곱하는 건가요?
      - ask:
          en: How far is Q's mean, {{m2}}, from the mean of the mixture?
          ko: Q의 평균 {{m2}}은 혼합분포의 평균에서 얼마나 떨어져 있나요?
        answer: offset
      - en: Each model's mean is half of the gap away from the overall mean. It is this half that gets squared.
        ko: 각 모델의 평균은 전체 평균에서 간격의 절반만큼 떨어져 있어요. 제곱할 것은 이 절반이에요.
  theta-as-mean:
    name: {en: Took θ₁ for the mean, ko: θ₁을 평균으로 착각함}
    misconception: coordinate-for-parameter
    instead: {e_mean: e_theta}
    credit: 0.5
    hints:
      - en: You turned θ₂ back into a variance. Did you turn θ₁ back too? What is θ₁ in terms of μ and σ²?
        ko: θ₂는 분산으로 되돌렸네요. θ₁도 되돌렸나요? θ₁을 μ와 σ²으로 쓰면 어떻게 되죠?
      - ask:
          en: Some other normal has θ₁ = 3 and variance 5. What is its mean?
          ko: θ₁ = 3이고 분산이 5인 정규분포가 있다고 해 봐요. 이 분포의 평균은 얼마인가요?
        answer: 3 * 5
      - en: θ₁ = μ/σ², so μ is θ₁ times the midpoint's own variance.
        ko: θ₁ = μ/σ²이니까, θ₁에 중간점의 분산을 곱해야 μ가 나와요.
  unweighted-mean:
    name: {en: Averaged μ while averaging θ, ko: θ 좌표에서 μ를 그대로 평균함}
    misconception: averaging-in-the-wrong-coordinate
    instead: {e_mean: (m1 + m2) / 2}
    credit: 0.5
    hints:
      - en: For the mean you went halfway between {{m1}} and {{m2}}. Is μ itself one of the coordinates that you are averaging?
        ko: 평균은 {{m1}}과 {{m2}}의 한가운데로 잡았네요. 지금 평균하는 좌표의 성분 가운데 μ가 있나요?
      - ask: {en: "What is the average of μ/σ² over the two models?", ko: "두 모델의 μ/σ²을 평균하면 얼마인가요?"}
        answer: e_theta
      - en: What is averaged is μ/σ², so the surer model pulls harder. Multiply that average by the midpoint's variance to get μ.
        ko: 평균하는 것은 μ/σ²이라서 더 확신하는 모델이 더 세게 끌어당겨요. 그 평균에 중간점의 분산을 곱하면 μ가 나와요.
  summed-precisions:
    name: {en: Added the θ's without halving, ko: θ를 더하고 반으로 나누지 않음}
    misconception: summing-for-averaging
    instead: {e_precision: 2 * e_precision, e_theta: 2 * e_theta}
    credit: 0.5
    hints:
      - en: Your distribution is narrower than either model's. Can a point halfway between them be surer than both?
        ko: 구한 분포가 어느 모델의 예측보다도 좁아요. 둘의 한가운데가 양쪽 모두보다 더 확신할 수 있을까요?
      - ask:
          en: 1/σ² is {{1 / v1}} for P and {{1 / v2}} for Q. What is it halfway between them?
          ko: 1/σ²은 P에서 {{1 / v1}}, Q에서 {{1 / v2}}예요. 그 한가운데는 얼마인가요?
        answer: e_precision
      - en: Adding the θ's treats the models as two independent measurements. A midpoint takes half of that sum.
        ko: θ를 더하기만 하면 두 모델을 독립된 두 번의 측정으로 보는 셈이에요. 중간점은 그 합의 절반이에요.
  mixing-averages-theta:
    name: {en: Thought that mixing averages θ, ko: 섞으면 θ가 평균된다고 봄}
    misconception: confusing-the-dual-coordinates
    hints:
      - en: Look back at how you found the ensemble's mean and variance. Did you ever divide by σ²?
        ko: 앙상블의 평균과 분산을 구한 과정을 돌아보세요. σ²으로 나눈 적이 있었나요?
      - en: Mixing averages expectations. Look for the coordinates that are the expectations of x and of x².
        ko: 분포를 섞으면 기댓값이 평균돼요. x의 기댓값과 x²의 기댓값으로 이루어진 좌표를 찾아보세요.
examples:
  - {part: combined, answer: "N(0, 3.5)"}
  - {part: combined, answer: "N(0, 2.5)", mistakes: [dropped-disagreement]}
  - {part: combined, answer: "N(0, 2.25)", mistakes: [averaged-sigma]}
  - {part: combined, answer: "N(-0.6, 1.6)", mistakes: [swapped-coordinates]}
  - {part: combined, answer: "N(1, 4.5)", given: {m1: 0, m2: 2}, mistakes: [second-moment-as-variance]}
  - {part: disagreement, answer: 1}
  - {part: disagreement, answer: 4, mistakes: [full-gap-squared]}
  - {part: other-midpoint, answer: "N(-0.6, 1.6)"}
  - {part: other-midpoint, answer: "N(-0.375, 1.6)", mistakes: [theta-as-mean]}
  - {part: other-midpoint, answer: "N(0, 1.6)", mistakes: [unweighted-mean]}
  - {part: other-midpoint, answer: "N(-0.6, 0.8)", mistakes: [summed-precisions]}
