# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  dropped-the-bars:
    name: {en: Solved only the positive case, ko: 안의 식이 양수인 경우만 풂}
    instead: {"near(x)": inside(x) < c, "far(x)": inside(x) >= d}
    credit: 0.25
    hints:
      - {en: "Try x = −100 in the inequality as it was set. Does your answer agree with what you find?", ko: "처음 부등식에 x = −100을 넣어 보세요. 그 결과가 쓴 답과 맞나요?"}
      - {kind: set, ask: {en: "Solve |x| = 20.", ko: "방정식 |x| = 20을 풀어 보세요."}, answer: [-20, 20]}
      - {en: "The inside can be negative too. There is a boundary on each side of zero.", ko: "안의 식은 음수일 수도 있어요. 경계는 0의 양쪽에 하나씩 있어요."}
  swapped-inside-and-outside:
    name: {en: Mixed up between and beyond, ko: 경계의 안쪽과 바깥쪽을 혼동함}
    instead: {"near(x)": abs(inside(x)) > c, "far(x)": abs(inside(x)) <= d, "always(x)": abs(inside(x)) < -c}
    credit: 0.25
    hints:
      - {en: "At x = {{b / a}}, f is zero. Does that x meet the inequality? Is it in your answer?", ko: "x = {{b / a}}에서 f는 0이에요. 이 값은 부등식을 만족하나요? 쓴 답에는 들어 있나요?"}
      - {en: "A small absolute value keeps x between the boundaries. A large one puts x beyond them.", ko: "절댓값이 작으면 x는 두 경계 사이에 있고, 크면 경계 바깥에 있어요.", parts: [near, far]}
      - {en: "An absolute value is never below a negative number. Here you are asked when it is above one.", ko: "절댓값이 음수보다 작을 수는 없어요. 그런데 여기서 묻는 것은 음수보다 클 때예요.", parts: [shifted]}
  moved-the-constant-with-its-sign:
    name: {en: Moved the constant without changing its sign, ko: 상수항을 부호 그대로 이항함}
    instead: {"inside(x)": a * x + b}
    parts: [near, far]
    credit: 0.5
    hints:
      - {en: "Put one of your boundaries into f. What should come out there, and what does?", ko: "구한 경계 하나를 f에 넣어 보세요. 얼마가 나와야 하나요? 실제로는 얼마가 나오나요?"}
      - {en: "To remove the constant beside {{a}}x, add its opposite to every side.", ko: "{{a}}x 옆의 상수항을 없애려면 부호가 반대인 수를 각 변에 더해야 해요."}
  ignored-the-negative-side:
    name: {en: Lost the minus sign on the right, ko: 우변이 음수인 것을 놓침}
    instead: {"always(x)": abs(inside(x)) > c}
    hints:
      - {en: "Your answer leaves out x = {{b / a}}. What happens when you put it into the inequality?", ko: "쓴 답에는 x = {{b / a}}이 빠져 있어요. 이 값을 부등식에 넣으면 어떻게 되나요?"}
      - {en: "Get f(x) alone, and look at the sign of the other side. Can an absolute value be that low?", ko: "f(x)만 좌변에 남기고 우변의 부호를 보세요. 절댓값이 그만큼 작아질 수 있을까요?"}
examples:
  - {part: near, answer: -1 < x < 4}
  - {part: near, answer: x < 4, mistakes: [dropped-the-bars]}
  - {part: near, answer: "(-4, 1)", mistakes: [moved-the-constant-with-its-sign]}
  - {part: far, answer: "(-∞, -3] ∪ [6, ∞)"}
  - {part: far, answer: "[-3, 6]", mistakes: [swapped-inside-and-outside]}
  - {part: shifted, answer: all real numbers}
  - {part: shifted, answer: 해 없음, mistakes: [swapped-inside-and-outside]}
  - {part: shifted, answer: x < -1 or x > 4, mistakes: [ignored-the-negative-side]}
