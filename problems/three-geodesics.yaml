# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Three ways from one normal to another, ko: 두 정규분포를 잇는 세 가지 길}
skills: [dual-coordinates, fisher-metric]
background:
  en: >-
    The e-geodesic is straight in θ, and the m-geodesic in η. The Levi-Civita geodesic is the shortest path in the
    Fisher metric. For normals that metric is hyperbolic, so the shortest path bows toward larger σ.
  ko: >-
    e-측지선은 θ에서, m-측지선은 η에서 곧은 선이에요. 레비-치비타 측지선은 피셔 계량으로 잰 가장 짧은 길이고요. 정규분포의
    피셔 계량은 쌍곡 기하라서, 가장 짧은 길은 σ가 큰 쪽으로 휘어요.
given:
  m1: {value: -1, from: -4, to: 2}
  v1: {value: 1, choices: [1, 4]}
  m2: {value: 1, from: -1, to: 5}
  v2: {value: 4, choices: [4, 9, 16]}
  t: {value: 0.25, choices: [0.2, 0.25, 0.4, 0.75]}
require: [v2 > v1, 2 <= m2 - m1 <= 5]
steps:
  mix(a, b): (1 - t) * a + t * b
  e_precision:
    formula: mix(1 / v1, 1 / v2)
    name: {en: 1/σ² at that point, ko: 그 점의 1/σ²}
  e_theta1:
    formula: mix(m1 / v1, m2 / v2)
    name: {en: μ/σ² at that point, ko: 그 점의 μ/σ²}
  e_mean: e_theta1 / e_precision
  e_variance: 1 / e_precision
  m_mean: mix(m1, m2)
  m_second:
    formula: mix(m1^2 + v1, m2^2 + v2)
    name: {en: μ² + σ² at that point, ko: 그 점의 μ² + σ²}
  m_variance: m_second - m_mean^2
  sd1: sqrt(v1)
  sd2: sqrt(v2)
  gap:
    formula: (m2 - m1) / sqrt(2)
    name: {en: the gap in u from P to Q, ko: P에서 Q까지 u의 차이}
  cosh_h:
    formula: 1 + (gap^2 + (sd2 - sd1)^2) / (2 * sd1 * sd2)
    name: cosh h
  h:
    formula: acosh(cosh_h)
    name: h
  distance: sqrt(2) * h
  mid_mean: (sd2 * m1 + sd1 * m2) / (sd1 + sd2)
  mid_sd:
    formula: 2 * sd1 * sd2 * cosh(h / 2) / (sd1 + sd2)
    name: {en: the midpoint's σ, ko: 중간점의 σ}
  mid_variance: mid_sd^2
  # For the checks: the shortest path is an arc of a circle whose centre lies on σ = 0.
  centre: ((m2^2 - m1^2) / 2 + v2 - v1) / (sqrt(2) * (m2 - m1))
  radius: sqrt((m1 / sqrt(2) - centre)^2 + v1)
  arc(a, b): sqrt(2) * integral(radius / (radius^2 - (u - centre)^2), u, a / sqrt(2), b / sqrt(2))
checks:
  - distance == arc(m1, m2)
  - arc(m1, mid_mean) == distance / 2
  - (mid_mean / sqrt(2) - centre)^2 + mid_variance == radius^2
  - e_variance == v1 * v2 / ((1 - t) * v2 + t * v1)
  - (1 - t) * (e_mean - m1) / v1 == t * (m2 - e_mean) / v2
  - m_variance == mix(v1, v2) + t * (1 - t) * (m2 - m1)^2
statement:
  en: |
    Let $P = N({{m1}}, {{v1}})$ and $Q = N({{m2}}, {{v2}})$. As before, $\theta = (\mu/\sigma^2, -1/(2\sigma^2))$ and $\eta = (\mu, \mu^2 + \sigma^2)$. The Fisher metric is

    $$ds^2 = \frac{d\mu^2 + 2\,d\sigma^2}{\sigma^2}.$$
  ko: |
    $P = N({{m1}}, {{v1}})$, $Q = N({{m2}}, {{v2}})$예요. 앞에서처럼 $\theta = (\mu/\sigma^2, -1/(2\sigma^2))$, $\eta = (\mu, \mu^2 + \sigma^2)$이고, 피셔 계량은 다음과 같아요.

    $$ds^2 = \frac{d\mu^2 + 2\,d\sigma^2}{\sigma^2}$$
parts:
  e-point:
    kind: normal
    ask:
      en: Go a fraction t = {{t}} of the way from P to Q along the e-geodesic. Where are you?
      ko: e-측지선을 따라 P에서 Q 쪽으로 전체의 t = {{t}}만큼 갔어요. 어떤 정규분포인가요?
    answer: {mean: e_mean, variance: e_variance}
    solution:
      en: P has the weight {{1 - t}} and Q has {{t}}. That gives 1/σ² = {{e_precision}} and μ/σ² = {{e_theta1}}, and so N({{e_mean}}, {{e_variance}}).
      ko: P에 {{1 - t}}, Q에 {{t}}의 가중치를 주면 1/σ² = {{e_precision}}, μ/σ² = {{e_theta1}}이에요. 되돌리면 N({{e_mean}}, {{e_variance}})예요.
  m-point:
    kind: normal
    ask: {en: "And the same fraction along the m-geodesic?", ko: "m-측지선을 따라 같은 비율만큼 가면요?"}
    answer: {mean: m_mean, variance: m_variance}
    solution:
      en: The same weights give μ = {{m_mean}} and μ² + σ² = {{m_second}}, so σ² = {{m_variance}}.
      ko: 같은 가중치로 μ = {{m_mean}}, μ² + σ² = {{m_second}}이니까 σ² = {{m_variance}}이에요.
  distance:
    ask:
      en: |
        In a half-plane with the metric $(du^2 + d\sigma^2)/\sigma^2$, two points lie at the distance $h$, where

        $$\cosh h = 1 + \frac{(\Delta u)^2 + (\Delta\sigma)^2}{2\sigma_1\sigma_2}.$$

        Choose $u$ so that the Fisher metric is a multiple of that one. How far is Q from P?
      ko: |
        계량이 $(du^2 + d\sigma^2)/\sigma^2$인 반평면에서 두 점 사이의 거리 $h$는 다음 식을 만족해요.

        $$\cosh h = 1 + \frac{(\Delta u)^2 + (\Delta\sigma)^2}{2\sigma_1\sigma_2}$$

        피셔 계량이 이 계량의 상수배가 되도록 $u$를 잡아 보세요. P와 Q 사이의 피셔 거리는 얼마인가요?
    answer: distance
    solution:
      en: With u = μ/√2, ds² is twice the half-plane's. So cosh h = {{cosh_h}}, h = {{h}}, and the distance is √2·h = {{distance}}.
      ko: u = μ/√2로 놓으면 ds²이 반평면 계량의 두 배가 돼요. cosh h = {{cosh_h}}, h = {{h}}이니까 거리는 √2·h = {{distance}}이에요.
  fisher-midpoint:
    kind: normal
    ask:
      en: >-
        Halfway along the shortest path, $1/\sigma$ and $\mu/\sigma$ are each the average of their values at the two ends,
        divided by $\cosh(h/2)$. Which normal is that?
      ko: >-
        가장 짧은 길의 중간점에서 $1/\sigma$와 $\mu/\sigma$는 각각 양 끝 값의 평균을 $\cosh(h/2)$로 나눈 값이에요. 어떤 정규분포인가요?
    answer: {mean: mid_mean, variance: mid_variance}
    solution:
      en: 1/σ = {{1 / mid_sd}} and μ/σ = {{mid_mean / mid_sd}}, so the midpoint is N({{mid_mean}}, {{mid_variance}}).
      ko: 1/σ = {{1 / mid_sd}}, μ/σ = {{mid_mean / mid_sd}}이니까 중간점은 N({{mid_mean}}, {{mid_variance}})예요.
figures:
  paths:
    caption: {en: "The (μ, σ) plane. Each path appears once you have found its point.", ko: "(μ, σ) 평면이에요. 길 위의 점을 구할 때마다 그 길이 나타나요."}
    steps:
      part(a, b, s): (1 - s) * a + s * b
      e_var(s): 1 / part(1 / v1, 1 / v2, s)
      bow(a, b, s): (sinh((1 - s) * h) * a / sd1 + sinh(s * h) * b / sd2) / sinh(h)
    panels:
      - x: {from: m1 - 1, to: m2 + 1, label: μ}
        y: {from: 0, to: 1.15 * sqrt(v2 + (m2 - m1)^2 / 4), label: σ}
        height: 0.55
        marks:
          - {draw: curve, x: "e_var(s) * part(m1 / v1, m2 / v2, s)", y: sqrt(e_var(s)), along: {s: {from: 0, to: 1}}, label: e, after: e-point}
          - {draw: curve, x: "part(m1, m2, s)", y: "sqrt(part(v1, v2, s) + s * (1 - s) * (m2 - m1)^2)", along: {s: {from: 0, to: 1}}, style: second, label: m, after: m-point}
          - {draw: curve, x: "bow(m1, m2, s) / bow(1, 1, s)", y: "1 / bow(1, 1, s)", along: {s: {from: 0, to: 1}}, style: third, label: {en: Levi-Civita, ko: 레비-치비타}, after: fisher-midpoint}
          - {draw: point, x: m1, y: sd1, style: plain, label: P}
          - {draw: point, x: m2, y: sd2, style: plain, label: Q}
          - {draw: point, x: your_mean, y: sqrt(your_variance), yours: e-point}
          - {draw: point, x: your_mean, y: sqrt(your_variance), yours: m-point}
          - {draw: point, x: your_mean, y: sqrt(your_variance), yours: fisher-midpoint}
  geodesics:
    explorer: {en: Three geodesics between two normals, ko: 두 정규분포 사이의 세 측지선}
    loads:
      dual-midpoints: {mp: m, vp: v1, mq: m, vq: v2}
      deep-ensemble: {mp: m1, vp: v1, mq: m2, vq: v2}
      three-geodesics: {mp: m1, vp: v1, mq: m2, vq: v2}
    caption:
      en: Above, the three geodesics from P to Q. Below, the densities a fraction t along each, and the mixture with the same weights.
      ko: 위는 P에서 Q로 가는 세 측지선이에요. 아래는 각 길을 t만큼 간 점의 밀도와, 같은 가중치로 섞은 혼합분포예요.
    steps:
      part(a, b, s): (1 - s) * a + s * b
      bell(x, mu, v): exp(-(x - mu)^2 / (2 * v)) / sqrt(2 * pi * v)
      e_var(p, q, s): 1 / part(1 / p, 1 / q, s)
      e_mu(a, p, b, q, s): e_var(p, q, s) * part(a / p, b / q, s)
      m_var(a, p, b, q, s): part(p, q, s) + s * (1 - s) * (b - a)^2
      span(a, p, b, q): max(acosh(1 + ((a - b)^2 / 2 + (sqrt(p) - sqrt(q))^2) / (2 * sqrt(p * q))), 0.0001)
      share(w, s): sinh(s * w) / sinh(w)
      lc_sd(a, p, b, q, s): 1 / (share(span(a, p, b, q), 1 - s) / sqrt(p) + share(span(a, p, b, q), s) / sqrt(q))
      lc_mu(a, p, b, q, s): a + (b - a) * lc_sd(a, p, b, q, s) * share(span(a, p, b, q), s) / sqrt(q)
      edge(a, p, b, q): abs(a - b) / 2 + 2.5 * sqrt(max(p, q))
    sliders:
      mp: {from: -10, to: 10, value: -3, label: "$\\mu_P$"}
      vp: {from: 0.25, to: 100, value: 2, label: "$\\sigma_P^2$"}
      mq: {from: -10, to: 10, value: 4, label: "$\\mu_Q$"}
      vq: {from: 0.25, to: 100, value: 7, label: "$\\sigma_Q^2$"}
      at: {from: 0, to: 1, value: 0.5, label: $t$}
    panels:
      - x: {from: "min(mp, mq) - 1.5", to: "max(mp, mq) + 1.5", label: μ}
        y: {from: 0, to: "1.15 * sqrt(max(vp, vq) + (mp - mq)^2 / 4)", label: σ}
        height: 0.42
        marks:
          - {draw: curve, x: "e_mu(mp, vp, mq, vq, s)", y: "sqrt(e_var(vp, vq, s))", along: {s: {from: 0, to: 1}}}
          - {draw: curve, x: "part(mp, mq, s)", y: "sqrt(m_var(mp, vp, mq, vq, s))", along: {s: {from: 0, to: 1}}, style: second}
          - {draw: curve, x: "lc_mu(mp, vp, mq, vq, s)", y: "lc_sd(mp, vp, mq, vq, s)", along: {s: {from: 0, to: 1}}, style: third}
          - {draw: point, x: mp, y: sqrt(vp), style: plain, label: P}
          - {draw: point, x: mq, y: sqrt(vq), style: plain, label: Q}
          - {draw: point, x: "e_mu(mp, vp, mq, vq, at)", y: "sqrt(e_var(vp, vq, at))", label: e}
          - {draw: point, x: "part(mp, mq, at)", y: "sqrt(m_var(mp, vp, mq, vq, at))", style: second, label: m}
          - {draw: point, x: "lc_mu(mp, vp, mq, vq, at)", y: "lc_sd(mp, vp, mq, vq, at)", style: third, label: {en: Levi-Civita, ko: 레비-치비타}}
      - x: {from: "(mp + mq) / 2 - edge(mp, vp, mq, vq)", to: "(mp + mq) / 2 + edge(mp, vp, mq, vq)", label: x}
        y: {from: 0, to: "0.42 / sqrt(min(vp, vq))", label: {en: density, ko: 밀도}}
        height: 0.3
        marks:
          - draw: area
            x: (mp + mq) / 2 + z * edge(mp, vp, mq, vq)
            y: part(bell(z * edge(mp, vp, mq, vq), (mp - mq) / 2, vp), bell(z * edge(mp, vp, mq, vq), (mq - mp) / 2, vq), at)
            along: {z: {from: -1, to: 1}}
            style: faint
            label: {en: mixture, ko: 혼합분포}
          - draw: curve
            x: e_mu(mp, vp, mq, vq, at) + z * sqrt(e_var(vp, vq, at))
            y: bell(z, 0, 1) / sqrt(e_var(vp, vq, at))
            along: {z: {from: -4, to: 4}}
            label: e
          - draw: curve
            x: part(mp, mq, at) + z * sqrt(m_var(mp, vp, mq, vq, at))
            y: bell(z, 0, 1) / sqrt(m_var(mp, vp, mq, vq, at))
            along: {z: {from: -4, to: 4}}
            style: second
            label: m
          - draw: curve
            x: lc_mu(mp, vp, mq, vq, at) + z * lc_sd(mp, vp, mq, vq, at)
            y: bell(z, 0, 1) / lc_sd(mp, vp, mq, vq, at)
            along: {z: {from: -4, to: 4}}
            style: third
            label: {en: Levi-Civita, ko: 레비-치비타}
