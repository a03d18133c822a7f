# What is asked and said on making a problem from a worked example.
which-number:
  en: Which is the {number} in line {line}?
  ko: "{line}번째 줄의 {number}은(는) 어느 수인가요?"
from-nowhere:
  en: The {number} in line {line} is in neither the question nor an earlier line, so no number is set to vary. If you worked it out in your head, give that a line. If it is a constant, choose the numbers that vary.
  ko: "{line}번째 줄의 {number}은(는) 문제에도 앞줄에도 없어서 어떤 수도 바꾸지 않았어요. 암산한 값이면 그 계산을 한 줄 적어 주세요. 상수라면 바꿀 수를 직접 고르세요."
result-of:
  en: the result of line {line}
  ko: "{line}번째 줄의 결과"
a-constant:
  en: a constant, which never changes
  ko: 바뀌지 않는 상수
how-rounded:
  en: How does {value} become {number} in line {line}?
  ko: "{line}번째 줄에서 {value}이(가) 어떻게 {number}이(가) 되나요?"
rounded-round:
  en: it is rounded to the nearest
  ko: 반올림
rounded-ceil:
  en: it is always rounded up
  ko: 언제나 올림
rounded-floor:
  en: it is always rounded down
  ko: 언제나 내림
not-rounded:
  en: it is only written short
  ko: 짧게 적었을 뿐
same-number:
  en: Is “{one}” the same quantity as “{other}”?
  ko: “{one}”와(과) “{other}”은(는) 같은 양인가요?
the-same:
  en: yes, they change together
  ko: 예, 함께 바뀌어요
not-the-same:
  en: no, the first stays as it is
  ko: 아니요, 앞의 것은 그대로예요
taken-as:
  en: "Taken as: {choice}."
  ko: "이렇게 보았어요: {choice}."
not-round:
  en: Too few numbers keep the result of line {line} round, so it will not always be.
  ko: "{line}번째 줄의 결과가 딱 떨어지는 수가 너무 적어서, 딱 떨어지지 않는 경우도 나와요."
unused-step:
  en: The answer does not use the result of line {line}, so numbers that lead only there are not set to vary.
  ko: "{line}번째 줄의 결과는 답에 쓰이지 않아서, 그 줄에만 쓰인 수는 바꾸지 않았어요."
wider-tolerance:
  en: Your {number} is {value} unrounded, so answers within {tolerance} will pass.
  ko: "{number}의 반올림하지 않은 값: {value}. 그래서 오차 {tolerance}까지 정답으로 봐요."
no-label:
  en: “{text}” has no label. Give its step a name, by which the tutor can speak of it.
  ko: “{text}”에 이름이 없어요. 튜터가 이 단계를 부를 수 있게 name을 적어 주세요.
plain-ask:
  en: Work out the answer.
  ko: 답을 구하세요.
constant-of-nature:
  en: "{number} looks like a constant of nature, but is set to vary."
  ko: "{number}은(는) 자연 상수처럼 보이는데, 바뀌는 수로 되어 있어요."
