# The words of the teacher's pages and exports.
classes:
  en: Classes
  ko: 수업
class:
  en: Class
  ko: 수업
problems:
  en: Problems
  ko: 문제
problem:
  en: Problem
  ko: 문제
new-class:
  en: New class
  ko: 새 수업
create-class:
  en: Create class
  ko: 수업 만들기
title:
  en: Title
  ko: 제목
class-id-help:
  en: 'Short: students type it to sign in.'
  ko: 학생이 로그인할 때 입력하니 짧게 정해 주세요.
time-zone:
  en: Time zone
  ko: 시간대
zone-help:
  en: Times that are already set keep their moment.
  ko: 이미 정한 마감은 같은 순간으로 유지돼요.
closed:
  en: Closed
  ko: 마감됨
class-pages:
  en: Pages of this class
  ko: 수업 메뉴
tab-report:
  en: Report
  ko: 보고서
tab-roster:
  en: Students
  ko: 학생
tab-assignments:
  en: Assignments
  ko: 과제
tab-questions:
  en: Questions
  ko: 질문
tab-discovery:
  en: New mistakes
  ko: 새로 찾은 실수
tab-regrade:
  en: Regrade
  ko: 재채점
tab-export:
  en: Export
  ko: 내보내기
tab-settings:
  en: Settings
  ko: 설정
anonymous:
  en: Student {number}
  ko: 학생 {number}
hide-names:
  en: Hide names
  ko: 이름 가리기
more:
  en: '{count} more'
  ko: '{count}개 더 보기'
held-by:
  en: Still made by {count} of {total}
  ko: "{total}명 중 {count}명이 아직 틀려요"
reteach:
  en: What to reteach
  ko: 다시 짚어 줄 내용
nothing-held:
  en: Nobody is still making a recognised mistake.
  ko: 알려진 실수를 아직 하는 학생이 없어요.
who-is-stuck:
  en: Who is stuck
  ko: 막혀 있는 학생
not-started:
  en: Not started
  ko: 시작 전
nobody:
  en: Nobody.
  ko: 없어요.
scores:
  en: Scores
  ko: 점수
score:
  en: Score
  ko: 점수
student:
  en: Student
  ko: 학생
students:
  en: Students
  ko: 학생 명단
name:
  en: Name
  ko: 이름
total:
  en: Total
  ko: 전체
grades:
  en: Grades
  ko: 성적
mastery:
  en: Mastery by skill
  ko: 내용별 숙달도
skill:
  en: Skill
  ko: 내용
class-mean:
  en: Class mean
  ko: 학급 평균
below-half:
  en: Below 50%
  ko: '50% 미만'
over-time:
  en: Progress over time
  ko: 날짜별 진행
day:
  en: Day
  ko: 날짜
attempts:
  en: Attempts
  ko: 제출
parts-solved:
  en: Parts newly solved
  ko: 새로 맞힌 물음
each-part:
  en: Each part
  ko: 물음별 결과
part:
  en: Part
  ko: 물음
outcomes:
  en: Outcomes
  ko: 결과
outcome-unaided:
  en: Unaided
  ko: 혼자
outcome-helped:
  en: Helped
  ko: 도움
outcome-unsolved:
  en: Unsolved
  ko: 미해결
mistakes:
  en: Mistakes, and how their hints work
  ko: 실수와 힌트의 효과
mistake:
  en: Mistake
  ko: 실수
made-it:
  en: Made it
  ko: 한 학생
still-hold:
  en: Still making it
  ko: 아직 틀림
right-after-hint:
  en: Right after each hint
  ko: 힌트 뒤 정답
hint-effect:
  en: 'Hint {level}: {right} of {shown}'
  ko: '힌트 {level}: {shown}명 중 {right}명'
hints-help:
  en: A hint is marked when five or more saw it, and fewer than a third were right straight after.
  ko: 다섯 명 이상이 보았는데 바로 뒤에 맞힌 학생이 3분의 1도 안 되는 힌트는 색으로 표시해요.
no-students-yet:
  en: This class has no students yet.
  ko: 아직 학생이 없어요.
assignment:
  en: Assignment
  ko: 과제
all-work:
  en: All work
  ko: 모든 학습
report-summary:
  en: 'Students: {students} · Attempts: {attempts}'
  ko: 학생 {students}명 · 제출 {attempts}건
print:
  en: Print
  ko: 인쇄
save-page:
  en: Save as a file
  ko: 파일로 저장
back:
  en: Back
  ko: 돌아가기
who-typed-what:
  en: Who typed what
  ko: 학생들이 낸 답
no-answers:
  en: No answers match.
  ko: 해당하는 답이 없어요.
right-answer:
  en: 'Right answer:'
  ko: '정답:'
statement:
  en: The problem, on these numbers
  ko: 이 학생이 받은 문제
reply:
  en: Your reply
  ko: 답변
override:
  en: Set the score by hand
  ko: 점수 직접 정하기
score-percent:
  en: Score for this part (%)
  ko: 이 물음의 점수(%)
reason:
  en: Reason
  ko: 사유
reason-help:
  en: The student sees it.
  ko: 학생에게도 보여요.
questions-waiting:
  en: Questions that wait for a reply
  ko: 답변을 기다리는 질문
questions-all:
  en: All questions
  ko: 모든 질문
no-questions:
  en: There are none.
  ko: 없어요.
import-list:
  en: Import a class list
  ko: 명단 가져오기
file:
  en: File
  ko: 파일
file-help:
  en: xlsx, CSV or TSV, as your school, Canvas or Moodle saves it.
  ko: 학교 시스템, Canvas, Moodle에서 받은 xlsx, CSV, TSV를 그대로 올리세요.
encoding:
  en: Encoding of a CSV
  ko: CSV 인코딩
korean-excel:
  en: CP949 (Korean Excel)
  ko: CP949 (한국어 엑셀)
paste-rows:
  en: Or paste rows from a spreadsheet
  ko: 또는 스프레드시트의 행 붙여 넣기
file-or-rows:
  en: Choose a file or paste rows, one of the two.
  ko: 파일 선택과 붙여 넣기 중 하나만 해 주세요.
preview:
  en: Preview
  ko: 미리 보기
preview-summary:
  en: '{added} to add, {changed} to change, {unchanged} unchanged, {missing} not in this list'
  ko: 추가 {added}명, 변경 {changed}명, 그대로 {unchanged}명, 명단에 없는 학생 {missing}명
change:
  en: Change
  ko: 구분
change-added:
  en: Add
  ko: 추가
change-missing:
  en: Not in this list
  ko: 명단에 없음
skipped-row:
  en: "Left out: {reason}"
  ko: "제외: {reason}"
