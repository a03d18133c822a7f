# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: How fast a crowd spreads, ko: 흩어지는 군중의 속도}
source: {en: Problem 4, ko: 문제 4}
skills: [flux-and-velocity]
background:
  en: >-
    Diffusion carries things from where they are dense to where they are sparse. The flux counts how many pass a
    point; the velocity says how fast each one moves. Telling the two apart leads straight to the score.
  ko: >-
    확산은 빽빽한 곳에서 성긴 곳으로 일어나요. 유량은 한 지점을 지나가는 수이고, 속도는 하나하나가 움직이는 빠르기예요.
    이 둘을 구별하고 나면 스코어가 자연스럽게 나와요.
given:
  D: {value: 0.5, choices: [0.2, 0.25, 0.4, 0.5, 0.8, 1.5, 2]}
  drop: {value: 10, choices: [4, 5, 6, 8, 10, 12, 20]}
  rho_a: {value: 100, choices: [50, 80, 100, 120, 200]}
  rho_b: {value: 20, choices: [10, 20, 25, 30, 40]}
require:
  - rho_a >= 2 * rho_b
  - mod(D * drop, 1) == 0 and D * drop > 1
  - mod(1000 * D * drop, rho_a) == 0 and mod(1000 * D * drop, rho_b) == 0
steps:
  flux:
    formula: D * drop
    name: {en: the number of people who pass each minute, ko: 1분 동안 지나가는 사람 수}
  speed(rho):
    formula: flux / rho
    name: {en: a speed from the flux and the density, ko: 유량과 밀도로 속도 구하기}
  speed_a:
    formula: speed(rho_a)
    name: {en: the speed at A, ko: A에서의 속도}
  speed_b:
    formula: speed(rho_b)
    name: {en: the speed at B, ko: B에서의 속도}
  density(x): rho_a - drop * x
  b_at: (rho_a - rho_b) / drop
checks:
  # Fick's law on a road with these densities, and the velocity as −D times the score.
  - flux == -D * derivative(density(x), x, 0)
  - speed_a == -D * derivative(ln(density(x)), x, 0)
  - speed_b == -D * derivative(ln(density(x)), x, b_at)
statement:
  en: >-
    After a concert, a crowd spreads out along a road. The number of people who pass a point each minute is {{D}}
    times the fall in density over one metre there. At point A there are {{rho_a}} people per metre, and at point
    B there are {{rho_b}}. At both points the density falls by {{drop}} people per metre over one metre.
  ko: >-
    공연이 끝나고 사람들이 길을 따라 흩어지고 있어요. 한 지점을 1분 동안 지나가는 사람 수는, 그곳에서 1 m 갈 때 밀도가
    줄어드는 양의 {{D}}배예요. A 지점에는 1 m에 {{rho_a}}명, B 지점에는 1 m에 {{rho_b}}명이 있어요. 두 지점 모두 1 m 갈 때마다
    밀도가 {{drop}}명/m씩 줄어요.
parts:
  flux:
    ask:
      en: How many people pass A each minute?
      ko: A 지점을 1분 동안 지나가는 사람은 몇 명인가요?
    answer: flux
    unit: {en: people/min, ko: 명/분}
    solution:
      en: The flux is {{D}} × {{drop}} = {{flux}} people a minute. The density falls just as steeply at B, so the flux there is the same.
      ko: 유량은 {{D}} × {{drop}} = {{flux}}명/분이에요. B에서도 밀도가 똑같이 가파르게 줄어드니 유량이 같아요.
  who-is-faster:
    kind: choice
    ask:
      en: Where do people walk faster?
      ko: 사람들이 더 빨리 걷는 곳은 어디일까요?
    options:
      a:
        text: {en: At A, ko: A 지점}
        mistake: denser-is-faster
      b: {en: At B, ko: B 지점}
      same:
        text: {en: Equally fast at both, ko: 두 곳이 같아요}
        mistake: same-flux-same-speed
    answer: {a: speed_a > speed_b, b: speed_b > speed_a, same: speed_a == speed_b}
    solution:
      en: The same number pass both points. Where there are fewer people to supply that number, each has to move farther.
      ko: 두 곳을 지나가는 사람 수는 같아요. 사람이 적은 곳에서 그 수를 채우려면 한 사람 한 사람이 더 많이 움직여야 해요.
  speed-a:
    ask:
      en: How fast do people move at A?
      ko: A 지점에서 사람들이 움직이는 속도는 얼마인가요?
    answer: speed_a
    unit: {en: m/min, ko: m/분}
    walk:
      - ask:
          en: Suppose that everyone at A moved on by 2 m. How many people would cross a line painted there?
          ko: A 지점에 선을 긋고 모두가 2 m씩 앞으로 간다고 해 봐요. 선을 넘는 사람은 몇 명일까요?
        answer: 2 * rho_a
        solution:
          en: The number who cross is the density times the distance moved.
          ko: 선을 넘는 사람 수는 밀도에 움직인 거리를 곱한 값이에요.
    solution:
      en: Flux is density times speed, so the speed is {{flux}}/{{rho_a}} = {{speed_a}} m/min.
      ko: 유량은 밀도 × 속도예요. 그래서 속도는 {{flux}}/{{rho_a}} = {{speed_a}} m/분이에요.
  speed-b:
    ask:
      en: How fast do people move at B?
      ko: B 지점에서는 속도가 얼마인가요?
    answer: speed_b
    unit: {en: m/min, ko: m/분}
    walk:
      - ask: {en: "How many people pass B each minute?", ko: "B 지점을 1분 동안 지나가는 사람은 몇 명인가요?"}
        answer: flux
        unit: {en: people/min, ko: 명/분}
      - ask:
          en: Suppose that everyone at B moved on by 2 m. How many people would cross a line painted there?
          ko: B 지점에 선을 긋고 모두가 2 m씩 앞으로 간다고 해 봐요. 선을 넘는 사람은 몇 명일까요?
        answer: 2 * rho_b
        solution:
          en: The number who cross is the density times the distance moved.
          ko: 선을 넘는 사람 수는 밀도에 움직인 거리를 곱한 값이에요.
    solution:
      en: >-
        It is {{flux}}/{{rho_b}} = {{speed_b}} m/min. The speed is −D times the slope of the density divided by the
        density. That ratio is the slope of ln p: the score.
      ko: >-
        {{flux}}/{{rho_b}} = {{speed_b}} m/분이에요. 속도는 밀도의 기울기를 밀도로 나눈 값에 −{{D}}를 곱한 거예요. 이 비가 바로
        ln p의 기울기, 곧 스코어예요.
