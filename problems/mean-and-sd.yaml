# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Six seedlings, ko: 모종 여섯 포기의 키}
skills: [describing-data]
background:
  en: The mean says where the data lie, and the standard deviation how far they typically lie from it. A sample's variance divides the squared deviations by n − 1.
  ko: 평균은 자료가 어디쯤 있는지를, 표준편차는 자료가 평균에서 보통 얼마나 떨어져 있는지를 나타내요. 표본분산은 편차 제곱의 합을 n − 1로 나눈 값이에요.
given:
  data: {value: [12, 7, 15, 9, 19, 10], from: 5, to: 24, distinct: true}
require: ['mod(sum(data), 6) == 0']
steps:
  n: count(data)
  total:
    formula: sum(data)
    name: {en: the sum of the heights, ko: 키의 합}
    unit: cm
  average:
    formula: total / n
    name: {en: the mean height, ko: 키의 평균}
    unit: cm
  squares:
    formula: sum((data - average)^2)
    name: {en: 'the sum of the squared deviations from the mean, in cm²', ko: 편차 제곱의 합(cm²)}
  sample_variance:
    formula: squares / (n - 1)
    name: {en: 'the sample variance, in cm²', ko: 표본분산(cm²)}
  spread:
    formula: sqrt(sample_variance)
    name: {en: the sample standard deviation, ko: 표본표준편차}
    unit: cm
checks:
  - sum(data - average) == 0
  - spread == sd(data)
  - squares == sum(data^2) - total^2 / n
statement:
  en: You pick six seedlings at random from a greenhouse. Their heights in cm are {{data}}.
  ko: 온실에서 모종 여섯 포기를 무작위로 골라 키(cm)를 재었더니 {{data}}이었어요.
parts:
  mean:
    ask: {en: 'What is their mean height?', ko: '키의 평균은 얼마인가요?'}
    answer: average
    unit: cm
    solution:
      en: The heights add up to {{total}} cm, and {{total}}/{{n}} = {{average}} cm.
      ko: 키를 모두 더하면 {{total}} cm이니 평균은 {{total}}/{{n}} = {{average}} cm예요.
  sd:
    ask: {en: 'What is the sample standard deviation?', ko: '표본표준편차는 얼마인가요?'}
    answer: spread
    unit: cm
    solution:
      en: The deviations are {{data - average}}, and their squares add up to {{squares}}. Dividing by {{n - 1}} gives a variance of {{sample_variance}} cm², whose root is {{spread}} cm.
      ko: 편차는 {{data - average}}이고, 제곱해서 더하면 {{squares}}이에요. {{n - 1}}로 나눈 분산이 {{sample_variance}} cm²이니 표준편차는 그 제곱근인 {{spread}} cm예요.
  all-grow:
    kind: choice
    ask: {en: 'Overnight every seedling grows by exactly 2 cm. What happens to the standard deviation?', ko: '밤사이 모든 모종이 똑같이 2 cm씩 자랐어요. 표준편차는 어떻게 될까요?'}
    options:
      rises:
        text: {en: It rises by 2 cm., ko: 2 cm 커져요.}
        hint: {en: 'The mean rises too. How far is the tallest seedling from it now?', ko: '평균도 함께 커져요. 가장 큰 모종은 이제 평균에서 얼마나 떨어져 있나요?'}
      stays: {en: It stays the same., ko: 그대로예요.}
      falls:
        text: {en: It falls a little., ko: 조금 작아져요.}
        hint: {en: 'Has the gap between any two seedlings changed?', ko: '모종 사이의 키 차이가 달라진 곳이 있나요?'}
    answer: stays
    solution: {en: 'Every height and the mean rise together, so no deviation changes.', ko: '모든 키와 평균이 똑같이 커지니 편차는 하나도 달라지지 않아요.'}
figures:
  heights:
    caption: {en: 'The six heights. Once you have the mean, an arrow shows each deviation from it.', ko: '여섯 포기의 키예요. 평균을 구하면 각각의 편차가 화살표로 나타나요.'}
    panels:
      - x: {from: 0, to: 26, label: cm}
        y: {from: 0, to: 7, hidden: true}
        height: 0.35
        marks:
          - {draw: point, x: 'data[k]', y: k, each: {k: {from: 1, to: 6, count: 6}}, style: plain}
          - {draw: curve, x: yours, y: s, along: {s: {from: 0, to: 7}}, yours: mean}
          - {draw: arrow, x: average, y: k, dx: 'data[k] - average', dy: 0, each: {k: {from: 1, to: 6, count: 6}}, style: second, after: mean}
