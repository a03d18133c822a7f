# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  first-term-only:
    name: {en: Multiplied only the x of the denominator by y, ko: 분모의 x에만 y를 곱함}
    instead: {"top(y)": c + b}
    hints:
      - {en: "When you cleared the fraction, how much of the denominator did y multiply?", ko: "분모를 없앨 때 y를 분모의 어디까지 곱했나요?"}
      - {en: "Keep the denominator in a bracket: $y({{x - c}})$.", ko: "분모를 괄호로 묶어 $y({{x - c}})$로 써 보세요."}
  moved-with-its-sign:
    name: {en: Moved the x term across with its sign, ko: x항의 부호를 그대로 두고 이항함}
    instead: {"bottom(y)": y + a}
    hints:
      - {en: "What did you do to both sides to be rid of ${{a * x}}$ on the right?", ko: "우변의 ${{a * x}}$를 없애려고 양변에 무엇을 했나요?"}
      - {en: "Subtract ${{a * x}}$ from both sides.", ko: "양변에서 ${{a * x}}$를 빼요."}
examples:
  - {part: rearrange, answer: "y(x - 4) = 3x + 2\nxy - 3x = 4y + 2\nx = (4y + 2)/(y - 3)"}
  - {part: rearrange, answer: "xy - 4 = 3x + 2\nx = 6/(y - 3)", mistakes: [first-term-only]}
  - {part: rearrange, answer: "xy - 4y = 3x + 2\nxy + 3x = 4y + 2\nx = (4y + 2)/(y + 3)", mistakes: [moved-with-its-sign]}