deactivate-missing:
  en: Make those who are not in this list inactive. Their work is kept.
  ko: 명단에 없는 학생을 비활성으로 바꿔요. 학습 기록은 남아요.
apply-import:
  en: Import
  ko: 가져오기
need-passwords:
  en: '{count} students have no password yet.'
  ko: 비밀번호가 없는 학생이 {count}명 있어요.
need-passwords-one:
  en: One student has no password yet.
  ko: 비밀번호가 없는 학생이 1명 있어요.
make-slips:
  en: Make sign-in slips
  ko: 로그인 쪽지 만들기
slips-once:
  en: 'Print these now: the passwords cannot be shown again.'
  ko: 비밀번호는 다시 볼 수 없으니 지금 인쇄해 주세요.
address:
  en: Address
  ko: 주소
state:
  en: State
  ko: 상태
actions:
  en: Actions
  ko: 관리
inactive:
  en: Inactive
  ko: 비활성
no-password:
  en: No password
  ko: 비밀번호 없음
reset-password:
  en: New password
  ko: 비밀번호 재발급
confirm-reset:
  en: Give {id} a new password? The old one will stop working.
  ko: '{id} 학생의 비밀번호를 새로 발급할까요? 예전 비밀번호는 쓸 수 없게 돼요.'
deactivate:
  en: Make inactive
  ko: 비활성으로
activate:
  en: Make active
  ko: 다시 활성으로
their-data:
  en: Export data
  ko: 자료 내보내기
erase:
  en: Erase
  ko: 삭제
confirm-erase:
  en: 'This erases the student and all their work, for good. To go on, type their id: {id}'
  ko: '학생과 모든 기록을 지우며 되돌릴 수 없어요. 계속하려면 학번을 입력하세요: {id}'
new-assignment:
  en: New assignment
  ko: 새 과제
assign:
  en: Assign
  ko: 과제 내기
opens:
  en: Opens
  ko: 시작
opens-help:
  en: Leave it empty to open now.
  ko: 비워 두면 바로 시작해요.
due:
  en: Due
  ko: 마감
no-due:
  en: no due time
  ko: 마감 없음
scoring-options:
  en: Pools, attempts, late work, help and solutions
  ko: 무작위 출제, 제출 횟수, 지각, 도움, 풀이 공개
attempt-limit:
  en: Attempts in each part
  ko: 물음마다 제출 횟수
attempt-limit-help:
  en: '0 is no limit.'
  ko: '0이면 제한이 없어요.'
which-counts:
  en: Which attempt counts
  ko: 점수에 넣을 답
best-attempt:
  en: The best
  ko: 가장 잘한 답
last-attempt:
  en: The last
  ko: 마지막 답
late-credit:
  en: Credit for late work (%)
  ko: 마감 뒤 제출 점수(%)
numbers:
  en: Numbers
  ko: 문제의 수
own-numbers:
  en: Each student's own
  ko: 학생마다 다르게
course-numbers:
  en: The course's, for everyone
  ko: 모두 교재의 수로
solutions-open:
  en: Solutions open
  ko: 풀이 공개
solutions-help:
  en: Practice on these problems is locked until then.
  ko: 그때까지 이 문제들은 자유 연습에서 잠겨요.
solutions-due:
  en: At the due time
  ko: 마감 때
solutions-always:
  en: On finishing or giving up
  ko: 다 풀거나 포기하면 바로
solutions-never:
  en: Never
  ko: 공개하지 않음
solutions-time:
  en: At a set time
  ko: 정한 시각에
help-credit:
  en: Credit after step-by-step help (%)
  ko: 단계별 도움 뒤 점수(%)
allow-step-help:
  en: Allow step-by-step help
  ko: 단계별 도움 허용
extended:
  en: 'Extension for {student}: {due}'
  ko: '{student} 마감 연장: {due}'
remove:
  en: Remove
  ko: 빼기
try-as-student:
  en: Try it as a student
  ko: 학생으로 풀어 보기
withdraw:
  en: Withdraw
  ko: 과제 취소
confirm-withdraw:
  en: Withdraw this assignment? Any scores in it leave the totals.
  ko: 이 과제를 철회할까요? 이 과제의 점수는 총점에서 빠져요.
edit:
  en: Edit
  ko: 고치기
give-extension:
  en: Give an extension
  ko: 마감 연장
copy-to:
  en: Copy to another class
  ko: 다른 수업에 복사
copy:
  en: Copy
  ko: 복사
discovery-title:
  en: Mistakes that no rubric lists
  ko: 채점 기준에 없는 실수
discovery-help:
  en: Each is one change to the steps that explains three or more students, on different numbers, beyond chance.
  ko: 서로 다른 수를 받은 학생 세 명 이상의 오답이, 우연이라 보기 어렵게 같은 방식으로 설명되는 경우예요.
nothing-discovered:
  en: None has been found.
  ko: 찾은 것이 없어요.
step:
  en: Step
  ko: 단계
steps:
  en: Steps
  ko: 단계
they-did:
  en: What they did
  ko: 학생들의 식
should-be:
  en: What it should be
  ko: 맞는 식
see-answers:
  en: See the answers of {count} students
  ko: 학생 {count}명의 답 보기
rubric-entry:
  en: The rubric entry
  ko: 채점 기준에 넣을 내용
mistake-name:
  en: A name for your reports (optional)
  ko: 보고서에 쓸 이름(선택)
first-hint-en:
  en: First hint, in English
  ko: 첫 힌트(영어)
first-hint-ko:
  en: First hint, in Korean
  ko: 첫 힌트(한국어)
adopt:
  en: Add to the rubric
  ko: 채점 기준에 넣기
adopt-help:
  en: This adds it to {problem} in your own classes, and diagnoses old attempts by it. You can undo it.
  ko: 내 수업의 {problem}에만 추가하고, 지난 답도 이 실수로 다시 진단해요. 되돌릴 수 있어요.
regrade-title:
  en: Regrade on today's files
  ko: 지금의 문제 파일로 재채점
regrade-help:
  en: After you mend a key or a rubric, this replays every answer. Nothing changes until you apply it, and it can be undone.
  ko: 정답이나 채점 기준을 고친 뒤 모든 답을 다시 채점해 봐요. 적용하기 전에는 바뀌지 않고, 적용한 뒤에도 되돌릴 수 있어요.
would-change:
  en: '{count} gradings would change.'
  ko: 채점 결과 {count}건이 바뀌어요.
would-change-one:
  en: One grading would change.
  ko: 채점 결과 1건이 바뀌어요.
only-files-change:
  en: No grading would change, but students would move to today's files.
  ko: 바뀌는 채점 결과는 없고, 학생들의 문제만 지금의 파일로 바뀌어요.
