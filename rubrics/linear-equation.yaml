# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  first-term-only:
    name: {en: Multiplied only the first term of the bracket, ko: 괄호 안의 첫 항에만 곱함}
    instead: {constant: -b}
    hints:
      - {en: "What is 3 × (10 − 1)? Is it 30 − 1?", ko: "3 × (10 − 1)은 얼마인가요? 30 − 1과 같은가요?"}
      - {en: The number before a bracket multiplies every term inside it., ko: 괄호 앞의 수는 괄호 안의 모든 항에 곱해요.}
  moved-with-its-sign:
    name: {en: Moved the x term across with its sign, ko: x항의 부호를 그대로 두고 이항함}
    instead: {coefficient: a + c}
    hints:
      - {en: "What must you do to the right side to be rid of its x term? Did the left side get the same?", ko: "우변의 x항을 없애려면 무엇을 해야 하나요? 좌변에도 똑같이 했나요?"}
      - {en: "Subtract ${{c * x}}$ from both sides.", ko: "양변에서 ${{c * x}}$를 빼요."}
examples:
  - {part: solve, answer: "5x - 10 = 2x + 8\n3x = 18\nx = 6"}
  - {part: solve, answer: "5x - 2 = 2x + 8\n3x = 10\nx = 10/3", mistakes: [first-term-only]}
  - {part: solve, answer: "5x - 10 = 2x + 8\n7x = 18\nx = 18/7", mistakes: [moved-with-its-sign]}
