# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
tolerance: 1%
mistakes:
  reversed-the-condition:
    name: {en: Gave P(positive | ill) for P(ill | positive), ko: 조건과 결과를 뒤바꿈}
    misconception: ignoring-the-weights
    instead: {chance: sensitivity}
    parts: [chance]
    hints:
      - {en: "Suppose that nobody in town had the disease. Would anyone test positive? Would your answer hold for them?", ko: "이 도시에 환자가 한 명도 없다고 해 봐요. 그래도 양성인 사람이 나올까요? 그 사람에게도 같은 답이 맞을까요?"}
      - ask: {en: "Of {{people}} people, how many are healthy and test positive all the same?", ko: "{{people}}명 중 병이 없는데도 양성이 나오는 사람은 몇 명인가요?"}
        answer: false_positives
      - en: Only {{true_positives}} are ill and positive. Your person is one of these two groups, so compare their sizes.
        ko: 병이 있고 양성인 사람은 {{true_positives}}명뿐이에요. 이 사람은 두 무리 중 하나에 속하니 두 무리의 크기를 비교해 보세요.
  ignored-base-rate:
    name: {en: Took ill and healthy people to be equally many, ko: 환자와 건강한 사람의 수를 같게 봄}
    misconception: ignoring-the-weights
    instead: {healthy: ill}
    hints:
      - {en: "Where does the {{prevalence}}% enter your working? Should it matter how rare the disease is?", ko: "풀이의 어디에 {{prevalence}}%가 들어갔나요? 병이 얼마나 드문지는 상관이 없을까요?"}
      - ask: {en: "Of {{people}} people, how many are healthy?", ko: "{{people}}명 중 병이 없는 사람은 몇 명인가요?"}
        answer: healthy
      - {en: "The two rates are shares of very different crowds. Turn each into a number of people first.", ko: "두 비율은 크기가 전혀 다른 두 무리에 대한 것이에요. 먼저 각각을 사람 수로 바꿔 보세요."}
  share-of-everyone:
    name: {en: Divided by everyone in place of the positives, ko: 양성인 사람이 아닌 전체로 나눔}
    instead: {positives: people}
    parts: [chance]
    hints:
      - {en: "That is less than the chance before the test. Can a positive result make the disease less likely?", ko: "검사하기 전의 확률보다도 작네요. 양성이 나왔는데 병이 있을 확률이 줄어들 수 있을까요?"}
      - ask: {en: "Of {{people}} people, how many test positive?", ko: "{{people}}명 중 양성이 나오는 사람은 모두 몇 명인가요?"}
        answer: positives
      - {en: "You know that this person tested positive, so only the positives belong below the line.", ko: "이 사람이 양성이라는 것은 이미 아니까 분모에는 양성인 사람만 들어가요."}
  second-test-ignored:
    name: {en: Learned nothing from the second test, ko: 두 번째 검사를 반영하지 않음}
    instead: {chance_again: chance}
    hints:
      - {en: "Who is likelier to test positive twice running, an ill person or a healthy one?", ko: "두 번 잇달아 양성이 나오기 쉬운 쪽은 환자인가요, 건강한 사람인가요?"}
      - {en: "Start from those who tested positive once, and send only them through the test again.", ko: "처음에 양성이 나온 사람들만 모아서 다시 검사한다고 생각해 보세요."}
examples:
  - {part: chance, answer: 15.4}
  - {part: chance, answer: 90%, mistakes: [reversed-the-condition]}
  - {part: chance-again, answer: 76.6}
