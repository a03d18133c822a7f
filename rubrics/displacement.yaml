# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  swapped-sine-and-cosine:
    name: {en: Swapped sine and cosine, ko: 사인과 코사인을 바꿔 씀}
    instead: {east: north, north: east}
    credit: 0.25
    hints:
      - {en: 'Suppose that the angle were 0°, so that the second leg went due east. How far north would your formula take the hiker?', ko: '각이 0°라서 둘째 구간도 정동쪽이라고 해 봐요. 내 식대로라면 북쪽으로 얼마나 가게 되나요?'}
      - {en: 'The angle is measured from east. East is the side next to it, with the cosine, and north is the side opposite.', ko: '각을 동쪽에서부터 쟀어요. 각에 이웃한 동쪽 성분에는 코사인을, 마주 보는 북쪽 성분에는 사인을 써요.'}
  calculator-in-radians:
    name: {en: Left the calculator in radians, ko: 계산기를 라디안으로 둠}
    instead: {radians: angle}
    parts: [components, distance]
    credit: 0.5
    hints:
      - {en: 'What does your calculator give for the sine of 90? What should it give for 90°?', ko: '계산기로 sin 90을 계산하면 얼마가 나오나요? sin 90°는 얼마여야 하나요?'}
      - {en: 'It read {{angle}} as radians. Set it to degrees and work the components again.', ko: '계산기가 {{angle}}을 라디안으로 읽었어요. 도(DEG)로 바꾸고 성분을 다시 구해 보세요.'}
  added-the-lengths:
    name: {en: Gave the distance walked, ko: 이동 거리를 답함}
    instead: {distance: first + second}
    hints:
      - {en: 'Would a bird that flew straight from start to finish go as far as the hiker did?', ko: '새가 출발점에서 도착점까지 곧장 날아간다면 이 사람이 걸은 만큼 가야 할까요?'}
      - {en: 'The two components of the displacement are the short sides of a right triangle. Find its long side.', ko: '변위의 두 성분은 직각삼각형에서 직각을 낀 두 변이에요. 빗변의 길이를 구해 보세요.'}
  angle-from-north:
    name: {en: Measured the angle from north, ko: 각을 북쪽에서부터 잼}
    instead: {heading: 'atan(displacement[1] / displacement[2]) * 180 / pi'}
    credit: 0.5
    hints:
      - {en: 'If the hiker had ended almost due east of the start, would your ratio give a small angle or a large one?', ko: '도착점이 거의 정동쪽이라고 해 봐요. 내가 쓴 비로는 작은 각이 나오나요, 큰 각이 나오나요?'}
      - {en: 'The tangent is opposite over adjacent. For an angle from east, that is north over east.', ko: '탄젠트는 높이를 밑변으로 나눈 값이에요. 동쪽에서 잰 각이라면 북쪽 성분을 동쪽 성분으로 나눠요.'}
examples:
  - {part: components, answer: '(5, 3.464)'}
  - {part: components, answer: '(6.464, 2)', mistakes: [swapped-sine-and-cosine]}
  - {part: components, answer: '(-0.8097, -1.219)', mistakes: [calculator-in-radians]}
  - {part: distance, answer: 6083 m}
  - {part: distance, answer: 7 km, mistakes: [added-the-lengths]}
  - {part: heading, answer: 34.7}
  - {part: heading, answer: 55.3°, mistakes: [angle-from-north]}
