# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  rising: {points: 2}
mistakes:
  dropped-the-linear-term:
    name: {en: Dropped the x term as if it were a constant, ko: 일차항을 상수처럼 없앰}
    instead: {"rate(x)": 3 * a * x^2 + 2 * b * x}
    hints:
      - {en: "Compare f(0) with f(0.01). Is the graph level there, as your derivative would have it?", ko: "f(0)과 f(0.01)을 비교해 보세요. 구한 도함수가 말하는 대로 그곳에서 그래프가 수평인가요?"}
      - {ask: {en: "What is the slope of the line y = 7x + 1?", ko: "직선 y = 7x + 1의 기울기는 얼마인가요?"}, answer: 7}
      - {en: "Only the constant term vanishes. The x term leaves its coefficient.", ko: "미분해서 없어지는 것은 상수항뿐이에요. 일차항은 계수가 남아요."}
  signs-of-the-roots:
    name: {en: Gave the roots the signs in the brackets, ko: 괄호 안의 부호를 그대로 근에 붙임}
    instead: {level: -level}
    hints:
      - {en: "Put each of your values into the derivative. Does it come to zero?", ko: "구한 값을 도함수에 하나씩 넣어 보세요. 0이 나오나요?"}
      - {en: "A factor x + 9 is zero at x = −9. The root has the opposite sign.", ko: "인수 x + 9는 x = −9에서 0이에요. 근은 괄호 안의 수와 부호가 반대예요."}
  where-it-falls:
    name: {en: Gave the stretch where it falls, ko: 감소하는 구간을 답함}
    instead: {"rising(x)": rate(x) < 0}
    credit: 0.25
    hints:
      - {en: "Pick an x from your answer, and put it into the derivative. Which way is the graph heading there?", ko: "쓴 범위에서 x를 하나 골라 도함수에 넣어 보세요. 그곳에서 그래프는 어느 쪽으로 향하나요?"}
      - {en: "The two zeros cut the line into three stretches. Test one x in each, and keep those with a positive derivative.", ko: "두 근이 수직선을 세 구간으로 나눠요. 구간마다 한 점씩 넣어 보고 도함수가 양수인 구간을 골라요."}
  second-derivative:
    name: {en: Used the second derivative, ko: 이계도함수의 부호를 봄}
    instead: {"rising(x)": 6 * a * x + 2 * b > 0}
    hints:
      - {en: "The graph of x² bends upward everywhere. Does it also rise everywhere?", ko: "x²의 그래프는 어디서나 아래로 볼록해요. 그렇다고 어디서나 증가하나요?"}
      - {en: "The second derivative says how a graph bends. The first says whether it rises.", ko: "이계도함수는 그래프가 휘는 방향을 알려 줘요. 증가하는지는 도함수의 부호로 알아봐요."}
examples:
  - {part: derivative, answer: 3x^2 - 6x - 9}
  - {part: derivative, answer: 3x^2 - 6x, mistakes: [dropped-the-linear-term]}
  - {part: level, answer: "-1, 3"}
  - {part: level, answer: "1, -3", mistakes: [signs-of-the-roots]}
  - {part: rising, answer: x < -1 or x > 3}
  - {part: rising, answer: "(-1, 3)", mistakes: [where-it-falls]}
  - {part: rising, answer: x > 1, mistakes: [second-derivative]}
