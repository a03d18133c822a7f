# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: A formula from an analysis, ko: 성분 분석으로 화학식 찾기}
skills: [stoichiometry]
background:
  en: An analysis gives masses, but a formula counts atoms. The empirical formula is their smallest whole ratio, and the molecular formula is a multiple of it.
  ko: 성분 분석으로 얻는 것은 질량이지만 화학식은 원자 수를 나타내요. 원자 수를 가장 간단한 정수비로 쓴 것이 실험식이고, 분자식은 실험식의 정수배예요.
given:
  compound:
    rows:
      - {name: {en: vitamin C, ko: 비타민 C}, carbon: 6, hydrogen: 8, oxygen: 6}
      - {name: {en: succinic acid, ko: 석신산}, carbon: 4, hydrogen: 6, oxygen: 4}
      - {name: {en: adipic acid, ko: 아디프산}, carbon: 6, hydrogen: 10, oxygen: 4}
      - {name: {en: terephthalic acid, ko: 테레프탈산}, carbon: 8, hydrogen: 6, oxygen: 4}
      - {name: {en: tartaric acid, ko: 타타르산}, carbon: 4, hydrogen: 6, oxygen: 6}
      - {name: {en: sorbitol, ko: 소비톨}, carbon: 6, hydrogen: 14, oxygen: 6}
      - {name: {en: erythritol, ko: 에리트리톨}, carbon: 4, hydrogen: 10, oxygen: 4}
      - {name: {en: dimethyl terephthalate, ko: 테레프탈산 다이메틸}, carbon: 10, hydrogen: 10, oxygen: 4}
      - {name: {en: sebacic acid, ko: 세바스산}, carbon: 10, hydrogen: 18, oxygen: 4}
      - {name: {en: triethylene glycol, ko: 트라이에틸렌 글라이콜}, carbon: 6, hydrogen: 14, oxygen: 4}
      - {name: {en: dimethyl fumarate, ko: 푸마르산 다이메틸}, carbon: 6, hydrogen: 8, oxygen: 4}
      - {name: {en: diethyl phthalate, ko: 프탈산 다이에틸}, carbon: 12, hydrogen: 14, oxygen: 4}
  sample: {value: 5.00, choices: [4.00, 5.00, 6.00, 8.00]}
steps:
  molar_mass: 12.01 * carbon + 1.008 * hydrogen + 16 * oxygen
  # What the balance shows, to the milligram.
  carbon_mass: round(1000 * sample * 12.01 * carbon / molar_mass) / 1000
  hydrogen_mass: round(1000 * sample * 1.008 * hydrogen / molar_mass) / 1000
  oxygen_mass: sample - carbon_mass - hydrogen_mass
  carbon_moles:
    formula: carbon_mass / 12.01
    name: {en: the amount of carbon atoms, ko: 탄소 원자의 양}
    unit: mol
  hydrogen_moles:
    formula: hydrogen_mass / 1.008
    name: {en: the amount of hydrogen atoms, ko: 수소 원자의 양}
    unit: mol
  oxygen_moles:
    formula: oxygen_mass / 16
    name: {en: the amount of oxygen atoms, ko: 산소 원자의 양}
    unit: mol
  ratio:
    formula: '[carbon_moles, hydrogen_moles, oxygen_moles] / oxygen_moles'
    name: {en: 'the moles of (C, H, O) for each mole of O', ko: 'O 1 mol에 대한 (C, H, O)의 몰수'}
  factor:
    formula: if(norm(2 * ratio - round(2 * ratio)) < 0.1, 2, 3)   # every row has halves or thirds
    name: {en: the smallest factor that makes all three nearly whole, ko: 세 수를 모두 정수에 가깝게 만드는 가장 작은 배수}
  c: round(factor * carbon_moles / oxygen_moles)
  h: round(factor * hydrogen_moles / oxygen_moles)
  o: factor
  unit_mass:
    formula: 12.01 * c + 1.008 * h + 16 * o
    name: {en: the molar mass of the empirical formula, ko: 실험식의 몰질량}
    unit: g/mol
  units:
    formula: round(molar_mass / unit_mass)
    name: {en: the number of empirical formulas in one molecule, ko: 분자 하나에 들어 있는 실험식 단위의 수}
checks:
  - units * [c, h, o] == [carbon, hydrogen, oxygen]
  - gcd(gcd(c, h), o) == 1
statement:
  en: |-
    A sample of {{sample}} g of a pure compound holds only these elements.

    | Element | Mass (g) | Molar mass (g/mol) |
    | --- | ---: | ---: |
    | C | {{decimals(carbon_mass, 3)}} | 12.01 |
    | H | {{decimals(hydrogen_mass, 3)}} | 1.008 |
    | O | {{decimals(oxygen_mass, 3)}} | 16.00 |
  ko: |-
    어떤 순수한 화합물 {{sample}} g을 분석했더니 다음 원소만 들어 있었어요.

    | 원소 | 질량 (g) | 몰질량 (g/mol) |
    | --- | ---: | ---: |
    | C | {{decimals(carbon_mass, 3)}} | 12.01 |
    | H | {{decimals(hydrogen_mass, 3)}} | 1.008 |
    | O | {{decimals(oxygen_mass, 3)}} | 16.00 |
parts:
  empirical:
    kind: chemical
    ask: {en: 'What is its empirical formula?', ko: '이 화합물의 실험식은 무엇인가요?'}
    answer: {C: c, H: h, O: o}
    solution:
      en: There are {{carbon_moles}} mol of C, {{hydrogen_moles}} mol of H and {{figures(oxygen_moles, 4)}} mol of O. For each O that is {{decimals(ratio[1], 2)}} C and {{decimals(ratio[2], 2)}} H, so in whole numbers C, H and O are as {{c}}:{{h}}:{{o}}.
      ko: C는 {{carbon_moles}} mol, H는 {{hydrogen_moles}} mol, O는 {{figures(oxygen_moles, 4)}} mol이에요. O 하나에 C가 {{decimals(ratio[1], 2)}}개, H가 {{decimals(ratio[2], 2)}}개이니 정수비로는 C:H:O = {{c}}:{{h}}:{{o}}이에요.
  molecular:
    kind: chemical
    ask: {en: 'Its molar mass is {{decimals(molar_mass, 1)}} g/mol. What is its molecular formula?', ko: '이 화합물의 몰질량은 {{decimals(molar_mass, 1)}} g/mol이에요. 분자식은 무엇인가요?'}
    answer: {C: units * c, H: units * h, O: units * o}
    solution:
      en: The empirical formula has {{decimals(unit_mass, 2)}} g/mol, which goes {{units}} times into the molar mass. So the molecule is $\ce{C{{carbon}}H{{hydrogen}}O{{oxygen}} }$, which is the formula of {{name}}.
      ko: 실험식의 몰질량은 {{decimals(unit_mass, 2)}} g/mol이고, 화합물의 몰질량은 그 {{units}}배예요. 그래서 분자식은 $\ce{C{{carbon}}H{{hydrogen}}O{{oxygen}} }$인데, {{name}}이 바로 이런 분자예요.
