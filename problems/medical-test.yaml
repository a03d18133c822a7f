# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: A positive test, ko: 검사 결과가 양성이라면}
skills: [conditional-probability]
background:
  en: >-
    A test is described by what it does to people whose condition is known. A patient needs the reverse: what a known
    result says about the condition. How common the disease is links the two.
  ko: >-
    검사의 성능은 병이 있는지 이미 아는 사람들에게 어떤 결과가 나오는지로 나타내요. 환자가 알고 싶은 것은 그 반대, 그 결과가
    나왔을 때 병이 있을 확률이에요. 둘을 이어 주는 것이 그 병이 얼마나 흔한가예요.
given:
  prevalence: {value: 1, choices: [0.1, 0.2, 0.5, 1, 1.5, 2, 3, 4, 5]}
  sensitivity: {value: 90, choices: [70, 75, 80, 85, 90]}
  false_alarm: {value: 5, choices: [2, 3, 4, 5, 6, 8, 10, 12]}
  people: 100000
steps:
  ill:
    formula: people * prevalence / 100
    name: {en: "the number who are ill, among {{people}} people", ko: "{{people}}명 중 병이 있는 사람 수"}
  healthy: people - ill
  true_positives:
    formula: ill * sensitivity / 100
    name: {en: the number who are ill and test positive, ko: 병이 있고 양성이 나오는 사람 수}
  false_positives:
    formula: healthy * false_alarm / 100
    name: {en: the number who are healthy and test positive, ko: 병이 없는데 양성이 나오는 사람 수}
  positives:
    formula: true_positives + false_positives
    name: {en: the number who test positive, ko: 양성이 나오는 사람 수}
  chance:
    formula: 100 * true_positives / positives
    name: {en: the share of the positives who are ill, ko: 양성인 사람 중 병이 있는 사람의 비율}
  chance_again:
    formula: 100 * chance * sensitivity / (chance * sensitivity + (100 - chance) * false_alarm)
    name: {en: the chance after the second test, ko: 두 번째 검사 뒤의 확률}
  odds(percent): percent / (100 - percent)
checks:
  # Bayes' rule in odds: each positive result multiplies them by the same factor.
  - odds(chance) == odds(prevalence) * sensitivity / false_alarm
  - odds(chance_again) == odds(prevalence) * (sensitivity / false_alarm)^2
statement:
  en: >-
    In a town, {{prevalence}}% of people have a certain disease. A test is positive for {{sensitivity}}% of those who have
    it, and for {{false_alarm}}% of those who do not.
  ko: >-
    어느 도시 주민의 {{prevalence}}%에게 어떤 병이 있어요. 검사를 하면 병이 있는 사람의 {{sensitivity}}%, 병이 없는 사람의
    {{false_alarm}}%에게서 양성이 나와요.
parts:
  chance:
    ask:
      en: Someone chosen at random tests positive. What is the chance, in percent, that they have the disease?
      ko: 무작위로 고른 한 사람이 양성으로 나왔어요. 이 사람에게 병이 있을 확률은 몇 %인가요?
    answer: chance
    unit: "%"
    solution:
      en: Of {{people}} people, {{true_positives}} are ill and positive, and {{false_positives}} are healthy and positive. So {{chance}}% of the positives are ill.
      ko: "{{people}}명 중 병이 있고 양성인 사람은 {{true_positives}}명, 병이 없는데 양성인 사람은 {{false_positives}}명이에요. 양성인 사람의 {{chance}}%에게 병이 있어요."
  chance-again:
    ask:
      en: They take the test again, with errors that are independent of the first. It is positive again. What is the chance now?
      ko: 같은 검사를 한 번 더 했더니 또 양성이에요. 두 검사의 오류가 서로 독립이라면 이제 확률은 몇 %인가요?
    answer: chance_again
    unit: "%"
    walk:
      - ask: {en: "Of the {{true_positives}} ill people who tested positive, how many do so again?", ko: "병이 있고 양성이던 {{true_positives}}명 중 또 양성이 나오는 사람은 몇 명인가요?"}
        answer: true_positives * sensitivity / 100
      - ask: {en: "And of the {{false_positives}} healthy ones?", ko: "병이 없는데 양성이던 {{false_positives}}명 중에서는요?"}
        answer: false_positives * false_alarm / 100
    solution:
      en: The same reasoning, with {{chance}}% in place of {{prevalence}}%, gives {{chance_again}}%.
      ko: 처음 확률 {{prevalence}}% 자리에 {{chance}}%를 넣고 똑같이 계산하면 {{chance_again}}%예요.
figures:
  base-rate:
    after: chance-again
    caption: {en: "What one positive result means depends on how common the disease is.", ko: "양성 한 번이 뜻하는 확률은 병이 얼마나 흔한지에 달려 있어요."}
    panels:
      - x: {from: 0, to: 50, label: {en: "people with the disease (%)", ko: "유병률 (%)"}}
        y: {from: 0, to: 100, label: {en: "chance after a positive test (%)", ko: "양성일 때 병이 있을 확률 (%)"}}
        marks:
          - {draw: curve, x: s, y: 100 * s * sensitivity / (s * sensitivity + (100 - s) * false_alarm), along: {s: {from: 0, to: 50}}}
          - {draw: point, x: prevalence, y: chance, style: plain, label: {en: this town, ko: 이 도시}}
