# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
log: 10
parts:
  ph: {tolerance: 0.01}
  diluted: {tolerance: 0.01}
mistakes:
  natural-log:
    name: {en: Took the natural logarithm, ko: 자연로그를 씀}
    instead: {ph: -ln(c), new_ph: -ln(diluted)}
    credit: 0.25
    hints:
      - {en: 'An acid at 0.1 mol/L has pH 1. Does the key that you pressed give that?', ko: '0.1 mol/L인 강산의 pH는 1이에요. 방금 누른 계산기 버튼으로도 그렇게 나오나요?'}
      - {en: 'The pH counts powers of ten. Use log, and not ln.', ko: 'pH는 10의 거듭제곱을 세는 값이에요. ln이 아니라 log를 쓰세요.'}
  lost-the-minus:
    name: {en: Left out the minus sign, ko: 음의 부호를 빠뜨림}
    instead: {ph: log10(c), new_ph: log10(diluted)}
    credit: 0.5
    hints:
      - {en: 'Where on the pH scale do dilute acids lie? Is your answer there?', ko: '묽은 산은 pH 눈금의 어디쯤에 있나요? 구한 값도 그 범위에 있나요?'}
      - {en: 'The logarithm of a number below 1 is negative, and the pH is minus that logarithm.', ko: '1보다 작은 수의 로그는 음수이고, pH는 그 로그의 부호를 바꾼 값이에요.'}
  dilution-upside-down:
    name: {en: Turned the dilution over, ko: 묽힌 비율을 거꾸로 곱함}
    instead: {diluted: c * made / taken}
    hints:
      - {en: 'Does adding water make an acid more acidic, or less? Which way should the pH move?', ko: '물을 더하면 산성이 강해지나요, 약해지나요? pH는 어느 쪽으로 움직여야 할까요?'}
      - ask: {en: 'How many millimoles of hydrogen ions are in the {{taken}} mL?', ko: '덜어 낸 {{taken}} mL에 든 수소 이온은 몇 mmol인가요?'}
        answer: amount
        unit: mmol
      - {en: 'They are now spread through {{made}} mL. Find that concentration, and then its pH.', ko: '이 이온이 {{made}} mL에 퍼져요. 그 농도를 구한 다음 pH로 바꿔 보세요.'}
examples:
  - {part: ph, answer: 1.70}
  - {part: ph, answer: -log(0.02)}
  - {part: ph, answer: 3.91, mistakes: [natural-log]}
  - {part: ph, answer: -1.70, mistakes: [lost-the-minus]}
  - {part: diluted, answer: pH 3.10}
  - {part: diluted, answer: 0.30, mistakes: [dilution-upside-down]}
  - {part: very-dilute, answer: Acidic}
  - {part: very-dilute, answer: 산성}
  - {part: very-dilute, answer: basic, verdict: incorrect}
