# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: The Fisher metric as a Hessian, ko: 헤세 행렬로 보는 피셔 계량}
skills: [fisher-metric]
background:
  en: >-
    In an exponential family the potential ψ holds the geometry. Its gradient by θ is the expectation parameter η, and
    its Hessian is the Fisher metric in the coordinates θ.
  ko: >-
    지수족의 기하는 퍼텐셜 ψ에 담겨 있어요. ψ를 θ로 한 번 미분하면 기대 파라미터 η가 나오고, 두 번 미분한 헤세 행렬은
    θ 좌표에서의 피셔 계량이에요.
given:
  w1: {value: 3, from: 2, to: 12}
  w2: {value: 6, from: 2, to: 15}
require: [w1 != w2]
steps:
  psi(s, t): ln(1 + exp(s) + exp(t))
  total:
    formula: 1 + w1 + w2
    name: {en: 'the sum $1 + e^{\theta_1} + e^{\theta_2}$', ko: '$1 + e^{\theta_1} + e^{\theta_2}$의 값'}
  eta: "[w1, w2] / total"
  own:
    formula: eta * (1 - eta)
    name: {en: the pair of entries on the diagonal, ko: 두 대각 성분}
  mixed:
    formula: -eta[1] * eta[2]
    name: {en: the mixed second derivative, ko: θ₁과 θ₂로 한 번씩 미분한 값}
  metric: [["own[1]", mixed], [mixed, "own[2]"]]
  dual_metric: inverse(metric)
checks:
  - eta == [derivative(psi(s, ln(w2)), s, ln(w1)), derivative(psi(ln(w1), t), t, ln(w2))]
  - metric[1, 1] == derivative(exp(s) / (1 + exp(s) + w2), s, ln(w1))
  - metric[1, 2] == derivative(w1 / (1 + w1 + exp(t)), t, ln(w2))
  # The Hessian of φ, which is minus the entropy.
  - dual_metric == [[total / w1 + total, total], [total, total / w2 + total]]
statement:
  en: |
    A spinner stops on 0, 1 or 2, with chances in the ratio $1 : e^{\theta_1} : e^{\theta_2}$. Its potential is

    $$\psi(\theta_1, \theta_2) = \ln(1 + e^{\theta_1} + e^{\theta_2}).$$

    Work at the point $\theta = (\ln {{w1}}, \ln {{w2}})$.
  ko: |
    돌림판이 0, 1, 2에서 멈출 확률의 비가 $1 : e^{\theta_1} : e^{\theta_2}$예요. 이 분포족의 퍼텐셜은 다음과 같아요.

    $$\psi(\theta_1, \theta_2) = \ln(1 + e^{\theta_1} + e^{\theta_2})$$

    점 $\theta = (\ln {{w1}}, \ln {{w2}})$에서 생각해 봐요.
parts:
  eta:
    kind: vector
    ask: {en: 'What is $\eta = \nabla\psi$ there?', ko: '이 점에서 $\eta = \nabla\psi$를 구해 보세요.'}
    answer: eta
    solution:
      en: Each entry is $e^{\theta_i}/(1 + e^{\theta_1} + e^{\theta_2})$, so $\eta = ({{exact(eta)}})$. These are the chances of 1 and of 2.
      ko: 각 성분은 $e^{\theta_i}/(1 + e^{\theta_1} + e^{\theta_2})$이니까 $\eta = ({{exact(eta)}})$예요. 돌림판이 1과 2에서 멈출 확률이죠.
  metric:
    kind: matrix
    ask: {en: "Give the Fisher metric in the coordinates θ there, as a matrix.", ko: 이 점에서 θ 좌표의 피셔 계량을 행렬로 써 보세요.}
    answer: metric
    setup: [[w1 / total * (1 - w1 / total), -w1 * w2 / total^2], [-w1 * w2 / total^2, w2 / total * (1 - w2 / total)]]
    solution:
      en: Differentiating $\eta_i$ by its own $\theta_i$ gives $\eta_i(1 - \eta_i)$, and by the other one $-\eta_1\eta_2$. So $G = {{exact(metric)}}$, the covariance of the indicators of 1 and 2.
      ko: $\eta_i$를 자신의 $\theta_i$로 미분하면 $\eta_i(1 - \eta_i)$, 다른 쪽으로 미분하면 $-\eta_1\eta_2$예요. 그래서 $G = {{exact(metric)}}$이고, 이것은 1과 2가 나왔는지를 나타내는 두 지시변수의 공분산 행렬이에요.
  dual-metric:
    kind: matrix
    ask:
      en: In the coordinates η the same metric has the entries $\partial\theta_i/\partial\eta_j$. Give that matrix.
      ko: 같은 계량을 η 좌표로 쓰면 성분이 $\partial\theta_i/\partial\eta_j$예요. 이 행렬을 구해 보세요.
    answer: dual_metric
    setup: '[[w2 * (total - w2), w1 * w2], [w1 * w2, w1 * (total - w1)]] * total / (w1 * w2)'
    walk:
      - {ask: {en: 'Your last matrix was $\partial\eta_i/\partial\theta_j$, and this one undoes it. What is the determinant of the last one?', ko: '앞의 행렬은 $\partial\eta_i/\partial\theta_j$였고, 이번에는 그 역변환이에요. 앞 행렬의 행렬식은 얼마인가요?'}, answer: det(metric)}
    solution:
      en: The maps from θ to η and back undo each other, so their matrices are inverses. This one is $G^{-1} = {{exact(dual_metric)}}$, the Hessian of the dual potential φ.
      ko: θ에서 η로 가는 변환과 되돌아오는 변환은 서로 역이니까 두 행렬도 역행렬 관계예요. 답은 $G^{-1} = {{exact(dual_metric)}}$이고, 쌍대 퍼텐셜 φ의 헤세 행렬이기도 해요.
