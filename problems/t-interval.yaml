# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: An interval from a small sample, ko: 작은 표본으로 구하는 신뢰구간}
skills: [confidence-intervals]
background:
  en: When σ is estimated from the sample itself, the estimate is uncertain too. The t distribution, with n − 1 degrees of freedom, allows for that.
  ko: σ를 표본에서 추정하면 그 추정값에도 오차가 있어요. 자유도가 n − 1인 t 분포는 이 오차까지 반영해요.
given:
  n: {value: 9, from: 5, to: 10}
  xbar: {value: 8.2, from: 6, to: 9.9, by: 0.1}
  s: {value: 1.2, from: 1.1, to: 2.4, by: 0.1}
  level: {value: 95, choices: [90, 95, 99]}
steps:
  freedom:
    formula: n - 1
    name: {en: the degrees of freedom, ko: 자유도}
  left_area:
    formula: 1 - (1 - level / 100) / 2
    name: {en: the area to the left of the critical value, ko: 임계값의 왼쪽 넓이}
  critical:
    formula: t_quantile(left_area, freedom)
    name: {en: the critical value, ko: 임계값}
  error:
    formula: s / sqrt(n)
    name: {en: the standard error of the mean, ko: 평균의 표준오차}
    unit: mg/L
  margin:
    formula: critical * error
    name: {en: the margin of error, ko: 오차한계}
    unit: mg/L
checks:
  - integral(t_pdf(x, n - 1), x, -margin * sqrt(n) / s, margin * sqrt(n) / s) == level / 100
statement:
  en: You measure the dissolved oxygen in {{n}} random samples of water from a lake. The mean is {{decimals(xbar, 1)}} mg/L and the sample standard deviation is {{decimals(s, 1)}} mg/L. Such readings are close to normal.
  ko: 호수의 물을 무작위로 {{n}}번 떠서 용존 산소량을 쟀어요. 평균은 {{decimals(xbar, 1)}} mg/L, 표본표준편차는 {{decimals(s, 1)}} mg/L였어요. 측정값은 정규분포를 따른다고 해요.
parts:
  critical:
    ask: {en: 'What is the positive critical value for a {{level}}% confidence interval for the mean?', ko: '모평균의 {{level}}% 신뢰구간에 쓸 양의 임계값은 얼마인가요?'}
    answer: critical
    solution:
      en: Each tail holds {{(100 - level) / 2}}%. With {{freedom}} degrees of freedom, the upper one starts at t = {{critical}}.
      ko: 양쪽 꼬리에 {{(100 - level) / 2}}%씩 남겨요. 자유도가 {{freedom}}일 때 오른쪽 꼬리는 t = {{critical}}에서 시작해요.
  interval:
    kind: set
    margin: true
    unit: mg/L
    ask: {en: 'Give that confidence interval, by its two ends or with ±.', ko: '그 신뢰구간을 구해 보세요. 양 끝 값으로 써도 되고 ±로 써도 돼요.'}
    answer: xbar - margin <= x <= xbar + margin
    solution:
      en: The standard error is {{decimals(s, 1)}}/√{{n}} = {{error}} mg/L, and {{critical}} times that is {{margin}} mg/L. The interval runs from {{xbar - margin}} to {{xbar + margin}} mg/L.
      ko: 표준오차는 {{decimals(s, 1)}}/√{{n}} = {{error}} mg/L이고, 여기에 {{critical}}을 곱한 오차한계는 {{margin}} mg/L예요. 신뢰구간은 {{xbar - margin}} mg/L부터 {{xbar + margin}} mg/L까지예요.
  meaning:
    kind: choice
    shuffle: true
    ask: {en: 'What does the {{level}}% say?', ko: '여기서 {{level}}%는 무슨 뜻인가요?'}
    options:
      readings:
        text: {en: 'About {{level}}% of single readings fall in this interval.', ko: '측정값의 약 {{level}}%가 이 구간에 들어가요.'}
        hint: {en: 'With a million samples the interval would be tiny. Would single readings scatter any less?', ko: '백만 번을 재면 구간은 아주 좁아져요. 그렇다고 측정값 하나하나도 덜 흩어질까요?'}
      method: {en: 'About {{level}}% of intervals made this way contain the true mean.', ko: '이 방법으로 만든 구간의 약 {{level}}%가 모평균을 포함해요.'}
      sample-mean:
        text: {en: 'There is a {{level}}% chance that the mean of your samples is in this interval.', ko: '내 표본의 평균이 이 구간에 있을 확률이 {{level}}%예요.'}
        hint: {en: 'Where in the interval did you put the mean of your samples? Could it be outside?', ko: '표본평균을 구간의 어디에 놓았나요? 구간 밖에 있을 수도 있나요?'}
    answer: method
    solution: {en: 'The true mean is fixed, and the interval changes from sample to sample. The level says how often the method catches it.', ko: '모평균은 정해져 있고, 표본에 따라 달라지는 것은 구간이에요. 신뢰수준은 이 방법이 모평균을 담아내는 비율이에요.'}
