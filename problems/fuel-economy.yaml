# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Two cars and their average fuel economy, ko: 두 자동차의 평균 연비}
source: {en: Problem 6, ko: 문제 6}
skills: [averaging]
background:
  en: >-
    Fuel use can be written as distance per litre or as litres per distance. Both say the same about one car.
    They stop agreeing when you take an average, and the rest of this chapter grows from that fact.
  ko: >-
    연비는 1 L로 가는 거리로도, 일정한 거리에 드는 연료로도 나타낼 수 있어요. 차가 한 대라면 어느 쪽이든 같은 정보예요.
    그런데 평균을 내는 순간 두 표현의 답이 달라져요. 이 장의 이야기는 모두 여기서 출발해요.
given:
  e1: {value: 10, choices: [5, 6, 8, 10, 12, 15, 16]}
  e2: {value: 20, choices: [12, 15, 16, 18, 20, 24, 25, 30]}
  d: {value: 100, choices: [60, 100, 120, 180, 200, 240, 300, 360]}
  f: {value: 10, choices: [5, 10, 15, 20, 30, 40]}
require:
  - e2 >= 1.5 * e1
  - mod(2 * d, e1) == 0 and mod(2 * d, e2) == 0   # litres come out in halves
steps:
  litres1:
    formula: d / e1
    name: {en: the fuel that the first car burns, ko: 첫 번째 차가 쓴 연료}
    unit: L
  litres2:
    formula: d / e2
    name: {en: the fuel that the second car burns, ko: 두 번째 차가 쓴 연료}
    unit: L
  total_distance:
    formula: 2 * d
    name: {en: the distance that the two cars cover together, ko: 두 차가 달린 거리의 합}
    unit: km
  total_litres:
    formula: litres1 + litres2
    name: {en: the fuel that the two cars burn together, ko: 두 차가 쓴 연료의 합}
    unit: L
  economy:
    formula: total_distance / total_litres
    name: {en: the fuel economy of the pair, ko: 두 차를 합친 연비}
  range1:
    formula: f * e1
    name: {en: "the distance that the first car covers on {{f}} L", ko: "첫 번째 차가 {{f}} L로 가는 거리"}
    unit: km
  range2:
    formula: f * e2
    name: {en: "the distance that the second car covers on {{f}} L", ko: "두 번째 차가 {{f}} L로 가는 거리"}
    unit: km
  total_fuel:
    formula: 2 * f
    name: {en: the fuel in the two tanks together, ko: 두 차에 넣은 연료의 합}
    unit: L
  economy_on_equal_fuel:
    formula: (range1 + range2) / total_fuel
    name: {en: the fuel economy of the pair, ko: 두 차를 합친 연비}
checks:
  # One long trip, metered kilometre by kilometre and then litre by litre.
  - economy == 2 * d / (integral(1 / e1, x, 0, d) + integral(1 / e2, x, d, 2 * d))
  - economy == 2 * e1 * e2 / (e1 + e2)
  - economy_on_equal_fuel == ode(e2, x, ode(e1, x, 0, used, 0, f), used, f, 2 * f) / (2 * f)
statement:
  en: One car goes {{e1}} km on a litre of fuel. Another goes {{e2}} km on a litre.
  ko: 연비가 {{e1}} km/L인 차와 {{e2}} km/L인 차가 있어요.
