# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Two midpoints between two normals, ko: 두 정규분포의 두 가지 중간점}
source: {en: Problem 7, ko: 문제 7}
skills: [averaging, dual-coordinates]
background:
  en: >-
    A normal distribution has two flat coordinate systems: the natural parameters θ and the expectation
    parameters η. Each has straight lines of its own, so "halfway between two distributions" has two meanings.
  ko: >-
    정규분포에는 평탄한 좌표계가 둘 있어요. 자연 파라미터 θ와 기대 파라미터 η예요. 좌표계마다 직선이 다르기 때문에
    ‘두 분포의 한가운데’도 두 가지예요.
given:
  m: {value: 0, from: -5, to: 5}
  v1: {value: 1, choices: [0.25, 1, 4, 9, 16]}
  v2: {value: 9, choices: [4, 9, 16, 25, 36, 49, 64, 100]}
require: [v2 >= 2 * v1, v2 <= 100 * v1]
steps:
  precision1:
    formula: 1 / v1
    name: {en: 1/σ² for P, ko: P의 1/σ²}
  precision2:
    formula: 1 / v2
    name: {en: 1/σ² for Q, ko: Q의 1/σ²}
  e_precision:
    formula: (precision1 + precision2) / 2
    name: {en: 1/σ² at the e-midpoint, ko: e-중간점의 1/σ²}
    why:
      en: θ₂ is 1/σ² times a constant, so averaging θ₂ averages 1/σ².
      ko: θ₂는 1/σ²의 상수배라서, θ₂를 평균하면 1/σ²이 평균돼요.
  e_variance:
    formula: 1 / e_precision
    name: {en: the variance of the e-midpoint, ko: e-중간점의 분산}
  moment1:
    formula: m^2 + v1
    name: {en: η₂ = μ² + σ² for P, ko: P의 η₂ = μ² + σ²}
  moment2:
    formula: m^2 + v2
    name: {en: η₂ = μ² + σ² for Q, ko: Q의 η₂ = μ² + σ²}
  m_moment:
    formula: (moment1 + moment2) / 2
    name: {en: η₂ at the m-midpoint, ko: m-중간점의 η₂}
  m_variance:
    formula: m_moment - m^2
    name: {en: the variance of the m-midpoint, ko: m-중간점의 분산}
  density(x, v): exp(-(x - m)^2 / (2 * v)) / sqrt(2 * pi * v)
  geometric(x): sqrt(density(x, v1) * density(x, v2))
checks:
  # The e-midpoint is the normalised geometric mean of the densities; the m-midpoint has the mixture's moments.
  - >-
    e_variance == integral((x - m)^2 * geometric(x), x, m - 14 * sqrt(v1), m + 14 * sqrt(v1))
    / integral(geometric(x), x, m - 14 * sqrt(v1), m + 14 * sqrt(v1))
  - m_variance == integral((x - m)^2 * (density(x, v1) + density(x, v2)) / 2, x, m - 9 * sqrt(v2), m + 9 * sqrt(v2))
statement:
  en: |
    Let $P = N({{m}}, {{v1}})$ and $Q = N({{m}}, {{v2}})$, where the second number is the variance. The two coordinate systems are

    $$\theta = \left(\frac{\mu}{\sigma^2}, -\frac{1}{2\sigma^2}\right), \quad \eta = (\mu, \mu^2 + \sigma^2).$$
  ko: |
    두 정규분포 $P = N({{m}}, {{v1}})$, $Q = N({{m}}, {{v2}})$가 있어요. 괄호 안의 둘째 수는 분산이에요. 두 좌표계는 다음과 같아요.

    $$\theta = \left(\frac{\mu}{\sigma^2}, -\frac{1}{2\sigma^2}\right), \quad \eta = (\mu, \mu^2 + \sigma^2)$$
