# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  roots: {points: 2}
mistakes:
  kept-the-sign-of-b:
    name: {en: Used b for −b, ko: −b 대신 b를 씀}
    instead: {real: b / 2}
    credit: 0.5
    hints:
      - {en: "Add your two roots. What should the roots of this equation add up to?", ko: "구한 두 근을 더해 보세요. 근과 계수의 관계에 따르면 합은 얼마여야 하나요?", parts: [roots]}
      - {en: "Multiply your u + vi by z. Do you get 1?", ko: "구한 u + vi에 z를 곱해 보세요. 1이 나오나요?", parts: [reciprocal]}
      - {en: "The real part of a root is −b/2, and here b = {{b}}.", ko: "근의 실수부분은 −b/2이고, 여기서 b = {{b}}이에요."}
  halved-one-term:
    name: {en: Divided only the real part by 2, ko: 실수부분만 2로 나눔}
    instead: {imaginary: sqrt(abs(discriminant))}
    parts: [roots]
    credit: 0.25
    hints:
      - {en: "Multiply your two roots. Do you get the constant term of the equation?", ko: "구한 두 근을 곱해 보세요. 방정식의 상수항이 나오나요?"}
      - {complex: true, ask: {en: "Simplify (20 + 14i)/2.", ko: "(20 + 14i)/2를 간단히 해 보세요."}, answer: 10 + 7 * i}
      - {en: "The fraction bar runs under both terms, so both are halved.", ko: "분모 2는 두 항 모두에 걸려요. 허수부분도 2로 나눠야 해요."}
  dropped-i:
    name: {en: Took a real root of a negative number, ko: 음수의 제곱근에서 i를 빠뜨림}
    instead: {zeros: "[real + imaginary, real - imaginary]"}
    parts: [roots]
    hints:
      - {en: "Square what you wrote for the root of the discriminant. Does the discriminant come back, sign and all?", ko: "판별식의 제곱근으로 쓴 수를 다시 제곱해 보세요. 부호까지 판별식과 같나요?"}
      - {en: "The root of a negative number has a factor i, as in √(−49) = 7i.", ko: "음수의 제곱근에는 i가 붙어요. √(−49) = 7i처럼요."}
  i-squared-as-one:
    name: {en: Took i² as 1, ko: i²을 1로 계산함}
    instead: {size: real^2 - imaginary^2}
    credit: 0.25
    hints:
      - {en: "Multiply your u + vi by z. Do you get 1?", ko: "구한 u + vi에 z를 곱해 보세요. 1이 나오나요?"}
      - {ask: {en: "What is (1 + 7i)(1 − 7i)?", ko: "(1 + 7i)(1 − 7i)는 얼마인가요?"}, answer: 50}
      - {en: "Since i² = −1, a number times its conjugate is a sum of two squares.", ko: "i² = −1이니까 켤레복소수끼리의 곱은 제곱의 차가 아니라 제곱의 합이에요."}
examples:
  - {part: discriminant, answer: -16}
  - {part: roots, answer: 3 ± 2i}
  - {part: roots, answer: "-3 + 2i, -3 - 2i", mistakes: [kept-the-sign-of-b]}
  - {part: roots, answer: 3 ± 4i, mistakes: [halved-one-term]}
  - {part: roots, answer: "1, 5", mistakes: [dropped-i]}
  - {part: reciprocal, answer: "(3/13, -2/13)"}
  - {part: reciprocal, answer: "(0.6, -0.4)", mistakes: [i-squared-as-one]}