nothing-changes:
  en: No grading would change.
  ko: 바뀌는 채점 결과가 없어요.
kept-credit:
  en: "{count} answers keep their old grading, since they would lose credit."
  ko: 답 {count}개는 점수가 내려가서 예전 채점을 그대로 둬요.
may-lower:
  en: Let scores fall too
  ko: 점수가 내려가는 것도 반영
left-alone-one:
  en: Left as it was for 1 student
  ko: 학생 1명의 답은 그대로 둬요
left-alone:
  en: Left as it was for {count} students
  ko: 학생 {count}명의 답은 그대로 둬요
why:
  en: Why
  ko: 이유
points-changed:
  en: The points changed.
  ko: 배점이 바뀌었어요.
apply-regrade:
  en: Apply
  ko: 적용
earlier-regrades:
  en: Earlier regrades
  ko: 지난 재채점
when:
  en: When
  ko: 시각
who:
  en: Who
  ko: 한 사람
what:
  en: What
  ko: 한 일
detail:
  en: Detail
  ko: 내용
changed:
  en: Changed
  ko: 바뀐 건수
undo:
  en: Undo
  ko: 되돌리기
undone:
  en: Undone
  ko: 되돌림
export-xlsx:
  en: Gradebook (xlsx)
  ko: 성적표(xlsx)
export-xlsx-help:
  en: Each assignment and each problem out of 100, with totals.
  ko: 과제별, 문제별 100점 만점 점수와 합계예요.
export-canvas:
  en: For Canvas (CSV)
  ko: Canvas용(CSV)
export-canvas-help:
  en: Import it under Grades. Students are matched by their Canvas number, SIS id or login.
  ko: Canvas의 성적 화면에서 가져오세요. 학생은 Canvas 번호, SIS 아이디, 로그인 아이디로 찾아요.
export-moodle:
  en: For Moodle (CSV)
  ko: Moodle용(CSV)
export-moodle-help:
  en: Import it in the gradebook, and match students by ID number or email.
  ko: 성적부에서 가져온 뒤 ID number나 이메일로 학생을 맞추세요.
export-log-xlsx:
  en: Every attempt (xlsx)
  ko: 모든 제출 기록(xlsx)
export-log-xlsx-help:
  en: Who typed what, when, and what they were told. Best for Excel.
  ko: 누가 언제 무엇을 냈고 어떤 말을 들었는지 담겨 있어요. 엑셀에서 보기 좋아요.
export-log:
  en: Every attempt (CSV)
  ko: 모든 제출 기록(CSV)
export-log-help:
  en: The same, for your own analysis.
  ko: 같은 내용을 직접 분석할 때 쓰세요.
staff:
  en: Staff
  ko: 담당자
assistant:
  en: assistant
  ko: 조교
assistant-id:
  en: An assistant's id
  ko: 조교 아이디
assistant-help:
  en: An id that is new gets an account.
  ko: 없는 아이디면 계정을 새로 만들어요.
add-assistant:
  en: Add assistant
  ko: 조교 추가
assistant-password:
  en: "Pass on this password to {id} now:"
  ko: "{id}에게 지금 이 비밀번호를 전해 주세요:"
end-of-term:
  en: End of term
  ko: 학기 마무리
close-help:
  en: Closing the class freezes its grades. Students can still read their work.
  ko: 수업을 마감하면 성적이 고정돼요. 학생은 자기 기록을 계속 볼 수 있어요.
close-class:
  en: Close the class
  ko: 수업 마감
reopen-class:
  en: Open the class again
  ko: 수업 다시 열기
staff-log:
  en: What staff have done
  ko: 담당자 활동 기록
did-settings:
  en: Changed the settings
  ko: 설정 변경
did-close:
  en: Closed the class
  ko: 수업 마감
did-reopen:
  en: Opened the class again
  ko: 수업 다시 열기
did-add-assistant:
  en: Added an assistant
  ko: 조교 추가
did-remove-assistant:
  en: Removed an assistant
  ko: 조교 제외
did-roster:
  en: Imported a list
  ko: 명단 가져오기
did-passwords:
  en: Issued passwords
  ko: 비밀번호 발급
did-activate:
  en: Made a student active
  ko: 학생 활성화
did-deactivate:
  en: Made a student inactive
  ko: 학생 비활성화
did-erase:
  en: Erased a student
  ko: 학생 삭제
did-export:
  en: Exported
  ko: 내보내기
did-export-student:
  en: Exported a student's data
  ko: 학생 자료 내보내기
did-assign:
  en: Set an assignment
  ko: 과제 내기
did-change-assignment:
  en: Changed an assignment
  ko: 과제 수정
did-extend:
  en: Changed an extension
  ko: 마감 연장 변경
did-withdraw:
  en: Withdrew an assignment
  ko: 과제 취소
did-regrade:
  en: Regraded
  ko: 재채점
did-undo-regrade:
  en: Undid a regrade
  ko: 재채점 되돌리기
did-override:
  en: Set a score by hand
  ko: 점수 직접 입력
did-reply:
  en: Replied to a question
  ko: 질문에 답변
did-adopt:
  en: Added a mistake to a rubric
  ko: 채점 기준에 실수 추가
did-mastery:
  en: Fitted the mastery model
  ko: 숙달도 모형 학습
bank-help:
  en: Yours stay private until you assign, open or share them.
  ko: 내 문제는 과제로 내거나, 연습용으로 열거나, 공유하기 전까지 나만 볼 수 있어요.
chapter:
  en: Chapter
  ko: 단원
unloadable:
  en: '(has a fault)'
  ko: '(오류 있음)'
hints:
  en: Hints, in order
  ko: 힌트(차례대로)
try-answer:
  en: Try an answer
  ko: 답 넣어 보기
formula:
  en: Formula
  ko: 식
value:
  en: Value
  ko: 값
seed:
  en: Seed
  ko: 시드
show:
  en: Show
  ko: 보기
next-seed:
  en: Next seed
  ko: 다음 시드
check-passes:
  en: The check passes. This page follows the files as you edit them.
  ko: 검사를 통과했어요. 파일을 고치면 화면도 바로 바뀌어요.
check-fails:
  en: The problem loads, but its check finds the faults above.
  ko: 문제는 열리지만 검사에서 위의 오류가 나왔어요.
students-keep:
  en: Until this is mended, students keep the last version that loaded.
  ko: 고칠 때까지 학생들은 마지막으로 정상이던 문제를 그대로 받아요.
assigned-with-faults:
  en: 'Warning: {problem} is assigned, but it does not pass its check, so students may be graded wrongly or refused. The first fault: {fault}. Its preview shows them all.'
  ko: '주의: {problem} 문제를 과제로 냈지만 검사를 통과하지 못해서 채점이 틀리거나 열리지 않을 수 있어요. 첫 번째 오류: {fault}. 미리 보기에서 모두 볼 수 있어요.'