parts:
  e-midpoint:
    kind: normal
    ask:
      en: The e-midpoint lies halfway between P and Q in θ. Which normal distribution is it?
      ko: θ 좌표에서 P와 Q의 한가운데에 있는 점을 e-중간점이라고 해요. 어떤 정규분포인가요?
    answer: {mean: m, variance: e_variance}
    solution:
      en: >-
        Averaging θ₂ averages 1/σ²: ({{precision1}} + {{precision2}})/2 = {{e_precision}}, so σ² = {{e_variance}}. The
        two means are equal, so the mean stays at {{m}}. The variance is the harmonic mean of {{v1}} and {{v2}}.
      ko: >-
        θ₂를 평균하면 1/σ²이 평균돼요. ({{precision1}} + {{precision2}})/2 = {{e_precision}}이니까 σ² = {{e_variance}}이에요. 두
        분포의 평균이 같아서 μ는 {{m}} 그대로예요. 분산은 두 분산의 조화평균이 됐어요.
  m-midpoint:
    kind: normal
    ask:
      en: The m-midpoint lies halfway between P and Q in η. Which normal distribution is it?
      ko: η 좌표에서 한가운데에 있는 점은 m-중간점이에요. 어떤 정규분포인가요?
    answer: {mean: m, variance: m_variance}
    solution:
      en: >-
        η₂ is {{moment1}} for P and {{moment2}} for Q, so it is {{m_moment}} halfway. Taking away μ² = {{m^2}} leaves
        σ² = {{m_variance}}, the arithmetic mean of the variances.
      ko: >-
        η₂는 P에서 {{moment1}}, Q에서 {{moment2}}이니까 한가운데에서는 {{m_moment}}이에요. 여기서 μ² = {{m^2}}을 빼면
        σ² = {{m_variance}}, 곧 두 분산의 산술평균이 나와요.
  mixture:
    kind: choice
    ask:
      en: Toss a fair coin, then draw from P on heads and from Q on tails. How is this mixture, ½P + ½Q, related to the m-midpoint?
      ko: 동전을 던져 앞면이면 P에서, 뒷면이면 Q에서 표본을 뽑아요. 이 혼합분포 ½P + ½Q는 m-중간점과 어떤 관계일까요?
    options:
      same-distribution:
        text: {en: They are the same distribution., ko: 완전히 같은 분포예요.}
        mistake: mixture-is-normal
      same-moments:
        en: They have the same mean and variance, but different shapes.
        ko: 평균과 분산은 같지만 모양은 달라요.
      same-mean-only:
        text: {en: "They have the same mean, but different variances.", ko: 평균만 같고 분산은 달라요.}
        hint:
          en: Half of the draws come from P and half from Q. What is the average of x² over all of them?
          ko: 표본의 절반은 P에서, 절반은 Q에서 나와요. 표본 전체에서 x²의 평균은 얼마일까요?
    answer: same-moments
    solution:
      en: >-
        Expectations of a mixture are averages, so the mixture has the m-midpoint's η. But it has P's sharp peak
        and Q's long tails, and is not normal. The m-midpoint is its m-projection onto the normal distributions.
      ko: >-
        혼합분포의 기댓값은 두 기댓값의 평균이라서 η가 m-중간점과 같아요. 하지만 P의 뾰족한 봉우리와 Q의 긴 꼬리를 함께
        가지고 있어 정규분포는 아니에요. 이 혼합분포를 정규분포족 위로 m-사영한 것이 m-중간점이에요.
reflection:
  ask:
    en: >-
      P and Q have two midpoints, and averaging their σ gives neither. Why? What does this have in common with the two
      averages of fuel economy?
    ko: >-
      P와 Q의 중간점은 둘인데, σ를 평균하면 어느 쪽도 나오지 않아요. 왜 그럴까요? 두 가지 평균 연비와는 어떤 점이 닮았나요?
  answer:
    en: >-
      A midpoint is an average only in coordinates where the path is a straight line. The e-geodesic is straight in θ and the
      m-geodesic in η, and neither is straight in σ. It was the same with km/L and L/100 km: first ask which quantity adds.
    ko: >-
      중간점이 평균이 되는 것은 경로가 직선인 좌표에서뿐이에요. e-측지선은 θ에서, m-측지선은 η에서 직선이고, σ에서는 둘 다 직선이 아니에요.
      km/L와 L/100 km에서도 그랬듯이, 어떤 양이 더해지는지부터 물어야 해요.
