# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  zero-over-zero:
    name: {en: Took 0/0 for zero, ko: 0/0 꼴을 0으로 봄}
    instead: {hole: 0}
    hints:
      - {en: "Work out f({{a + 0.1}}) and f({{a + 0.01}}). Are they closing in on zero?", ko: "f({{a + 0.1}})과 f({{a + 0.01}})을 계산해 보세요. 0에 가까워지고 있나요?"}
      - {en: "The form 0/0 settles nothing. Factor the numerator and cancel first.", ko: "0/0 꼴만으로는 극한을 알 수 없어요. 먼저 분자를 인수분해해서 약분해 보세요."}
  no-value-no-limit:
    name: {en: Gave up at a zero denominator, ko: 분모가 0이면 극한도 없다고 봄}
    instead: {hole: dne, pole: dne}
    hints:
      - {en: "Try x = {{a - 0.01}} and x = {{a + 0.01}}. Do the two sides behave differently?", ko: "x = {{a - 0.01}}과 x = {{a + 0.01}}을 넣어 보세요. 양쪽의 움직임이 서로 다른가요?"}
      - {en: "A limit never uses the point itself. Factor the numerator, cancel, and see what is left.", ko: "극한은 그 점의 함숫값과 상관없어요. 분자를 인수분해해서 약분하고 무엇이 남는지 보세요.", parts: [hole]}
      - {en: "It is true that no number is the limit. But a square is positive on both sides, so both run off the same way. Say which.", ko: "어떤 수로 수렴하지 않는 것은 맞아요. 그런데 제곱은 양쪽에서 모두 양수라서 같은 방향으로 발산해요. 그 방향을 답해 보세요.", parts: [pole]}
  sign-of-infinity:
    name: {en: Ran off in the wrong direction, ko: 발산하는 방향을 반대로 봄}
    instead: {pole: "if(top > 0, -inf, inf)"}
    credit: 0.5
    hints:
      - {en: "Near x = {{a}}, what sign has the numerator? And the denominator?", ko: "x = {{a}} 근처에서 분자의 부호는 무엇인가요? 분모는요?"}
      - {en: "The denominator is a square, so the numerator alone decides the sign.", ko: "분모는 제곱이라 양수예요. 부호는 분자만으로 정해져요."}
  one-side-only:
    name: {en: Looked from the right only, ko: 우극한만 구함}
    instead: {jump: from_right}
    credit: 0.25
    hints:
      - {en: "What is h({{a - 0.1}})? Is it near your answer?", ko: "h({{a - 0.1}})은 얼마인가요? 쓴 답과 가까운가요?"}
      - {ask: {en: "What is the limit of h from the left?", ko: "h의 좌극한은 얼마인가요?"}, answer: from_left}
      - {en: "A limit needs both sides to head for the same value.", ko: "극한이 있으려면 좌극한과 우극한이 같아야 해요."}
examples:
  - {part: hole, answer: 5}
  - {part: hole, answer: 0, mistakes: [zero-over-zero]}
  - {part: hole, answer: DNE, mistakes: [no-value-no-limit]}
  - {part: pole, answer: ∞}
  - {part: pole, answer: -inf, mistakes: [sign-of-infinity]}
  - {part: jump, answer: DNE}
  - {part: jump, answer: 4, mistakes: [one-side-only]}
