# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  atoms-for-molecules:
    name: {en: Counted oxygen atoms as O₂ molecules, ko: 산소 원자 수를 O₂의 계수로 씀}
    instead: {dioxygen: atoms}
    credit: 0.25
    hints:
      - {en: 'Count the oxygen atoms on each side of your equation. How many does each O₂ bring?', ko: '반응식 양쪽의 산소 원자를 세어 보세요. O₂ 하나에는 원자가 몇 개 있나요?'}
      - {en: 'You need half as many O₂ molecules as atoms. If that leaves a half, double every coefficient.', ko: 'O₂ 분자 수는 원자 수의 절반이에요. 분수가 나오면 모든 계수를 두 배 하세요.'}
  one-hydrogen-a-water:
    name: {en: Made one H₂O for each hydrogen atom, ko: 수소 원자 수를 H₂O의 계수로 씀}
    instead: {water: hydrogen}
    hints:
      - {en: 'Count the hydrogen atoms on each side of your equation. Do they agree?', ko: '반응식 양쪽의 수소 원자를 세어 보세요. 수가 같은가요?'}
      - ask: {en: 'How many H₂O molecules can {{hydrogen}} hydrogen atoms make?', ko: '수소 원자 {{hydrogen}}개로 H₂O 분자를 몇 개 만들 수 있나요?'}
        answer: water
      - {en: 'With that many, count the oxygen again.', ko: '그 수에 맞춰 산소를 다시 세어 보세요.'}
  ratio-upside-down:
    name: {en: Turned the mole ratio over, ko: 몰비를 거꾸로 씀}
    instead: {needed: 'burned * coefficients[1] / coefficients[2]'}
    hints:
      - {en: 'By your equation, does it take more moles of oxygen than of fuel, or fewer? Does your answer agree?', ko: '반응식대로라면 산소의 몰수는 연료보다 많아야 하나요, 적어야 하나요? 구한 답도 그런가요?'}
      - {en: 'Multiply by the coefficient of what you want, and divide by that of what you have.', ko: '구하려는 물질의 계수를 곱하고, 주어진 물질의 계수로 나눠요.'}
examples:
  - {part: coefficients, answer: '(2, 13, 8, 10)'}
  - {part: coefficients, answer: '2, 13, 8, 10'}
  - {part: coefficients, answer: '(1, 13, 4, 5)', mistakes: [atoms-for-molecules]}
  - {part: coefficients, answer: '(1, 9, 4, 10)', mistakes: [one-hydrogen-a-water]}
  - {part: oxygen, answer: 2.6}
  - {part: oxygen, answer: 0.0615, mistakes: [ratio-upside-down]}
