# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Burning a fuel, ko: 연소 반응식의 계수 맞추기}
skills: [stoichiometry]
background:
  en: A reaction rearranges atoms, and neither makes nor destroys them. The coefficients that balance it are also the ratio of the moles that react.
  ko: 화학 반응에서 원자는 배열만 바뀔 뿐 생기거나 없어지지 않아요. 반응식의 계수비는 반응하는 물질의 몰비와 같아요.
given:
  fuel:
    rows:
      - {name: {en: butane, ko: 뷰테인}, symbol: C4H10, carbon: 4, hydrogen: 10, oxygen: 0}
      - {name: {en: ethane, ko: 에테인}, symbol: C2H6, carbon: 2, hydrogen: 6, oxygen: 0}
      - {name: {en: propane, ko: 프로페인}, symbol: C3H8, carbon: 3, hydrogen: 8, oxygen: 0}
      - {name: {en: pentane, ko: 펜테인}, symbol: C5H12, carbon: 5, hydrogen: 12, oxygen: 0}
      - {name: {en: hexane, ko: 헥세인}, symbol: C6H14, carbon: 6, hydrogen: 14, oxygen: 0}
      - {name: {en: octane, ko: 옥테인}, symbol: C8H18, carbon: 8, hydrogen: 18, oxygen: 0}
      - {name: {en: propene, ko: 프로펜}, symbol: C3H6, carbon: 3, hydrogen: 6, oxygen: 0}
      - {name: {en: benzene, ko: 벤젠}, symbol: C6H6, carbon: 6, hydrogen: 6, oxygen: 0}
      - {name: {en: ethanol, ko: 에탄올}, symbol: C2H5OH, carbon: 2, hydrogen: 6, oxygen: 1}
      - {name: {en: propanol, ko: 프로판올}, symbol: C3H7OH, carbon: 3, hydrogen: 8, oxygen: 1}
      - {name: {en: acetone, ko: 아세톤}, symbol: C3H6O, carbon: 3, hydrogen: 6, oxygen: 1}
      - {name: {en: glucose, ko: 포도당}, symbol: C6H12O6, carbon: 6, hydrogen: 12, oxygen: 6}
  burned: {value: 0.4, choices: [0.2, 0.3, 0.4, 0.6, 0.8, 1.2, 1.5]}
steps:
  dioxide:
    formula: carbon
    name: {en: the number of CO₂ molecules from one molecule of fuel, ko: 연료 분자 하나에서 생기는 CO₂ 분자 수}
  water:
    formula: hydrogen / 2
    name: {en: the number of H₂O molecules from one molecule of fuel, ko: 연료 분자 하나에서 생기는 H₂O 분자 수}
  atoms:
    formula: 2 * dioxide + water - oxygen
    name: {en: the number of oxygen atoms that must come from O₂ for them, ko: 이때 O₂에서 와야 하는 산소 원자 수}
  dioxygen:
    formula: atoms / 2
    name: {en: the number of O₂ molecules for one molecule of fuel (halves allowed), ko: 연료 분자 하나에 필요한 O₂ 분자 수(분수여도 돼요)}
  scale: if(mod(dioxygen, 1) == 0, 1, 2)
  coefficients:
    formula: scale * [1, dioxygen, dioxide, water]
    name: {en: the list of smallest whole coefficients, ko: 가장 간단한 정수 계수}
  needed:
    formula: burned * coefficients[2] / coefficients[1]
    name: {en: the amount of oxygen, ko: 필요한 산소의 양}
checks:
  # Each element is conserved.
  - '[[carbon, 0, -1, 0], [hydrogen, 0, 0, -2], [oxygen, 2, -2, -1]] * coefficients == [0, 0, 0]'
  - needed == burned * (carbon + hydrogen / 4 - oxygen / 2)
statement:
  en: |-
    In plenty of air, {{name}} burns completely:

    $$a\,\ce{ {{symbol}} } + b\,\ce{O2} \ce{->} c\,\ce{CO2} + d\,\ce{H2O}$$
  ko: |-
    공기가 충분하면 {{name}}은 다음과 같이 완전 연소해요.

    $$a\,\ce{ {{symbol}} } + b\,\ce{O2} \ce{->} c\,\ce{CO2} + d\,\ce{H2O}$$
parts:
  coefficients:
    kind: vector
    ask: {en: 'Balance the equation with the smallest whole numbers. Give the four numbers in order, as (a, b, c, d).', ko: '계수가 가장 간단한 정수비가 되도록 반응식을 완성하고 (a, b, c, d)를 써 보세요.'}
    answer: coefficients
    solution:
      en: One molecule of fuel gives {{dioxide}} CO₂ and {{water}} H₂O. They need {{atoms}} oxygen atoms from the air, or {{dioxygen}} O₂. In the smallest whole numbers, (a, b, c, d) = ({{coefficients}}).
      ko: 연료 분자 하나에서 CO₂ {{dioxide}}개와 H₂O {{water}}개가 생겨요. 공기에서 와야 하는 산소 원자는 {{atoms}}개, 곧 O₂ {{dioxygen}}개예요. 가장 간단한 정수로 쓰면 (a, b, c, d) = ({{coefficients}})이에요.
  oxygen:
    ask: {en: 'How much $\ce{O2}$ does it take to burn {{burned}} mol of {{name}}?', ko: '{{name}} {{burned}} mol을 모두 태우려면 $\ce{O2}$가 몇 mol 필요한가요?'}
    answer: needed
    setup: burned * dioxygen
    unit: mol
    solution:
      en: The equation takes {{coefficients[2]}} mol of O₂ for {{coefficients[1]}} mol of fuel, so {{burned}} mol takes {{needed}} mol.
      ko: 반응식에서 연료 {{coefficients[1]}} mol에 O₂ {{coefficients[2]}} mol이 필요하니, {{burned}} mol에는 {{needed}} mol이 필요해요.
