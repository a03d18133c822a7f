# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: "One bag, or the mean of many", ko: 한 봉지의 오차와 평균의 오차}
skills: [sampling-error]
background:
  en: >-
    The standard deviation σ says how much single measurements scatter. The standard error says how much a sample's
    mean would scatter if you drew the sample again.
  ko: >-
    표준편차 σ는 측정값 하나하나가 얼마나 흩어지는지를 나타내요. 표준오차는 표본을 다시 뽑을 때 표본평균이 얼마나
    흩어지는지를 나타내요.
given:
  mean: {value: 500, choices: [250, 400, 500, 750]}
  sigma: {value: 12, choices: [6, 8, 10, 12, 15, 18, 20, 24]}
  n: {value: 36, choices: [9, 16, 25, 36, 64, 100]}
  times: {value: 3, choices: [2, 3, 4, 5]}
require: ["mod(20 * sigma, sqrt(n)) == 0"]
steps:
  total_variance:
    formula: n * sigma^2
    name: {en: "the variance of the total weight of {{n}} bags, in g²", ko: "{{n}}봉지 전체 무게의 분산(g²)"}
  total_sd:
    formula: sqrt(total_variance)
    name: {en: the standard deviation of that total, ko: 전체 무게의 표준편차}
    unit: g
  error:
    formula: total_sd / n
    name: {en: the standard error, ko: 표준오차}
  needed:
    formula: n * times^2
    name: {en: the size of the sample, ko: 표본의 크기}
checks:
  # The mean's density is the likelihood of n observations, normalised.
  - error^2 == integral(x^2 * exp(-n * x^2 / (2 * sigma^2)), x, -4 * sigma, 4 * sigma) / integral(exp(-n * x^2 / (2 * sigma^2)), x, -4 * sigma, 4 * sigma)
  - sigma / sqrt(needed) == error / times
statement:
  en: A machine fills bags of rice with a mean of {{mean}} g and a standard deviation of {{sigma}} g. You weigh {{n}} bags, chosen independently, and take their mean.
  ko: 쌀을 평균 {{mean}} g, 표준편차 {{sigma}} g으로 담는 기계가 있어요. 서로 독립으로 {{n}}봉지를 골라 무게의 평균을 구해요.
parts:
  error:
    ask: {en: "What is the standard deviation of that mean?", ko: "이 평균의 표준편차는 얼마인가요?"}
    answer: error
    unit: g
    solution:
      en: Variances add, so the total has σ = {{total_sd}} g. The mean is the total over {{n}}, so it has {{error}} g, which is σ/√n.
      ko: 분산은 더해지니까 전체 무게의 표준편차는 {{total_sd}} g이에요. 평균은 이것을 {{n}}으로 나눈 것이라 {{error}} g, 곧 σ/√n이에요.
  larger-sample:
    kind: choice
    ask: {en: "You weigh far more bags. What happens to the standard deviation of the weights that you record?", ko: "훨씬 많은 봉지를 재면, 기록한 무게들의 표준편차는 어떻게 될까요?"}
    options:
      shrinks:
        text: {en: It shrinks toward 0., ko: 0에 가까워져요.}
        hint: {en: "Does the machine fill bags more evenly because you weigh more of them?", ko: "많이 잰다고 해서 기계가 더 고르게 담게 되나요?"}
      settles: {en: "It settles near {{sigma}} g.", ko: "{{sigma}} g 근처에 머물러요."}
      grows:
        text: {en: It keeps growing., ko: 계속 커져요.}
        hint: {en: "The lightest and heaviest bags do get farther apart. Does the typical bag get farther from the mean?", ko: "최솟값과 최댓값의 차이는 커져요. 보통의 봉지도 평균에서 더 멀어지나요?"}
    answer: settles
    solution: {en: "σ belongs to the machine. A larger sample measures it better, and does not change it.", ko: "σ는 기계의 성질이에요. 표본이 커지면 더 정확히 알게 될 뿐 달라지지는 않아요."}
  needed:
    ask: {en: "How many bags in all must you weigh to cut the scatter of the mean to 1/{{times}} of what it was?", ko: "평균의 표준편차를 지금의 {{times}}분의 1로 줄이려면 모두 몇 봉지를 재야 하나요?"}
    answer: needed
    count: true
    walk:
      - {ask: {en: "By what factor must √n grow?", ko: "√n이 몇 배가 되어야 하나요?"}, answer: times}
    solution:
      en: √n must grow {{times}} times, so n grows {{times^2}} times, to {{needed}}.
      ko: √n이 {{times}}배가 되어야 하니 n은 {{times^2}}배인 {{needed}}이에요.
figures:
  two-spreads:
    caption: {en: "The weight of one bag, and the mean of the sample as your answer has it.", ko: "한 봉지 무게의 분포와, 내 답대로 그린 표본평균의 분포예요."}
    steps:
      bell(z): exp(-z^2 / 2) / sqrt(2 * pi)
    panels:
      - x: {from: mean - 3 * sigma, to: mean + 3 * sigma, label: g}
        y: {from: 0, to: 4.2 / sigma, hidden: true}
        height: 0.45
        marks:
          - {draw: area, x: mean + z * sigma, y: bell(z) / sigma, along: {z: {from: -3, to: 3}}, label: {en: one bag, ko: 한 봉지}}
          - {draw: curve, x: mean + z * yours, y: bell(z) / yours, along: {z: {from: -4, to: 4}}, yours: error}
