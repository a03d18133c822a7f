# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  whole-weight:
    name: {en: Took the normal force to be mg, ko: 수직항력을 mg로 봄}
    instead: {pressing: weight}
    hints:
      - {en: 'Tilt the slope until it is almost a wall. Does the block still press on it with its whole weight?', ko: '빗면을 벽처럼 거의 세워 보세요. 그래도 물체가 무게 전체로 면을 누를까요?'}
      - {en: 'The slope balances only the component of the weight at right angles to it. Draw the weight as the long side of a right triangle.', ko: '빗면은 중력 가운데 면에 수직인 성분만 떠받쳐요. 중력을 빗변으로 하는 직각삼각형을 그려 보세요.'}
  swapped-sine-and-cosine:
    name: {en: Swapped sine and cosine, ko: 사인과 코사인을 바꿔 씀}
    instead: {pressing: downhill, downhill: pressing}
    credit: 0.25
    hints:
      - {en: 'Put θ = 0, a level floor, into your formulas. Do they make sense there?', ko: '쓴 식에 θ = 0, 곧 수평인 바닥을 넣어 보세요. 결과가 말이 되나요?'}
      - {en: 'On a level floor all the weight presses and none pulls along. So the cosine goes with pressing, and the sine with pulling along.', ko: '수평인 바닥에서는 무게 전체가 면을 누르고, 면을 따라 당기는 성분은 없어요. 그러니 누르는 성분이 코사인, 나란한 성분이 사인이에요.'}
  no-friction:
    name: {en: Left out friction, ko: 마찰력을 빠뜨림}
    instead: {net: downhill}
    credit: 0.25
    hints:
      - {en: 'Would your answer change if the slope were rougher? Should it?', ko: '빗면이 더 거칠다면 구한 답이 달라지나요? 달라져야 하지 않을까요?'}
      - ask: {en: 'How large is the force of friction?', ko: '마찰력의 크기는 얼마인가요?'}
        answer: friction
        unit: N
      - {en: 'Take it from the pull down the slope before you divide by the mass.', ko: '빗면 아래쪽으로 당기는 힘에서 마찰력을 뺀 다음 질량으로 나눠 보세요.'}
  friction-helps:
    name: {en: Let friction point down the slope, ko: 마찰력을 운동 방향으로 더함}
    instead: {net: downhill + friction}
    credit: 0.25
    hints:
      - {en: 'By your working, does a rougher slope make the block faster or slower?', ko: '내 계산대로라면 빗면이 거칠수록 물체가 빨라지나요, 느려지나요?'}
      - {en: 'Friction opposes the sliding, so the two forces along the slope have opposite signs.', ko: '마찰력은 미끄러지는 방향과 반대라서, 빗면에 나란한 두 힘은 부호가 서로 달라요.'}
examples:
  - {part: forces, answer: 'gravity, normal, friction'}
  - {part: forces, answer: 'gravity, normal, friction, push', verdict: incorrect}
  - {part: normal-force, answer: 33.9 N}
  - {part: normal-force, answer: 39.2 N, mistakes: [whole-weight]}
  - {part: normal-force, answer: 19.6 N, mistakes: [swapped-sine-and-cosine]}
  - {part: acceleration, answer: 3.20 m/s^2}
  - {part: acceleration, answer: 4.9 m/s², mistakes: [no-friction]}
  - {part: acceleration, answer: 6.6 m/s², mistakes: [friction-helps]}
