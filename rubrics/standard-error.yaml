# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  sigma-for-standard-error:
    name: {en: Gave σ for the standard error, ko: 표준오차 대신 σ를 답함}
    instead: {error: sigma}
    hints:
      - {en: "If the mean of {{n}} bags scattered as much as one bag, why would anyone weigh more than one?", ko: "{{n}}봉지의 평균이 한 봉지만큼 흩어진다면 굳이 여러 봉지를 잴 이유가 있을까요?"}
      - ask: {en: "Variances of independent weights add. What is the variance of the total of {{n}} bags, in g²?", ko: "독립인 무게의 분산은 더해져요. {{n}}봉지 전체 무게의 분산은 몇 g²인가요?"}
        answer: total_variance
      - {en: "Heavy and light bags partly cancel. Take the root of that variance, and divide by {{n}} as you do for the mean.", ko: "무거운 봉지와 가벼운 봉지가 서로 어느 정도 상쇄돼요. 그 분산의 제곱근을 구해 평균을 낼 때처럼 {{n}}으로 나눠 보세요."}
  divided-by-n:
    name: {en: Let the error fall as 1/n, ko: 오차가 n에 반비례한다고 봄}
    misconception: variance-and-sd
    instead: {error: sigma / n, needed: n * times}
    hints:
      - {en: "Something does fall in proportion to the number of bags. Is it the mean's standard deviation, or its variance?", ko: "봉지 수에 반비례해서 줄어드는 양이 있긴 해요. 평균의 표준편차일까요, 분산일까요?"}
      - ask: {en: "A variance falls to a hundredth. By what number is the standard deviation divided?", ko: "분산이 100분의 1이 되면 표준편차는 몇 분의 1이 되나요? 분모만 써 주세요."}
        answer: sqrt(100)
      - {en: "The variance of the mean is σ²/n, so its standard deviation falls only as the root of n.", ko: "평균의 분산이 σ²/n이라서 표준편차는 n의 제곱근만큼만 줄어들어요."}
  variance-of-the-mean:
    name: {en: Gave the variance of the mean, ko: 평균의 분산을 답함}
    misconception: variance-and-sd
    instead: {error: sigma^2 / n}
    credit: 0.5
    hints:
      - {en: "Carry the units through your working. Do you end in g, or in g²?", ko: "단위를 붙여서 계산해 보세요. 결과의 단위가 g인가요, g²인가요?"}
      - {en: "That is the variance of the mean. Its root is the standard deviation.", ko: "구한 값은 평균의 분산이에요. 제곱근을 구하면 표준편차가 돼요."}
examples:
  - {part: error, answer: 2 g}
  - {part: error, answer: 12, mistakes: [sigma-for-standard-error]}
  - {part: needed, answer: 324}
  - {part: needed, answer: 108, mistakes: [divided-by-n]}
