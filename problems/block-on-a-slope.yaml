# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: A block sliding down a slope, ko: 빗면을 미끄러져 내려가는 물체}
skills: [forces]
background:
  en: Every force on a body comes from something else that touches it or attracts it. On a slope, split the forces along the surface and at right angles to it.
  ko: 물체가 받는 힘에는 언제나 그 물체에 닿아 있거나 멀리서 당기는 상대가 있어요. 빗면에서는 힘을 면에 나란한 성분과 수직인 성분으로 나눠요.
given:
  mass: {value: 4, choices: [2, 2.5, 3, 4, 5, 6, 8]}
  angle: {value: 30, choices: [20, 25, 30, 35, 40]}
  mu: {value: 0.2, choices: [0.1, 0.15, 0.2, 0.25, 0.3]}
  g: 9.8
require: [tan(angle * pi / 180) > 1.5 * mu]
steps:
  weight:
    formula: mass * g
    name: {en: the weight of the block, ko: 물체의 무게}
    unit: N
  pressing:
    formula: weight * cos(angle * pi / 180)
    name: {en: the normal force, ko: 수직항력}
    unit: N
  downhill:
    formula: weight * sin(angle * pi / 180)
    name: {en: the component of the weight along the slope, ko: 중력의 빗면 방향 성분}
    unit: N
  friction:
    formula: mu * pressing
    name: {en: the force of friction, ko: 마찰력}
    unit: N
  net:
    formula: downhill - friction
    name: {en: the net force down the slope, ko: 빗면 아래쪽으로의 알짜힘}
    unit: N
  acceleration:
    formula: net / mass
    name: {en: the acceleration, ko: 가속도}
checks:
  - pressing^2 + downhill^2 == weight^2
  # Tilt the slope back by the angle of friction.
  - acceleration == g * sin(angle * pi / 180 - atan(mu)) * sqrt(1 + mu^2)
statement:
  en: |-
    A block of mass m = {{mass}} kg is given a brief push, and now slides down a slope of θ = {{angle}}°. The coefficient of kinetic friction is {{mu}}. Take g = {{g}} m/s², and ignore the air.

    ![A block of mass m on a slope that rises to the right at an angle θ to the horizontal](images/slope.svg)
  ko: |-
    질량이 m = {{mass}} kg인 물체를 살짝 밀었다 놓았더니 경사각이 θ = {{angle}}°인 빗면을 미끄러져 내려가고 있어요. 운동 마찰 계수는 {{mu}}이에요. g = {{g}} m/s²이고 공기 저항은 무시해요.

    ![수평면과 각 θ를 이루며 오른쪽으로 올라가는 빗면 위에 질량이 m인 물체가 있는 그림](images/slope.svg)
parts:
  forces:
    kind: several
    shuffle: true
    ask: {en: 'Tick all the forces that act on the block as it slides.', ko: '미끄러지는 동안 물체에 작용하는 힘을 모두 고르세요.'}
    options:
      gravity:
        text: {en: 'Gravity, straight down', ko: 연직 아래쪽의 중력}
        hint: {en: 'Does anything pull on the block without touching it?', ko: '닿지 않고도 물체를 당기는 것이 있나요?'}
      normal:
        text: {en: 'The push of the slope, at right angles to it', ko: 빗면이 면에 수직으로 떠받치는 힘}
        hint: {en: 'What keeps the block from sinking into the slope?', ko: '물체가 빗면 속으로 파고들지 않는 까닭은 무엇일까요?'}
      friction:
        text: {en: 'Friction, up the slope', ko: 빗면 위쪽으로의 마찰력}
        hint: {en: 'Would the block slide in the same way on ice?', ko: '얼음 위에서도 똑같이 미끄러질까요?'}
      push:
        text: {en: The force of the push that started it, ko: 처음에 밀어 준 힘}
        hint: {en: 'Is the hand still touching the block?', ko: '손이 아직도 물체에 닿아 있나요?'}
      on-the-slope:
        text: {en: The force with which the block presses on the slope, ko: 물체가 빗면을 누르는 힘}
        hint: {en: 'The block does press on the slope. On which of the two does that force act?', ko: '물체가 빗면을 누르는 것은 맞아요. 그 힘을 받는 쪽은 둘 중 어느 것인가요?'}
    answer: [gravity, normal, friction]
    solution:
      en: The Earth pulls the block, and the slope both holds it up and rubs against it. The push ended when the hand let go, and the block's own pressing acts on the slope.
      ko: 지구가 물체를 당기고, 빗면은 물체를 떠받치면서 마찰력도 작용해요. 밀어 준 힘은 손을 뗄 때 사라졌고, 물체가 누르는 힘은 빗면이 받는 힘이에요.
  normal-force:
    kind: quantity
    ask: {en: 'How large is the normal force? Give its unit.', ko: '수직항력의 크기는 얼마인가요? 단위도 써 주세요.'}
    answer: pressing
    unit: N
    solution:
      en: The block does not move at right angles to the slope, so the normal force balances that component of the weight, {{weight}} cos {{angle}}° = {{pressing}} N.
      ko: 물체는 빗면에 수직인 방향으로는 움직이지 않아요. 그래서 수직항력은 중력의 그 방향 성분과 크기가 같은 {{weight}} cos {{angle}}° = {{pressing}} N이에요.
  acceleration:
    kind: quantity
    ask: {en: 'What is its acceleration down the slope? Give its unit.', ko: '빗면 아래쪽으로의 가속도는 얼마인가요? 단위도 써 주세요.'}
    answer: acceleration
    unit: m/s^2
    solution:
      en: The weight pulls down the slope with {{downhill}} N, and friction holds back with {{mu}} × {{pressing}} = {{friction}} N. The net {{net}} N gives {{mass}} kg an acceleration of {{acceleration}} m/s².
      ko: 중력의 빗면 방향 성분은 {{downhill}} N이고, 마찰력은 반대쪽으로 {{mu}} × {{pressing}} = {{friction}} N이에요. 알짜힘 {{net}} N을 {{mass}} kg으로 나누면 {{acceleration}} m/s²이에요.
