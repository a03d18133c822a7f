# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  flows-uphill:
    name: {en: Dropped the minus in Fick's law, ko: 픽의 법칙에서 음의 부호를 빠뜨림}
    misconception: direction-of-the-flow
    instead: {"flux(x)": D * slope(x)}
    parts: [flux, velocity]
    credit: 0.5
    hints:
      - {en: "Stand just to the right of the crest at x = 0. Which way does your formula send the dye? Which way would it spread?", ko: "x = 0의 봉우리 바로 오른쪽에 서 보세요. 쓴 식은 물감을 어느 쪽으로 보내나요? 실제로는 어느 쪽으로 퍼질까요?"}
      - {en: "There are two minus signs, one from the cosine's derivative and one from Fick's law.", ko: "음의 부호는 두 번 나와요. 코사인을 미분할 때 한 번, 픽의 법칙에서 한 번이에요."}
  outflow-as-gain:
    name: {en: Counted the outflow as a gain, ko: 빠져나가는 양을 늘어나는 양으로 봄}
    misconception: direction-of-the-flow
    instead: {"change(x)": flux_slope(x)}
    credit: 0.5
    hints:
      - {en: "Put x = 0, a crest, into your formula. Does it make the crest sink, or grow?", ko: "봉우리인 x = 0을 쓴 식에 넣어 보세요. 봉우리가 낮아지나요, 더 높아지나요?"}
      - {ask: {en: "Each second 5 units enter a stretch and 8 leave it. By how much does its content change?", ko: "어떤 구간에 1초마다 5만큼 들어오고 8만큼 나가요. 구간 안의 양은 1초에 얼마나 변하나요?"}, answer: 5 - 8}
      - {en: "Where J grows along x, more leaves than enters. That is the minus in the continuity equation.", ko: "x를 따라 J가 커지는 곳에서는 나가는 양이 들어오는 양보다 많아요. 연속 방정식의 음의 부호가 그 뜻이에요."}
  flux-as-velocity:
    name: {en: Took the flux for the velocity, ko: 유량을 속도로 봄}
    misconception: flux-is-not-speed
    instead: {"velocity(x)": flux(x)}
    hints:
      - {en: "The same flux passes a dense place and a sparse one. Does the dye move equally fast at both?", ko: "밀도가 높은 곳과 낮은 곳의 유량이 같다고 해 봐요. 두 곳에서 물감이 움직이는 빠르기도 같을까요?"}
      - {ask: {en: "A flux of 12 passes where the density is 4. How fast does the dye move?", ko: "밀도가 4인 곳의 유량이 12라면 물감의 속도는 얼마인가요?"}, answer: 12 / 4}
      - {en: "Flux is density times velocity, so divide it by the density.", ko: "유량은 밀도에 속도를 곱한 값이에요. 유량을 밀도로 나눠 보세요."}
  score-as-velocity:
    name: {en: Took the score for the velocity, ko: 스코어를 속도로 봄}
    misconception: direction-of-the-flow
    instead: {"velocity(x)": slope(x) / p(x)}
    hints:
      - {en: "Does your velocity point the same way as the flux? Would it change if D were doubled?", ko: "그 속도는 유량과 같은 쪽을 가리키나요? D가 두 배가 되면 그 속도도 달라지나요?"}
      - {en: "You found the score, which points uphill. The dye moves at −D times that.", ko: "구한 것은 오르막을 가리키는 스코어예요. 물감의 속도는 그 −D배예요."}
examples:
  - {part: flux, answer: 12 sin(2x)}
  - {part: flux, answer: -12 sin(2x), mistakes: [flows-uphill]}
  - {part: change, answer: -24 cos(2x)}
  - {part: change, answer: 24 cos(2x), mistakes: [outflow-as-gain]}
  - {part: velocity, answer: 12 sin(2x)/(5 + 2cos(2x))}
  - {part: velocity, answer: 12 sin(2x), mistakes: [flux-as-velocity]}
  - {part: velocity, answer: -4 sin(2x)/(5 + 2cos(2x)), mistakes: [score-as-velocity]}
