# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: "Up, then down", ko: 올렸다가 내린 가격}
skills: [percentages]
background:
  en: >-
    A percentage is always a share of something. When one change follows another, the second is a share of the price
    that the first one left.
  ko: >-
    백분율에는 언제나 기준이 있어요. 변화가 잇달아 일어나면 두 번째 변화의 기준은 첫 번째 변화가 끝난 뒤의 가격이에요.
given:
  rise: {value: 30, from: 10, to: 100, by: 5}
  fall: {value: 20, choices: [10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 75, 80]}
require: [abs(overall) >= 1]
steps:
  raised:
    formula: 100 + rise
    name: {en: "the price after the rise, if it starts at 100", ko: 처음 가격이 100일 때 올린 뒤의 가격}
  cut:
    formula: raised * fall / 100
    name: {en: the amount that is then taken off, ko: 거기서 깎이는 금액}
  final:
    formula: raised - cut
    name: {en: the final price, ko: 마지막 가격}
  overall:
    formula: final - 100
    name: {en: the overall change, ko: 전체 변화율}
  undo:
    formula: 100 * fall / (100 - fall)
    name: {en: the rise that undoes the cut, ko: 할인을 되돌리는 인상률}
checks:
  # Logarithms of successive factors add.
  - ln(1 + overall / 100) == ln(1 + rise / 100) + ln(1 - fall / 100)
  - final * (1 + undo / 100) == raised
statement:
  en: A shop raises a price by {{rise}}%. A month later it takes {{fall}}% off.
  ko: 어느 가게가 가격을 {{rise}}% 올렸다가 한 달 뒤에 {{fall}}% 할인했어요.
parts:
  overall:
    ask: {en: "By what percentage has the price changed in all? Write a fall with a minus sign.", ko: "처음보다 가격이 몇 % 변했나요? 내렸다면 음수로 써 주세요."}
    answer: overall
    unit: "%"
    solution:
      en: A price of 100 becomes {{raised}}, and {{fall}}% of that is {{cut}}. It ends at {{final}}, a change of {{overall}}%.
      ko: 100이던 가격이 {{raised}}이 되고, 그 {{fall}}%인 {{cut}}이 깎여 {{final}}이 돼요. 변화율은 {{overall}}%예요.
  order:
    kind: choice
    ask: {en: "Had the cut come first and the rise second, the final price would be…", ko: "할인을 먼저 하고 나중에 올렸다면 마지막 가격은 어떻게 될까요?"}
    options:
      higher:
        text: {en: higher., ko: 더 높아요.}
        hint: {en: "The cut would be smaller, true. What would happen to the rise?", ko: "깎이는 금액은 줄겠죠. 그럼 오르는 금액은 어떻게 될까요?"}
      lower:
        text: {en: lower., ko: 더 낮아요.}
        hint: {en: "The rise would be smaller, true. What would happen to the cut?", ko: "오르는 금액은 줄겠죠. 그럼 깎이는 금액은 어떻게 될까요?"}
      same: {en: the same., ko: 똑같아요.}
    answer: same
    solution:
      en: The changes multiply the price by {{raised / 100}} and by {{1 - fall / 100}}, and the order of factors does not matter.
      ko: 두 변화는 가격에 {{raised / 100}}과 {{1 - fall / 100}}을 곱하는 것이고, 곱셈은 순서를 바꿔도 같아요.
  undo:
    ask: {en: "The sale ends. By what percentage must the price rise to be what it was just before the cut?", ko: "할인이 끝났어요. 할인 직전의 가격으로 돌아가려면 몇 %를 올려야 하나요?"}
    answer: undo
    unit: "%"
    walk:
      - {ask: {en: "A price of 100 is cut by {{fall}}%. What is left?", ko: "100에서 {{fall}}%를 할인하면 얼마가 남나요?"}, answer: 100 - fall}
    solution:
      en: From 100 the cut leaves {{100 - fall}}. The {{fall}} that must come back is {{undo}}% of that.
      ko: 100에서 할인하면 {{100 - fall}}이 남아요. 되돌려야 할 {{fall}}은 그 {{undo}}%예요.
