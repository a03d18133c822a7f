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
    name: {en: Percentages, ko: 백분율}
  circuits:
    name: {en: Parallel circuits, ko: 병렬 회로}
  equations:
    name: {en: Solving equations, ko: 방정식 풀기}
  factoring:
    name: {en: Factoring, ko: 인수분해}
  quadratics:
    name: {en: Quadratics, ko: 이차식과 이차방정식}
    needs: [factoring]
  inequalities:
    name: {en: Inequalities, ko: 부등식}
  rational-expressions:
    name: {en: Algebraic fractions, ko: 분수식}
    needs: [factoring]
  limits:
    name: {en: Limits, ko: 극한}
  differentiation:
    name: {en: Differentiation, ko: 미분}
  integration:
    name: {en: Integration, ko: 적분}
    needs: [differentiation]
  gradients:
    name: {en: Gradients, ko: 그래디언트}
    needs: [differentiation]
  vectors:
    name: {en: Vectors, ko: 벡터}
  matrices:
    name: {en: Matrices, ko: 행렬}
  eigenvalues:
    name: {en: Eigenvalues and eigenvectors, ko: 고윳값과 고유벡터}
    needs: [matrices]
  describing-data:
    name: {en: Describing data, ko: 자료의 요약}
  normal-distribution:
    name: {en: The normal distribution, ko: 정규분포}
  binomial-distribution:
    name: {en: The binomial distribution, ko: 이항분포}
  confidence-intervals:
    name: {en: Confidence intervals, ko: 신뢰구간}
    needs: [sampling-error]
  forces:
    name: {en: Forces, ko: 힘}
    needs: [vectors]
  stoichiometry:
    name: {en: Stoichiometry, ko: 화학량론}
  acids:
    name: {en: Acids and pH, ko: 산과 pH}
chapters:
  - title: {en: Dual flatness, ko: 쌍대 평탄}
    problems: [fuel-economy, dual-midpoints, deep-ensemble, coin-coordinates, dual-arrows, three-geodesics, fisher-hessian]
  - title: {en: The score, ko: 스코어}
    problems: [crowd-velocity, heat-equation, gaussian-score, gaussian-cloud, two-peaks-score, plane-score, image-score]
  - title: {en: Algebra, ko: 대수}
    problems:
      [percent-changes, price-before-tax, linear-equation, linear-inequality, two-equations, rearrange-a-formula,
       expand-and-collect, factor-quadratic, complete-the-square, quadratic-equation, complex-roots, add-fractions, radical-equation,
       absolute-inequality]
  - title: {en: Calculus, ko: 미적분}
    problems: [limits, chain-rule, tangent-line, where-it-rises, antiderivative, gradient]
  - title: {en: Linear algebra, ko: 선형대수}
    problems: [orthogonal-vector, inverse-matrix, eigenvectors]
  - title: {en: Statistics, ko: 통계}
    problems: [mean-and-sd, medical-test, binomial-tail, normal-tail, standard-error, t-interval]
  - title: {en: Physics, ko: 물리}
    problems: [displacement, block-on-a-slope, parallel-resistors]
  - title: {en: Chemistry, ko: 화학}
    problems: [moles-from-mass, balance-a-reaction, empirical-formula, ph-of-an-acid]