not-sure:
  en: not sure, and not counted
  ko: 확실하지 않아 집계하지 않음
others-past-it:
  en: "Corrected after a hint: {corrected}. Repaired: {repaired}."
  ko: 힌트 뒤에 고침 {corrected}명, 바로잡음 {repaired}명
write-reply:
  en: Reply
  ko: 답변하기
change-reply:
  en: Change the reply
  ko: 답변 고치기
override-practice:
  en: Set a practice score by hand (it changes no assignment's score)
  ko: 연습 점수 직접 입력 (과제 점수에는 반영되지 않아요)
practice-ungraded:
  en: Practice, in no assignment
  ko: 연습 (과제가 아님)
remove-override:
  en: Remove the hand score
  ko: 직접 입력한 점수 지우기
confirm-remove-override:
  en: Remove the hand score? The part then earns what its answers earn.
  ko: 직접 입력한 점수를 지울까요? 이 문항은 학생의 답대로 채점돼요.
mark-part:
  en: "{title}: score part {number}, which has no answer"
  ko: "{title}: 답이 없는 {number}번 문항에 점수 주기"
kept-credit-one:
  en: One answer keeps its old grading, since it would lose credit.
  ko: 답 1개는 점수가 내려가서 예전 채점을 그대로 둬요.
spared:
  en: "{count} students keep a score that would fall"
  ko: 학생 {count}명은 내려갈 점수를 그대로 둬요
spared-one:
  en: One student keeps a score that would fall
  ko: 학생 1명은 내려갈 점수를 그대로 둬요
confirm-lowers:
  en: This change lowers the scores that {count} students already have. Save it?
  ko: 이렇게 바꾸면 학생 {count}명이 이미 받은 점수가 내려가요. 저장할까요?
confirm-lowers-one:
  en: This change lowers the score that one student already has. Save it?
  ko: 이렇게 바꾸면 학생 1명이 이미 받은 점수가 내려가요. 저장할까요?
solutions-need-time:
  en: Give the time at which they come out.
  ko: 공개할 시각을 적어 주세요.
confirm-known-assistant:
  en: Somebody already has the id {id}. They would see this class, with all its students and grades, and sign in with the password that they have. Is that the person you mean?
  ko: "{id} 아이디를 쓰는 사람이 이미 있어요. 그 사람이 자기 비밀번호로 이 수업의 학생과 성적을 모두 보게 돼요. 추가하려는 사람이 맞나요?"
delete-class:
  en: Delete the class
  ko: 수업 삭제
confirm-delete-class:
  en: "This erases the class, its students and all their work, for good. Export the grades first. To go on, type the class id: {id}"
  ko: "수업과 학생, 모든 풀이 기록이 영구히 지워져요. 성적을 먼저 내보내 두세요. 계속하려면 수업 아이디를 입력하세요: {id}"
qr-code:
  en: QR code of the sign-in page
  ko: 로그인 화면 QR 코드
loopback-warning:
  en: Slips will show {address}, which works only on this computer. Open Misstep by the address that students use, or start the server with --public-url.
  ko: 쪽지에 적힐 주소 {address}는 이 컴퓨터에서만 열려요. 학생들이 쓸 주소로 접속하거나, 서버를 --public-url 옵션과 함께 시작하세요.
not-signed-in:
  en: "{count} students have a password but have never signed in."
  ko: 비밀번호를 받고도 로그인한 적이 없는 학생이 {count}명 있어요.
not-signed-in-one:
  en: One student has a password but has never signed in.
  ko: 비밀번호를 받고도 로그인한 적이 없는 학생이 1명 있어요.
reissue-slips:
  en: Make their slips again
  ko: 쪽지 다시 만들기
confirm-reissue:
  en: Make new slips for all who have never signed in ({count})? Their old slips will stop working.
  ko: 로그인한 적이 없는 {count}명의 쪽지를 새로 만들까요? 예전 쪽지는 쓸 수 없게 돼요.
choose-columns:
  en: Choose the columns yourself
  ko: 열 직접 고르기
use-columns:
  en: Use these columns
  ko: 이 열로 읽기
column:
  en: Column {number}
  ko: "{number}열"
row:
  en: Row
  ko: 행
row-number:
  en: Row {number}
  ko: "{number}행"
none:
  en: None
  ko: 없음
header-row:
  en: The headings are in
  ko: 제목이 있는 행
changes-name:
  en: New name
  ko: 이름 바뀜
changes-email:
  en: New email
  ko: 이메일 바뀜
changes-canvas:
  en: New Canvas number
  ko: Canvas 번호 바뀜
changes-login:
  en: New login
  ko: 로그인 아이디 바뀜
changes-section:
  en: New section
  ko: 분반 바뀜
changes-active:
  en: Active again
  ko: 다시 활성화
left-out-header:
  en: a heading
  ko: 제목 행
left-out-total:
  en: a total or a signature
  ko: 합계나 서명 행
left-out-test:
  en: a test student
  ko: 테스트 학생
left-out-left:
  en: not enrolled
  ko: 수강 중이 아님
left-out-note:
  en: a note
  ko: 메모 행
left-out-unticked:
  en: unticked
  ko: 선택 해제함
did-remove-override:
  en: Removed a hand score
  ko: 직접 입력한 점수를 지움
did-reset-assistant:
  en: Reset an assistant's password
  ko: 조교 비밀번호를 재설정함
work-not-started:
  en: With work not started
  ko: 시작하지 않은 과제가 있는 학생
slips-in-working:
  en: Slips in the working
  ko: 풀이 과정의 실수
kind-of-slip:
  en: Kind of slip
  ko: 실수 유형
how-often:
  en: Times
  ko: 횟수
slip-arithmetic:
  en: Arithmetic
  ko: 계산 실수
slip-sign:
  en: A sign lost or changed
  ko: 부호 실수
slip-moved-term:
  en: A term moved across with its sign
  ko: 부호를 그대로 두고 이항
slip-one-side:
  en: Done to one side only
  ko: 한쪽 변에만 연산
slip-some-terms:
  en: Only some terms scaled
  ko: 일부 항에만 곱하거나 나눔
slip-brackets:
  en: Brackets multiplied out wrongly
  ko: 괄호 전개 실수
slip-order:
  en: Order of operations
  ko: 연산 순서
slip-operation:
  en: The wrong operation, or upside down
  ko: 연산을 잘못 고르거나 뒤집음
slip-dropped:
  en: A term, factor or letter dropped
  ko: 항, 인수, 문자를 빠뜨림
slip-unlike-terms:
  en: Unlike terms joined
  ko: 동류항이 아닌 항을 합침
slip-power:
  en: Powers and roots
  ko: 거듭제곱과 근호
slip-fraction:
  en: Adding or cancelling fractions
  ko: 분수의 덧셈과 약분
slip-direction:
  en: The direction of an inequality
  ko: 부등호의 방향
slip-lost-solution:
  en: A solution lost
  ko: 해를 빠뜨림
slip-extra-solution:
  en: A false solution kept
  ko: 무연근을 남김
slip-derivative:
  en: A rule of differentiation
  ko: 미분 규칙
a-slip:
  en: A slip in {step}
  ko: "{step}에서의 실수"
follow-up-title:
  en: "Follow-up: {title}"
  ko: "보충 과제: {title}"
did-follow-up:
  en: Assigned a follow-up
  ko: 보충 과제 내기
assign-follow-up:
  en: Assign a follow-up
  ko: 보충 과제 내기
follow-up-running:
  en: Follow-up assigned
  ko: 보충 과제 진행 중
follow-up-made:
  en: "{count} students now have a follow-up, due in a week. You can edit or withdraw it under Assignments."
  ko: 학생 {count}명에게 일주일 기한의 보충 과제를 냈어요. ‘과제’에서 고치거나 거둘 수 있어요.
follow-up-made-one:
  en: One student now has a follow-up, due in a week. You can edit or withdraw it under Assignments.
  ko: 학생 1명에게 일주일 기한의 보충 과제를 냈어요. ‘과제’에서 고치거나 거둘 수 있어요.
project:
  en: Project it
  ko: 화면에 띄우기
reveal-next:
  en: Next
  ko: 다음
reveal-solution:
  en: Show the solution
  ko: 풀이 보기
solutions-still-closed:
  en: An assignment still keeps this problem's solutions closed.
  ko: 이 문제의 풀이를 아직 공개하지 않은 과제가 있어요.
answered-so:
  en: "{count} of us reasoned this way. Where does it go wrong?"
  ko: 우리 반 {count}명이 이렇게 생각했어요. 어디에서 어긋났을까요?
answered-so-one:
  en: Someone reasoned this way. Where does it go wrong?
  ko: 누군가 이렇게 생각했어요. 어디에서 어긋났을까요?
does-it-last:
  en: Does it stay corrected?
  ko: 고친 것이 오래가는가
does-it-last-help:
  en: "Right later: of those who met the idea again three days or more after correcting it, how many were right at the first try. Students are not picked at random for a follow-up, so a difference is a sign and no proof."
  ko: ‘나중에도 맞힘’은 고친 지 사흘 넘어 같은 개념을 다시 만난 학생 가운데 한 번에 맞힌 수예요. 보충 과제 대상은 무작위가 아니므로 차이는 참고로만 보세요.
misconception:
  en: Misconception
  ko: 오개념
now-corrected:
  en: Corrected since
  ko: 이후 고침
right-later:
  en: Right later
  ko: 나중에도 맞힘
with-follow-up:
  en: held it, and got a follow-up
  ko: 보충 과제를 받은 학생
without-follow-up:
  en: the others
  ko: 나머지 학생
n-of:
  en: "{count} of {total}"
  ko: "{total}명 중 {count}명"
doubtful-feedback:
  en: Feedback to look at
  ko: 살펴볼 피드백
doubtful-help:
  en: Diagnoses that students denied, and hints that are seldom followed by a right answer. A denied diagnosis counts nowhere else, unless the working bore it out.
  ko: 학생이 아니라고 한 진단과, 받은 뒤에도 잘 맞히지 못하는 힌트예요. 부인된 진단은 풀이로 확인되지 않는 한 다른 곳에서 세지 않아요.
told-it:
  en: Told it
  ko: 진단받음
denied-it:
  en: Denied it
  ko: 부인함
borne-out:
  en: Borne out by working
  ko: 풀이로 확인됨
feedback-so-far:
  en: How students took the feedback, in all classes
  ko: 모든 수업에서 학생들이 피드백을 받아들인 결과
no-feedback-yet:
  en: Nobody has been given any yet.
  ko: 아직 피드백을 받은 학생이 없어요.
denial-awaits-working:
  en: denied, and not counted
  ko: 부인함, 집계에서 제외
denial-upheld:
  en: denied, and the working does not show it
  ko: 부인함, 풀이에도 보이지 않음
denial-borne-out:
  en: denied, but the working shows it
  ko: 부인했으나 풀이에서 확인됨
their-words:
  en: In their own words
  ko: 학생들의 설명
no-sentences:
  en: Nobody has answered a question of why yet.
  ko: 아직 ‘왜’를 묻는 질문에 답한 학생이 없어요.
for-whom:
  en: For
  ko: 대상
whole-class:
  en: The whole class
  ko: 수업 전체
section-named:
  en: Section {section}
  ko: "{section} 분반"
chosen-students:
  en: Chosen students
  ko: 고른 학생
choose-someone:
  en: Tick at least one student.
  ko: 학생을 한 명 이상 고르세요.
restore-credit:
  en: An unaided solve on fresh numbers restores the credit that help cost
  ko: 새로운 수로 도움 없이 풀면 도움으로 깎인 점수를 되돌려 줌
export-counts:
  en: Counts with no names (CSV)
  ko: 이름 없는 집계 (CSV)
export-counts-help:
  en: For each mistake, how many students made it, corrected it, kept it right or denied it, and how each hint did.
  ko: 실수마다 몇 명이 저질렀고, 고쳤고, 계속 맞혔고, 부인했는지와 힌트별 효과예요.
kind-number:
  en: Number
  ko: 수
kind-quantity:
  en: Number with its unit
  ko: 단위까지 쓰는 양
kind-expression:
  en: Formula
  ko: 식
kind-equation:
  en: Equation
  ko: 방정식
kind-set:
  en: Roots, or a set
  ko: 해 또는 집합
kind-vector:
  en: Vector
  ko: 벡터
kind-matrix:
  en: Matrix
  ko: 행렬
kind-normal:
  en: Normal distribution
  ko: 정규분포
kind-choice:
  en: One choice
  ko: 하나 고르기
kind-several:
  en: Several choices
  ko: 여러 개 고르기
kind-text:
  en: Word
  ko: 낱말
kind-working:
  en: Lines of algebra
  ko: 식 변형 과정
kind-chemical:
  en: Chemical formula
  ko: 화학식
answer-of-number:
  en: A step's name, or a formula.
  ko: 단계의 이름이나 식
answer-of-quantity:
  en: A step's name, or a formula.
  ko: 단계의 이름이나 식
answer-of-expression:
  en: As in a * x^2 + b.
  ko: "예: a * x^2 + b"
answer-of-equation:
  en: As in y == a * x + b.
  ko: "예: y == a * x + b"
answer-of-set:
  en: As in [a, b] or x < a.
  ko: "예: [a, b] 또는 x < a"
answer-of-vector:
  en: As in [a, b].
  ko: "예: [a, b]"
answer-of-matrix:
  en: As in [[a, b], [c, d]].
  ko: "예: [[a, b], [c, d]]"
answer-of-normal:
  en: "As in {mean: m, variance: v}."
  ko: "예: {mean: m, variance: v}"
answer-of-choice:
  en: The right option.
  ko: 맞는 보기
answer-of-several:
  en: The right options' names, with commas.
  ko: 맞는 보기의 이름을 쉼표로
answer-of-text:
  en: Each word that is accepted, with commas.
  ko: 정답으로 인정할 낱말을 쉼표로
answer-of-working:
  en: Needed only for a system, or for rearranging.
  ko: 연립방정식과 식 정리에만 필요해요.
answer-of-chemical:
  en: As in C2H6O.
  ko: "예: C2H6O"
adopted:
  en: Added for this class
  ko: 이 수업에 추가한 실수
did-undo-adoption:
  en: Took back an added mistake
  ko: 추가한 실수 되돌리기
did-practice:
  en: Changed what may be practised
  ko: 연습 범위 변경
copy-is-for-all:
  en: The copy is for that whole class.
  ko: 복사본은 그 수업 전체가 대상이에요.
tab-practice:
  en: Practice
  ko: 연습
practice-help:
  en: Besides their assignments, students may practise the school's problems in these chapters, and those that you open to them.
  ko: 학생은 과제 외에 여기서 고른 단원의 학교 문제와, 따로 열어 준 문제를 연습할 수 있어요.
every-chapter:
  en: Every chapter of the school's problems
  ko: 학교 문제의 모든 단원
no-chapter:
  en: Those in no chapter
  ko: 단원이 없는 문제
opened-problems:
  en: Opened to this class
  ko: 이 수업에 열어 준 문제
none-opened:
  en: None. Under Problems, open one and press “Open for practice”.
  ko: 없어요. ‘문제’에서 문제를 열고 ‘연습용으로 열기’를 누르세요.
assign-it:
  en: Assign…
  ko: 과제로 내기…
open-for-practice:
  en: Open for practice
  ko: 연습용으로 열기
class-first:
  en: Create a class to assign it
  ko: 과제로 내려면 수업을 만드세요
any-chapter:
  en: Any chapter
  ko: 모든 단원
any-skill:
  en: Any skill
  ko: 모든 학습 요소
any-kind:
  en: Any kind
  ko: 모든 유형
any-whose:
  en: Anyone's
  ko: 모두의 문제
whose-mine:
  en: Mine
  ko: 내 문제
whose-school:
  en: The school's
  ko: 학교 문제
whose-colleagues:
  en: A colleague's
  ko: 동료의 문제
found:
  en: "{count} problems"
  ko: 문제 {count}개
found-one:
  en: 1 problem
  ko: 문제 1개
still-reading:
  en: Still reading {count} files…
  ko: 파일 {count}개를 더 읽는 중…
glance:
  en: Look
  ko: 보기
problems-in-order:
  en: Problems, in order
  ko: 문제와 순서
tick-below:
  en: Tick them below.
  ko: 아래에서 고르세요.
move-up:
  en: Move {name} up
  ko: "{name} 위로 옮기기"
remove-named:
  en: Remove {name}
  ko: "{name} 빼기"
confirm-remove:
  en: Remove {name}?
  ko: "{name}을(를) 뺄까요?"
edit-a-copy:
  en: Edit a copy
  ko: 복사해서 고치기
a-draft:
  en: draft
  ko: 초안
is-shared:
  en: shared
  ko: 공유함
is-private:
  en: private
  ko: 비공개
upload-zip:
  en: Upload a zip of problems
  ko: 문제 zip 올리기
upload:
  en: Upload
  ko: 올리기
uploaded-published:
  en: added
  ko: 추가함
uploaded-known:
  en: you have it already
  ko: 이미 있음
uploaded-draft:
  en: "kept as a draft, for this fault: {fault}"
  ko: "오류가 있어 초안으로 두었어요: {fault}"
download-zip:
  en: Download as a zip
  ko: zip으로 내려받기
download-found:
  en: Download these {count} as a zip
  ko: 이 {count}개를 zip으로 내려받기
download-found-one:
  en: Download it as a zip
  ko: zip으로 내려받기
key-and-hints:
  en: Answer and hints
  ko: 정답과 힌트
exam-can-be-practised:
  en: "Students can practise “{problem}”, with its hints and solution, until they start the exam. For a private one, make a copy of it and change that."
  ko: "학생은 시험을 시작하기 전까지 ‘{problem}’ 문제를 힌트와 풀이까지 보며 연습할 수 있어요. 비공개로 내려면 복사해서 고친 문제를 쓰세요."
kind-written:
  en: Written, marked by hand
  ko: 서술형(직접 채점)
answer-of-written:
  en: For the marker, and for students once solutions open.
  ko: 채점할 때 보이고, 풀이가 열리면 학생에게도 보여요.
did-extra-time:
  en: Set extra minutes
  ko: 추가 시간을 정함
did-second-sitting:
  en: Gave a second sitting
  ko: 재응시를 허락함
did-release-nothing:
  en: Took a release back
  ko: 공개를 거둠
did-release-marks:
  en: Released marks
  ko: 점수를 공개함
did-release-solutions:
  en: Released solutions
  ko: 풀이를 공개함
is-exam:
  en: "It is an exam: no hints, and no marks until they are released"
  ko: "시험이에요: 힌트가 없고, 공개할 때까지 점수도 보이지 않아요"
exam:
  en: Exam
  ko: 시험
exam-of-minutes:
  en: Exam, {count} minutes
  ko: 시험, {count}분
exam-minutes:
  en: Minutes to write it
  ko: 시험 시간(분)
exam-minutes-help:
  en: From when each student starts. Leave it empty to give them until it is due.
  ko: 학생이 시작한 때부터 세어요. 비워 두면 마감까지 풀 수 있어요.
start-code:
  en: Code to start
  ko: 시작 코드
start-code-help:
  en: Optional. Say it in the room.
  ko: 없어도 돼요. 시험장에서 알려 주세요.
marks-out:
  en: Marks come out
  ko: 점수 공개
marks-out-time:
  en: Time for the marks
  ko: 점수 공개 시각
all-out:
  en: Hints and solutions come out
  ko: 힌트와 풀이 공개
all-out-time:
  en: Time for the hints and solutions
  ko: 힌트와 풀이 공개 시각
release-never:
  en: When I release them
  ko: 내가 공개할 때
release-due:
  en: When the last student’s time ends
  ko: 마지막 학생의 시간이 끝날 때
release-time:
  en: At a set time, once all have finished
  ko: 정한 시각에(모두 끝난 뒤)
draw:
  en: Problems for each student
  ko: 학생마다 뽑을 문제 수
draw-help:
  en: Drawn at random from those above. Leave it empty for all.
  ko: 위 문제 가운데 무작위로 뽑아요. 비워 두면 모두 내요.
draws:
  en: Each student gets {count} of these.
  ko: 학생마다 이 가운데 {count}개를 받아요.
shuffle-problems:
  en: Shuffle the order for each student
  ko: 학생마다 문제 순서 섞기
points-of:
  en: Points for {name}
  ko: "{name}의 배점"
points-short:
  en: points
  ko: 점
watch-exam:
  en: Watch and release
  ko: 감독과 공개
marking:
  en: Marking
  ko: 채점
print-copies:
  en: On paper
  ko: 종이로 인쇄
at-least:
  en: at least {score}
  ko: "{score} 이상"
confirm-release-marks:
  en: Show each student their marks? Hints and solutions stay closed.
  ko: 학생에게 점수를 공개할까요? 힌트와 풀이는 닫아 둬요.
confirm-release-solutions:
  en: Show each student their marks, what went wrong and the solutions? The problems then open for practice.
  ko: 학생에게 점수, 틀린 까닭, 풀이를 공개할까요? 문제도 연습할 수 있게 열려요.
confirm-release-nothing:
  en: Hide marks and solutions again? Students may have seen them.
  ko: 점수와 풀이를 다시 숨길까요? 학생이 이미 보았을 수 있어요.
still-to-look-at:
  en: "Answers that still wait for you under Marking: {count}."
  ko: "채점에서 아직 살펴보지 않은 답: {count}개."
closes-to-absent:
  en: "Students who have not started, and will then need a second sitting: {count}."
  ko: "아직 시작하지 않아 재응시가 필요해지는 학생: {count}명."
give-out-marks:
  en: Release marks
  ko: 점수 공개
give-out-solutions:
  en: Release marks and solutions
  ko: 점수와 풀이 공개
give-out-nothing:
  en: Take the release back
  ko: 공개 거두기
released-nothing:
  en: Nothing is released.
  ko: 아직 공개하지 않았어요.
released-marks:
  en: Marks are out.
  ko: 점수를 공개했어요.
released-solutions:
  en: Marks and solutions are out.
  ko: 점수와 풀이를 공개했어요.
confirm-second-sitting:
  en: They start again on fresh numbers. Once they do, only that sitting counts.
  ko: 새 숫자로 다시 시작해요. 시작하고 나면 그 응시만 점수에 들어가요.
add-time:
  en: Add time
  ko: 시간 더 주기
all-candidates:
  en: Everyone
  ko: 모두
minutes-to-add:
  en: Minutes to add
  ko: 더할 시간(분)
minutes-to-add-help:
  en: The window closes that much later too. A negative number takes extra time back. Whoever has handed in needs a second sitting.
  ko: 마감도 그만큼 늦춰져요. 음수를 적으면 더 준 시간을 거둬요. 이미 제출한 학생에게는 재응시가 필요해요.
second-sitting:
  en: Give a second sitting
  ko: 재응시 허락
sit-until:
  en: Until
  ko: 응시 기한
sit-until-help:
  en: Needed once the window has closed.
  ko: 마감이 지났으면 꼭 적어야 해요.
sitting-writing:
  en: Writing
  ko: 응시 중
sitting-waiting:
  en: Not started
  ko: 시작 전
sitting-early:
  en: Not open yet
  ko: 열리기 전
sitting-finished:
  en: Finished
  ko: 끝남
sitting-missed:
  en: Missed
  ko: 결시
sitting-number:
  en: sitting {number}
  ko: "{number}차 응시"
ago:
  en: "{time} ago"
  ko: "{time} 전"
extra-for-all:
  en: "{count} extra minutes for all"
  ko: 모두에게 {count}분 추가
sitting-state:
  en: State
  ko: 상태
parts-saved:
  en: Parts saved
  ko: 저장한 문항
last-save:
  en: Last save
  ko: 마지막 저장
time-left:
  en: Time left
  ko: 남은 시간
extra-minutes:
  en: Extra minutes
  ko: 추가 시간(분)
comment:
  en: Comment for the student (required)
  ko: 학생에게 보일 의견(필수)
give-mark:
  en: Give this mark
  ko: 점수 주기
mark-all:
  en: Give it to all {count}
  ko: "{count}명 모두에게 주기"
see-each:
  en: See each answer
  ko: 답 하나씩 보기
more-to-come:
  en: "{count} more come up as you mark these."
  ko: 이 답들을 채점하면 {count}개가 더 나와요.
one-students-question:
  en: The question, on one student’s numbers
  ko: 문제(한 학생의 숫자)
scored-now:
  en: "Scored now: {score}"
  ko: "지금 점수: {score}"
queue-written:
  en: Written answers
  ko: 서술형 답
queue-unread:
  en: Could not be read
  ko: 읽을 수 없는 답
queue-changed:
  en: Was being changed to something better
  ko: 더 나은 답으로 고치던 중
queue-near:
  en: Near misses
  ko: 아깝게 틀린 답
queue-wrong:
  en: Other wrong answers
  ko: 그 밖의 오답
queue-marked:
  en: Marked by hand
  ko: 직접 채점한 답
nothing-to-mark:
  en: Nothing waits to be marked. An exam’s answers come here once their student has finished.
  ko: 채점할 답이 없어요. 시험 답안은 학생이 끝낸 뒤에 여기에 나와요.
to-look-at:
  en: "{count} to look at"
  ko: 살펴볼 답 {count}개
students-copies:
  en: Students’ copies
  ko: 학생용 시험지
markers-key:
  en: Key for the marker
  ko: 채점자용 정답
copies-of:
  en: Students {first} to {last} of {total}
  ko: "{total}명 중 {first}~{last}번째"
next-copies:
  en: The next ones
  ko: 다음 학생들
lti-registered:
  en: Misstep is registered. Now activate it in the platform.
  ko: Misstep을 등록했어요. 이제 플랫폼에서 활성화하세요.
did-course-list:
  en: Took the list from the course
  ko: 강의에서 명단을 가져옴
tab-course:
  en: Course page
  ko: 강의 연동
course-of:
  en: This class belongs to “{title}” at {platform}.
  ko: 이 수업은 {platform}의 “{title}” 강의와 연결되어 있어요.
no-course:
  en: This class has no course on a platform.
  ko: 이 수업에 연결된 강의가 없어요.
pick-assignment:
  en: Pick an assignment for the course page
  ko: 강의 페이지에 넣을 과제 고르기
use-in-course:
  en: Use this one
  ko: 이 과제 넣기
link-lost:
  en: This activity’s assignment is gone, or is private to another class. Edit the activity on the course page and choose its content again, or have its first teacher open it here once.
  ko: 이 활동의 과제가 없어졌거나 다른 수업의 비공개 과제예요. 강의 페이지에서 활동의 내용을 다시 고르거나, 원래 담당 선생님이 이 강의에서 한 번 열게 하세요.
grades-sent:
  en: Grades
  ko: 성적 전송
no-activities:
  en: An activity shows here once someone has opened it from the course page.
  ko: 누군가 강의 페이지에서 활동을 열면 여기에 나와요.
delivery-counts:
  en: "Sent: {sent} · Waiting: {waiting} · Not arrived: {failed}"
  ko: "보냄: {sent} · 대기: {waiting} · 도착하지 않음: {failed}"
no-column:
  en: The course has no grade column for it.
  ko: 강의에 이 활동의 성적 칸이 없어요.
awaits-release:
  en: Grades wait until you release the exam’s marks.
  ko: 시험 점수를 공개하면 성적을 보내요.
send-again:
  en: Send again
  ko: 다시 보내기
why-not:
  en: Why
  ko: 까닭
is-retried:
  en: It will be tried again.
  ko: 자동으로 다시 보내요.
not-retried:
  en: Mend that, and send it again.
  ko: 원인을 고친 뒤 다시 보내세요.
linked-students:
  en: "{linked} of {count} students are known to the course. Only their grades go there."
  ko: 학생 {count}명 중 {linked}명이 강의와 연결되어 있어요. 이 학생들의 성적만 보내요.
update-list:
  en: Update the list from the course
  ko: 강의에서 명단 가져오기
use-other-class:
  en: Use a class that I already have
  ko: 이미 있는 내 수업 쓰기
use-other-help:
  en: It takes this class’s place for the course, and leaves any course that it had. This class is removed if it has no assignments and no work.
  ko: 그 수업이 이 수업을 대신하고, 전에 연결된 강의와는 끊어져요. 이 수업에 과제와 풀이가 없으면 이 수업은 지워요.
have-account:
  en: I already have a Misstep account
  ko: 이미 Misstep 계정이 있어요
have-account-help:
  en: Sign in once to join it to this one, with its classes and problems.
  ko: 한 번 로그인하면 그 계정의 수업, 문제와 함께 이 계정과 합쳐져요.
join-accounts:
  en: Join them
  ko: 합치기
list-summary:
  en: "{arriving} to add or join, {unchanged} unchanged"
  ko: 추가하거나 연결할 학생 {arriving}명, 그대로인 학생 {unchanged}명
in-the-course:
  en: In the course
  ko: 강의의 이름
same-as:
  en: "Is the student with this id (empty: a new one)"
  ko: 같은 학생의 학번(비우면 새 학생)
have-left:
  en: "No longer in the course, and made inactive: {names}"
  ko: "강의에서 빠져 비활성이 되는 학생: {names}"
never-listed:
  en: "Not in the course, and left as they are: {names}"
  ko: "강의에 없어 그대로 두는 학생: {names}"
new-staff:
  en: "New staff: {names}"
  ko: "새 교직원: {names}"
former-staff:
  en: "Leaving the staff: {names}"
  ko: "빠지는 교직원: {names}"
import-questions:
  en: Import from Moodle or Canvas
  ko: Moodle·Canvas에서 가져오기
import-help:
  en: A Moodle XML export, with or without STACK questions, a Canvas quiz (.zip) or course (.imscc), or a zip of such files. You see the result before anything is added.
  ko: Moodle XML(STACK 문항 포함), Canvas 퀴즈(.zip)나 강좌(.imscc), 또는 이런 파일을 묶은 zip을 고르세요. 추가하기 전에 결과를 먼저 보여 드려요.
import-look:
  en: Preview
  ko: 미리 보기
import-sending:
  en: Sending the file
  ko: 파일을 보내는 중
import-converting:
  en: "Converting and checking: {done} of {total}"
  ko: "변환하고 검사하는 중: {total}개 중 {done}개"
import-keeping:
  en: "Adding: {done} of {total}"
  ko: "추가하는 중: {total}개 중 {done}개"
import-ready:
  en: "Ready to add: {count}"
  ko: "추가할 수 있는 문항: {count}개"
import-skipped:
  en: "Skipped: {count}"
  ko: "건너뛴 문항: {count}개"
import-skipped-help:
  en: A question is skipped if it would not be graded here as it was there.
  ko: 원래와 똑같이 채점할 수 없는 문항은 건너뛰어요.
import-keep:
  en: Add these to my library
  ko: 내 문제에 추가하기
import-kept:
  en: "Added to your library: {count}. They stay private until you assign or share them."
  ko: "내 문제에 {count}개를 추가했어요. 과제로 내거나 공유하기 전까지는 나만 볼 수 있어요."
import-to-library:
  en: Go to the problems
  ko: 문제 목록으로 가기
tabs-follow:
  en: See how it goes
  ko: 살펴보기
tabs-set:
  en: Set work
  ko: 문제 내기
tabs-grade:
  en: Grades
  ko: 성적
tabs-manage:
  en: The class
  ko: 수업 관리
first-class:
  en: Create a class, below.
  ko: 아래에서 수업을 만드세요.
first-list:
  en: Import its list, and print the sign-in slips.
  ko: 명단을 가져오고 로그인 쪽지를 인쇄하세요.
first-assignment:
  en: Set an assignment. Under Problems you can look through the bank, write your own, or import them from Moodle or Canvas.
  ko: "과제를 내세요. '문제'에서 문제 은행을 둘러보거나, 직접 쓰거나, Moodle·Canvas에서 가져올 수 있어요."
next-roster:
  en: Next, the class needs its students.
  ko: 다음은 학생을 등록할 차례예요.
go-to-roster:
  en: Import a class list
  ko: 명단 가져오기
next-assignments:
  en: Next, give them something to do.
  ko: 다음은 과제를 낼 차례예요.
go-to-assignments:
  en: Set the first assignment
  ko: 첫 과제 내기
active-again:
  en: "Inactive here but in the course, so they become active again: {names}"
  ko: "여기서는 비활성이지만 강의에 있어서 다시 활성화돼요: {names}"
export-blanks:
  en: An assignment is blank for a student who has not begun it, or whose answer still waits for your marking. You mark under
  ko: "시작하지 않은 학생과, 직접 채점할 답이 남은 학생의 과제 점수는 빈칸이에요. 채점하는 곳:"
