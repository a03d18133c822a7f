# The order of the problems, and the skills that they train. A skill may need those above it.
format: 1
skills:
  averaging:
    name: {en: Averaging what adds, ko: 더할 수 있는 양으로 평균하기}
  dual-coordinates:
    name: {en: The coordinates θ and η, ko: θ 좌표와 η 좌표}
    needs: [averaging]
  mixtures:
    name: {en: Moments of a mixture, ko: 혼합분포의 모멘트}
    needs: [dual-coordinates]
  flux-and-velocity:
    name: {en: Flux and velocity, ko: 유량과 속도}
  probability-flow:
    name: {en: Following a flow through time, ko: 시간에 따라 흐름 따라가기}
    needs: [flux-and-velocity]
chapters:
  - title: {en: Dual flatness, ko: 쌍대 평탄}
    problems: [fuel-economy, dual-midpoints, deep-ensemble]
  - title: {en: The score, ko: 스코어}
    problems: [crowd-velocity, gaussian-cloud]
