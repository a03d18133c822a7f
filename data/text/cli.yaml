# What the command line prints around its results.
correct:
  en: Correct
  ko: 정답
follow-through:
  en: Right from your earlier answer
  ko: 앞의 답에서 이어진 맞는 풀이
incorrect:
  en: Not yet
  ko: 아직 아니에요
invalid:
  en: Not graded
  ko: 채점하지 않았어요
read-as:
  en: read as {answer}
  ko: '읽은 답: {answer}'
credit:
  en: credit {share}
  ko: 점수 {share}
mistakes:
  en: 'Mistake: {ids}'
  ko: '실수: {ids}'
alternatives:
  en: 'Or else: {ids}'
  ko: '또는: {ids}'
slip:
  en: 'Slip: {step} done as {instead}'
  ko: '작은 실수: {step} 단계를 {instead}(으)로 계산함'
answer:
  en: 'Answer: {answer}'
  ko: '답: {answer}'
new-student:
  en: Added student {student} to class {class}.
  ko: '{class} 수업에 학생을 추가했어요: {student}'
new-class:
  en: Created class {class}.
  ko: '수업을 만들었어요: {class}'
report-head:
  en: 'Class {class}: {students} students, {attempts} attempts'
  ko: '{class} 수업: 학생 {students}명, 제출 {attempts}건'
student:
  en: Student
  ko: 학생
total:
  en: Total
  ko: 전체
commonest:
  en: Commonest mistakes
  ko: 가장 흔한 실수
no-mistakes:
  en: No mistake has been recognised yet.
  ko: 아직 알아낸 실수가 없어요.
reteach:
  en: Still held
  ko: 아직 남아 있는 오개념
stuck:
  en: Stuck
  ko: 막혀 있는 학생
not-started:
  en: Not started
  ko: 시작하지 않은 학생
practice-keys:
  en: 'Type an answer, or: ? for help, skip to move on, give up for the solution, quit to stop.'
  ko: 답을 입력하세요. 도움은 ?, 넘어가기는 skip, 풀이 보기는 give up, 끝내기는 quit이에요.
practice-done:
  en: 'Finished: {points} of {possible} points.'
  ko: 다 풀었어요. {possible}점 중 {points}점이에요.
practice-next:
  en: 'Next: {title}'
  ko: '다음 문제: {title}'
