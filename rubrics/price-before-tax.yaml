# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  took-the-rate-off:
    name: {en: Took the tax rate off the full price, ko: 세금이 포함된 가격에서 세율만큼 뺌}
    misconception: wrong-base
    instead: {net: label * (1 - rate / 100)}
    parts: [net]
    hints:
      - {en: "Add {{rate}}% to your answer. Does that give the price on the label?", ko: "구한 값에 {{rate}}%를 더해 보세요. 가격표의 값이 나오나요?"}
      - ask: {en: "A price of 1 has {{rate}}% added. What is it then?", ko: "가격이 1일 때 {{rate}}%가 붙으면 얼마가 되나요?"}
        answer: factor
      - {en: "The tax is a share of the price that you are looking for, not of the one that you were given.", ko: "세금의 기준은 주어진 가격이 아니라 구하려는 가격이에요."}
  rate-for-share:
    name: {en: Gave the rate for the share of the full price, ko: 세율을 그대로 답함}
    misconception: wrong-base
    instead: {share: rate}
    hints:
      - {en: "Suppose the tax were 100%. Would all that you pay be tax?", ko: "세율이 100%라고 해 봐요. 내는 돈이 전부 세금일까요?"}
      - {en: "It is the same amount of tax, but now it is compared with a larger price.", ko: "세금의 액수는 같지만, 이번에는 더 큰 가격이 기준이에요."}
examples:
  - {part: net, answer: 120}
  - {part: net, answer: 112.5, mistakes: [took-the-rate-off]}
  - {part: share, answer: 20%}
