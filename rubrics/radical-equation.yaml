# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  squared-term-by-term:
    name: {en: Squared each term by itself, ko: 항마다 따로 제곱함}
    instead: {"right_squared(x)": x^2 + d^2}
    parts: [squared]
    hints:
      - {en: "Is (10 + 1)² the same as 10² + 1²? How did you square the right side?", ko: "(10 + 1)²은 10² + 1²과 같은가요? 우변은 어떻게 제곱했나요?"}
      - {kind: expression, variables: [x], form: expanded, ask: {en: "Multiply out $({{x - d}})^2$.", ko: "식 $({{x - d}})^2$을 전개해 보세요."}, answer: right_squared(x)}
      - {en: "The square of a bracket has a middle term, twice the product of its two terms.", ko: "괄호를 제곱하면 두 항의 곱의 2배인 가운데 항이 생겨요."}
  kept-both-roots:
    name: {en: Kept the extraneous root, ko: 무연근을 버리지 않음}
    instead: {solutions: candidates}
    credit: 0.25
    hints:
      - {en: "Put each of your values into the original equation. What is each side?", ko: "구한 값을 처음 방정식에 하나씩 넣어 보세요. 양변은 각각 얼마인가요?"}
      - {ask: {en: "What is √81?", ko: "√81은 얼마인가요?"}, answer: 9}
      - {en: "The sign √ never gives a negative number, so the right side cannot be negative either.", ko: "√의 값은 음수가 될 수 없어요. 그러니 우변도 음수이면 안 돼요."}
  kept-the-wrong-root:
    name: {en: Kept the root that makes the right side negative, ko: 우변이 음수가 되는 근을 고름}
    instead: {solutions: "[min(candidates)]"}
    hints:
      - {en: "What is the right side at your value? Can a square root equal that?", ko: "그 값을 넣으면 우변은 얼마인가요? √의 값이 그 수가 될 수 있을까요?"}
      - {en: "Keep a root only if both sides come out equal, with their signs.", ko: "양변이 부호까지 같아지는 근만 남겨요."}
examples:
  - {part: squared, answer: "1, 5"}
  - {part: squared, answer: no solution, mistakes: [squared-term-by-term]}
  - {part: solve, answer: x = 5}
  - {part: solve, answer: "1, 5", mistakes: [kept-both-roots]}
  - {part: solve, answer: 1, mistakes: [kept-the-wrong-root]}
