# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: The pH of a strong acid, ko: 강산의 pH}
skills: [acids]
background:
  en: The pH is $-\log[\ce{H+}]$, with the logarithm to base 10 and the concentration in mol/L. A strong acid gives up its hydrogen ions completely in water.
  ko: pH는 $-\log[\ce{H+}]$예요. 로그는 상용로그이고 농도의 단위는 mol/L예요. 강산은 물에서 완전히 이온화해요.
given:
  c: {value: 0.020, from: 0.012, to: 0.080, by: 0.002}
  taken: {value: 10, choices: [5, 10, 20, 25]}
  made: {value: 250, choices: [100, 200, 250, 500]}
steps:
  ph:
    formula: -log10(c)
    name: {en: the pH of the acid, ko: 염산의 pH}
  amount:
    formula: c * taken
    name: {en: the amount of hydrogen ions taken, ko: 덜어 낸 수소 이온의 양}
    unit: mmol
  diluted:
    formula: amount / made
    name: {en: their concentration after dilution, ko: 묽힌 뒤의 수소 이온 농도}
    unit: mol/L
  new_ph:
    formula: -log10(diluted)
    name: {en: the pH after dilution, ko: 묽힌 뒤의 pH}
checks:
  - 10^(-ph) == c
  - new_ph == ph + ln(made / taken) / ln(10)
statement:
  en: A bottle holds hydrochloric acid, $\ce{HCl}$, at {{c}} mol/L and 25 °C.
  ko: 25 °C에서 농도가 {{c}} mol/L인 염산($\ce{HCl}$)이 있어요.
parts:
  ph:
    ask: {en: 'What is its pH, to two decimals?', ko: '이 염산의 pH를 소수 둘째 자리까지 구해 보세요.'}
    answer: ph
    solution:
      en: Each HCl gives one $\ce{H+}$, so pH = −log {{c}} = {{decimals(ph, 2)}}.
      ko: HCl 하나가 $\ce{H+}$ 하나를 내놓으니 pH = −log {{c}} = {{decimals(ph, 2)}}이에요.
  diluted:
    ask: {en: 'You take {{taken}} mL of it and add water to make {{made}} mL. What is the pH now?', ko: '이 염산 {{taken}} mL에 물을 더해 {{made}} mL로 만들었어요. pH는 얼마가 되나요?'}
    answer: new_ph
    solution:
      en: The same ions fill {{made / taken}} times the volume, so their concentration is {{diluted}} mol/L and the pH is {{decimals(new_ph, 2)}}.
      ko: 이온의 양은 그대로인데 부피가 {{made / taken}}배가 되었어요. 농도는 {{diluted}} mol/L이고 pH는 {{decimals(new_ph, 2)}}이에요.
  very-dilute:
    kind: text
    ask:
      en: The acid is diluted with pure water until it is at $10^{-8}$ mol/L. Strictly, is it now acidic, neutral or basic? Answer in one word.
      ko: 순수한 물로 계속 묽혀서 염산의 농도가 $10^{-8}$ mol/L가 되었어요. 엄밀히 말해 이 용액은 산성, 중성, 염기성 중 무엇인가요? 한 단어로 써 주세요.
    options:
      acidic: [acidic, acid, slightly acidic, very slightly acidic, weakly acidic, still acidic, acidic solution, 산성, 약산성, 약한 산성]
      neutral:
        text: [neutral, 중성]
        hint: {en: 'It is very close. Pure water has as many H⁺ as OH⁻. Has anything been added to one side?', ko: '중성에 아주 가깝긴 해요. 순수한 물에는 H⁺와 OH⁻가 똑같이 있어요. 어느 한쪽에 더해진 것이 있나요?'}
      basic:
        text: [basic, alkaline, base, 염기성, 알칼리성]
        hint: {en: 'Can acid and water together make a base? Where else do hydrogen ions come from?', ko: '산에 물만 더해서 염기가 될 수 있을까요? 수소 이온은 또 어디에서 나오나요?'}
    answer: acidic
    walk:
      - ask: {en: 'Pure water has pH 7. What concentration of hydrogen ions does it hold before any acid is added?', ko: '순수한 물의 pH는 7이에요. 산을 넣기 전부터 들어 있는 수소 이온의 농도는 얼마인가요?'}
        answer: 10^(-7)
        unit: mol/L
    solution:
      en: It is still just acidic. Water itself gives about $10^{-7}$ mol/L of hydrogen ions and the acid adds a few, so the pH is 6.98 and not 8.
      ko: 아주 약하지만 여전히 산성이에요. 물이 내놓는 약 $10^{-7}$ mol/L의 수소 이온에 산의 몫이 조금 더해져서, pH는 8이 아니라 6.98이에요.
