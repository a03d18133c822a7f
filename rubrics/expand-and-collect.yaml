# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  squared-term-by-term:
    name: {en: Squared each term by itself, ko: 항마다 따로 제곱함}
    instead: {"square(x)": x^2 + a^2}
    hints:
      - {en: "Is (10 + 1)² the same as 10² + 1²?", ko: "(10 + 1)²은 10² + 1²과 같은가요?"}
      - {en: "Write the square as two brackets, and multiply each term of one by each of the other.", ko: 제곱을 괄호 두 개의 곱으로 쓰고 모든 항끼리 곱해 보세요.}
  minus-reaches-one-term:
    name: {en: Applied the minus to the first term only, ko: 빼기를 첫 항에만 적용함}
    instead: {"rest(x)": -b * x - b * c}
    hints:
      - {en: "Is 20 − (10 − 1) the same as 20 − 10 − 1?", ko: "20 − (10 − 1)은 20 − 10 − 1과 같은가요?"}
      - {en: A negative number times a negative number is positive., ko: 음수와 음수의 곱은 양수예요.}
examples:
  - {part: expand, answer: "x^2 + 6x + 9 - 4x + 8\nx^2 + 2x + 17"}
  - {part: expand, answer: "x^2 + 9 - 4x + 8\nx^2 - 4x + 17", mistakes: [squared-term-by-term]}
  - {part: expand, answer: "x^2 + 6x + 9 - 4x - 8\nx^2 + 2x + 1", mistakes: [minus-reaches-one-term]}
