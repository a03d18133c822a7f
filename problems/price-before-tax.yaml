# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: The price before tax, ko: 세금이 붙기 전의 가격}
skills: [percentages]
background:
  en: A sales tax is a share of the price before tax. The label shows the two added together.
  ko: 부가세는 세금이 붙기 전 가격에 대한 비율이에요. 가격표에는 둘을 더한 값이 적혀 있어요.
given:
  label: {value: 150, from: 44, to: 500}
  rate: {value: 25, choices: [10, 15, 20, 25]}
require: ["mod(100 * label, 100 + rate) == 0"]
steps:
  factor:
    formula: 1 + rate / 100
    name: {en: the number by which the tax multiplies a price, ko: 세금이 붙을 때 가격에 곱해지는 수}
  net:
    formula: label / factor
    name: {en: the price before tax, ko: 세금이 붙기 전의 가격}
  share:
    formula: 100 * (label - net) / label
    name: {en: the tax as a percentage of the label's price, ko: 표시 가격에서 세금이 차지하는 비율}
checks:
  - net + net * rate / 100 == label
  - share == 100 * rate / (100 + rate)
statement:
  en: A jacket costs {{label}} euros, which includes a tax of {{rate}}%.
  ko: 어느 재킷의 가격은 {{rate}}%의 세금을 포함해 {{label}}유로예요.
parts:
  net:
    ask: {en: "What does it cost before tax, in euros?", ko: "세금이 붙기 전의 가격은 몇 유로인가요?"}
    answer: net
    unit: €
    solution:
      en: The tax multiplies a price by {{factor}}, so dividing undoes it. {{label}} / {{factor}} = {{net}}.
      ko: 세금이 붙으면 가격에 {{factor}}이 곱해지니, 나누면 되돌릴 수 있어요. {{label}} / {{factor}} = {{net}}.
  share:
    ask: {en: "What percentage of the price that you pay is tax?", ko: "내는 돈 가운데 세금은 몇 %인가요?"}
    answer: share
    unit: "%"
    solution:
      en: The tax is {{label - net}} euros out of {{label}}, which is {{share}}%.
      ko: "{{label}}유로 가운데 {{label - net}}유로가 세금이니 {{share}}%예요."