figures:
  midpoints:
    caption:
      en: The densities of P and Q, and of the midpoints that you give.
      ko: P와 Q의 밀도, 그리고 내가 답한 중간점의 밀도예요.
    steps:
      bell(x, mu, v): exp(-(x - mu)^2 / (2 * v)) / sqrt(2 * pi * v)
      left: m - 2.5 * sqrt(v2)
      right: m + 2.5 * sqrt(v2)
    panels:
      - x: {from: left, to: right, label: x}
        y: {from: 0, to: 0.45 / sqrt(v1), label: {en: density, ko: 밀도}}
        height: 0.5
        marks:
          - {draw: curve, x: x, y: "density(x, v1)", along: {x: {from: left, to: right}}, style: faint}
          - {draw: curve, x: x, y: "density(x, v2)", along: {x: {from: left, to: right}}, style: faint}
          - {draw: curve, x: x, y: "density(x, e_variance)", along: {x: {from: left, to: right}}, label: e, after: e-midpoint}
          - {draw: curve, x: x, y: "density(x, m_variance)", along: {x: {from: left, to: right}}, style: second, label: m, after: m-midpoint}
          - {draw: curve, x: x, y: "bell(x, your_mean, your_variance)", along: {x: {from: left, to: right}}, yours: e-midpoint}
          - {draw: curve, x: x, y: "bell(x, your_mean, your_variance)", along: {x: {from: left, to: right}}, yours: m-midpoint}
          - {draw: point, x: m, y: "density(m, v1)", style: plain, label: P}
          - {draw: point, x: m, y: "density(m, v2)", style: plain, label: Q}
  geodesics:
    after: e-midpoint
    caption:
      en: >-
        Each kind of average has its own way from P to Q. Above is σ a fraction t along each, and below are the
        densities there. More appears as you answer.
      ko: >-
        평균을 내는 방법마다 P에서 Q로 가는 길이 달라요. 위는 각 길을 t만큼 갔을 때의 σ, 아래는 그곳의 밀도예요.
        물음을 풀수록 그림이 채워져요.
    steps:
      mix(a, b, t): (1 - t) * a + t * b
      e_var(t): 1 / mix(1 / v1, 1 / v2, t)
      m_var(t): mix(v1, v2, t)
      lc_var(t): v1^(1 - t) * v2^t
      left: m - 2.5 * sqrt(v2)
      right: m + 2.5 * sqrt(v2)
    sliders:
      t: {from: 0, to: 1, value: 0.5, label: t}
    panels:
      - x: {from: -0.08, to: 1.08, label: t}
        y: {from: 0, to: 1.2 * sqrt(v2), label: σ}
        height: 0.5
        marks:
          - {draw: curve, x: s, y: sqrt(e_var(s)), along: {s: {from: 0, to: 1}}}
          - {draw: curve, x: s, y: sqrt(m_var(s)), along: {s: {from: 0, to: 1}}, style: second, after: m-midpoint}
          - {draw: curve, x: s, y: sqrt(lc_var(s)), along: {s: {from: 0, to: 1}}, style: third, after: m-midpoint}
          - {draw: point, x: 0, y: sqrt(v1), style: plain, label: P}
          - {draw: point, x: 1, y: sqrt(v2), style: plain, label: Q}
          - {draw: point, x: t, y: sqrt(e_var(t)), label: e}
          - {draw: point, x: t, y: sqrt(m_var(t)), style: second, label: m, after: m-midpoint}
          - {draw: point, x: t, y: sqrt(lc_var(t)), style: third, label: {en: Levi-Civita, ko: 레비-치비타}, after: m-midpoint}
      - x: {from: left, to: right, label: x}
        y: {from: 0, to: 0.45 / sqrt(v1), label: {en: density, ko: 밀도}}
        height: 0.4
        marks:
          - {draw: area, x: x, y: "mix(density(x, v1), density(x, v2), t)", along: {x: {from: left, to: right}}, style: faint, label: {en: mixture, ko: 혼합분포}, after: mixture}
          - {draw: curve, x: x, y: "density(x, e_var(t))", along: {x: {from: left, to: right}}, label: e}
          - {draw: curve, x: x, y: "density(x, m_var(t))", along: {x: {from: left, to: right}}, style: second, label: m, after: m-midpoint}
          - {draw: curve, x: x, y: "density(x, lc_var(t))", along: {x: {from: left, to: right}}, style: third, label: {en: Levi-Civita, ko: 레비-치비타}, after: m-midpoint}
