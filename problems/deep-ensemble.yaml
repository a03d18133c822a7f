# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: The prediction of a deep ensemble, ko: 딥 앙상블의 예측}
source: {en: Problem 8, ko: 문제 8}
skills: [averaging, dual-coordinates, mixtures]
background:
  en: >-
    A deep ensemble (Lakshminarayanan et al., 2017) trains several networks, each of which predicts a normal
    distribution. It mixes them evenly, and reports the one normal that has the mixture's mean and variance.
  ko: >-
    딥 앙상블(Lakshminarayanan 외, 2017)은 신경망을 여러 개 학습시키고, 각 신경망은 정규분포 하나를 예측해요. 앙상블은
    이 예측들을 같은 비율로 섞은 뒤, 그 혼합분포와 평균·분산이 같은 정규분포 하나를 내놓아요.
given:
  m1: {value: -1, from: -4, to: 3}
  m2: {value: 1, from: -1, to: 6}
  v1: {value: 1, choices: [0.25, 1, 4, 9]}
  v2: {value: 4, choices: [1, 4, 9, 16]}
require: [2 <= m2 - m1 <= 6, v1 != v2]
steps:
  mean:
    formula: (m1 + m2) / 2
    name: {en: the mean of the mixture, ko: 혼합분포의 평균}
  within:
    formula: (v1 + v2) / 2
    name: {en: the average of the models' own variances, ko: 두 모델 각자의 분산을 평균한 값}
  offset:
    formula: (m2 - m1) / 2
    name: {en: the distance from either model's mean to the overall mean, ko: 한 모델의 평균에서 전체 평균까지의 거리}
  between:
    formula: offset^2
    name: {en: the variance that comes from the differing means, ko: 평균의 차이에서 생기는 분산}
  variance:
    formula: within + between
    name: {en: the variance of the mixture, ko: 혼합분포의 분산}
  e_precision:
    formula: (1 / v1 + 1 / v2) / 2
    name: {en: the average of 1/σ² over the two models, ko: 두 모델의 1/σ²을 평균한 값}
  e_theta:
    formula: (m1 / v1 + m2 / v2) / 2
    name: {en: the average of μ/σ² over the two models, ko: 두 모델의 μ/σ²을 평균한 값}
  e_mean:
    formula: e_theta / e_precision
    name: {en: the mean of this midpoint, ko: 이 중간점의 평균}
  e_variance:
    formula: 1 / e_precision
    name: {en: the variance of this midpoint, ko: 이 중간점의 분산}
  density(x, mu, v): exp(-(x - mu)^2 / (2 * v)) / sqrt(2 * pi * v)
  mixed(x): (density(x, m1, v1) + density(x, m2, v2)) / 2
  geometric(x): sqrt(density(x, m1, v1) * density(x, m2, v2))
checks:
  - mean == integral(x * mixed(x), x, -40, 40)
  - variance == integral((x - mean)^2 * mixed(x), x, -40, 40)
  - between == integral((x - mean)^2 * mixed(x), x, -40, 40) - within
  - e_mean == integral(x * geometric(x), x, -40, 40) / integral(geometric(x), x, -40, 40)
  - e_variance == integral((x - e_mean)^2 * geometric(x), x, -40, 40) / integral(geometric(x), x, -40, 40)
statement:
  en: For one input, two models predict $P = N({{m1}}, {{v1}})$ and $Q = N({{m2}}, {{v2}})$. The second number is the variance.
  ko: 같은 입력에 대해 두 모델이 각각 $P = N({{m1}}, {{v1}})$, $Q = N({{m2}}, {{v2}})$를 예측했어요. 괄호 안의 둘째 수는 분산이에요.
parts:
  combined:
    kind: normal
    ask:
      en: Which normal distribution does the ensemble report?
      ko: 앙상블이 내놓는 정규분포는 무엇인가요?
    answer: {mean: mean, variance: variance}
    walk:
      - ask: {en: "What is the mean of the mixture?", ko: "혼합분포의 평균은 얼마인가요?"}
        answer: mean
      - ask:
          en: For one normal, the average of x² is μ² + σ². What is the average of x² over the mixture?
          ko: 정규분포 하나에서 x²의 평균은 μ² + σ²이에요. 혼합분포에서 x²의 평균은 얼마인가요?
        answer: (m1^2 + v1 + m2^2 + v2) / 2
        solution:
          en: It is {{m1^2 + v1}} for P and {{m2^2 + v2}} for Q. A variance is the average of x² less the square of the mean.
          ko: P에서는 {{m1^2 + v1}}, Q에서는 {{m2^2 + v2}}예요. 분산은 x²의 평균에서 평균의 제곱을 뺀 값이에요.
    solution:
      en: >-
        The mean is {{mean}}. The average of x² is ({{m1^2 + v1}} + {{m2^2 + v2}})/2 = {{variance + mean^2}}, and taking away
        the squared mean, {{mean^2}}, leaves a variance of {{variance}}.
      ko: >-
        평균은 {{mean}}이에요. x²의 평균은 ({{m1^2 + v1}} + {{m2^2 + v2}})/2 = {{variance + mean^2}}이고, 여기서 평균의 제곱
        {{mean^2}}을 빼면 분산 {{variance}}이 남아요.
  disagreement:
    ask:
      en: How much of the ensemble's variance is there only because the two means differ?
      ko: 앙상블의 분산 가운데, 두 모델의 평균이 서로 달라서 생긴 몫은 얼마인가요?
    answer: between
    solution:
      en: >-
        Each mean lies {{offset}} from the overall mean, which adds {{offset}}² = {{between}}. The other {{within}} is the
        models' own uncertainty.
      ko: >-
        두 평균은 전체 평균에서 {{offset}}만큼씩 떨어져 있어서 분산에 {{offset}}² = {{between}}을 보태요. 나머지 {{within}}은
        모델 각자의 불확실성이에요.
  coordinate:
    kind: choice
    ask:
      en: The ensemble's prediction is a midpoint of P and Q. In which coordinates?
      ko: 앙상블의 예측은 P와 Q의 중간점이에요. 어느 좌표에서의 중간점일까요?
    options:
      theta:
        text: θ = (μ/σ², −1/(2σ²))
        mistake: mixing-averages-theta
      eta: η = (μ, μ² + σ²)
      mean-and-variance:
        text: (μ, σ²)
        hint:
          en: Halfway in (μ, σ²), the variance would be {{within}}. Is that what the ensemble reports?
          ko: (μ, σ²) 좌표의 한가운데라면 분산은 {{within}}이에요. 앙상블이 내놓은 분산도 그 값이었나요?
    answer: eta
    solution:
      en: Mixing averages every expectation, and η = (E[x], E[x²]). The ensemble reports the m-midpoint.
      ko: 분포를 섞으면 모든 기댓값이 평균되고, η = (E[x], E[x²])예요. 앙상블의 예측은 m-중간점이에요.
  other-midpoint:
    kind: normal
    ask:
      en: Of θ and η, take the coordinates that the ensemble does not use. Which normal distribution is halfway between P and Q there?
      ko: θ와 η 가운데 앙상블이 쓰지 않은 쪽 좌표를 생각해 봐요. 그 좌표에서 P와 Q의 중간점은 어떤 정규분포인가요?
    answer: {mean: e_mean, variance: e_variance}
    solution:
      en: >-
        Averaging θ gives 1/σ² = {{e_precision}} and μ/σ² = {{e_theta}}. So σ² = {{e_variance}} and μ = {{e_mean}}. The
        mean leans toward the surer model, and the disagreement adds no variance at all.
      ko: >-
        θ를 평균하면 1/σ² = {{e_precision}}, μ/σ² = {{e_theta}}예요. 따라서 σ² = {{e_variance}}, μ = {{e_mean}}이에요. 평균은 더
        확신하는 모델 쪽으로 쏠리고, 두 모델의 의견 차이는 분산에 전혀 반영되지 않아요.
reflection:
  ask:
    en: >-
      Why is the ensemble less sure than the average of its two models' variances suggests? When would it not be?
    ko: >-
      앙상블의 분산은 왜 두 모델의 분산을 평균한 것보다 클까요? 크지 않은 경우는 언제일까요?
  answer:
    en: >-
      The models also disagree about the mean, and that disagreement is uncertainty too. In a mixture it is the second moments
      that add, not the variances, just as litres added and km/L did not. Only with equal means would the two agree.
    ko: >-
      두 모델은 평균에 대해서도 의견이 다르고, 그 차이도 불확실성이에요. km/L가 아니라 연료가 더해졌듯이, 혼합분포에서는 분산이 아니라 2차
      모멘트가 더해져요. 두 평균이 같을 때만 두 값이 일치해요.
figures:
  geodesics:
    caption:
      en: >-
        Each normal distribution is a point of the (μ, σ) plane, and each kind of average has its own straight
        line between two points. Below are the densities. More appears as you answer.
      ko: >-
        정규분포 하나는 (μ, σ) 평면의 한 점이고, 평균을 내는 방법마다 두 점을 잇는 ‘직선’이 달라요. 아래는 각 점의
        밀도예요. 물음을 풀수록 그림이 채워져요.
    steps:
      mix(a, b, t): (1 - t) * a + t * b
      e_var(t): 1 / mix(1 / v1, 1 / v2, t)
      e_mu(t): e_var(t) * mix(m1 / v1, m2 / v2, t)
      m_mu(t): mix(m1, m2, t)
      m_var(t): mix(m1^2 + v1, m2^2 + v2, t) - m_mu(t)^2
      arc: acosh(1 + ((m1 - m2)^2 / 2 + (sqrt(v1) - sqrt(v2))^2) / (2 * sqrt(v1 * v2)))
      arc_mix(a, b, t): (sinh((1 - t) * arc) * a / sqrt(v1) + sinh(t * arc) * b / sqrt(v2)) / sinh(arc)
      lc_sd(t): 1 / arc_mix(1, 1, t)
      lc_mu(t): lc_sd(t) * arc_mix(m1, m2, t)
      widest: sqrt(max(v1, v2))
      left: min(m1, m2) - 2.5 * widest
      right: max(m1, m2) + 2.5 * widest
    sliders:
      t: {from: 0, to: 1, value: 0.5, label: t}
    panels:
      - x: {from: "min(m1, m2) - 1.5", to: "max(m1, m2) + 1.5", label: μ}
        y: {from: 0, to: widest + abs(m1 - m2) / 2, label: σ}
        height: 0.5
        marks:
          - {draw: curve, x: e_mu(s), y: sqrt(e_var(s)), along: {s: {from: 0, to: 1}}, after: other-midpoint}
          - {draw: curve, x: m_mu(s), y: sqrt(m_var(s)), along: {s: {from: 0, to: 1}}, style: second, after: coordinate}
          - {draw: curve, x: lc_mu(s), y: lc_sd(s), along: {s: {from: 0, to: 1}}, style: third, after: other-midpoint}
          - {draw: point, x: m1, y: sqrt(v1), style: plain, label: P}
          - {draw: point, x: m2, y: sqrt(v2), style: plain, label: Q}
          - {draw: point, x: e_mu(t), y: sqrt(e_var(t)), label: e, after: other-midpoint}
          - {draw: point, x: m_mu(t), y: sqrt(m_var(t)), style: second, label: m, after: coordinate}
          - {draw: point, x: lc_mu(t), y: lc_sd(t), style: third, label: {en: Levi-Civita, ko: 레비-치비타}, after: other-midpoint}
          - {draw: point, x: your_mean, y: sqrt(your_variance), yours: combined}
          - {draw: point, x: your_mean, y: sqrt(your_variance), yours: other-midpoint}
      - x: {from: left, to: right, label: x}
        y: {from: 0, to: "0.45 / sqrt(min(v1, v2))", label: {en: density, ko: 밀도}}
        height: 0.4
        marks:
          - {draw: area, x: x, y: "mix(density(x, m1, v1), density(x, m2, v2), t)", along: {x: {from: left, to: right}}, style: faint, label: {en: mixture, ko: 혼합분포}}
          - {draw: curve, x: x, y: "density(x, m1, v1)", along: {x: {from: left, to: right}}, style: faint}
          - {draw: curve, x: x, y: "density(x, m2, v2)", along: {x: {from: left, to: right}}, style: faint}
          - {draw: curve, x: x, y: "density(x, e_mu(t), e_var(t))", along: {x: {from: left, to: right}}, label: e, after: other-midpoint}
          - {draw: curve, x: x, y: "density(x, m_mu(t), m_var(t))", along: {x: {from: left, to: right}}, style: second, label: m, after: coordinate}
          - {draw: curve, x: x, y: "density(x, lc_mu(t), lc_sd(t)^2)", along: {x: {from: left, to: right}}, style: third, label: {en: Levi-Civita, ko: 레비-치비타}, after: other-midpoint}
          - {draw: curve, x: x, y: "density(x, your_mean, your_variance)", along: {x: {from: left, to: right}}, yours: combined}
          - {draw: curve, x: x, y: "density(x, your_mean, your_variance)", along: {x: {from: left, to: right}}, yours: other-midpoint}
