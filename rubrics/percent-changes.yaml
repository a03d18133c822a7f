# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  added-percentages:
    name: {en: Added the percentages, ko: 백분율끼리 더하고 뺌}
    misconception: wrong-base
    instead: {cut: fall}
    hints:
      - {en: "Try your method on a rise of 100% and then a cut of 100%. What would the price really be?", ko: "같은 방법을 100% 올렸다가 100% 할인하는 경우에 써 보세요. 실제 가격은 얼마가 되나요?"}
      - ask: {en: "A price of 100 has risen to {{raised}}. How much is {{fall}}% of that?", ko: "100이던 가격이 {{raised}}이 됐어요. 그 {{fall}}%는 얼마인가요?"}
        answer: cut
      - {en: "The cut is a share of the raised price, so each of its points is worth more than one of the rise's.", ko: "할인은 오른 가격을 기준으로 해요. 그래서 할인의 1%가 인상의 1%보다 큰 금액이에요."}
  level-for-change:
    name: {en: Gave the final level for the change, ko: 변화율 대신 마지막 가격의 비율을 답함}
    instead: {overall: final}
    credit: 0.5
    hints:
      - {en: "If the price had not changed at all, what would your method give?", ko: "가격이 전혀 변하지 않았다면 그 방법으로는 몇 %가 나오나요?"}
      - {en: "You found the new price as a percentage of the old. The change is how far that is from 100.", ko: "구한 값은 새 가격이 처음의 몇 %인지예요. 변화율은 그 값이 100에서 얼마나 벗어났는지예요."}
  same-percent-back:
    name: {en: Undid a cut with the same percentage, ko: 같은 비율만큼 올리면 된다고 봄}
    misconception: wrong-base
    instead: {undo: fall}
    hints:
      - {en: "Take {{fall}}% off 100, and then add {{fall}}% of what is left. Are you back at 100?", ko: "100에서 {{fall}}%를 깎고, 남은 값의 {{fall}}%를 더해 보세요. 100으로 돌아오나요?"}
      - ask: {en: "By what percentage must 40 rise to reach 100?", ko: "40이 100이 되려면 몇 % 올라야 하나요?"}
        answer: 100 * (100 - 40) / 40
        unit: "%"
      - {en: "The same amount must come back, but now it is a share of a smaller price.", ko: "되돌릴 금액은 같지만, 이번에는 더 작아진 가격이 기준이에요."}
examples:
  - {part: overall, answer: 4%}
  - {part: overall, answer: 10, mistakes: [added-percentages]}
  - {part: undo, answer: 25}
