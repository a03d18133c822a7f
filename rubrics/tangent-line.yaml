# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  tangent: {points: 2}
mistakes:
  value-for-slope:
    name: {en: Took the height for the slope, ko: 함숫값을 기울기로 씀}
    instead: {slope: f(x0)}
    hints:
      - {en: "Lift the whole curve by 10. Would it be steeper at P? Would your slope change?", ko: "곡선 전체를 위로 10만큼 옮겨 보세요. P에서 더 가팔라지나요? 같은 방법으로 구한 기울기는 달라지나요?"}
      - {kind: expression, variables: [x], ask: {en: "Differentiate ${{f(x)}}$.", ko: "식 ${{f(x)}}$를 미분해 보세요."}, answer: rate(x)}
      - {en: "The function gives the height. For the slope, put x = {{x0}} into the derivative.", ko: "함수에 넣으면 높이가 나와요. 기울기를 구하려면 도함수에 x = {{x0}}을 넣어요."}
  derivative-left-in:
    name: {en: Used the derivative as a formula for the slope, ko: 도함수를 식 그대로 기울기 자리에 넣음}
    instead: {"tangent(x, y)": y == rate(x) * (x - x0) + height}
    hints:
      - {en: "What is the highest power of x in your equation? Can its graph be a straight line?", ko: "쓴 식은 x에 대한 몇 차식인가요? 그 그래프가 직선일 수 있을까요?"}
      - {en: "A line has one slope, a number. Use the derivative's value at P.", ko: "직선의 기울기는 하나의 수예요. P에서의 미분계수를 넣어요."}
  height-as-intercept:
    name: {en: Took the height of P for the intercept, ko: P의 y좌표를 y절편으로 씀}
    instead: {"tangent(x, y)": y == slope * x + height, "normal(x, y)": y == across * x + height}
    credit: 0.25
    hints:
      - {en: "Put x = {{x0}} into your line. Does it pass through P?", ko: "쓴 직선에 x = {{x0}}을 넣어 보세요. P를 지나나요?"}
      - {en: "The line through (a, b) with slope m is y − b = m(x − a).", ko: "점 (a, b)를 지나고 기울기가 m인 직선은 y − b = m(x − a)예요."}
  reciprocal-without-minus:
    name: {en: Left the minus out of the normal's slope, ko: 법선의 기울기에서 부호를 바꾸지 않음}
    instead: {across: 1 / slope}
    credit: 0.5
    hints:
      - {en: "Sketch both lines. Can two lines that both rise, or both fall, meet at a right angle?", ko: "두 직선을 그려 보세요. 둘 다 올라가거나 둘 다 내려가는 직선이 수직으로 만날 수 있을까요?"}
      - {en: "Slopes at right angles multiply to −1. Turn the slope over, and change its sign too.", ko: "수직인 두 직선은 기울기의 곱이 −1이에요. 역수를 구한 다음 부호도 바꿔요."}
examples:
  - {part: slope, answer: 4}
  - {part: slope, answer: -3, mistakes: [value-for-slope]}
  - {part: tangent, answer: y = 4x - 11}
  - {part: tangent, answer: y + 3 = 4(x - 2)}
  - {part: tangent, answer: y + 3 = (3x^2 - 8)(x - 2), mistakes: [derivative-left-in]}
  - {part: tangent, answer: y = 4x - 3, mistakes: [height-as-intercept]}
  - {part: tangent, answer: y = 5x - 13, earlier: {slope: 5}, verdict: follow-through}
  - {part: normal, answer: x + 4y + 10 = 0}
  - {part: normal, answer: y + 3 = (x - 2)/4, mistakes: [reciprocal-without-minus]}
