# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  one-side-scaled:
    name: {en: Multiplied only the left side of an equation, ko: 식의 좌변에만 곱함}
    instead: {total: p + q}
    hints:
      - {en: "When you multiplied an equation, what became of its right side?", ko: "식에 수를 곱할 때 우변은 어떻게 했나요?"}
      - {en: Both sides must be multiplied by the same number., ko: 양변에 같은 수를 곱해야 해요.}
examples:
  - {part: solve, answer: "2x - 2y = 6\n5x = 20\nx = 4\nx = 4, y = 1"}
  - {part: solve, answer: "x = y + 3\n3(y + 3) + 2y = 14\ny = 1\ny = 1 and x = 4"}
  - {part: solve, answer: "2x - 2y = 3\n5x = 17\nx = 3.4, y = 0.4", mistakes: [one-side-scaled]}