reflection:
  ask:
    en: >-
      Equally many people pass A and B each minute. Why do they not walk at the same speed?
    ko: >-
      A와 B를 1분 동안 지나는 사람 수는 같아요. 그런데 왜 걷는 속도는 다를까요?
  answer:
    en: >-
      In a dense crowd a small shuffle carries many people over the line, while in a thin one each must walk far. The flux is
      density times speed, so at equal flux the speed is higher where the density is lower.
    ko: >-
      빽빽한 곳에서는 조금만 움직여도 많은 사람이 선을 넘지만, 한산한 곳에서는 저마다 멀리 걸어야 해요. 유량은 밀도와 속도의 곱이라서, 유량이
      같으면 밀도가 낮은 곳이 더 빨라요.
figures:
  strips:
    after: who-is-faster
    caption:
      en: >-
        A close-up of the people who pass in one minute. A strip is as tall as the density and as wide as one minute's
        walk at the speed that you give, so its area counts the people.
      ko: >-
        1분 동안 지나가는 사람들을 확대해서 본 그림이에요. 띠의 높이는 밀도, 너비는 내가 답한 속도로 1분 동안 걷는 거리라서
        넓이가 곧 사람 수예요.
    steps:
      reach: flux / 8   # wide enough for the thinnest crowd, and it tells nothing of either speed
    panels:
      - x: {from: 0, to: reach, label: {en: metres walked in one minute, ko: 1분 동안 걷는 거리 (m)}}
        y: {from: 0, to: 1.2 * rho_a, label: {en: people/m, ko: 명/m}}
        height: 0.55
        marks:
          - {draw: curve, x: x, y: rho_a, along: {x: {from: 0, to: reach}}, style: faint}
          - {draw: curve, x: x, y: rho_b, along: {x: {from: 0, to: reach}}, style: faint}
          - {draw: area, x: x, y: rho_a, along: {x: {from: 0, to: speed_a}}, label: {en: "{{flux}} people at A", ko: "A의 {{flux}}명"}, after: speed-a}
          - {draw: area, x: x, y: rho_b, along: {x: {from: 0, to: speed_b}}, style: second, label: {en: "{{flux}} people at B", ko: "B의 {{flux}}명"}, after: speed-b}
          - {draw: curve, x: "yours * min(s, 1)", y: "rho_a * min(2 - s, 1)", along: {s: {from: 0, to: 2}}, yours: speed-a}
          - {draw: curve, x: "yours * min(s, 1)", y: "rho_b * min(2 - s, 1)", along: {s: {from: 0, to: 2}}, yours: speed-b}
          - {draw: point, x: 0, y: rho_a, style: plain, label: A}
          - {draw: point, x: 0, y: rho_b, style: plain, label: B}
  road:
    caption:
      en: The density along the road. The speed along it appears once you have found both speeds.
      ko: 길을 따라 본 밀도예요. 두 지점의 속도를 모두 구하면 길을 따라 본 속도도 나타나요.
    steps:
      start: -0.4 * b_at
      end: b_at + 0.5 * rho_b / drop
    panels:
      - x: {from: start, to: end, label: {en: metres from A, ko: A에서부터의 거리 (m)}}
        y: {from: 0, to: 1.05 * density(start), label: {en: people/m, ko: 명/m}}
        height: 0.45
        marks:
          - {draw: area, x: x, y: density(x), along: {x: {from: start, to: end}}, style: faint}
          - {draw: curve, x: x, y: density(x), along: {x: {from: start, to: end}}}
          - {draw: point, x: 0, y: rho_a, style: plain, label: A}
          - {draw: point, x: b_at, y: rho_b, style: plain, label: B}
      - after: speed-b
        x: {from: start, to: end, label: {en: metres from A, ko: A에서부터의 거리 (m)}}
        y: {from: 0, to: 2.1 * speed_b, label: {en: speed (m/min), ko: 속도 (m/분)}}
        height: 0.4
        marks:
          - {draw: curve, x: x, y: speed(density(x)), along: {x: {from: start, to: end}}, style: second}
          - {draw: point, x: 0, y: speed_a, style: plain, label: A}
          - {draw: point, x: b_at, y: speed_b, style: plain, label: B}
