# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  z-for-t:
    name: {en: Used z in place of t, ko: t 대신 z를 씀}
    instead: {critical: 'normal_quantile(left_area, 0, 1)'}
    credit: 0.25
    hints:
      - {en: 'Is {{decimals(s, 1)}} mg/L the true standard deviation of the lake, or an estimate from {{n}} samples?', ko: '{{decimals(s, 1)}} mg/L는 호수 전체의 표준편차인가요, {{n}}번 재서 얻은 추정값인가요?'}
      - ask: {en: 'An estimated σ calls for the t distribution. With how many degrees of freedom?', ko: 'σ를 추정했으니 t 분포를 써요. 자유도는 얼마인가요?'}
        answer: freedom
      - {en: 'Read that row of the t table. Its value is larger than z.', ko: 't 분포표에서 그 자유도의 줄을 읽어 보세요. z보다 큰 값이 나와요.'}
  one-tail:
    name: {en: Put all the rest in one tail, ko: 나머지 넓이를 한쪽 꼬리에만 둠}
    instead: {left_area: level / 100}
    credit: 0.25
    hints:
      - {en: 'An interval can miss on either side. How much area did you leave in each tail, and how much in the middle?', ko: '구간은 양쪽으로 빗나갈 수 있어요. 꼬리마다 넓이를 얼마씩 남겼나요? 그러면 가운데는 얼마인가요?'}
      - {en: 'The two tails share {{100 - level}}%, so each has half of it.', ko: '두 꼬리를 합쳐서 {{100 - level}}%이니 한쪽에는 그 절반만 남겨야 해요.'}
  no-root-n:
    name: {en: Used s for the standard error, ko: 표준오차 대신 s를 씀}
    instead: {error: s}
    hints:
      - {en: 'Is your interval for one reading, or for the mean of {{n}}? Which scatters less?', ko: '측정값 하나의 구간을 구하나요, {{n}}번 잰 평균의 구간을 구하나요? 어느 쪽이 덜 흩어질까요?'}
      - ask: {en: 'What is the standard error, s/√n?', ko: '표준오차 s/√n은 얼마인가요?'}
        answer: error
        unit: mg/L
      - {en: 'The margin is the critical value times that.', ko: '여기에 임계값을 곱하면 오차한계가 돼요.'}
examples:
  - {part: critical, answer: 2.306}
  - {part: critical, answer: 1.96, mistakes: [z-for-t]}
  - {part: critical, answer: 1.860, mistakes: [one-tail]}
  - {part: interval, answer: 8.2 ± 0.92}
  - {part: interval, answer: '(7.28, 9.12)'}
  - {part: interval, answer: 8.2 ± 0.784, mistakes: [z-for-t]}
  - {part: interval, answer: '[5.433, 10.967]', mistakes: [no-root-n]}
