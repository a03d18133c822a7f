# Mistakes of notation, which a `normal` part and one with `needs_constant` know. A rubric may set their credit or hints.
sd-for-variance:
  name: {en: Wrote σ in the variance's place, ko: 분산 자리에 σ를 씀}
  misconception: variance-and-sd
  credit: 0.5
  hints:
    - en: You wrote {{answer}}. In N(a, b), which measure of spread is b? Which one did you put there?
      ko: "{{answer}} 꼴로 답했네요. N(a, b)에서 b 자리에는 어떤 값이 들어가나요? 지금 그 자리에 쓴 것은 무엇인가요?"
    - ask:
        en: Some normal distribution has σ = 7. Written as N(0, b), what is b?
        ko: σ = 7인 정규분포를 N(0, b)로 쓰면 b는 얼마인가요?
      answer: 7^2
    - en: The second number is always the variance, σ². Square yours, or name it, as in "mean 0, sd 7".
      ko: 둘째 자리는 언제나 분산 σ²이에요. 구한 값을 제곱해서 쓰거나, ‘평균 0, 표준편차 7’처럼 이름을 붙여 주세요.
missing-constant:
  name: {en: Left out the + C, ko: 적분상수 C를 빠뜨림}
  credit: 0.5
  hints:
    - en: That is one antiderivative. Add 5 to it and differentiate. Is yours the only one?
      ko: 그것은 원시함수 가운데 하나예요. 거기에 5를 더해서 미분해 보세요. 원시함수는 그것 하나뿐인가요?
    - en: Any constant vanishes when you differentiate, so all of them together are written with + C.
      ko: 상수는 미분하면 사라져요. 그래서 모든 원시함수를 + C를 붙여 나타내요.
