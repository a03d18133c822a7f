# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
parts:
  moles: {significant_figures: 3}
  atoms: {significant_figures: 3, tolerance: 1%}   # room for the rounded moles
mistakes:
  multiplied-by-molar-mass:
    name: {en: Multiplied by the molar mass, ko: 몰질량을 곱함}
    instead: {moles: mass * molar_mass}
    hints:
      - {en: 'One mole weighs {{molar_mass}} g. Do you have more than that, or less?', ko: '1 mol의 질량이 {{molar_mass}} g이에요. 가진 양은 그보다 많은가요, 적은가요?'}
      - ask: {en: 'Some other substance has 50 g/mol. How many moles are 10 g of it?', ko: '몰질량이 50 g/mol인 물질이 있다고 해 봐요. 10 g은 몇 mol인가요?'}
        answer: 10 / 50
        unit: mol
      - {en: 'Divide the mass by the molar mass, so that the grams cancel.', ko: '질량을 몰질량으로 나눠야 g이 약분돼요.'}
  divided-upside-down:
    name: {en: Divided the molar mass by the mass, ko: 몰질량을 질량으로 나눔}
    instead: {moles: molar_mass / mass}
    hints:
      - {en: 'By your division, would a heavier sample have more moles, or fewer?', ko: '내 계산대로라면 시료가 무거울수록 몰수가 커지나요, 작아지나요?'}
      - {en: 'Your quotient is in 1/mol. Put the mass above the line.', ko: '구한 값의 단위는 1/mol이에요. 질량이 분자에 오도록 나눠 보세요.'}
  counted-molecules:
    name: {en: Counted molecules in place of atoms, ko: 원자 대신 분자를 셈}
    instead: {atoms: molecules}
    credit: 0.5
    hints:
      - {en: 'A mole of $\ce{ {{symbol}} }$ is a mole of what? Is that what the question counts?', ko: '$\ce{ {{symbol}} }$ 1 mol은 어떤 입자가 1 mol 있다는 뜻인가요? 문제에서 세는 것도 그 입자인가요?'}
      - ask: {en: 'How many atoms are in one molecule of $\ce{ {{symbol}} }$?', ko: '$\ce{ {{symbol}} }$ 분자 하나에는 원자가 몇 개 있나요?'}
        answer: atoms_each
      - {en: 'Multiply the number of molecules by that.', ko: '분자의 수에 그 수를 곱하면 돼요.'}
examples:
  - {part: moles, answer: 0.0682}
  - {part: moles, answer: 68.2 mmol}
  - {part: moles, answer: 132, mistakes: [multiplied-by-molar-mass]}
  - {part: moles, answer: 14.7, mistakes: [divided-upside-down]}
  - {part: atoms, answer: 1.23e23}
  - {part: atoms, answer: 4.10×10^22, mistakes: [counted-molecules]}
