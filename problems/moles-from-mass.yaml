# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: Counting by weighing, ko: 질량으로 분자 수 세기}
skills: [stoichiometry]
background:
  en: The molar mass is the mass of one mole, which is $6.022 \times 10^{23}$ molecules. A product or quotient keeps as many significant figures as its least precise factor.
  ko: 몰질량은 1 mol, 곧 분자 $6.022 \times 10^{23}$개의 질량이에요. 곱셈이나 나눗셈의 결과는 유효숫자가 가장 적은 값에 맞춰 써요.
given:
  substance:
    rows:
      - {name: {en: carbon dioxide, ko: 이산화 탄소}, symbol: CO2, molar_mass: 44.01, size: 3}
      - {name: {en: water, ko: 물}, symbol: H2O, molar_mass: 18.02, size: 3}
      - {name: {en: ammonia, ko: 암모니아}, symbol: NH3, molar_mass: 17.03, size: 4}
      - {name: {en: methane, ko: 메테인}, symbol: CH4, molar_mass: 16.04, size: 5}
      - {name: {en: oxygen, ko: 산소}, symbol: O2, molar_mass: 32.00, size: 2}
      - {name: {en: propane, ko: 프로페인}, symbol: C3H8, molar_mass: 44.10, size: 11}
      - {name: {en: ethanol, ko: 에탄올}, symbol: C2H5OH, molar_mass: 46.07, size: 9}
      - {name: {en: sulfur dioxide, ko: 이산화 황}, symbol: SO2, molar_mass: 64.06, size: 3}
      - {name: {en: acetic acid, ko: 아세트산}, symbol: CH3COOH, molar_mass: 60.05, size: 8}
      - {name: {en: urea, ko: 요소}, symbol: CO(NH2)2, molar_mass: 60.06, size: 8}
      - {name: {en: glucose, ko: 포도당}, symbol: C6H12O6, molar_mass: 180.2, size: 24}
  mass: {value: 3.00, from: 1.50, to: 9.50, by: 0.25}
steps:
  moles:
    formula: mass / molar_mass
    name: {en: the amount of substance, ko: 물질의 양}
    unit: mol
  molecules:
    formula: moles * 6.022e23
    name: {en: the number of molecules, ko: 분자의 수}
  atoms_each:
    formula: size
    name: {en: the number of atoms in one molecule, ko: 분자 하나에 든 원자의 수}
  atoms:
    formula: molecules * atoms_each
    name: {en: the number of atoms, ko: 원자의 수}
checks:
  - moles * molar_mass == mass
  # The sample's mass over that of an average atom.
  - atoms == mass / (molar_mass / 6.022e23 / size)
statement:
  en: You have {{mass}} g of {{name}}, $\ce{ {{symbol}} }$, whose molar mass is {{molar_mass}} g/mol.
  ko: 몰질량이 {{molar_mass}} g/mol인 {{name}}($\ce{ {{symbol}} }$) {{mass}} g이 있어요.
parts:
  moles:
    ask: {en: 'How many moles is that? Keep as many significant figures as the data allow.', ko: '몇 mol인가요? 주어진 값에 맞는 유효숫자로 답해 주세요.'}
    answer: moles
    unit: mol
    solution:
      en: '{{mass}} g ÷ {{molar_mass}} g/mol = {{figures(moles, 3)}} mol. The mass has three significant figures, so the result has three.'
      ko: '{{mass}} g ÷ {{molar_mass}} g/mol = {{figures(moles, 3)}} mol이에요. 질량의 유효숫자가 세 개이니 결과도 세 개로 써요.'
  atoms:
    ask: {en: 'How many atoms, of all elements together, are in it? Give three significant figures.', ko: '들어 있는 원자는 모두 몇 개인가요? 유효숫자 세 개로 답해 주세요.'}
    answer: atoms
    solution:
      en: There are {{figures(molecules, 4)}} molecules with {{size}} atoms each, which makes {{figures(atoms, 3)}} atoms.
      ko: 분자가 {{figures(molecules, 4)}}개이고 분자마다 원자가 {{size}}개씩이니, 원자는 모두 {{figures(atoms, 3)}}개예요.