parts:
  same-distance:
    ask:
      en: Each car drives {{d}} km. What is the fuel economy of the two cars taken together?
      ko: 두 차가 각각 {{d}} km를 달렸어요. 두 차를 합친 연비는 얼마일까요?
    answer: economy
    unit: km/L
    solution:
      en: >-
        The cars burn {{litres1}} L and {{litres2}} L. Together they cover {{total_distance}} km on
        {{total_litres}} L, which is {{economy}} km/L: the harmonic mean of {{e1}} and {{e2}}.
      ko: >-
        두 차는 연료를 각각 {{litres1}} L, {{litres2}} L 써요. 합치면 {{total_litres}} L로 {{total_distance}} km를
        달린 셈이니 연비는 {{economy}} km/L예요. 두 연비의 조화평균이죠.
  which-average:
    kind: choice
    ask:
      en: You could have reached that result with a plain average, adding two numbers and halving. Of which two?
      ko: 방금 구한 연비는 두 수를 더해 반으로 나누는 보통의 평균으로도 얻을 수 있어요. 어떤 값을 평균하면 될까요?
    options:
      km-per-litre:
        text: {en: The two cars' km/L, ko: 두 차의 km/L 값}
        hint:
          en: Try it. What is the plain average of {{e1}} and {{e2}} km/L, and is it what you found by counting litres?
          ko: 직접 해 볼까요? {{e1}} km/L와 {{e2}} km/L의 평균은 얼마인가요? 연료를 세어서 구한 값과 같은가요?
      litres-per-100km: {en: The two cars' L/100 km, ko: 두 차의 L/100 km 값}
    answer: litres-per-100km
    solution:
      en: >-
        The cars use {{100 / e1}} and {{100 / e2}} L/100 km. The average, {{100 / economy}} L/100 km, is the same
        as {{economy}} km/L.
      ko: >-
        100 km에 드는 연료는 각각 {{100 / e1}} L, {{100 / e2}} L예요. 그 평균인 {{100 / economy}} L/100 km를 바꿔 쓰면
        {{economy}} km/L가 돼요.
  same-fuel:
    ask:
      en: Now each car gets {{f}} L and drives until it is empty. What is the fuel economy of the two together?
      ko: 이번에는 두 차에 연료를 {{f}} L씩 넣고 다 쓸 때까지 달렸어요. 두 차를 합친 연비는 얼마일까요?
    answer: economy_on_equal_fuel
    unit: km/L
    solution:
      en: >-
        The cars cover {{range1}} km and {{range2}} km. That is {{range1 + range2}} km on {{total_fuel}} L, or
        {{economy_on_equal_fuel}} km/L: the arithmetic mean.
      ko: >-
        두 차는 각각 {{range1}} km, {{range2}} km를 가요. {{total_fuel}} L로 {{range1 + range2}} km를 달렸으니
        {{economy_on_equal_fuel}} km/L, 곧 두 연비의 산술평균이에요.
  which-average-now:
    kind: choice
    ask:
      en: Which two numbers give this result by a plain average?
      ko: 이번 결과는 어떤 값을 그대로 평균한 것과 같을까요?
    options:
      km-per-litre: {en: The two cars' km/L, ko: 두 차의 km/L 값}
      litres-per-100km:
        text: {en: The two cars' L/100 km, ko: 두 차의 L/100 km 값}
        hint:
          en: That average treats each car's kilometres as equally many. Did the cars go equally far this time?
          ko: 그 평균은 두 차가 같은 거리를 달렸을 때 맞아요. 이번에도 두 차가 같은 거리를 달렸나요?
    answer: km-per-litre
    solution:
      en: Each car burns the same number of litres, so the two figures in km per litre count equally.
      ko: 두 차가 쓴 연료가 같으니 ‘1 L당 거리’가 같은 비중으로 들어가요.
  why:
    kind: choice
    ask:
      en: The same two cars gave two different averages. Why?
      ko: 같은 두 차인데 평균 연비가 두 가지로 나왔어요. 왜 그럴까요?
    options:
      longer-trip:
        text:
          en: The trips had different lengths, and a longer trip is more economical.
          ko: 달린 거리가 다르고, 멀리 갈수록 연비가 좋아지기 때문이에요.
        hint:
          en: Work the first part again with {{2 * d}} km for each car. Does the result change?
          ko: 첫 번째 물음에서 거리를 {{2 * d}} km씩으로 늘려 보세요. 답이 달라지나요?
      held-equal:
        en: What the cars have in common, distance or fuel, decides which quantity can be averaged.
        ko: 거리와 연료 중 무엇을 같게 두느냐에 따라 평균할 수 있는 양이 달라지기 때문이에요.
      one-is-approximate:
        text:
          en: One of the two is the true average, and the other only approximates it.
          ko: 둘 중 하나만 진짜 평균이고, 다른 하나는 어림값이기 때문이에요.
        hint:
          en: Both times you divided all the kilometres by all the litres. Where did you approximate anything?
          ko: 두 번 모두 전체 거리를 전체 연료로 나눴어요. 그중 어림한 곳이 있었나요?
    answer: held-equal
    solution:
      en: >-
        With equal distances, litres per kilometre add. With equal fuel, kilometres per litre add. A midpoint
        always belongs to a choice of coordinate.
      ko: >-
        거리가 같으면 ‘거리당 연료’가 더해지고, 연료가 같으면 ‘연료당 거리’가 더해져요. 중간점은 언제나 어느 좌표를
        골랐느냐에 달려 있어요.
reflection:
  ask:
    en: >-
      A friend says that the two cars, each driving the same distance, average {{(e1 + e2) / 2}} km/L. What would you have
      them count, and why does that settle it?
    ko: >-
      친구가 두 차가 같은 거리를 달렸을 때의 연비도 {{(e1 + e2) / 2}} km/L라고 해요. 친구에게 무엇을 세어 보라고 하겠어요? 왜 그러면 알 수 있을까요?
  answer:
    en: >-
      Count the litres that each car burned. Over equal distances the thirstier car burns more of them, so it weighs more
      in the result. An average works only on a quantity that adds, and here that is litres per kilometre.
    ko: >-
      차마다 쓴 연료를 세어 보라고 해요. 같은 거리를 달리면 연비가 나쁜 차가 연료를 더 많이 쓰니 결과에도 더 크게 반영돼요. 평균은 더할 수
      있는 양에만 쓸 수 있고, 여기서 그런 양은 ‘거리당 연료’예요.
figures:
  trips:
    caption:
      en: >-
        The steeper the line, the farther a litre goes. Your answer is drawn as one car that makes both trips, with a
        ring halfway and another at the end. The second car's line appears once you have chosen the average.
      ko: >-
        선이 가파를수록 1 L로 더 멀리 가요. 내 답은 두 차의 몫을 혼자 달리는 차 한 대로 그렸어요. 동그라미는 절반 지점과
        도착 지점이에요. 두 번째 차의 선은 어떤 값을 평균할지 맞히면 나타나요.
    panels:
      - x: {from: 0, to: 2.3 * d / e1, label: {en: fuel (L), ko: 연료 (L)}}
        y: {from: 0, to: 2.3 * d, label: {en: distance (km), ko: 거리 (km)}}
        height: 0.5
        marks:
          - {draw: curve, x: s / e1, y: s, along: {s: {from: 0, to: 2.3 * d}}, style: plain, label: {en: first car, ko: 첫 번째 차}}
          - {draw: curve, x: s / e2, y: s, along: {s: {from: 0, to: 2.3 * d}}, style: third, label: {en: second car, ko: 두 번째 차}, after: which-average}
          - {draw: curve, x: s / yours, y: s, along: {s: {from: 0, to: 2 * d}}, yours: same-distance}
          - {draw: point, x: s / yours, y: s, each: {s: {from: d, to: 2 * d, count: 2}}, yours: same-distance}
      - after: which-average
        x: {from: 0, to: 2.3 * f, label: {en: fuel (L), ko: 연료 (L)}}
        y: {from: 0, to: 2.3 * f * e2, label: {en: distance (km), ko: 거리 (km)}}
        height: 0.5
        marks:
          - {draw: curve, x: s, y: s * e1, along: {s: {from: 0, to: 2.3 * f}}, style: plain, label: {en: first car, ko: 첫 번째 차}}
          - {draw: curve, x: s, y: s * e2, along: {s: {from: 0, to: 2.3 * f}}, style: third, label: {en: second car, ko: 두 번째 차}, after: which-average-now}
          - {draw: curve, x: s, y: s * yours, along: {s: {from: 0, to: 2 * f}}, yours: same-fuel}
          - {draw: point, x: s, y: s * yours, each: {s: {from: f, to: 2 * f, count: 2}}, yours: same-fuel}
  two-scales:
    after: why   # which point is halfway on which scale is the answer to all three choices
    caption:
      en: The same two cars on two scales. A point that is halfway on one is not halfway on the other.
      ko: 같은 두 차를 두 가지 눈금에 놓았어요. 한쪽에서 한가운데인 점이 다른 쪽에서는 한가운데가 아니에요.
    panels:
      - x: {from: 0, to: 1.25 * e2, label: km/L}
        y: {from: -0.6, to: 3.6, hidden: true}
        height: 0.24
        marks:
          - {draw: curve, x: s, y: 0, along: {s: {from: e1, to: e2}}, style: faint}
          - {draw: point, x: e1, y: 0, style: plain, label: {en: first car, ko: 첫 번째 차}}
          - {draw: point, x: e2, y: 0, style: plain, label: {en: second car, ko: 두 번째 차}}
          - {draw: point, x: economy, y: 1, label: {en: equal distance, ko: 같은 거리}}
          - {draw: point, x: economy_on_equal_fuel, y: 2, style: second, label: {en: equal fuel, ko: 같은 연료}}
      - x: {from: 0, to: 125 / e1, label: L/100 km}
        y: {from: -0.6, to: 3.6, hidden: true}
        height: 0.24
        marks:
          - {draw: curve, x: s, y: 0, along: {s: {from: 100 / e2, to: 100 / e1}}, style: faint}
          - {draw: point, x: 100 / e1, y: 0, style: plain, label: {en: first car, ko: 첫 번째 차}}
          - {draw: point, x: 100 / e2, y: 0, style: plain, label: {en: second car, ko: 두 번째 차}}
          - {draw: point, x: 100 / economy, y: 1, label: {en: equal distance, ko: 같은 거리}}
          - {draw: point, x: 100 / economy_on_equal_fuel, y: 2, style: second, label: {en: equal fuel, ko: 같은 연료}}
