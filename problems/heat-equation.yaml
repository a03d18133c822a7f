# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: From Fick's law to the heat equation, ko: 픽의 법칙에서 열 방정식까지}
skills: [flux-and-velocity]
background:
  en: >-
    Two facts make diffusion. Things flow from where they are dense to where they are sparse, and none are lost on the
    way.
  ko: 확산은 두 가지 사실로 설명돼요. 밀도가 높은 곳에서 낮은 곳으로 흐른다는 것, 그리고 흐르는 동안 사라지는 것은 없다는 것이에요.
given:
  D: {value: 3, from: 2, to: 7}
  k: {value: 2, choices: [2, 3, 4]}
  c: {value: 5, from: 3, to: 9}
  a: {value: 2, from: 1, to: 4}
require: [c > a, D != k]
steps:
  p(x): c + a * cos(k * x)
  slope(x):
    formula: -a * k * sin(k * x)
    name: {en: the slope of the density, ko: 밀도의 기울기}
  flux(x): -D * slope(x)
  flux_slope(x):
    formula: derivative(flux(x), x)
    name: {en: the slope of the flux, ko: 유량의 기울기}
  change(x): -flux_slope(x)
  velocity(x): flux(x) / p(x)
checks:
  # The heat equation lets this ripple die away as exp(−D k² t).
  - change(0.3) == derivative(c + a * exp(-D * k^2 * t) * cos(k * 0.3), t, 0)
  - integral(change(x), x, 0.1, 0.6) == flux(0.1) - flux(0.6)
  - velocity(0.3) == -D * derivative(ln(p(x)), x, 0.3)
statement:
  en: |
    Dye spreads along a tube. Its density $p$ and its flux $J$ obey continuity and Fick's law:

    $$\frac{\partial p}{\partial t} = -\frac{\partial J}{\partial x}, \qquad J = -D\frac{\partial p}{\partial x}.$$

    Here $D = {{D}}$, and at this moment $p = {{p(x)}}$.
  ko: |
    관을 따라 물감이 퍼져요. 밀도 $p$와 유량 $J$는 연속 방정식과 픽의 법칙을 따라요.

    $$\frac{\partial p}{\partial t} = -\frac{\partial J}{\partial x}, \qquad J = -D\frac{\partial p}{\partial x}$$

    $D = {{D}}$이고, 지금 이 순간의 밀도는 $p = {{p(x)}}$예요.
parts:
  flux:
    kind: expression
    variables: [x]
    ask: {en: Write the flux at this moment as a formula in x., ko: 이 순간의 유량을 x의 식으로 써 보세요.}
    answer: flux(x)
    walk:
      - {kind: expression, variables: [x], ask: {en: "What is the slope of the density, ∂p/∂x?", ko: "밀도의 기울기 ∂p/∂x를 구해 보세요."}, answer: "slope(x)"}
    solution:
      en: The density's slope is ${{slope(x)}}$, so $J = {{flux(x)}}$. The dye runs down from each crest.
      ko: 밀도의 기울기가 ${{slope(x)}}$이니까 $J = {{flux(x)}}$예요. 물감은 봉우리에서 골짜기 쪽으로 흘러요.
  change:
    kind: expression
    variables: [x]
    ask: {en: 'Write $\partial p/\partial t$ at this moment as a formula in x.', ko: '이 순간의 $\partial p/\partial t$를 x의 식으로 써 보세요.'}
    answer: change(x)
    walk:
      - {kind: expression, variables: [x], ask: {en: "What is the slope of the flux, ∂J/∂x?", ko: "유량의 기울기 ∂J/∂x를 구해 보세요."}, answer: "flux_slope(x)"}
    solution:
      en: The flux has the slope ${{flux_slope(x)}}$, so $\partial p/\partial t = {{change(x)}}$. Crests sink and troughs fill.
      ko: 유량의 기울기가 ${{flux_slope(x)}}$이니까 $\partial p/\partial t = {{change(x)}}$예요. 봉우리는 낮아지고 골짜기는 차올라요.
  law:
    kind: choice
    shuffle: true
    ask: {en: 'Now do the same for any density. What is $\partial p/\partial t$ equal to?', ko: '이제 임의의 밀도에서 같은 계산을 해 보세요. $\partial p/\partial t$는 무엇과 같을까요?'}
    options:
      heat: $D\,\partial^2 p/\partial x^2$
      backward:
        text: $-D\,\partial^2 p/\partial x^2$
        hint: {en: "On a crest the second derivative is negative. By this law, would the crest sink or grow?", ko: "봉우리에서는 이계도함수가 음수예요. 이 식대로라면 봉우리는 낮아질까요, 더 높아질까요?"}
      first-order:
        text: $-D\,\partial p/\partial x$
        hint: {en: "On a straight ramp of density, as much flows into a stretch as out of it. Does this law leave the density there unchanged?", ko: "밀도가 일정한 기울기로 변하는 곳에서는 들어오는 양과 나가는 양이 같아요. 이 식도 그곳의 밀도가 그대로라고 하나요?"}
    answer: heat
    solution:
      en: Put Fick's law into continuity. The two minus signs cancel, and leave the heat equation, $\partial p/\partial t = D\,\partial^2 p/\partial x^2$.
      ko: 픽의 법칙을 연속 방정식에 넣으면 두 음의 부호가 상쇄되어 열 방정식 $\partial p/\partial t = D\,\partial^2 p/\partial x^2$이 나와요.
  velocity:
    kind: expression
    variables: [x]
    ask: {en: "At what velocity does the dye at x drift at this moment? Write a formula in x.", ko: "이 순간 위치 x에 있는 물감은 어떤 속도로 흘러갈까요? x의 식으로 써 보세요."}
    answer: velocity(x)
    walk:
      - {ask: {en: "A flux of 12 passes where the density is 4. How fast does the dye move?", ko: "밀도가 4인 곳의 유량이 12라면 물감의 속도는 얼마인가요?"}, answer: 12 / 4}
    solution:
      en: Velocity is flux over density, ${{velocity(x)}}$. For any density that is $-D\,(\partial p/\partial x)/p = -D\,\partial \ln p/\partial x$, which is −D times the score.
      ko: 속도는 유량을 밀도로 나눈 ${{velocity(x)}}$예요. 어떤 밀도에서든 이 값은 $-D\,(\partial p/\partial x)/p = -D\,\partial \ln p/\partial x$, 곧 스코어의 −D배예요.
figures:
  ripple:
    caption: {en: "The density at this moment. Your flux is drawn as arrows, which should run downhill.", ko: "이 순간의 밀도예요. 구한 유량은 화살표로 그렸어요. 화살표는 밀도가 낮은 쪽을 가리켜야 해요."}
    panels:
      - x: {from: 0, to: 10 / k, label: x}
        y: {from: 0, to: c + a + 1, label: p}
        height: 0.4
        marks:
          - {draw: curve, x: s, y: p(s), along: {s: {from: 0, to: 10 / k}}, style: plain}
          - {draw: arrow, x: s, y: p(s), dx: 0.7 * yours(s) / (D * a * k^2), dy: 0, each: {s: {from: pi / (4 * k), to: 11 * pi / (4 * k), count: 11}}, yours: flux}
