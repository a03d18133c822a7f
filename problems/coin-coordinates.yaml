# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: A coin in two coordinates, ko: 동전 하나의 두 좌표}
skills: [legendre-transform]
background:
  en: >-
    A coin is the smallest exponential family. You can name it by its chance of heads, the expectation parameter η,
    or by its log odds, the natural parameter θ. Two convex functions, ψ and φ, translate between the two.
  ko: >-
    동전은 가장 작은 지수족이에요. 앞면이 나올 확률인 기대 파라미터 η로 나타낼 수도 있고, 오즈에 로그를 씌운 자연 파라미터
    θ로 나타낼 수도 있어요. 볼록함수 ψ와 φ가 두 좌표를 서로 옮겨 줘요.
given:
  p: {value: 0.8, from: 0.06, to: 0.94, by: 0.02}
  nudge: {value: 0.1, choices: [0.01, 0.02, 0.03, 0.04, 0.05, 0.06, 0.08, 0.1]}
steps:
  odds:
    formula: p / (1 - p)
    name: {en: the odds of heads against tails, ko: 뒷면에 대한 앞면의 오즈}
  logit:
    formula: ln(odds)
    name: θ
  normaliser:
    formula: 1 + exp(logit)
    name: {en: "the sum of $e^{\\theta x}$ over x = 0 and x = 1", ko: "x = 0, 1에 대한 $e^{\\theta x}$의 합"}
  potential:
    formula: ln(normaliser)
    name: ψ
  pairing:
    formula: logit * p
    name: {en: the product θη, ko: θ와 η의 곱}
  dual_potential:
    formula: pairing - potential
    name: φ
  fisher:
    formula: p * (1 - p)
    name: dη/dθ
  shift:
    formula: fisher * nudge
    name: {en: the change in the chance of heads, ko: 앞면 확률의 변화량}
  psi(t): ln(1 + exp(t))
checks:
  - derivative(psi(t), t, logit) == p
  - potential == -ln(1 - p)
  - dual_potential == p * ln(p) + (1 - p) * ln(1 - p)
  - fisher == derivative(1 / (1 + exp(-t)), t, logit)
statement:
  en: |
    A coin shows heads ($x = 1$) with probability $\eta = {{p}}$, and tails ($x = 0$) otherwise. Write it as

    $$P(x) = e^{\theta x - \psi(\theta)}.$$
  ko: |
    앞면($x = 1$)이 나올 확률이 $\eta = {{p}}$인 동전이 있어요. 뒷면은 $x = 0$이에요. 이 분포를 다음 꼴로 써 봐요.

    $$P(x) = e^{\theta x - \psi(\theta)}$$
parts:
  logit:
    ask: {en: "What is θ?", ko: "θ는 얼마인가요?"}
    answer: logit
    solution:
      en: In P(1)/P(0) the ψ cancels, which leaves $e^\theta = {{odds}}$. So θ = {{logit}}, the logit.
      ko: P(1)/P(0)에서 ψ가 약분되어 $e^\theta = {{odds}}$만 남아요. 그래서 θ = {{logit}}이고, 이 값을 로짓이라고 해요.
  potential:
    ask: {en: "What is ψ(θ)?", ko: "ψ(θ)는 얼마인가요?"}
    answer: potential
    solution:
      en: The two probabilities add to 1, so $e^\psi = 1 + e^\theta = {{normaliser}}$ and ψ = {{potential}}.
      ko: 두 확률의 합이 1이어야 하니 $e^\psi = 1 + e^\theta = {{normaliser}}$, 곧 ψ = {{potential}}이에요.
  dual-potential:
    ask:
      en: The dual potential φ(η) is the Legendre transform of ψ. What is its value for this coin?
      ko: ψ를 르장드르 변환한 것이 쌍대 퍼텐셜 φ(η)예요. 이 동전에서 φ는 얼마인가요?
    answer: dual_potential
    solution:
      en: φ = θη − ψ = {{pairing}} − {{potential}} = {{dual_potential}}. That is minus the coin's entropy.
      ko: φ = θη − ψ = {{pairing}} − {{potential}} = {{dual_potential}}이에요. 동전의 엔트로피에 음의 부호를 붙인 값이죠.
  fisher:
    ask:
      en: The Fisher metric in θ is the rate dη/dθ. What is it here?
      ko: θ 좌표에서 피셔 계량은 변화율 dη/dθ예요. 여기서는 얼마인가요?
    answer: fisher
    walk:
      - ask: {en: "η = 1/(1 + exp(−θ)). What is its slope at θ = 0?", ko: "η = 1/(1 + exp(−θ))예요. θ = 0에서 기울기는 얼마인가요?"}
        answer: 1 / 4
        solution: {en: "At any θ, the slope is P(heads) times P(tails).", ko: "어느 θ에서나 기울기는 앞면 확률과 뒷면 확률의 곱이에요."}
    solution:
      en: The slope of η = 1/(1 + exp(−θ)) is η(1 − η) = {{fisher}}, which is also the variance of x.
      ko: η = 1/(1 + exp(−θ))의 기울기는 η(1 − η) = {{fisher}}이에요. x의 분산과 같은 값이에요.
  shift:
    ask:
      en: θ grows by {{nudge}}. To first order, by how much does the chance of heads grow?
      ko: θ가 {{nudge}}만큼 커지면 앞면 확률은 얼마나 커질까요? 일차 근사로 구해 보세요.
    answer: shift
    solution:
      en: The metric is the exchange rate between the coordinates, so dη = {{fisher}} × {{nudge}} = {{shift}}.
      ko: 계량은 두 좌표 사이의 환율과 같아요. dη = {{fisher}} × {{nudge}} = {{shift}}이에요.
figures:
  two-coordinates:
    after: dual-potential
    caption:
      en: Every coin is a point of this curve. Once you give a rate, an arrow takes a step of 1 in θ, and its rise is what that step is worth in η.
      ko: 동전 하나가 곡선 위의 한 점이에요. 변화율을 답하면 화살표가 나타나요. 화살표는 θ로 1만큼 가는 걸음이고, 그 높이가 같은 걸음을 η로 잰 값이에요.
    steps:
      chance(t): 1 / (1 + exp(-t))
    sliders:
      at: {from: -3.5, to: 3, value: 0, label: θ}
    panels:
      - x: {from: -4, to: 4, label: θ}
        y: {from: 0, to: 1.1, label: η}
        height: 0.55
        marks:
          - {draw: curve, x: s, y: chance(s), along: {s: {from: -4, to: 4}}, style: faint}
          - {draw: arrow, x: at, y: chance(at), dx: 1, dy: chance(at) * (1 - chance(at)), after: fisher}
          - {draw: point, x: at, y: chance(at)}
          - {draw: point, x: logit, y: p, style: plain, label: {en: this coin, ko: 이 동전}}
          - {draw: arrow, x: logit, y: p, dx: 1, dy: yours, yours: fisher}
