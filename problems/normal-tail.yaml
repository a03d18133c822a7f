# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: How long a battery lasts, ko: 배터리는 얼마나 오래갈까}
skills: [normal-distribution]
background:
  en: A z-score counts standard deviations from the mean. It turns any normal distribution into the standard one, for which Φ(z) is the area to the left of z.
  ko: z 점수는 평균에서 표준편차의 몇 배만큼 떨어져 있는지를 나타내요. 어떤 정규분포든 z로 바꾸면 표준정규분포가 되고, z의 왼쪽 넓이가 Φ(z)예요.
given:
  mu: {value: 40, from: 30, to: 60, by: 5}
  sigma: {value: 4, choices: [4, 5, 8]}
  gap: {value: 5, from: 2, to: 14}
  percent: {value: 10, choices: [2, 5, 10, 15, 20]}
require:
  - 0.5 <= gap / sigma <= 2 and mod(100 * gap, sigma) == 0   # z is in a printed table
  - mu >= 5 * sigma
steps:
  hours: mu + gap
  z:
    formula: (hours - mu) / sigma
    name: {en: 'the z-score of {{hours}} hours', ko: '{{hours}}시간의 z 점수'}
  below:
    formula: Φ(z)
    name: {en: the area to the left of that z-score, ko: 그 z 점수의 왼쪽 넓이}
  tail:
    formula: 1 - below
    name: {en: the area to its right, ko: 오른쪽 넓이}
  z_cut:
    formula: normal_quantile(percent / 100, 0, 1)
    name: {en: 'the z-score with {{percent}}% of the area to its left', ko: '왼쪽 넓이가 {{percent}}%인 z 점수'}
  cut:
    formula: mu + z_cut * sigma
    name: {en: the lifetime with that z-score, ko: 그 z 점수에 해당하는 수명}
checks:
  - tail == integral(normal_pdf(x, mu, sigma), x, hours, mu + 10 * sigma)
  - normal_cdf(cut, mu, sigma) == percent / 100
statement:
  en: The lifetime of a battery is normally distributed, with a mean of {{mu}} hours and a standard deviation of {{sigma}} hours.
  ko: 어떤 배터리의 수명은 평균이 {{mu}}시간, 표준편차가 {{sigma}}시간인 정규분포를 따라요.
parts:
  tail:
    ask: {en: 'What is the probability that a battery lasts more than {{hours}} hours?', ko: '배터리가 {{hours}}시간보다 오래갈 확률은 얼마인가요?'}
    answer: tail
    solution:
      en: z = ({{hours}} − {{mu}})/{{sigma}} = {{z}}. The area to its left is {{below}}, which leaves {{tail}} to its right.
      ko: z = ({{hours}} − {{mu}})/{{sigma}} = {{z}}이에요. 왼쪽 넓이가 {{below}}이니 오른쪽 넓이는 {{tail}}이에요.
  percentile:
    ask:
      en: The maker will replace the {{percent}}% of batteries that run out soonest. Below what lifetime is a battery replaced?
      ko: 제조사는 수명이 가장 짧은 {{percent}}%를 교환해 주려고 해요. 수명이 몇 시간보다 짧을 때 교환해 주면 될까요?
    answer: cut
    unit: h
    solution:
      en: The lowest {{percent}}% lie below z = {{z_cut}}. That is {{-z_cut * sigma}} hours under the mean, at {{cut}} hours.
      ko: 하위 {{percent}}%의 경계는 z = {{z_cut}}이에요. 평균보다 {{-z_cut * sigma}}시간 짧은 {{cut}}시간이에요.
figures:
  bell:
    caption: {en: 'The lifetimes, with the part beyond {{hours}} hours shaded.', ko: '수명의 분포예요. {{hours}}시간을 넘는 부분을 색칠했어요.'}
    panels:
      - x: {from: mu - 4 * sigma, to: mu + 4 * sigma, label: {en: hours, ko: 시간}}
        y: {from: 0, to: 0.45 / sigma, hidden: true}
        height: 0.4
        marks:
          - {draw: curve, x: s, y: 'normal_pdf(s, mu, sigma)', along: {s: {from: mu - 4 * sigma, to: mu + 4 * sigma}}, style: plain}
          - {draw: area, x: s, y: 'normal_pdf(s, mu, sigma)', along: {s: {from: hours, to: mu + 4 * sigma}}, style: second}
          - {draw: area, x: s, y: 'normal_pdf(s, mu, sigma)', along: {s: {from: mu - 4 * sigma, to: yours}}, yours: percentile}
