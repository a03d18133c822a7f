# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  sign-not-turned:
    name: {en: Kept the direction when dividing by a negative number, ko: 음수로 나누면서 부등호를 그대로 둠}
    instead: {"holds(x)": x < s}
    hints:
      - {en: "Your answer allows x = {{s - 1}}. Does the first line?", ko: "구한 범위에는 x = {{s - 1}}이 들어가요. 처음 부등식에 넣어도 성립하나요?"}
      - {en: "2 < 3, but −2 > −3. Dividing by a negative number turns the sign.", ko: "2 < 3이지만 −2 > −3이에요. 음수로 나누면 부등호의 방향이 바뀌어요."}
examples:
  - {part: solve, answer: "-3x < 12\nx > -4"}
  - {part: solve, answer: "7 - 19 < 3x\n-4 < x"}
  - {part: solve, answer: "-3x < 12\nx < -4", mistakes: [sign-not-turned]}
