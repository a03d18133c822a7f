# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Two arrows on a coin, ko: 동전 위의 두 화살표}
skills: [fisher-metric]
background:
  en: >-
    An arrow at a distribution is a small change of it. Its component depends on the coordinate, but its length does
    not: the Fisher metric says how well data could tell the change. The coordinates θ and η are dual in this metric.
  ko: >-
    분포 위의 화살표는 그 분포의 작은 변화를 뜻해요. 성분은 좌표에 따라 달라지지만 길이는 그대로예요. 그 변화를 데이터로
    얼마나 잘 알아챌 수 있는지를 피셔 계량이 재기 때문이에요. θ와 η는 이 계량에 대해 서로 쌍대인 좌표예요.
given:
  p: {value: 0.8, from: 0.1, to: 0.9, by: 0.02}
  k: {value: 3, choices: [2, 3, 4, 5, 6, 8, 10]}
steps:
  metric:
    formula: p * (1 - p)
    name: {en: the metric in θ, ko: θ 좌표의 계량}
  length_y:
    formula: sqrt(metric)
    name: {en: the length of Y, ko: Y의 길이}
  z_in_theta:
    formula: 1 / metric
    name: {en: the θ-component of Z, ko: Z의 θ 성분}
  z_squared:
    formula: metric * z_in_theta^2
    name: {en: the squared length of Z, ko: Z의 길이의 제곱}
  length_z:
    formula: sqrt(z_squared)
    name: {en: the length of Z, ko: Z의 길이}
  inner_product:
    formula: metric * z_in_theta
    name: {en: the inner product, ko: 내적}
  converted:
    formula: k * metric
    name: {en: the η-component, ko: η 성분}
checks:
  # The Fisher metric as the expected square of the derivative of ln P, in each coordinate.
  - length_y^2 == p * (1 - p)^2 + (1 - p) * (0 - p)^2
  - length_z^2 == p * derivative(ln(q), q, p)^2 + (1 - p) * derivative(ln(1 - q), q, p)^2
  - inner_product == p * (1 - p) / p + (1 - p) * p / (1 - p)
  - converted == derivative(1 / (1 + (1 - p) / p * exp(-k * s)), s, 0)
statement:
  en: >-
    A coin has $\eta = p = {{p}}$ and $\theta = \ln\frac{p}{1-p}$. The Fisher metric is $ds^2 = p(1-p)\,d\theta^2$.
    At this coin, the arrow $Y$ has θ-component 1, and the arrow $Z$ has η-component 1.
  ko: >-
    $\eta = p = {{p}}$, $\theta = \ln\frac{p}{1-p}$인 동전이 있고, 피셔 계량은 $ds^2 = p(1-p)\,d\theta^2$이에요.
    이 점에서 화살표 $Y$는 θ 성분이 1이고, 화살표 $Z$는 η 성분이 1이에요.
parts:
  length-y:
    ask: {en: "How long is Y?", ko: "Y의 길이는 얼마인가요?"}
    answer: length_y
    solution:
      en: With dθ = 1, ds² = {{metric}}, so the length is {{length_y}}.
      ko: dθ = 1을 넣으면 ds² = {{metric}}이니까 길이는 {{length_y}}이에요.
  length-z:
    ask: {en: "How long is Z?", ko: "Z의 길이는 얼마인가요?"}
    answer: length_z
    solution:
      en: Since dη = p(1 − p) dθ, Z has θ-component {{z_in_theta}}. Then ds² = {{z_squared}}, and the length is {{length_z}}.
      ko: dη = p(1 − p) dθ이므로 Z의 θ 성분은 {{z_in_theta}}이에요. 그러면 ds² = {{z_squared}}이고 길이는 {{length_z}}이에요.
  inner-product:
    ask: {en: "What is the inner product of Y and Z?", ko: "Y와 Z의 내적은 얼마인가요?"}
    answer: inner_product
    solution:
      en: In θ it is {{metric}} × 1 × {{z_in_theta}} = 1. The metric cancels.
      ko: θ 좌표에서 계산하면 {{metric}} × 1 × {{z_in_theta}} = 1이에요. 계량이 약분되어 사라져요.
  elsewhere:
    kind: choice
    ask:
      en: Move to a fair coin, and keep Y's θ-component and Z's η-component at 1. What changes?
      ko: Y의 θ 성분과 Z의 η 성분을 1로 둔 채 공평한 동전으로 옮겨 가요. 무엇이 달라질까요?
    options:
      nothing:
        text: {en: Nothing., ko: 아무것도 달라지지 않아요.}
        hint: {en: "What is p(1 − p) at p = 0.5? Is it what it was?", ko: "p = 0.5에서 p(1 − p)는 얼마인가요? 아까와 같나요?"}
      everything:
        text: {en: Both lengths and the inner product., ko: 두 길이와 내적이 모두 달라져요.}
        hint: {en: "Write the inner product with p in place of the number. Is p still in it?", ko: "수 대신 p를 써서 내적을 계산해 보세요. 결과에 p가 남아 있나요?"}
      lengths: {en: "Both lengths, but not the inner product.", ko: "두 길이는 달라지지만 내적은 그대로예요."}
    answer: lengths
    solution:
      en: The lengths become 0.5 and 2. What one gains the other loses, and that is what it means for θ and η to be dual.
      ko: 길이는 0.5와 2가 돼요. 한쪽이 늘어난 만큼 다른 쪽이 줄어들죠. θ와 η가 쌍대라는 말이 바로 이 뜻이에요.
  converted:
    ask:
      en: Back at p = {{p}}, a third arrow has θ-component {{k}}. What is its η-component?
      ko: 다시 p = {{p}}에서, θ 성분이 {{k}}인 화살표의 η 성분은 얼마인가요?
    answer: converted
    solution:
      en: dη = p(1 − p) dθ = {{metric}} × {{k}} = {{converted}}.
      ko: dη = p(1 − p) dθ = {{metric}} × {{k}} = {{converted}}이에요.
figures:
  arrows:
    after: elsewhere
    caption:
      en: The two arrows at the coin that you choose, drawn at half their size in each coordinate. Y is fixed in θ, and Z in η.
      ko: 고른 동전에서의 두 화살표를 각 좌표에서 절반 크기로 그렸어요. Y는 θ에서, Z는 η에서 크기가 일정해요.
    sliders:
      q: {from: 0.1, to: 0.9, value: p, label: p}
    panels:
      - x: {from: -2.5, to: 8, label: θ}
        y: {from: -0.6, to: 2.8, hidden: true}
        height: 0.2
        marks:
          - {draw: point, x: ln(q / (1 - q)), y: 0, style: plain}
          - {draw: arrow, x: ln(q / (1 - q)), y: 1, dx: 0.5, dy: 0, label: Y}
          - {draw: arrow, x: ln(q / (1 - q)), y: 2, dx: 0.5 / (q * (1 - q)), dy: 0, style: second, label: Z}
      - x: {from: 0, to: 1.45, label: η}
        y: {from: -0.6, to: 2.8, hidden: true}
        height: 0.2
        marks:
          - {draw: point, x: q, y: 0, style: plain}
          - {draw: arrow, x: q, y: 1, dx: 0.5 * q * (1 - q), dy: 0}
          - {draw: arrow, x: q, y: 2, dx: 0.5, dy: 0, style: second}
