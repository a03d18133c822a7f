# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: The score between two peaks, ko: 두 봉우리 사이의 스코어}
skills: [score, mixture-scores]
background:
  en: >-
    Real data have many peaks. The score of a mixture blends the scores of its parts, each weighted by the chance
    that the point came from that part. This is how a diffusion model decides which kind of picture to make.
  ko: >-
    실제 데이터에는 봉우리가 여럿 있어요. 혼합분포의 스코어는 각 성분의 스코어를, 그 점이 그 성분에서 나왔을 확률로
    가중평균한 값이에요. 확산 모델이 어떤 그림을 만들지 정하는 원리가 여기에 있어요.
given:
  a: {value: 2, choices: [2, 2.5, 3, 4, 5]}
  v: {value: 1, choices: [1, 2, 3, 4, 5, 8]}
  x0: {value: 0.25, choices: [0.2, 0.25, 0.4, 0.5, 0.8, 1]}
  beyond: {value: 8, choices: [6, 8, 10, 12, 15]}
require: [a^2 >= 3 * v, 0.3 <= a * x0 / v <= 1.1]
steps:
  bell(x, mu): exp(-(x - mu)^2 / (2 * v)) / sqrt(2 * pi * v)
  density(x): (bell(x, -a) + bell(x, a)) / 2
  ratio:
    formula: exp(2 * a * x0 / v)
    name: {en: "the right part's density there, divided by the left part's", ko: 그 점에서 오른쪽 성분의 밀도를 왼쪽 성분의 밀도로 나눈 값}
  weight:
    formula: ratio / (1 + ratio)
    name: {en: the chance of the right part, ko: 오른쪽 성분에서 나왔을 확률}
  pull_right:
    formula: (a - x0) / v
    name: {en: the score of the right part alone, ko: 오른쪽 성분만의 스코어}
  pull_left:
    formula: (-a - x0) / v
    name: {en: the score of the left part alone, ko: 왼쪽 성분만의 스코어}
  score:
    formula: weight * pull_right + (1 - weight) * pull_left
    name: {en: the score of the mixture, ko: 혼합분포의 스코어}
  far: a + beyond
  far_score:
    formula: (a - far) / v
    name: {en: the score far out, ko: 먼 곳의 스코어}
checks:
  - weight == bell(x0, a) / (2 * density(x0))
  - score == derivative(ln(density(x)), x, x0)
  - abs(far_score - derivative(ln(density(x)), x, far)) < 0.0001
  - score > 0
statement:
  en: The data are an even mixture of $N({{-a}}, {{v}})$ and $N({{a}}, {{v}})$. Their density has two peaks, with a valley at 0.
  ko: 데이터가 $N({{-a}}, {{v}})$와 $N({{a}}, {{v}})$를 반씩 섞은 분포를 따라요. 밀도에는 봉우리가 둘 있고 0에 골짜기가 있어요.
