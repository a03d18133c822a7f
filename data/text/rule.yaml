# The scoring rule of an assignment, as students are told it.
best:
  en: In each part, your best attempt counts.
  ko: 물음마다 가장 잘한 답으로 채점해요.
last:
  en: In each part your last attempt counts, until one is right.
  ko: 물음마다 마지막에 낸 답으로 채점해요. 한번 맞히면 점수는 내려가지 않아요.
limit:
  en: 'Attempts that count, in each part: {count}. After that the tutor goes on helping, without credit.'
  ko: 점수에 들어가는 제출은 물음마다 {count}번이에요. 그 뒤에도 도움은 계속 받을 수 있어요.
help-costs:
  en: A mistake's first hint comes by itself, and is free. Once you ask for help or answer a smaller question, a part earns {share}% of its points.
  ko: 실수하면 나오는 첫 힌트는 감점이 없어요. 도움을 요청하거나 작은 질문에 답한 물음은 점수의 {share}%를 받아요.
help-free:
  en: Hints and step-by-step help are free.
  ko: 힌트와 단계별 도움 모두 감점이 없어요.
no-help:
  en: The first hint is free. Step-by-step help is off.
  ko: 첫 힌트는 감점이 없어요. 단계별 도움은 쓸 수 없어요.
late:
  en: A late answer earns {share}%.
  ko: 마감 뒤에 낸 답은 점수의 {share}%를 받아요.
no-late:
  en: A late answer earns no credit.
  ko: 마감 뒤에 낸 답은 점수에 들어가지 않아요.
solutions-open:
  en: The worked solution opens when you finish or give up.
  ko: 다 풀거나 포기하면 풀이를 볼 수 있어요.
solutions-at:
  en: Worked solutions open at {time}.
  ko: 풀이는 {time}에 공개돼요.
solutions-never:
  en: Worked solutions stay closed.
  ko: 풀이는 공개되지 않아요.
restores:
  en: "To win that back, finish the problem and take fresh numbers: a right first try without help earns full points."
  ko: 문제를 마친 뒤 새로운 수로 다시 풀어서 도움 없이 한 번에 맞히면 감점이 사라져요.
