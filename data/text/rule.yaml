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
exam-minutes:
  en: You have {count} minutes from when you start.
  ko: 시작한 때부터 {count}분이에요.
exam-minutes-at-most:
  en: You have {count} minutes from when you start, or until the exam closes if that is sooner.
  ko: 시작한 때부터 {count}분이에요. 그 전에 시험이 닫히면 그때까지예요.
exam-paper:
  en: "Answer in any order, and change what you like: your last answer counts. Answers save as you type, but a change to an answer counts only once you press Save or go on."
  ko: 순서는 자유이고 답은 얼마든지 고칠 수 있어요. 마지막 답으로 채점하고, 쓰는 대로 저장돼요. 다만 고친 답은 저장을 누르거나 다른 곳으로 넘어가야 반영돼요.
exam-closes-all:
  en: While you write, all your other work here is closed.
  ko: 시험을 보는 동안에는 다른 과제와 연습이 모두 닫혀요.
exam-tells-nothing:
  en: There are no hints, and no marks until your teacher releases them.
  ko: 힌트는 없고, 점수는 선생님이 공개한 뒤에 볼 수 있어요.
whole-number:
  en: Give a whole number.
  ko: 정수로 답하세요.
decimals:
  en: Give {count} decimal places.
  ko: 소수 {count}째 자리까지 쓰세요.
figures:
  en: Give {count} significant figures.
  ko: 유효숫자 {count}자리로 쓰세요.
exactly:
  en: Give the exact value. Round it only where the question says so.
  ko: 정확한 값을 쓰세요. 반올림은 문제에서 하라고 할 때만 하세요.
within:
  en: It must be right to within {amount}.
  ko: 오차는 {amount} 이내여야 해요.
within-share:
  en: If you round, keep {count} significant digits ({share}% is allowed).
  ko: 반올림한다면 유효숫자 {count}자리까지 쓰세요(허용 오차 {share}%).
form-factored:
  en: Factor it completely.
  ko: 끝까지 인수분해하세요.
form-expanded:
  en: Multiply it out, and collect like terms.
  ko: 전개하고 동류항을 정리하세요.
form-lowest-terms:
  en: Give it in lowest terms.
  ko: 기약분수로 쓰세요.
form-single-fraction:
  en: Write it as a single fraction.
  ko: 분수 하나로 쓰세요.
form-partial-fractions:
  en: Write it as partial fractions.
  ko: 부분분수로 쓰세요.
form-completed-square:
  en: Write it as a completed square.
  ko: 완전제곱꼴로 쓰세요.
worked-out:
  en: Work it out to one number.
  ko: 끝까지 계산한 수 하나로 쓰세요.
with-unit:
  en: Write its unit.
  ko: 단위도 쓰세요.
with-constant:
  en: Include the constant of integration.
  ko: 적분상수도 쓰세요.
with-working:
  en: Your working is required.
  ko: 풀이도 꼭 쓰세요.
