# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: How many seeds sprout, ko: 씨앗은 몇 개나 싹틀까}
skills: [binomial-distribution]
background:
  en: In n independent tries with the same chance p, every order of k successes has the same probability, $p^k (1 - p)^{n - k}$. What is left is to count the orders.
  ko: 성공 확률이 p인 시행을 독립으로 n번 할 때, k번 성공하는 순서 하나하나의 확률은 모두 $p^k (1 - p)^{n - k}$이에요. 그런 순서가 몇 가지인지만 세면 돼요.
given:
  n: {value: 8, from: 6, to: 14}
  p: {value: 0.7, choices: [0.6, 0.65, 0.7, 0.75, 0.8, 0.85]}
  spare: {value: 2, choices: [2, 3]}
steps:
  k: n - spare
  orders:
    formula: choose(n, k)
    name: {en: 'the number of ways to choose which {{k}} seeds sprout', ko: '싹트는 씨앗 {{k}}개를 고르는 경우의 수'}
  one_order:
    formula: p^k * (1 - p)^spare
    name: {en: 'the probability that the first {{k}} sprout and the rest do not', ko: '앞의 {{k}}개만 싹트고 나머지는 싹트지 않을 확률'}
  exactly:
    formula: orders * one_order
    name: {en: 'the probability that exactly {{k}} sprout', ko: '정확히 {{k}}개가 싹틀 확률'}
  more:
    formula: sum(binomial_pmf(j, n, p), j, k + 1, n)
    name: {en: 'the probability that more than {{k}} sprout', ko: '{{k}}개보다 많이 싹틀 확률'}
  at_least:
    formula: exactly + more
    name: {en: 'the probability that at least {{k}} sprout', ko: '{{k}}개 이상 싹틀 확률'}
checks:
  - exactly == binomial_pmf(k, n, p)
  - at_least == binomial_cdf(spare, n, 1 - p)   # counting the failures
statement:
  en: You sow {{n}} seeds. Each sprouts with probability {{p}}, independently of the others.
  ko: 씨앗 {{n}}개를 심었어요. 씨앗은 서로 독립으로 싹트고, 하나가 싹틀 확률은 {{p}}이에요.
parts:
  exactly:
    ask: {en: 'What is the probability that exactly {{k}} sprout?', ko: '정확히 {{k}}개가 싹틀 확률은 얼마인가요?'}
    answer: exactly
    solution:
      en: There are {{orders}} ways to choose the seeds that sprout, so it is ${{orders}} \cdot {{p}}^{{k}} \cdot {{1 - p}}^{{spare}} = {{exactly}}$.
      ko: 싹트는 씨앗을 고르는 방법이 {{orders}}가지이니 확률은 ${{orders}} \cdot {{p}}^{{k}} \cdot {{1 - p}}^{{spare}} = {{exactly}}$이에요.
  at-least:
    ask: {en: 'What is the probability that at least {{k}} sprout?', ko: '{{k}}개 이상 싹틀 확률은 얼마인가요?'}
    answer: at_least
    solution:
      en: The counts from {{k + 1}} to {{n}} have {{more}} between them. With {{exactly}} for exactly {{k}}, that makes {{at_least}}.
      ko: '{{k + 1}}개부터 {{n}}개까지의 확률을 더하면 {{more}}이에요. 정확히 {{k}}개일 확률 {{exactly}}을 더하면 {{at_least}}이에요.'