parts:
  direction:
    kind: choice
    ask: {en: "Which way does the score point at x = {{x0}}?", ko: "x = {{x0}}에서 스코어는 어느 쪽을 가리키나요?"}
    options:
      to-the-mean:
        text: {en: "Left, to the mean of the data.", ko: 데이터의 평균이 있는 왼쪽이에요.}
        hint: {en: "The mean is at the bottom of the valley. Does the density rise as you walk there?", ko: "평균은 골짜기 바닥에 있어요. 그쪽으로 걸어가면 밀도가 높아지나요?"}
      nearer-peak: {en: "Right, to the nearer peak.", ko: 가까운 봉우리가 있는 오른쪽이에요.}
      neither:
        text: {en: "Neither way: the two peaks cancel.", ko: 두 봉우리가 상쇄되어 어느 쪽도 아니에요.}
        hint: {en: "They cancel where they are equally near. Are they, at this point?", ko: "두 봉우리까지의 거리가 같아야 상쇄돼요. 이 점에서 거리가 같은가요?"}
    answer: nearer-peak
    solution: {en: "The score points uphill, and uphill is toward the nearer peak.", ko: "스코어는 오르막 쪽을 가리키고, 오르막은 가까운 봉우리 쪽이에요."}
  weight:
    ask:
      en: A draw lands at x = {{x0}}. What is the probability that it came from the right-hand normal?
      ko: 뽑은 값이 x = {{x0}}이었어요. 오른쪽 정규분포에서 나왔을 확률은 얼마인가요?
    answer: weight
    solution:
      en: The two densities there are in the ratio {{ratio}} to 1, so the probability is {{ratio}}/{{1 + ratio}} = {{weight}}.
      ko: "그 점에서 두 밀도의 비가 {{ratio}} : 1이니까 확률은 {{ratio}}/{{1 + ratio}} = {{weight}}이에요."
  score:
    ask: {en: "What is the score at x = {{x0}}?", ko: "x = {{x0}}에서 스코어는 얼마인가요?"}
    answer: score
    solution:
      en: The parts' scores are {{pull_right}} and {{pull_left}}. With the weights {{weight}} and {{1 - weight}} they give {{score}}.
      ko: 두 성분의 스코어는 {{pull_right}}과 {{pull_left}}이에요. 가중치 {{weight}}, {{1 - weight}}으로 평균하면 {{score}}이에요.
  zeros:
    kind: choice
    ask: {en: "Where is the score zero?", ko: "스코어가 0인 곳은 어디인가요?"}
    options:
      peaks:
        text: {en: On the two peaks only., ko: 두 봉우리뿐이에요.}
        hint: {en: "Just left of 0 it points left, and just right of 0 it points right. What lies between?", ko: "0의 바로 왼쪽에서는 왼쪽을, 바로 오른쪽에서는 오른쪽을 가리켜요. 그 사이에서는요?"}
      peaks-and-valley: {en: On the two peaks and in the valley., ko: 두 봉우리와 골짜기예요.}
      also-far-out:
        text: {en: "On the peaks, in the valley, and in the limit far out.", ko: "두 봉우리와 골짜기, 그리고 한없이 먼 곳이에요."}
        mistake: gradient-of-density
        hint: {en: "Far out, p is flat. Is ln p?", ko: "먼 곳에서 p는 평평해요. ln p도 평평할까요?"}
    answer: peaks-and-valley
    solution: {en: "The score is zero wherever the density is level, at a top or at a bottom.", ko: "꼭대기든 바닥이든 밀도가 수평인 곳에서는 스코어가 0이에요."}
  far-score:
    ask: {en: "What is the score at x = {{far}}?", ko: "x = {{far}}에서 스코어는 얼마인가요?"}
    answer: far_score
    walk:
      - ask: {en: "To two decimals, what is the chance that a draw this far out came from the right-hand normal?", ko: "이렇게 먼 값이 오른쪽 정규분포에서 나왔을 확률은 소수 둘째 자리까지 얼마인가요?"}
        answer: 1
    solution:
      en: Only the right part matters there, so the score is −({{far}} − {{a}})/{{v}} = {{far_score}}. It grows where the density vanishes.
      ko: 그곳에서는 오른쪽 성분만 중요해서 스코어는 −({{far}} − {{a}})/{{v}} = {{far_score}}이에요. 밀도가 사라지는 곳에서 크기가 오히려 커지죠.
figures:
  needles:
    caption:
      en: The density. Its score appears as needles once you have said where it is zero. Add noise, and the two peaks become one.
      ko: 밀도 그래프예요. 스코어가 0인 곳을 맞히면 스코어가 화살표로 나타나요. 잡음을 더하면 두 봉우리가 하나로 합쳐져요.
    steps:
      reach: a + 3 * sqrt(v)
      top: 0.23 / sqrt(v)
      blurred(x, w): (exp(-(x - a)^2 / (2 * w)) + exp(-(x + a)^2 / (2 * w))) / (2 * sqrt(2 * pi * w))
      needle(x, w): (a * tanh(a * x / w) - x) / w
      scale: 0.8 * v
    sliders:
      noise: {from: 0, to: 1.5 * a^2, label: {en: noise, ko: 잡음}}
    panels:
      - x: {from: -1.05 * reach, to: 1.05 * reach, label: x}
        y: {from: -0.3 * top, to: top, hidden: true}
        height: 0.45
        marks:
          - {draw: area, x: x, y: "blurred(x, v + noise)", along: {x: {from: -reach, to: reach}}, style: faint}
          - {draw: curve, x: x, y: "blurred(x, v + noise)", along: {x: {from: -reach, to: reach}}, style: plain, label: {en: density, ko: 밀도}}
          - draw: arrow
            each: {x: {from: -1.5 * a, to: 1.5 * a, count: 7}}
            x: x
            y: -0.1 * top
            dx: scale * needle(x, v + noise)
            dy: 0
            label: {en: score, ko: 스코어}
            after: zeros
          - {draw: arrow, x: x0, y: -0.2 * top, dx: scale * yours, dy: 0, yours: score}
