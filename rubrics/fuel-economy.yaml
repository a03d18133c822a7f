# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  same-distance: {points: 2}
  same-fuel: {points: 2}
mistakes:
  averaged-km-per-litre:
    name: {en: Averaged the km/L figures, ko: km/L 값을 그대로 평균함}
    misconception: averaging-in-the-wrong-coordinate
    instead: {economy: (e1 + e2) / 2}
    hints:
      - en: >-
          Count the litres that each car burned on its {{d}} km. If the pair really went {{mistaken(economy)}} km on
          each of those litres, how far would they have driven in all? Is that what they drove?
        ko: >-
          두 차가 {{d}} km씩 달리며 쓴 연료를 각각 세어 볼까요? 그 연료로 1 L에 {{mistaken(economy)}} km씩 갔다면 모두 몇 km를
          달렸어야 할까요? 실제로 달린 거리와 같나요?
      - ask:
          en: Each car drove {{d}} km, one at {{e1}} km/L and one at {{e2}} km/L. How many litres did they burn in all?
          ko: 한 대는 {{e1}} km/L로, 다른 한 대는 {{e2}} km/L로 {{d}} km씩 달렸어요. 두 차가 쓴 연료는 모두 몇 L인가요?
        answer: total_litres
        unit: L
      - en: >-
          The thirstier car burned {{litres1}} of the {{total_litres}} L, so it counts for more than half. Litres add
          and kilometres add, but km/L figures do not. Divide all the kilometres by all the litres.
        ko: >-
          전체 {{total_litres}} L 가운데 {{litres1}} L를 연비가 나쁜 차가 썼으니, 그 차의 비중이 절반보다 커요. 연료와 거리는
          더할 수 있지만 km/L 값은 더할 수 없어요. 전체 거리를 전체 연료로 나눠 보세요.
  left-as-consumption:
    name: {en: Left the result in L/100 km, ko: L/100 km 값을 그대로 답함}
    instead: {economy: 100 * total_litres / total_distance}
    credit: 0.5
    hints:
      - en: Put units on each number in your last division. Does {{mistaken(economy)}} count kilometres, or litres?
        ko: 마지막 나눗셈에 단위를 붙여 보세요. {{mistaken(economy)}}은 거리를 센 값인가요, 연료를 센 값인가요?
      - ask:
          en: Some other car uses 4 L to go 100 km. How far does it go on one litre?
          ko: 100 km를 가는 데 4 L를 쓰는 차가 있다고 해 봐요. 이 차는 1 L로 몇 km를 갈까요?
        answer: 100 / 4
        unit: km
      - en: You found the litres used for 100 km, and found them rightly. To get km/L, divide 100 km by those litres.
        ko: 100 km에 드는 연료는 제대로 구했어요. km/L로 바꾸려면 100 km를 그 연료로 나누면 돼요.
  one-car-distance:
    name: {en: Counted one car's distance, ko: 한 대의 거리만 셈}
    instead: {total_distance: d}
    credit: 0.5
    hints:
      - en: You counted the fuel of both cars. Whose kilometres did you count?
        ko: 연료는 두 대의 것을 모두 셌네요. 거리는 몇 대의 것을 셌나요?
      - ask:
          en: How many kilometres did the two cars drive between them?
          ko: 두 차가 달린 거리를 합하면 몇 km인가요?
        answer: total_distance
        unit: km
      - en: The {{total_litres}} L moved two cars {{d}} km each. Both distances belong above the line.
        ko: 연료 {{total_litres}} L로 두 대가 {{d}} km씩 달렸어요. 분자에도 두 대의 거리가 모두 들어가야 해요.
  averaged-consumption:
    name: {en: Averaged L/100 km on equal fuel, ko: 연료가 같은데 L/100 km를 평균함}
    misconception: averaging-in-the-wrong-coordinate
    instead: {economy_on_equal_fuel: 2 / (1 / e1 + 1 / e2)}
    hints:
      - en: That was the result when the cars drove equally far. With {{f}} L each, do they still?
        ko: 그 값은 두 차가 같은 거리를 달렸을 때의 연비예요. {{f}} L씩 넣고 달려도 두 차의 거리가 같을까요?
      - ask:
          en: On {{f}} L each, how many kilometres do the two cars cover in all?
          ko: "{{f}} L씩 넣고 달리면 두 차가 가는 거리는 모두 몇 km인가요?"
        answer: range1 + range2
        unit: km
      - en: >-
          The rule is the same as before: all the kilometres over all the litres. This time the litres are
          equal and the distances differ, {{range1}} km against {{range2}} km.
        ko: >-
          원리는 앞과 같아요. 전체 거리를 전체 연료로 나누는 거죠. 다만 이번에는 연료가 같고, 거리가 {{range1}} km와
          {{range2}} km로 달라요.
  one-tank:
    name: {en: Counted one car's fuel, ko: 한 대의 연료만 셈}
    instead: {total_fuel: f}
    credit: 0.5
    hints:
      - en: Can two cars together be more economical than the better of the two?
        ko: 두 차를 합친 연비가 둘 중 더 좋은 차의 연비보다도 좋을 수 있을까요?
      - ask: {en: "How many litres went into the two cars in all?", ko: "두 차에 넣은 연료는 모두 몇 L인가요?"}
        answer: total_fuel
        unit: L
      - en: You added both cars' distances, so divide by both cars' fuel.
        ko: 두 대의 거리를 더했으니 연료도 두 대의 것으로 나눠야 해요.
examples:
  - {part: same-distance, answer: 13.33}
  - {part: same-distance, answer: 15, mistakes: [averaged-km-per-litre]}
  - {part: same-distance, answer: 7.5, mistakes: [left-as-consumption]}
  - {part: same-distance, answer: 6.667, mistakes: [one-car-distance]}
  - {part: same-fuel, answer: 15}
  - {part: same-fuel, answer: 13.33, mistakes: [averaged-consumption]}
  - {part: same-fuel, answer: 30, mistakes: [one-tank]}
