# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  # Many students integrate these numerically.
  position-mid: {near: 3%}
  position-end: {near: 3%}
  origin: {near: 3%, points: 2}
  trajectory: {points: 2}
mistakes:
  added-velocity-backward:
    name: {en: Added the velocity while time ran backward, ko: 시간을 되감으면서 속도를 더함}
    misconception: direction-of-the-flow
    parts: [origin]
    instead: {direction: -1}
    hints:
      - en: >-
          You rewound the film, and the point went from {{x_end}} out to {{answer}}. The cloud was spreading all the
          while. How can rewinding a spreading cloud carry a point farther out?
        ko: >-
          영상을 되감았더니 점이 {{x_end}}에서 {{answer}}까지 더 멀리 나갔네요. 구름은 줄곧 퍼지고 있었어요. 퍼지는 구름을
          되감는데 점이 어떻게 더 바깥으로 갈 수 있을까요?
      - ask:
          en: >-
            At t = {{t2}} the point is at {{x_end}}, moving outward at {{velocity(x_end, t2)}}. Taking that velocity as
            steady, where was it at t = {{t2 - 0.1}}?
          ko: >-
            t = {{t2}}일 때 점은 {{x_end}}에 있고, {{velocity(x_end, t2)}}의 속도로 바깥으로 움직여요. 잠깐 동안 속도가 일정하다고
            보면, t = {{t2 - 0.1}}일 때는 어디에 있었을까요?
        answer: x_end - 0.1 * velocity(x_end, t2)
      - en: >-
          A step is velocity × dt, and going backward dt is negative, so each step is taken away. The point
          retraces its own path inward, shrinking by the factor by which σ had grown.
        ko: >-
          한 걸음은 속도 × dt인데, 되감을 때는 dt가 음수예요. 그래서 걸음마다 더하지 않고 빼야 해요. 점은 왔던 길을 그대로
          되짚어, σ가 커졌던 배율만큼 안쪽으로 돌아와요.
  variance-for-sd:
    name: {en: Scaled by the variance in place of σ, ko: σ 대신 분산의 비를 곱함}
    misconception: variance-and-sd
    instead: {"spread(t)": variance(t)}
    hints:
      - en: You scaled x as the variance scales. If every point moves out to twice its distance, what happens to the variance?
        ko: x를 분산과 같은 배율로 바꿨네요. 모든 점이 중심에서 두 배 멀어지면 분산은 몇 배가 될까요?
      - ask:
          en: Some cloud's variance becomes 49 times what it was. How many times farther out is each point?
          ko: 어떤 구름의 분산이 49배가 되었어요. 각 점은 중심에서 몇 배 멀어졌을까요?
        answer: sqrt(49)
      - en: A position is a length, and a variance is a length squared. So x changes as σ does, by the square root of the ratio of the variances.
        ko: 위치는 길이이고 분산은 길이의 제곱이에요. 그래서 x는 σ처럼, 분산의 비에 제곱근을 씌운 만큼 변해요.
  forgot-factor-two:
    name: {en: Used v₀ + Dt for the variance, ko: 분산을 v₀ + Dt로 계산함}
    instead: {"variance(t)": v0 + D * t}
    credit: 0.5
    hints:
      - en: In your working the variance grows by {{D}} in each unit of time. Compare that with the distribution in the problem. How fast does it grow there?
        ko: 계산에서는 분산이 단위 시간마다 {{D}}씩 늘고 있어요. 문제에 주어진 분포와 비교해 보세요. 거기서는 얼마씩 늘어나나요?
      - ask: {en: "What is the variance at t = {{t2}}?", ko: "t = {{t2}}일 때 분산은 얼마인가요?"}
        answer: variance(t2)
      - en: The heat equation adds 2Dt to the variance, not Dt. The rest of your method holds.
        ko: 열 방정식에서 분산은 Dt가 아니라 2Dt만큼 늘어요. 나머지 풀이는 그대로 쓰면 돼요.
  constant-velocity:
    name: {en: Kept the first velocity all the way, ko: 처음 속도를 끝까지 씀}
    instead: {"carry(x, a, b)": "x + direction * velocity(x, a) * (b - a)"}
    hints:
      - en: You used one velocity for the whole journey. The formula has both x and t in it. Is the velocity the same when the point arrives?
        ko: 처음부터 끝까지 한 가지 속도를 썼네요. 속도의 식에는 x와 t가 모두 들어 있어요. 도착할 때의 속도도 처음과 같을까요?
      - ask:
          en: At t = 0 a point at x = {{x0}} has the velocity {{velocity(x0, 0)}}. What is the velocity at that same place at t = {{t2}}?
          ko: t = 0일 때 x = {{x0}}에서의 속도는 {{velocity(x0, 0)}}예요. t = {{t2}}일 때 같은 자리에서의 속도는 얼마인가요?
        answer: velocity(x0, t2)
      - en: >-
          The velocity keeps changing, so the equation has to be integrated. Take many small steps, or separate the
          variables: dx/x = D dt/({{v0}} + 2Dt).
        ko: 속도가 계속 변하니까 적분해야 해요. 작은 걸음을 여러 번 밟거나, dx/x = D dt/({{v0}} + 2Dt)로 변수를 분리해 보세요.
  followed-score:
    name: {en: Moved along the score, ko: 스코어 방향으로 움직임}
    misconception: direction-of-the-flow
    # On `origin` this is the same function as added-velocity-backward.
    parts: [position-mid, position-end, trajectory]
    instead: {direction: -1}
    hints:
      - en: Your point moves toward the centre. If every point did so, would the cloud spread out, or gather?
        ko: 점이 중심 쪽으로 움직였네요. 모든 점이 그렇게 움직이면 구름은 퍼질까요, 모일까요?
      - ask:
          en: What is the velocity, with its sign, at x = {{x0}} and t = 0?
          ko: t = 0일 때 x = {{x0}}에서의 속도는 얼마인가요? 부호도 함께 써 주세요.
        answer: velocity(x0, 0)
      - en: The score points uphill, toward the dense centre. The velocity is −D times the score, so points move the other way, outward.
        ko: 스코어는 밀도가 높은 중심 쪽을 가리켜요. 속도는 스코어에 −D를 곱한 것이라 점은 그 반대인 바깥쪽으로 움직여요.
  continued-forward:
    name: {en: Ran time on in place of back, ko: 되감지 않고 시간을 더 흘려보냄}
    misconception: direction-of-the-flow
    instead: {origin: "carry(x_end, t2, 2 * t2)"}
    hints:
      - en: Your clock started at t = {{t2}}. What time did it show when you stopped?
        ko: t = {{t2}}에서 출발했죠. 계산을 마쳤을 때 t는 얼마였나요?
      - ask: {en: "What is the cloud's variance at the time that is asked for?", ko: "문제에서 묻는 시각에 구름의 분산은 얼마인가요?"}
        answer: variance(0)
      - en: You found where the point will be at t = {{2 * t2}}. To rewind, let t fall from {{t2}} to 0, so that the variance falls too.
        ko: 구한 것은 t = {{2 * t2}}일 때의 위치예요. 되감으려면 t를 {{t2}}에서 0까지 줄여야 하고, 그러면 분산도 줄어들어요.
examples:
  - {part: position-mid, answer: 3.354}
  - {part: position-mid, answer: 7.5, mistakes: [variance-for-sd]}
  - {part: position-mid, answer: 2.598, mistakes: [forgot-factor-two]}
  - {part: position-mid, answer: 4.5, mistakes: [constant-velocity]}
  - {part: position-mid, answer: 0.6708, mistakes: [followed-score]}
  - {part: position-end, answer: 4.5}
  - {part: origin, answer: 1.333}
  - {part: origin, answer: 12, mistakes: [added-velocity-backward]}
  - {part: origin, answer: 11.69, mistakes: [added-velocity-backward]}
  - {part: origin, answer: 1.345, verdict: incorrect}
  - {part: origin, answer: 5.497, mistakes: [continued-forward]}
  - {part: origin, answer: 36, mistakes: [added-velocity-backward, variance-for-sd]}
  - {part: trajectory, answer: 1.5 sqrt(1 + 8t)}
  - {part: trajectory, answer: 1.5 + 6t, mistakes: [constant-velocity]}
