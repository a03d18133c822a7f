# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  minus-on-one-term:
    name: {en: Applied the minus to the first term only, ko: 빼기를 첫 항에만 적용함}
    instead: {"top(x)": (a - b) * x + (a * q - b * p)}
    credit: 0.5
    hints:
      - {en: "Put x = 0 into the two fractions, and into your answer. Do they agree?", ko: "처음 식과 쓴 답에 각각 x = 0을 넣어 보세요. 값이 같나요?"}
      - {kind: expression, variables: [x], form: expanded, ask: {en: "Multiply out −8(x − 9).", ko: "−8(x − 9)를 전개해 보세요."}, answer: -8 * x + 72}
      - {en: "The minus belongs to the whole second numerator, so both of its terms change sign.", ko: "빼기는 두 번째 분자 전체에 걸려요. 두 항의 부호가 모두 바뀌어야 해요."}
  no-new-numerators:
    name: {en: Changed the denominators but not the numerators, ko: 분모만 통분하고 분자는 그대로 둠}
    instead: {"top(x)": a - b}
    hints:
      - {en: "The same method would make 1/2 − 1/3 into (1 − 1)/6. Is a half as large as a third?", ko: "같은 방법이라면 1/2 − 1/3은 (1 − 1)/6이 돼요. 1/2과 1/3이 정말 같은가요?"}
      - {en: "Whatever you multiply a denominator by, multiply its numerator by too.", ko: "분모에 곱한 식은 그 분자에도 똑같이 곱해야 해요."}
  cancelled-terms:
    name: {en: Cancelled the x² terms, ko: x² 항끼리 지움}
    instead: {"reduced(x)": -r^2 / ((q + r) * x + q * r)}
    hints:
      - {en: "Does (10 + 1)/(10 + 2) keep its value if you strike out the tens?", ko: "(10 + 1)/(10 + 2)에서 10끼리 지워도 값이 그대로인가요?"}
      - {en: "Only a factor of the whole numerator and the whole denominator cancels. Factor both first.", ko: "분자 전체와 분모 전체에 곱해진 인수만 약분할 수 있어요. 먼저 둘 다 인수분해해 보세요."}
  swapped-numerators:
    name: {en: Put each numerator over the other denominator, ko: 두 분자의 자리를 바꿔 씀}
    instead: {first: second, second: first}
    credit: 0.5
    hints:
      - {en: "Add your two fractions back together. Do you get the numerator that you started from?", ko: "쓴 두 분수를 다시 더해 보세요. 처음의 분자가 나오나요?"}
      - {en: "Putting x = {{p}} finds the numerator of the fraction whose denominator is zero there.", ko: "x = {{p}}을 넣어 구한 수는 그 값에서 분모가 0이 되는 분수의 분자예요."}
examples:
  - {part: join, answer: (2x+13)/((x-1)(x+2))}
  - {part: join, answer: (2x+13)/(x^2+x-2)}
  - {part: join, answer: 5/(x-1) - 3/(x+2), verdict: incorrect}
  - {part: join, answer: (2x+7)/((x-1)(x+2)), mistakes: [minus-on-one-term]}
  - {part: join, answer: 2/((x-1)(x+2)), mistakes: [no-new-numerators]}
  - {part: reduce, answer: (x-4)/(x+2)}
  - {part: reduce, answer: -8/(3x+4), mistakes: [cancelled-terms]}
  - {part: split, answer: 2/(x-1) + 7/(x+2)}
  - {part: split, answer: 7/(x-1) + 2/(x+2), mistakes: [swapped-numerators]}
