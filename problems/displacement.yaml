# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Two legs of a walk, ko: 두 구간을 걸은 뒤의 변위}
skills: [vectors]
background:
  en: A displacement is the arrow from start to finish. Displacements add component by component, and their lengths do not.
  ko: 변위는 출발점에서 도착점으로 그은 화살표예요. 변위는 성분끼리 더하고, 길이끼리 더하지 않아요.
given:
  first: {value: 3, from: 2, to: 6, by: 0.5}
  second: {value: 4, from: 2, to: 6, by: 0.5}
  angle: {value: 60, choices: [25, 30, 35, 40, 50, 55, 60, 65, 70]}
steps:
  radians: angle * pi / 180
  east:
    formula: second * cos(radians)
    name: {en: the east component of the second leg, ko: 둘째 구간에서 동쪽으로 간 거리}
    unit: km
  north:
    formula: second * sin(radians)
    name: {en: the north component of the second leg, ko: 둘째 구간에서 북쪽으로 간 거리}
    unit: km
  displacement:
    formula: '[first + east, north]'
    name: {en: the displacement, ko: 변위}
  distance:
    formula: norm(displacement)
    name: {en: the length of the displacement, ko: 변위의 크기}
  heading:
    formula: atan(displacement[2] / displacement[1]) * 180 / pi
    name: {en: its angle north of east, ko: 동쪽에서 북쪽으로 잰 각}
checks:
  # The laws of cosines and of sines.
  - distance^2 == first^2 + second^2 - 2 * first * second * cos(pi - radians)
  - sin(heading * pi / 180) / second == sin(pi - radians) / distance
statement:
  en: A hiker walks {{first}} km due east, and then {{second}} km in a direction {{angle}}° north of east.
  ko: 한 사람이 정동쪽으로 {{first}} km를 걸은 뒤, 동쪽에서 북쪽으로 {{angle}}° 돌아간 방향으로 {{second}} km를 더 걸었어요.
parts:
  components:
    kind: vector
    ask: {en: 'What is the displacement from the start, as (east, north) in km?', ko: '출발점으로부터의 변위를 (동쪽 성분, 북쪽 성분)으로 써 보세요. 단위는 km예요.'}
    answer: displacement
    unit: km
    solution:
      en: The second leg goes {{second}} cos {{angle}}° = {{east}} km east and {{second}} sin {{angle}}° = {{north}} km north. With the first leg, that makes ({{displacement}}) km.
      ko: 둘째 구간에서는 동쪽으로 {{second}} cos {{angle}}° = {{east}} km, 북쪽으로 {{second}} sin {{angle}}° = {{north}} km를 가요. 첫째 구간을 더하면 ({{displacement}}) km예요.
  distance:
    kind: quantity
    ask: {en: 'How far is the hiker from the start? Give the unit.', ko: '출발점에서 얼마나 떨어져 있나요? 단위도 써 주세요.'}
    answer: distance
    setup: sqrt((first + east)^2 + north^2)
    unit: km
    solution:
      en: By Pythagoras it is $\sqrt{ {{displacement[1]}}^2 + {{displacement[2]}}^2 } = {{distance}}$ km, less than the {{first + second}} km walked.
      ko: 피타고라스 정리로 $\sqrt{ {{displacement[1]}}^2 + {{displacement[2]}}^2 } = {{distance}}$ km예요. 걸은 거리 {{first + second}} km보다 짧아요.
  heading:
    ask: {en: 'Seen from the start, how many degrees north of east is the hiker?', ko: '출발점에서 보면 이 사람은 동쪽에서 북쪽으로 몇 도 방향에 있나요?'}
    answer: heading
    setup: atan(north / (first + east)) * 180 / pi
    unit: °
    solution:
      en: The tangent of the angle is north over east, {{displacement[2]}}/{{displacement[1]}}, so the angle is {{heading}}°.
      ko: 이 각의 탄젠트는 북쪽 성분을 동쪽 성분으로 나눈 {{displacement[2]}}/{{displacement[1]}}이니 각은 {{heading}}°예요.
figures:
  walk:
    caption: {en: 'The two legs. Your displacement is drawn from the start, and should end where they do.', ko: '걸은 두 구간이에요. 내가 답한 변위는 출발점에서부터 그려져요. 도착점에 닿는지 살펴보세요.'}
    panels:
      - x: {from: -0.1 * (first + second), to: 1.3 * (first + second), label: {en: east, ko: 동쪽}, hidden: true}
        y: {from: -0.1 * (first + second), to: 0.74 * (first + second), label: {en: north, ko: 북쪽}, hidden: true}
        height: 0.6
        marks:
          - {draw: curve, x: first + s, y: 0, along: {s: {from: 0, to: second}}, style: faint}
          - {draw: curve, x: first + second / 4 * cos(s), y: second / 4 * sin(s), along: {s: {from: 0, to: radians}}, style: second, label: '{{angle}}°'}
          - {draw: arrow, x: 0, y: 0, dx: first, dy: 0, style: plain, label: '{{first}} km'}
          - {draw: arrow, x: first, y: 0, dx: east, dy: north, style: third, label: '{{second}} km'}
          - {draw: arrow, x: 0, y: 0, dx: yours1, dy: yours2, yours: components}
