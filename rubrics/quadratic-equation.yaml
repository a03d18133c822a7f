# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  each-factor-equals-it:
    name: {en: Set each factor equal to the right side, ko: 각 인수를 우변과 같다고 놓음}
    instead: {solutions: "[c, c + b]"}
    hints:
      - {en: "If two numbers multiply to {{c}}, must one of them be {{c}}?", ko: "두 수의 곱이 {{c}}이면 둘 중 하나는 꼭 {{c}}이어야 하나요?"}
      - {en: That works only for 0. Bring everything to one side first., ko: 그 방법은 우변이 0일 때만 통해요. 먼저 모든 항을 한쪽으로 옮겨요.}
  signs-of-the-factors:
    name: {en: Read the roots off the factors with their signs, ko: 인수의 상수항을 그대로 근으로 씀}
    instead: {solutions: "[-p, -q]"}
    hints:
      - {en: "For which x is x − 100 zero?", ko: "x − 100이 0이 되는 x는 얼마인가요?"}
      - {en: Set each factor equal to zero and solve that., ko: 각 인수를 0으로 놓고 풀어 보세요.}
examples:
  - {part: solve, answer: "x^2 - 3x - 10 = 0\n(x - 5)(x + 2) = 0\nx = 5 or x = -2"}
  - {part: solve, answer: "(x - 3/2)^2 = 49/4\nx - 3/2 = ±7/2\nx = 5, -2"}
  - {part: solve, answer: "x = 10 or x - 3 = 10\nx = 10 or x = 13", mistakes: [each-factor-equals-it]}
  - {part: solve, answer: "(x - 5)(x + 2) = 0\nx = -5 or x = 2", mistakes: [signs-of-the-factors]}
