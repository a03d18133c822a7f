# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  median-for-mean:
    name: {en: Gave the median for the mean, ko: 평균 대신 중앙값을 답함}
    instead: {average: median(data)}
    parts: [mean]
    hints:
      - {en: 'If the tallest seedling were twice as tall, would your answer change? Should a mean?', ko: '가장 큰 모종의 키가 두 배라면 구한 값이 달라지나요? 평균이라면 어때야 할까요?'}
      - {en: 'You found the middle of the sorted list, which is the median. The mean shares the total equally among all six.', ko: '크기순으로 놓았을 때의 가운데 값은 중앙값이에요. 평균은 전체 합을 여섯 포기에 고르게 나눈 값이에요.'}
  divided-by-n:
    name: {en: Divided by n for a sample, ko: 표본인데 n으로 나눔}
    instead: {sample_variance: squares / n}
    credit: 0.5
    hints:
      - {en: 'Are these six all the seedlings in the greenhouse, or a sample? Which divisor goes with that?', ko: '여섯 포기는 온실의 모종 전부인가요, 표본인가요? 그럴 때는 무엇으로 나누나요?'}
      - ask: {en: 'The six deviations add up to zero. How many of them must you know to know them all?', ko: '여섯 편차의 합은 0이에요. 그중 몇 개를 알면 나머지도 정해지나요?'}
        answer: n - 1
      - {en: 'Divide the sum of squares by that number. On a calculator, use s and not σ.', ko: '편차 제곱의 합을 그 수로 나눠요. 계산기에서는 σ가 아니라 s를 읽으면 돼요.'}
  no-root:
    name: {en: Gave the variance, ko: 분산을 답함}
    misconception: variance-and-sd
    instead: {spread: sample_variance}
    credit: 0.5
    hints:
      - {en: 'You squared deviations that were in cm. What unit is your result in?', ko: 'cm 단위인 편차를 제곱했어요. 구한 값의 단위는 무엇인가요?'}
      - {en: 'That is the variance. Its root is in cm again.', ko: '구한 값은 분산이에요. 제곱근을 구해야 다시 cm가 돼요.'}
examples:
  - {part: mean, answer: 12}
  - {part: mean, answer: 11, mistakes: [median-for-mean]}
  - {part: sd, answer: 4.38}
  - {part: sd, answer: 4, mistakes: [divided-by-n]}
  - {part: sd, answer: 19.2, mistakes: [no-root]}
  - {part: sd, answer: 16, mistakes: [divided-by-n, no-root]}
