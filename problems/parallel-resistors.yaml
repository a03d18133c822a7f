# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Two resistors side by side, ko: 나란히 연결한 두 저항}
skills: [circuits]
background:
  en: >-
    Resistors in parallel have the same voltage across them, and their currents add. Together they act as one resistor
    that draws the total current at that voltage.
  ko: >-
    병렬로 연결한 저항에는 같은 전압이 걸리고, 전류는 더해져요. 그래서 둘을 합치면 그 전압에서 전체 전류가 흐르는 저항
    하나처럼 볼 수 있어요.
given:
  r1: {value: 600, choices: [200, 250, 300, 400, 500, 600, 750, 800]}
  r2: {value: 1.2, choices: [1, 1.2, 1.5, 2, 2.4, 3, 4]}
  volts: {value: 12, choices: [3, 4.5, 6, 9, 12, 24]}
steps:
  r2_ohms:
    formula: 1000 * r2
    name: {en: the second resistance in ohms, ko: 두 번째 저항을 Ω으로 나타낸 값}
  conductance:
    formula: 1 / r1 + 1 / r2_ohms
    name: {en: "the current in amperes that 1 V drives through both together", ko: 1 V를 걸었을 때 두 저항에 흐르는 전체 전류(A)}
  resistance:
    formula: 1 / conductance
    name: {en: the resistance of the pair, ko: 합성 저항}
    unit: Ω
  current:
    formula: 1000 * volts / resistance
    name: {en: the total current, ko: 전체 전류}
checks:
  - current / 1000 == volts / r1 + volts / r2_ohms
  # The pair turns as much power into heat as the battery gives.
  - volts^2 / resistance == (volts / r1)^2 * r1 + (volts / r2_ohms)^2 * r2_ohms
statement:
  en: A resistor of {{r1}} Ω and one of {{r2}} kΩ are connected in parallel to a battery of {{volts}} V.
  ko: "{{r1}} Ω인 저항과 {{r2}} kΩ인 저항을 {{volts}} V 전지에 병렬로 연결했어요."
parts:
  resistance:
    kind: quantity
    ask: {en: "What is the resistance of the pair? Give its unit; you may type ohm.", ko: "합성 저항은 얼마인가요? 단위도 써 주세요. Ω은 ohm이나 옴으로 써도 돼요."}
    answer: resistance
    unit: Ω
    solution:
      en: 1/R = 1/{{r1}} + 1/{{r2_ohms}}, so R = {{resistance}} Ω, less than either resistor alone.
      ko: 1/R = 1/{{r1}} + 1/{{r2_ohms}}에서 R = {{resistance}} Ω이에요. 어느 한쪽 저항보다도 작아요.
  current:
    kind: quantity
    ask: {en: "What current does the battery supply?", ko: "전지에서 나오는 전류는 얼마인가요?"}
    answer: current
    unit: mA
    solution:
      en: "{{volts}} V over {{resistance}} Ω is {{current}} mA, which is {{1000 * volts / r1}} mA through one branch and {{volts / r2}} mA through the other."
      ko: "{{volts}} V를 {{resistance}} Ω으로 나누면 {{current}} mA예요. 한쪽에 {{1000 * volts / r1}} mA, 다른 쪽에 {{volts / r2}} mA가 흘러요."
  third-resistor:
    kind: choice
    ask: {en: "A third resistor, a very large one, is added in parallel. The battery's current…", ko: "아주 큰 저항 하나를 병렬로 더 연결하면 전지의 전류는 어떻게 되나요?"}
    options:
      rises: {en: rises a little., ko: 조금 늘어요.}
      stays:
        text: {en: "stays the same, and is shared three ways.", ko: 그대로이고 세 갈래로 나뉘어요.}
        hint: {en: "Which does a battery hold fixed, its current or its voltage?", ko: "전지가 일정하게 유지하는 것은 전류인가요, 전압인가요?"}
      falls:
        text: {en: falls a lot., ko: 크게 줄어요.}
        hint: {en: "Has anything changed for the first two resistors?", ko: "원래 있던 두 저항의 입장에서 달라진 것이 있나요?"}
    answer: rises
    solution: {en: "The old branches carry what they did, and the new one adds a little.", ko: "원래의 두 갈래에는 그대로 흐르고, 새 갈래의 전류가 조금 더해져요."}
