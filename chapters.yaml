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
  legendre-transform:
    name: {en: Potentials and the Legendre transform, ko: 퍼텐셜과 르장드르 변환}
    needs: [dual-coordinates]
  fisher-metric:
    name: {en: Lengths in the Fisher metric, ko: 피셔 계량으로 길이 재기}
    needs: [legendre-transform]
  flux-and-velocity:
    name: {en: Flux and velocity, ko: 유량과 속도}
  score:
    name: {en: The score as the slope of ln p, ko: ln p의 기울기인 스코어}
    needs: [flux-and-velocity]
  probability-flow:
    name: {en: Following a flow through time, ko: 시간에 따라 흐름 따라가기}
    needs: [score]
  mixture-scores:
    name: {en: The score of a mixture, ko: 혼합분포의 스코어}
    needs: [score]
  score-as-vector:
    name: {en: The score in many dimensions, ko: 고차원의 스코어}
    needs: [score]
  conditional-probability:
    name: {en: Conditional probability, ko: 조건부확률}
  sampling-error:
    name: {en: The scatter of a sample's mean, ko: 표본평균의 오차}
  percentages:
    name: {en: Successive percentages, ko: 잇단 백분율 변화}
  circuits:
    name: {en: Parallel circuits, ko: 병렬 회로}
  differentiation:
    name: {en: The chain rule, ko: 연쇄법칙}
chapters:
  - title: {en: Dual flatness, ko: 쌍대 평탄}
    problems: [fuel-economy, dual-midpoints, deep-ensemble, coin-coordinates, dual-arrows, three-geodesics]
  - title: {en: The score, ko: 스코어}
    problems: [crowd-velocity, gaussian-score, gaussian-cloud, two-peaks-score, plane-score, image-score]
  - title: {en: From other first-year courses, ko: 다른 기초 과목에서}
    problems: [percent-changes, medical-test, standard-error, parallel-resistors, chain-rule]
