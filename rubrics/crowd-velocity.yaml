# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  forgot-coefficient:
    name: {en: Left out the coefficient D, ko: 계수 D를 빠뜨림}
    instead: {flux: drop}
    hints:
      - en: Your working takes the flux to be the fall in density itself. What does the {{D}} in the problem do?
        ko: 밀도가 줄어드는 양을 그대로 유량으로 썼네요. 문제에 나온 {{D}}은 어디에 쓰이는 수일까요?
      - ask:
          en: Somewhere else the density falls by 100 over one metre. How many people pass that point each minute?
          ko: 다른 어느 지점에서는 1 m 갈 때 밀도가 100만큼 줄어요. 그곳을 1분 동안 지나가는 사람은 몇 명일까요?
        answer: 100 * D
        unit: {en: people/min, ko: 명/분}
      - en: The fall in density drives the flow, and {{D}} says how readily people respond to it. The flux is the product of the two.
        ko: 밀도 차이가 흐름을 만들고, {{D}}은 사람들이 그 차이에 얼마나 잘 반응하는지를 나타내요. 유량은 이 둘의 곱이에요.
  flux-as-speed:
    name: {en: Gave the flux as the speed, ko: 유량을 속도로 답함}
    misconception: flux-is-not-speed
    instead: {"speed(rho)": flux}
    hints:
      - parts: [speed-a]
        say:
          en: >-
            At A each metre holds {{rho_a}} people. If they all walked {{mistaken(speed_a)}} m in a minute, how many would
            cross a line there? Is that the flux?
          ko: >-
            A에는 1 m마다 {{rho_a}}명이 있어요. 이 사람들이 모두 1분에 {{mistaken(speed_a)}} m씩 걸으면 그곳의 선을 몇 명이 넘게
            될까요? 유량과 같은가요?
      - parts: [speed-b]
        say:
          en: >-
            At B each metre holds {{rho_b}} people. If they all walked {{mistaken(speed_b)}} m in a minute, how many would
            cross a line there? Is that the flux?
          ko: >-
            B에는 1 m마다 {{rho_b}}명이 있어요. 이 사람들이 모두 1분에 {{mistaken(speed_b)}} m씩 걸으면 그곳의 선을 몇 명이 넘게
            될까요? 유량과 같은가요?
      - parts: [speed-a]
        ask:
          en: With {{rho_a}} people in each metre, how far must they shuffle for just one person to cross the line?
          ko: 1 m마다 {{rho_a}}명이 서 있을 때, 딱 한 명이 선을 넘으려면 모두 몇 m씩 움직이면 될까요?
        answer: 1 / rho_a
        unit: m
      - parts: [speed-b]
        ask:
          en: With {{rho_b}} people in each metre, how far must they shuffle for just one person to cross the line?
          ko: 1 m마다 {{rho_b}}명이 서 있을 때, 딱 한 명이 선을 넘으려면 모두 몇 m씩 움직이면 될까요?
        answer: 1 / rho_b
        unit: m
      - en: >-
          The flux counts people a minute, and the speed counts metres a minute. People per metre links them:
          flux = density × speed.
        ko: 유량은 1분에 몇 명인지, 속도는 1분에 몇 m인지를 말해요. 둘을 이어 주는 것이 1 m에 몇 명인지, 곧 밀도예요. 유량 = 밀도 × 속도예요.
  inverted-ratio:
    name: {en: Divided the density by the flux, ko: 밀도를 유량으로 나눔}
    instead: {"speed(rho)": rho / flux}
    hints:
      - en: By your method, if fewer people passed each minute, they would be walking faster. Does that sound right? What unit does your division give?
        ko: 그 방법대로라면 지나가는 사람이 적을수록 걸음이 빨라져요. 그럴듯한가요? 그 나눗셈의 단위는 무엇이 되나요?
      - ask:
          en: On another road 6 people pass each minute, and there are 3 in each metre. How fast do they walk?
          ko: 다른 길에서는 1분에 6명이 지나가고, 1 m마다 3명이 있어요. 이 사람들의 속도는 얼마일까요?
        answer: 6 / 3
        unit: {en: m/min, ko: m/분}
      - en: Density over flux is in minutes per metre, the time that one metre takes. A speed is the other way up.
        ko: 밀도를 유량으로 나누면 단위가 분/m, 곧 1 m를 가는 데 걸리는 시간이 돼요. 속도는 그 역수예요.
  same-flux-same-speed:
    name: {en: Took equal flux for equal speed, ko: 유량이 같으면 속도도 같다고 봄}
    misconception: flux-is-not-speed
    instead: {speed_b: speed_a}
    hints:
      - en: >-
          The same number cross a line at A and at B. How far must {{rho_a}} people to the metre shuffle for {{flux}} of
          them to cross? And how far with only {{rho_b}} to the metre?
        ko: >-
          A와 B에서 선을 넘는 사람 수는 같아요. 1 m에 {{rho_a}}명이 서 있을 때 {{flux}}명이 선을 넘으려면 얼마나 움직여야 할까요?
          1 m에 {{rho_b}}명뿐이라면요?
      - ask:
          en: Everyone at A moves on by one metre, and {{rho_a}} people cross. How far must everyone at B move for as many to cross there?
          ko: A에서 모두 1 m씩 움직이면 {{rho_a}}명이 선을 넘어요. B에서도 그만큼 넘으려면 모두 몇 m씩 움직여야 할까요?
        answer: rho_a / rho_b
        unit: m
      - en: Flux = density × speed. When the flux is the same, a thinner crowd has to make up for its numbers with speed.
        ko: 유량 = 밀도 × 속도예요. 유량이 같다면, 사람이 적은 쪽은 모자란 수를 속도로 메워야 해요.
  denser-is-faster:
    name: {en: Took the denser crowd to be faster, ko: 빽빽한 쪽이 더 빠르다고 봄}
    misconception: flux-is-not-speed
    hints:
      - en: If A had more people and they were faster too, how could the same number pass A and B each minute?
        ko: A에 사람도 더 많고 걸음도 더 빠르다면, A와 B를 1분 동안 지나가는 사람 수가 어떻게 같을 수 있을까요?
      - en: What pushes people is the fall in density, and it is the same at both points. At A the same flow is shared among more people.
        ko: 사람들을 미는 것은 밀도의 차이이고, 그 차이는 두 곳이 같아요. A에서는 같은 흐름을 더 많은 사람이 나눠 맡아요.
examples:
  - {part: flux, answer: 5}
  - {part: flux, answer: 10, mistakes: [forgot-coefficient]}
  - {part: who-is-faster, answer: same, mistakes: [same-flux-same-speed]}
  - {part: speed-a, answer: 0.05}
  - {part: speed-a, answer: 5, mistakes: [flux-as-speed]}
  - {part: speed-a, answer: 20, mistakes: [inverted-ratio]}
  - {part: speed-a, answer: 0.07, earlier: {flux: 7}, verdict: follow-through}
  - {part: speed-b, answer: 0.25}
  - {part: speed-b, answer: 0.05, mistakes: [same-flux-same-speed]}
  - {part: speed-b, answer: 2, mistakes: [forgot-coefficient, inverted-ratio]}
