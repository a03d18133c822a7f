# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  square: {points: 2}
mistakes:
  sign-of-the-centre:
    name: {en: Reversed the sign of h, ko: h의 부호를 반대로 씀}
    instead: {centre: b / (2 * a)}
    credit: 0.5
    hints:
      - {en: "Multiply your answer out. Is its x term that of f?", ko: "쓴 답을 전개해 보세요. 일차항이 f와 같나요?", parts: [square]}
      - {en: "Put x = {{mistaken(centre)}} into the squared bracket. Does it become zero?", ko: "제곱한 괄호 안에 x = {{mistaken(centre)}}을 넣어 보세요. 0이 되나요?", parts: [vertex, roots]}
      - {ask: {en: "For which x is (x + 9)² least?", ko: "(x + 9)²이 가장 작아지는 x는 얼마인가요?"}, answer: -9}
      - {en: "The bracket has the sign of the x term of f. The vertex, where the bracket is zero, has the opposite sign.", ko: "괄호 안의 부호는 f의 일차항과 같아요. 괄호가 0이 되는 꼭짓점의 x좌표는 그와 부호가 반대예요."}
  forgot-the-outer-factor:
    name: {en: Did not multiply the added constant by a, ko: 더한 상수에 a를 곱하지 않음}
    instead: {added: centre^2}
    parts: [square, vertex]
    credit: 0.25
    hints:
      - {en: "What does your form give at x = 0? What is f(0)?", ko: "쓴 식에 x = 0을 넣으면 얼마인가요? f(0)은 얼마인가요?"}
      - {ask: {en: "How much larger is 5(x² + 2x + 1) than 5(x² + 2x)?", ko: "5(x² + 2x + 1)은 5(x² + 2x)보다 얼마나 큰가요?"}, answer: 5}
      - {en: "What you add inside the bracket is multiplied by {{a}}. Take that much away outside.", ko: "괄호 안에 더한 수에는 {{a}}이 곱해져요. 밖에서도 그만큼을 빼야 해요."}
  one-square-root:
    name: {en: Took only the positive square root, ko: 양의 제곱근만 구함}
    instead: {zeros: "[axis + reach]"}
    credit: 0.5
    hints:
      - {en: "The vertex is below the x-axis and the parabola opens upward. How often does it cross the axis?", ko: "꼭짓점이 x축 아래에 있고 그래프는 아래로 볼록해요. x축과 몇 번 만날까요?"}
      - {en: "A number and its opposite have the same square. Write ± when you undo one.", ko: "부호만 다른 두 수는 제곱이 같아요. 제곱을 풀 때는 ±를 붙여요."}
  root-before-dividing:
    name: {en: Took the root without dividing by a, ko: a로 나누지 않고 제곱근을 구함}
    instead: {reach: sqrt(-square(axis))}
    hints:
      - {en: "Put one of your roots into the completed square. Do you get zero?", ko: "구한 근 하나를 완전제곱 꼴의 식에 넣어 보세요. 0이 나오나요?"}
      - {en: "The square must stand alone before you take its root. Divide by {{a}} first.", ko: "제곱근을 구하기 전에 제곱만 남겨야 해요. 먼저 양변을 {{a}}로 나눠 보세요."}
examples:
  - {part: square, answer: 2(x-3)^2 - 10}
  - {part: square, answer: 2x^2 - 12x + 8, verdict: incorrect}
  - {part: square, answer: 2(x-3)^2 - 1, mistakes: [forgot-the-outer-factor]}
  - {part: vertex, answer: "(3, -10)"}
  - {part: vertex, answer: "(-3, -10)", mistakes: [sign-of-the-centre]}
  - {part: vertex, answer: "(3, -7)", earlier: {square: 2(x-3)^2 - 7}, verdict: follow-through}
  - {part: roots, answer: 3 ± √5}
  - {part: roots, answer: "0.7639, 5.236", verdict: incorrect}
  - {part: roots, answer: 3 + √5, mistakes: [one-square-root]}
  - {part: roots, answer: 3 ± √10, mistakes: [root-before-dividing]}
