# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  factors: {points: 2}
mistakes:
  swapped-signs:
    name: {en: Reversed the signs in both factors, ko: 두 인수의 부호를 모두 반대로 씀}
    instead: {"factors(x)": (a * x + p) * (x + q)}
    parts: [factors]
    credit: 0.25
    hints:
      - {en: "Multiply your brackets out. Do all three terms match those of f?", ko: "쓴 답을 전개해 보세요. 세 항이 모두 f와 같나요?"}
      - {en: "The x term has the opposite sign. Changing the sign in both brackets turns it round, and keeps the constant.", ko: "일차항의 부호만 반대예요. 두 괄호 안의 부호를 모두 바꾸면 상수항은 그대로이고 일차항의 부호만 바뀌어요."}
  read-off-the-constants:
    name: {en: Gave the roots the signs in the brackets, ko: 괄호 안의 부호를 그대로 근에 붙임}
    instead: {zeros: -zeros}
    hints:
      - {en: "Put each of your values into the factors. Does either factor become zero?", ko: "구한 값을 인수에 하나씩 넣어 보세요. 0이 되는 인수가 있나요?"}
      - {ask: {en: "Which x makes x + 9 zero?", ko: "x + 9를 0으로 만드는 x는 얼마인가요?"}, answer: -9}
      - {en: "Set each factor equal to zero. Its constant changes sign as it crosses over.", ko: "각 인수를 0으로 놓고 풀어요. 상수항을 이항하면 부호가 바뀌어요."}
  ignored-the-coefficient:
    name: {en: Did not divide by the coefficient of x, ko: x의 계수로 나누지 않음}
    instead: {zeros: "[p, q]"}
    credit: 0.5
    hints:
      - {en: "Put x = {{p}} into your factors. Is either of them zero?", ko: "x = {{p}}을 두 인수에 넣어 보세요. 0이 되는 것이 있나요?"}
      - {ask: {en: "Solve 4x − 9 = 0.", ko: "방정식 4x − 9 = 0을 풀어 보세요."}, answer: 9 / 4}
      - {en: "One factor starts with {{a}}x, so its root still needs a division by {{a}}.", ko: "한 인수는 x의 계수가 {{a}}이니까 마지막에 {{a}}로 나눠야 해요."}
  divided-by-x:
    name: {en: Divided by x and lost a root, ko: x로 나누어 근 하나를 잃음}
    instead: {level: "[-b / a]"}
    credit: 0.5
    hints:
      - {en: "Did you divide both sides by something? Is that allowed for every x?", ko: "양변을 무엇인가로 나눴나요? x가 어떤 값이든 그렇게 나눌 수 있을까요?"}
      - {en: "Take x out as a factor, and do not divide by it. Each factor gives a root.", ko: "x로 나누지 말고 공통인수로 묶어 보세요. 인수마다 근이 하나씩 나와요."}
examples:
  - {part: factors, answer: (2x-3)(x+4)}
  - {part: factors, answer: 2x^2+5x-12, verdict: incorrect}
  - {part: factors, answer: (2x+3)(x-4), mistakes: [swapped-signs]}
  - {part: roots, answer: "x = 3/2 or x = -4"}
  - {part: roots, answer: "-3/2, 4", mistakes: [read-off-the-constants]}
  - {part: roots, answer: "3, -4", mistakes: [ignored-the-coefficient]}
  - {part: level, answer: "0, -2.5"}
  - {part: level, answer: -5/2, mistakes: [divided-by-x]}
