# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  squared-length:
    name: {en: Gave the squared length, ko: 길이의 제곱을 답함}
    instead: {length_y: metric, length_z: z_squared}
    credit: 0.5
    hints:
      - en: Double the arrow. What happens to your number, and what should happen to a length?
        ko: 화살표를 두 배로 늘이면 구한 값은 몇 배가 되나요? 길이라면 몇 배가 되어야 하죠?
      - ask: {en: "An arrow has ds² = 9. How long is it?", ko: "ds² = 9인 화살표의 길이는 얼마인가요?"}
        answer: sqrt(9)
      - en: The metric gives the square of the length. One root is left to take.
        ko: 계량으로 얻는 것은 길이의 제곱이에요. 제곱근을 구하는 일이 남았어요.
  component-as-length:
    name: {en: Took a component for a length, ko: 성분을 길이로 봄}
    instead: {length_y: 1, length_z: 1}
    hints:
      - en: The same arrow has another component in the other coordinate. Can it have two lengths?
        ko: 같은 화살표라도 다른 좌표에서는 성분이 달라요. 그렇다면 길이도 두 가지일까요?
      - ask: {en: "What is ds² for a step of dθ = 1?", ko: "dθ = 1일 때 ds²은 얼마인가요?"}
        answer: metric
      - en: A component counts marks on one coordinate's ruler. The metric says what each mark is worth.
        ko: 성분은 한 좌표의 눈금을 센 것일 뿐이에요. 눈금 한 칸의 실제 길이는 계량이 알려 줘요.
  eta-component-as-theta:
    name: {en: Put an η-component into the metric for θ, ko: η 성분을 θ의 계량에 그대로 넣음}
    misconception: confusing-the-dual-coordinates
    instead: {z_in_theta: 1}
    hints:
      - en: The formula for ds² wants dθ. In which coordinate is Z's component 1?
        ko: ds²의 식에 들어가는 것은 dθ예요. Z의 성분이 1인 것은 어느 좌표에서였죠?
      - ask: {en: "What is dθ/dη at this coin?", ko: "이 동전에서 dθ/dη는 얼마인가요?"}
        answer: z_in_theta
      - en: That rate is Z's θ-component. Bring both arrows into one coordinate before you use its metric.
        ko: 그 변화율이 Z의 θ 성분이에요. 계량을 쓰기 전에 두 화살표를 같은 좌표로 옮겨야 해요.
  product-without-metric:
    name: {en: Multiplied components with no metric, ko: 계량 없이 성분끼리 곱함}
    instead: {inner_product: z_in_theta}
    hints:
      - en: Can an inner product be larger than the product of the two lengths?
        ko: 내적이 두 길이의 곱보다 클 수 있을까요?
      - ask: {en: "What is the inner product of Y with itself?", ko: "Y와 Y 자신의 내적은 얼마인가요?"}
        answer: metric
      - en: The product of two θ-components must still be multiplied by the metric in θ.
        ko: θ 성분끼리 곱한 다음에는 θ 좌표의 계량도 곱해야 해요.
  converted-backward:
    name: {en: Converted θ to η the wrong way, ko: θ에서 η로 거꾸로 환산함}
    misconception: confusing-the-dual-coordinates
    instead: {converted: k / metric}
    hints:
      - en: All of θ, from −∞ to ∞, fits into η between 0 and 1. In which coordinate does an arrow look shorter?
        ko: −∞부터 ∞까지의 θ가 모두 0과 1 사이의 η에 들어가요. 같은 화살표가 어느 좌표에서 더 짧아 보일까요?
      - ask: {en: "What is the η-component of Y?", ko: "Y의 η 성분은 얼마인가요?"}
        answer: metric
      - en: From θ to η, multiply by dη/dθ.
        ko: θ 성분을 η 성분으로 바꿀 때는 dη/dθ를 곱해요.
examples:
  - {part: length-y, answer: 0.4}
  - {part: length-y, answer: 0.16, mistakes: [squared-length]}
  - {part: length-z, answer: 2.5}
  - {part: length-z, answer: 2, given: {p: 0.5}}
  - {part: inner-product, answer: 1}
