# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  hydrogen-as-molecules:
    name: {en: Divided by the molar mass of H₂, ko: H₂의 몰질량으로 나눔}
    instead: {hydrogen_moles: hydrogen_mass / 2.016}
    parts: [empirical]
    credit: 0.25
    hints:
      - {en: 'Does the subscript of H count atoms, or H₂ molecules? Which did you count?', ko: 'H의 아래 첨자는 원자의 수인가요, H₂ 분자의 수인가요? 어느 쪽을 셌나요?'}
      - ask: {en: 'How many moles of hydrogen atoms are in the sample?', ko: '시료에 든 수소 원자는 몇 mol인가요?'}
        answer: hydrogen_moles
        unit: mol
      - {en: 'Compare that with the moles of C and of O again.', ko: '이 값을 C, O의 몰수와 다시 비교해 보세요.'}
  rounded-the-ratio:
    name: {en: Rounded a ratio that was not whole, ko: 정수가 아닌 비를 반올림함}
    instead: {factor: 1}
    parts: [empirical]
    credit: 0.25
    hints:
      - {en: 'How far from whole numbers were your ratios? Could weighing to the milligram be that far off?', ko: '구한 비는 정수와 얼마나 차이가 났나요? mg까지 잰 질량에서 그만한 오차가 생길까요?'}
      - {en: 'A half or a third in a ratio is real. Multiply all three numbers by the same factor until each is whole.', ko: '비에 나온 1/2이나 1/3은 오차가 아니에요. 세 수에 같은 수를 곱해서 모두 정수로 만들어 보세요.'}
  stopped-at-empirical:
    name: {en: Gave the empirical formula for the molecule, ko: 분자식 대신 실험식을 답함}
    instead: {units: 1}
    hints:
      - {en: 'Add up the molar mass of your formula. Is it that of the compound?', ko: '쓴 화학식의 몰질량을 계산해 보세요. 이 화합물의 몰질량과 같은가요?'}
      - ask: {en: 'How many times does the mass of the empirical formula go into the molar mass, to the nearest whole number?', ko: '화합물의 몰질량은 실험식 몰질량의 몇 배인가요? 가장 가까운 정수로 답해 주세요.'}
        answer: units
      - {en: 'Multiply every subscript by that number.', ko: '모든 아래 첨자에 그 수를 곱하면 돼요.'}
examples:
  - {part: empirical, answer: C3H4O3}
  - {part: empirical, answer: C3H2O3, mistakes: [hydrogen-as-molecules]}
  - {part: empirical, answer: CHO, mistakes: [rounded-the-ratio]}
  - {part: molecular, answer: C6H8O6}
  - {part: molecular, answer: C3H4O3, mistakes: [stopped-at-empirical]}
