# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  gradient: {points: 2}
mistakes:
  dropped-the-other-letter:
    name: {en: Dropped the factor that is held still, ko: 상수로 본 문자를 곱에서 빠뜨림}
    instead: {"along_x(x, y)": 2 * a * x}
    credit: 0.25
    hints:
      - {en: "On the line y = 0, does f change at all as x moves? What does your derivative by x say there?", ko: "직선 y = 0 위에서 x를 움직이면 f가 변하나요? x로 편미분한 식은 그곳에서 얼마인가요?"}
      - {kind: expression, variables: [x], ask: {en: "Put y = 7 into x²y, and differentiate by x.", ko: "x²y에 y = 7을 넣은 다음 x로 미분해 보세요."}, answer: 14 * x}
      - {en: "A letter that is held still acts like a number. As a factor, it stays.", ko: "상수로 보는 문자는 수처럼 다뤄요. 곱해져 있으면 미분한 뒤에도 남아요."}
  skipped-the-mixed-term:
    name: {en: Took the mixed term for a constant, ko: x와 y가 섞인 항을 상수로 봄}
    instead: {"along_y(x, y)": 3 * b * y^2}
    credit: 0.25
    hints:
      - {en: "Hold x at 1, and let y move. Which terms of f change?", ko: "x를 1로 고정하고 y를 움직여 보세요. f의 어느 항이 변하나요?"}
      - {en: "The first term is a constant times y, so its derivative by y is that constant.", ko: "첫 항은 상수에 y를 곱한 꼴이에요. y로 미분하면 그 상수가 남아요."}
  not-a-unit-vector:
    name: {en: Did not scale the direction to length 1, ko: 방향을 단위벡터로 고치지 않음}
    instead: {direction: "[vx, vy]"}
    credit: 0.5
    hints:
      - {en: "The vector ({{2 * vx}}, {{2 * vy}}) points the same way. Would your method give the same slope for it?", ko: "벡터 ({{2 * vx}}, {{2 * vy}})도 방향은 같아요. 같은 방법으로 계산하면 기울기도 같게 나오나요?"}
      - {ask: {en: "How long is ({{vx}}, {{vy}})?", ko: "벡터 ({{vx}}, {{vy}})의 길이는 얼마인가요?"}, answer: "norm([vx, vy])"}
      - {en: "A slope is the change over one unit of distance. Divide the vector by its length first.", ko: "기울기는 거리 1만큼 갈 때의 변화예요. 먼저 벡터를 그 길이로 나눠요."}
examples:
  - {part: gradient, answer: "(6xy, 3x^2 + 6y^2)"}
  - {part: gradient, answer: "(6x, 3x^2 + 6y^2)", mistakes: [dropped-the-other-letter]}
  - {part: gradient, answer: "<6xy, 6y^2>", mistakes: [skipped-the-mixed-term]}
  - {part: at-point, answer: "(12, 27)"}
  - {part: slope, answer: 28.8}
  - {part: slope, answer: 144, mistakes: [not-a-unit-vector]}
