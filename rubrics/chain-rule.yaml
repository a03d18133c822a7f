# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  forgot-inner-derivative:
    name: {en: Left out the inner derivative, ko: 안쪽 함수의 미분을 빠뜨림}
    instead: {"inner_rate(x)": 1, "wave_rate(x)": cos(k * x + b)}
    hints:
      - en: f is the same at x and at −x, so its graph is level at x = 0. What slope does your formula give there?
        ko: f는 x와 −x에서 값이 같으니 x = 0에서 그래프가 수평이에요. 쓴 식에 0을 넣으면 기울기가 얼마인가요?
        parts: [power]
      - en: g goes through its waves {{k}} times as fast as sin x does. Can it do that and never be steeper than sin x?
        ko: g는 sin x보다 {{k}}배 빠르게 오르내려요. 그러면서도 sin x보다 가파르지 않을 수 있을까요?
        parts: [wave]
      - ask: {en: "Multiply out (5x)², and differentiate it.", ko: "(5x)²을 전개한 다음 미분해 보세요."}
        kind: expression
        variables: {x: {from: -2, to: 2}}
        answer: 50 * x
      - {en: "That is 2(5x), times the 5 from inside. The outer rate is always multiplied by the inner one.", ko: "2(5x)에 안쪽에서 나온 5를 곱한 것과 같죠. 바깥 함수의 변화율에는 언제나 안쪽의 변화율을 곱해요."}
  differentiated-inside-in-place:
    name: {en: Put the inner derivative inside the outer one, ko: 안쪽의 도함수를 바깥 함수 안에 넣음}
    instead: {"power_rate(x)": outer_rate(inner_rate(x)), "wave_rate(x)": cos(k)}
    hints:
      - {en: "The {{b}} has vanished from your answer. Would the slopes really be the same with another number there?", ko: "답에서 상수항 {{b}}이 사라졌네요. 그 자리에 다른 수가 있어도 기울기가 정말 같을까요?"}
      - {en: "The outer derivative is taken at the inner function as it stands. The inner derivative is a factor beside it.", ko: "바깥 함수의 도함수에는 안쪽 함수를 그대로 넣어요. 안쪽의 도함수는 그 옆에 곱하는 거예요."}
  kept-the-power:
    name: {en: Did not lower the power, ko: 지수를 낮추지 않음}
    instead: {"outer_rate(u)": n * u^n}
    credit: 0.5
    hints:
      - {en: "What is the highest power of x in f, and in your answer? Which should be higher?", ko: "f와 쓴 답은 각각 몇 차식인가요? 어느 쪽의 차수가 더 높아야 할까요?"}
      - {en: "The power comes down as a factor, and what stays above is one less.", ko: "지수는 앞으로 내려오고, 남는 지수는 하나 작아져요."}
examples:
  - {part: power, answer: 24x(3x^2+1)^3}
  - {part: power, answer: 4(3x^2+1)^3, mistakes: [forgot-inner-derivative]}
  - {part: wave, answer: 5cos(5x+1)}
