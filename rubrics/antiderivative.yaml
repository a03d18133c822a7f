# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  general: {points: 2}
mistakes:
  sign-of-the-cosine:
    name: {en: Integrated sin to cos, ko: sin을 적분해 cos으로 씀}
    instead: {"wave(x)": -wave(x)}
    credit: 0.5
    hints:
      - {en: "Differentiate your antiderivative. Does the sine come back with the sign that it has in f?", ko: "구한 부정적분을 미분해 보세요. 사인 항의 부호가 f와 같나요?"}
      - {kind: expression, variables: [x], ask: {en: "What is the derivative of cos x?", ko: "cos x를 미분하면 무엇인가요?"}, answer: -sin(x)}
      - {en: "Differentiating a cosine brings a minus, so the antiderivative needs one to cancel it.", ko: "코사인을 미분하면 −가 생겨요. 그것을 없애려면 부정적분에도 −가 있어야 해요."}
  forgot-the-inner-rate:
    name: {en: Did not divide by the inner derivative, ko: 안쪽 함수의 도함수로 나누지 않음}
    instead: {"wave(x)": k * wave(x)}
    credit: 0.25
    hints:
      - {en: "Differentiate your antiderivative by the chain rule. What number stands before the sine?", ko: "구한 부정적분을 연쇄법칙으로 미분해 보세요. 사인 앞의 계수가 얼마인가요?"}
      - {en: "Differentiating multiplies by the inner rate, {{k}}. Integrating must divide by it.", ko: "미분할 때 안쪽의 변화율 {{k}}이 곱해지니까 적분할 때는 그 수로 나눠야 해요."}
  did-not-divide:
    name: {en: Raised the power without dividing, ko: 지수만 올리고 나누지 않음}
    instead: {"power(x)": (n + 1) * power(x)}
    credit: 0.25
    hints:
      - {en: "Differentiate the power in your antiderivative. Do you get the first term of f?", ko: "구한 부정적분의 거듭제곱 항을 미분해 보세요. f의 첫 항이 나오나요?"}
      - {en: "Raise the power by one, and then divide by the new power.", ko: "지수를 하나 올린 다음, 새 지수로 나눠요."}
  nothing-at-zero:
    name: {en: Assumed that every term is zero at x = 0, ko: x = 0에서 모든 항이 0이라고 봄}
    instead: {constant: y0, area: general(1)}
    credit: 0.25
    hints:
      - {en: "Put x = 0 into your antiderivative, term by term. Is every term with an x in it zero?", ko: "구한 부정적분의 항마다 x = 0을 넣어 보세요. x가 있는 항은 모두 0이 되나요?"}
      - {ask: {en: "What is cos 0?", ko: "cos 0은 얼마인가요?"}, answer: 1}
      - {en: "The cosine term has a value at zero, and that value must be counted.", ko: "코사인 항은 x = 0에서도 값이 남아요. 그 값도 계산에 넣어야 해요."}
examples:
  - {part: general, answer: 2x^3 - 4cos(3x) + C}
  - {part: general, answer: 2x^3 - 4cos(3x), mistakes: [missing-constant]}
  - {part: general, answer: 2x^3 + 4cos(3x) + C, mistakes: [sign-of-the-cosine]}
  - {part: general, answer: 2x^3 - 12cos(3x) + C, mistakes: [forgot-the-inner-rate]}
  - {part: general, answer: 6x^3 - 4cos(3x) + K, mistakes: [did-not-divide]}
  - {part: particular, answer: 2x^3 - 4cos(3x) + 9}
  - {part: particular, answer: 2x^3 - 4cos(3x) + 5, mistakes: [nothing-at-zero]}
  - {part: definite, answer: 9.960}
  - {part: definite, answer: 5.960, mistakes: [nothing-at-zero]}
