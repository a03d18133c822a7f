# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  added-as-in-series:
    name: {en: Added the resistances, ko: 저항을 직렬처럼 더함}
    instead: {resistance: r1 + r2_ohms}
    hints:
      - {en: "The second resistor opens a second path. Can that make it harder for current to get through?", ko: "두 번째 저항은 전류가 지나갈 길을 하나 더 열어 줘요. 그런데 전류가 흐르기 더 어려워질 수 있을까요?"}
      - ask: {en: "What current flows through the {{r1}} Ω resistor alone?", ko: "{{r1}} Ω 저항 하나에 흐르는 전류는 얼마인가요?"}
        answer: 1000 * volts / r1
        unit: mA
      - {en: "The other branch's current comes on top of that. Currents add here, so 1/R adds, and R does not.", ko: "여기에 다른 갈래의 전류가 더해져요. 전류가 더해지니까 더할 수 있는 양은 R이 아니라 1/R이에요."}
  averaged-resistances:
    name: {en: Averaged the resistances, ko: 두 저항을 평균함}
    misconception: averaging-in-the-wrong-coordinate
    instead: {resistance: (r1 + r2_ohms) / 2}
    hints:
      - {en: "Cut one branch, which makes its resistance endless. What does your average say, and what does the other branch do?", ko: "한 갈래를 끊으면 그쪽 저항은 무한대가 돼요. 평균으로는 얼마가 나오나요? 남은 갈래에는 전류가 안 흐를까요?"}
      - ask: {en: "What is the resistance of two 100 Ω resistors in parallel?", ko: "100 Ω 저항 두 개를 병렬로 연결하면 합성 저항은 얼마인가요?"}
        answer: 100 / 2
        unit: Ω
      - {en: "Each branch adds its own current. Add the values of 1/R, and turn the sum over.", ko: "갈래마다 전류를 보태요. 1/R끼리 더한 다음 그 역수를 구해 보세요."}
  left-as-conductance:
    name: {en: Did not turn the sum over, ko: 마지막에 역수를 취하지 않음}
    misconception: coordinate-for-parameter
    instead: {resistance: conductance}
    credit: 0.5
    hints:
      - {en: "You added two numbers in 1/Ω. What is the unit of their sum?", ko: "단위가 1/Ω인 두 수를 더했어요. 그 합의 단위는 무엇인가요?"}
      - {en: "The sum is 1/R. One more step gives R.", ko: "그 합은 1/R이에요. 역수를 구하면 R이 돼요."}
  ignored-the-kilo:
    name: {en: Read kΩ as Ω, ko: kΩ을 Ω으로 읽음}
    instead: {r2_ohms: r2}
    credit: 0.5
    hints:
      - {en: "Which of the two resistors is the larger? Look at their units.", ko: "두 저항 중 어느 쪽이 더 큰가요? 단위를 살펴보세요."}
      - ask: {en: "How many ohms is {{r2}} kΩ?", ko: "{{r2}} kΩ은 몇 Ω인가요?"}
        answer: r2_ohms
      - {en: "Bring both to one unit before you combine them.", ko: "계산하기 전에 두 값의 단위부터 맞춰 주세요."}
examples:
  - {part: resistance, answer: 400 ohm}
  - {part: resistance, answer: 0.4 kΩ}
  - {part: resistance, answer: 400옴}
  - {part: resistance, answer: 400, verdict: invalid}
  - {part: resistance, answer: 1.8 kohm, mistakes: [added-as-in-series]}
  - {part: current, answer: 0.03 A}
