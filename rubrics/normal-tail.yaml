# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  wrong-tail:
    name: {en: Gave the area to the left, ko: 왼쪽 넓이를 답함}
    instead: {tail: below}
    credit: 0.5
    hints:
      - {en: '{{hours}} hours is above the mean. Can more than half of the batteries last that long?', ko: '{{hours}}시간은 평균보다 길어요. 절반이 넘는 배터리가 그보다 오래갈 수 있을까요?'}
      - {en: 'Φ gives the area to the left. The whole area is 1, and you want the rest.', ko: 'Φ는 왼쪽 넓이예요. 전체 넓이 1에서 그만큼을 뺀 나머지를 구해 보세요.'}
  divided-by-variance:
    name: {en: Divided by the variance, ko: 분산으로 나눔}
    misconception: variance-and-sd
    instead: {z: (hours - mu) / sigma^2}
    hints:
      - {en: 'A z-score has no unit. Do the hours cancel in your division?', ko: 'z 점수에는 단위가 없어요. 나눗셈에서 시간 단위가 약분되나요?'}
      - ask: {en: 'How many standard deviations of {{sigma}} hours fit into {{gap}} hours?', ko: '{{gap}}시간은 표준편차 {{sigma}}시간의 몇 배인가요?'}
        answer: z
      - {en: 'That is z. Find the area to its right.', ko: '그 값이 z예요. 그 오른쪽 넓이를 구해 보세요.'}
  upper-percentile:
    name: {en: Cut off the upper end, ko: 상위 쪽 경계를 구함}
    instead: {z_cut: 'normal_quantile(1 - percent / 100, 0, 1)'}
    credit: 0.5
    hints:
      - {en: 'If every battery under {{mistaken(cut)}} hours were replaced, would that be fewer than half of them, or more?', ko: '{{mistaken(cut)}}시간보다 짧은 배터리를 모두 교환해 준다면 절반보다 적을까요, 많을까요?'}
      - {en: 'The shortest lifetimes lie to the left of the mean, where z is negative.', ko: '수명이 짧은 배터리는 평균의 왼쪽에 있고, 그쪽의 z는 음수예요.'}
  did-not-scale:
    name: {en: Added z to the mean without σ, ko: z에 σ를 곱하지 않고 평균에 더함}
    instead: {cut: mu + z_cut}
    credit: 0.25
    hints:
      - {en: 'Does z count hours, or standard deviations?', ko: 'z는 시간을 센 값인가요, 표준편차의 몇 배인지를 센 값인가요?'}
      - {en: 'Each unit of z is {{sigma}} hours. Turn z into hours before you add it to the mean.', ko: 'z의 한 단위는 {{sigma}}시간이에요. z를 시간으로 바꾼 뒤에 평균에 더해 보세요.'}
examples:
  - {part: tail, answer: 0.1056}
  - {part: tail, answer: 10.6%}
  - {part: tail, answer: 1 - Φ(1.25)}
  - {part: tail, answer: 0.8944, mistakes: [wrong-tail]}
  - {part: tail, answer: 0.3773, mistakes: [divided-by-variance]}
  - {part: percentile, answer: 34.88}
  - {part: percentile, answer: 45.12, mistakes: [upper-percentile]}
  - {part: percentile, answer: 38.72, mistakes: [did-not-scale]}
