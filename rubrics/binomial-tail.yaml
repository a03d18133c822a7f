# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  one-order-only:
    name: {en: Left out the binomial coefficient, ko: 이항계수를 빠뜨림}
    instead: {orders: 1}
    credit: 0.25
    hints:
      - {en: 'Must it be the last {{spare}} seeds that fail, or could it be others?', ko: '싹트지 않는 씨앗이 꼭 마지막 {{spare}}개여야 하나요? 다른 씨앗일 수도 있지 않을까요?'}
      - ask: {en: 'In how many ways can you choose {{spare}} seeds out of {{n}}?', ko: '씨앗 {{n}}개 중에서 {{spare}}개를 고르는 방법은 몇 가지인가요?'}
        answer: orders
      - {en: 'Each of those ways is as likely as the one that you counted, so multiply.', ko: '그 경우들은 확률이 모두 같으니 한 경우의 확률에 가짓수를 곱하면 돼요.'}
  forgot-the-failures:
    name: {en: Left out the seeds that fail, ko: 싹트지 않을 확률을 곱하지 않음}
    instead: {one_order: p^k}
    parts: [exactly]
    hints:
      - {en: 'For exactly {{k}} to sprout, what must the other seeds do? Where is that in your product?', ko: '정확히 {{k}}개가 싹트려면 나머지 씨앗은 어떻게 되어야 하나요? 그 확률도 곱했나요?'}
      - {en: 'Each of the other {{spare}} must fail, which brings a factor of {{1 - p}} for each.', ko: '나머지 {{spare}}개는 싹트지 않아야 하니 하나마다 {{1 - p}}을 곱해야 해요.'}
  left-out-the-end:
    name: {en: Read "at least" as "more than", ko: ‘이상’을 ‘초과’로 읽음}
    instead: {at_least: more}
    credit: 0.5
    hints:
      - {en: 'If exactly {{k}} sprout, have at least {{k}} sprouted? Did you count that case?', ko: '정확히 {{k}}개가 싹튼 경우는 ‘{{k}}개 이상’에 들어가나요? 그 경우도 셌나요?'}
      - {en: 'Start the sum at {{k}}. If you subtract from 1, take away only the counts up to {{k - 1}}.', ko: '{{k}}개인 경우부터 더해야 해요. 1에서 뺀다면 {{k - 1}}개 이하인 경우만 빼세요.'}
  at-most:
    name: {en: Found "at most", ko: ‘이하’일 확률을 구함}
    instead: {at_least: 1 - more}
    credit: 0.25
    hints:
      - {en: 'Which counts did you add up? Is the case where every seed sprouts among them?', ko: '몇 개인 경우들을 더했나요? 씨앗이 모두 싹트는 경우도 들어 있나요?'}
      - {en: 'A cumulative table adds the counts from 0 upward. You need those from {{k}} to {{n}}.', ko: '누적확률은 0개부터 더한 값이에요. 여기서는 {{k}}개부터 {{n}}개까지를 더해야 해요.'}
examples:
  - {part: exactly, answer: 0.2965}
  - {part: exactly, answer: 'C(8, 6) * 0.7^6 * 0.3^2'}
  - {part: exactly, answer: 0.01059, mistakes: [one-order-only]}
  - {part: exactly, answer: 3.294, mistakes: [forgot-the-failures]}
  - {part: at-least, answer: 0.5518}
  - {part: at-least, answer: 0.2553, mistakes: [left-out-the-end]}
  - {part: at-least, answer: 0.7447, mistakes: [at-most]}
