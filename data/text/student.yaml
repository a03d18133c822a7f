# The words of the student's pages, and of those that everyone sees.
tagline:
  en: Find the step, not just the score
  ko: 점수보다, 어긋난 그 한 단계를
welcome:
  en: Misstep works out which step of your answer went wrong, and asks the question that lets you see it.
  ko: Misstep은 풀이가 어느 단계에서 어긋났는지 찾아내고, 스스로 알아차릴 수 있게 질문을 건네요.
demo-welcome:
  en: This demo holds a simulated class. Its students are not real people.
  ko: 이 데모에는 가상의 수업이 들어 있어요. 학생들은 실제 인물이 아니에요.
demo-student:
  en: Try it as a student
  ko: 학생으로 체험하기
demo-teacher:
  en: See the teacher's side
  ko: 선생님 화면 보기
demo-banner:
  en: 'Demo: this class is simulated.'
  ko: '데모: 가상의 수업이에요.'
trial-banner:
  en: You are trying this class as a student. Nothing here counts.
  ko: 학생 화면을 체험하는 중이에요. 성적에는 들어가지 않아요.
end-trial:
  en: Back to teaching
  ko: 선생님 화면으로
student-sign-in:
  en: Student sign-in
  ko: 학생 로그인
teacher-sign-in:
  en: Teacher sign-in
  ko: 선생님 로그인
class-id:
  en: Class id
  ko: 수업 코드
student-id:
  en: Student id
  ko: 학번
teacher-id:
  en: Teacher id
  ko: 아이디
password:
  en: Password
  ko: 비밀번호
new-password:
  en: New password
  ko: 새 비밀번호
change-password:
  en: Change your password
  ko: 비밀번호 바꾸기
password-changed:
  en: Your password has been changed.
  ko: 비밀번호를 바꿨어요.
sign-in:
  en: Sign in
  ko: 로그인
sign-out:
  en: Sign out
  ko: 로그아웃
save:
  en: Save
  ko: 저장
send:
  en: Send
  ko: 보내기
retry:
  en: Try again
  ko: 다시 시도
not-shown:
  en: This page cannot be shown
  ko: 페이지를 열 수 없어요
offline:
  en: 'The server cannot be reached. What you typed is kept: try again when you are back online.'
  ko: 서버에 연결할 수 없어요. 입력한 내용은 남아 있으니 연결되면 다시 해 주세요.
my-work:
  en: My work
  ko: 내 학습
my-progress:
  en: Progress
  ko: 학습 현황
up-next:
  en: Up next
  ko: 다음에 풀 문제
why-assigned:
  en: This one is assigned.
  ko: 과제로 나온 문제예요.
why-unfinished:
  en: You left off here.
  ko: 풀다가 멈춘 문제예요.
why-groundwork:
  en: What comes next builds on this, so it is worth a round first.
  ko: 다음 내용의 바탕이 되는 문제라서 먼저 다져 두면 좋아요.
why-new:
  en: You are ready for something new.
  ko: 새 문제로 넘어갈 준비가 됐어요.
why-repair:
  en: Solve it on fresh numbers without help, and a mistake that you made counts as repaired.
  ko: 새로운 수로 도움 없이 풀면 전에 한 실수를 바로잡은 것으로 기록돼요.
why-weakest:
  en: This practises the skill that has most room to grow.
  ko: 가장 더 연습이 필요한 부분을 다루는 문제예요.
start:
  en: Start
  ko: 시작하기
continue:
  en: Continue
  ko: 이어서 풀기
practice:
  en: Practice
  ko: 자유 연습
explore:
  en: Explore
  ko: 직접 움직여 보기
load-numbers:
  en: 'Move the sliders, or load the numbers of a problem that you have solved:'
  ko: 슬라이더를 움직이거나, 내가 푼 문제의 수를 불러와 보세요.
nothing-to-load:
  en: Move the sliders. Once you solve a related problem, you can load its numbers here.
  ko: 슬라이더를 움직여 보세요. 관련 문제를 풀고 나면 그 문제의 수를 불러올 수 있어요.
locked:
  en: Assigned
  ko: 과제 문제
state-begun:
  en: In progress
  ko: 푸는 중
state-finished:
  en: Finished
  ko: 마침
state-solved:
  en: Solved
  ko: 해결
due-at:
  en: Due {time}
  ko: 마감 {time}
was-due:
  en: Was due {time}
  ko: 마감 지남 {time}
how-scored:
  en: How this is scored
  ko: 채점 방법
skills:
  en: Skills
  ko: 익히는 내용
mastery-means:
  en: Each bar estimates how likely you are to get the next question right at the first try.
  ko: 막대는 다음 물음을 한 번에 맞힐 가능성을 어림한 값이에요.
not-tried:
  en: Not tried yet
  ko: 아직 안 풂
ideas:
  en: Ideas to watch
  ko: 조심할 생각
no-ideas:
  en: None so far. A mistake that you work through will be listed here.
  ko: 아직 없어요. 틀렸다가 바로잡은 내용이 여기에 모여요.
repair-means:
  en: An idea counts as repaired once you get it right without help, on fresh numbers or in another problem. Some days later a short check asks again.
  ko: 새로운 수나 다른 문제에서 도움 없이 맞히면 바로잡은 것으로 기록돼요. 며칠 뒤에 짧은 확인 문제로 다시 물어볼게요.
repaired:
  en: Repaired
  ko: 바로잡음
to-repair:
  en: Try fresh numbers
  ko: 새로운 수로 확인 필요
part-of:
  en: Part {number} of {total}
  ko: 물음 {number} / {total}
points:
  en: '{points} / {possible} pt'
  ko: '{points} / {possible}점'
your-answer:
  en: Your answer
  ko: 내 답
smaller-question:
  en: Your answer to this smaller question
  ko: 이 작은 질문의 답
or-the-part:
  en: Or answer the part itself
  ko: 또는 원래 물음에 바로 답하기
check:
  en: Check
  ko: 확인
how-number:
  en: A number or a calculation, such as 2.5 or 5/2.
  ko: '2.5나 5/2처럼 수나 계산식으로 써요.'
how-worked-out:
  en: Work it out to a number, such as 2.5.
  ko: '2.5처럼 끝까지 계산한 수로 써요.'
how-quantity:
  en: A number with its unit.
  ko: 단위까지 함께 써요.
how-normal:
  en: N(mean, variance), such as N(2, 7).
  ko: N(2, 7)처럼 N(평균, 분산)으로 써요.
how-expression:
  en: A formula in {variables}. Use ^ for powers and sqrt( ) for roots.
  ko: '{variables}에 대한 식으로 써요. 거듭제곱은 ^, 제곱근은 sqrt( )예요.'
how-vector:
  en: Its components in order, such as (2, 7).
  ko: '(2, 7)처럼 성분을 차례로 써요.'
read-as:
  en: read as {answer}
  ko: '읽은 답: {answer}'
repeated:
  en: same as before, at no cost
  ko: 앞과 같은 답이라 횟수에 들어가지 않아요
verdict-correct:
  en: Right
  ko: 정답
verdict-follow-through:
  en: Right from your earlier answer
  ko: 앞의 답에서는 맞음
verdict-incorrect:
  en: Not yet
  ko: 아직 아니에요
verdict-invalid:
  en: Not graded
  ko: 채점 안 함
move-help:
  en: Asked for help
  ko: 도움 요청
move-skip:
  en: Moved on
  ko: 넘어감
stuck:
  en: I'm stuck
  ko: 막혔어요
show-step:
  en: Show me this step
  ko: 이 단계 알려 주세요
move-on:
  en: Move on
  ko: 넘어가기
confirm-skip:
  en: Move on? You can come back to this part, but no longer for points on these numbers.
  ko: 넘어갈까요? 나중에 다시 풀 수는 있지만 이 수로는 점수를 받을 수 없어요.
confirm-skip-choice:
  en: Move on? A choice has one chance in an assignment, so it will earn no points, even on fresh numbers.
  ko: 넘어갈까요? 과제의 객관식은 기회가 한 번뿐이라 새 수로 다시 풀어도 점수를 받을 수 없어요.
give-up:
  en: Give up and see the solution
  ko: 포기하고 풀이 보기
confirm-give-up:
  en: Give up on these numbers and see the worked solution?
  ko: 이 수로는 그만 풀고 풀이를 볼까요?
no-credit:
  en: Further answers here add no points.
  ko: 이제부터 내는 답은 점수에 들어가지 않아요.
first-pick:
  en: Your first pick counts.
  ko: 처음 고른 답으로 채점해요.
attempts-left:
  en: '{count} attempts left.'
  ko: '{count}번 더 낼 수 있어요.'
attempts-left-one:
  en: '1 attempt left.'
  ko: '1번 더 낼 수 있어요.'
help-costs:
  en: With help, a right answer earns {points} pt. A hint that comes by itself is free.
  ko: 도움을 받으면 맞혀도 {points}점이에요. 저절로 나오는 힌트는 감점이 없어요.
ask-teacher:
  en: Ask the teacher about this
  ko: 선생님께 질문하기
your-working:
  en: Your question, and how you worked it out
  ko: 궁금한 점과 나의 풀이 과정
question-asked:
  en: 'Question:'
  ko: '질문:'
teacher-replied:
  en: 'Teacher''s reply:'
  ko: '선생님 답변:'
no-reply-yet:
  en: No reply yet.
  ko: 아직 답변이 없어요.
overridden:
  en: '{by} set this part to {score}: {reason}'
  ko: '{by} 선생님이 이 물음의 점수를 {score}로 정했어요: {reason}'
solution:
  en: Solution
  ko: 풀이
solved:
  en: Solved
  ko: 다 풀었어요
finished:
  en: Finished
  ko: 여기까지 마쳤어요
earned:
  en: You have {points} of {possible} points.
  ko: '{possible}점 중 {points}점이에요.'
solution-above:
  en: The worked solution is above, on your numbers.
  ko: 내 문제의 수로 쓴 풀이가 위에 있어요.
solution-later:
  en: The worked solution has not opened yet.
  ko: 풀이는 아직 공개되지 않았어요.
try-fresh:
  en: Read the worked solution above, then see whether you can do it on fresh numbers.
  ko: 위의 풀이를 읽고, 새로운 수로도 풀 수 있는지 확인해 보세요.
next-problem:
  en: What's next
  ko: 다음 문제
fresh-numbers:
  en: Fresh numbers
  ko: 새로운 수로 풀기
class-closed:
  en: This class is closed, and its grades no longer change.
  ko: 마감된 수업이라 성적이 더 바뀌지 않아요.
figure:
  en: A figure. Its caption follows.
  ko: 그림. 설명은 아래에 있어요.
off-the-chart:
  en: Your answer is farther out
  ko: 내 답은 범위 밖
play:
  en: Play forward
  ko: 앞으로 재생
play-back:
  en: Play backward
  ko: 거꾸로 재생
cancel:
  en: Cancel
  ko: 취소
confirm-help:
  en: With step-by-step help, a right answer to this part earns {points} pt instead of {worth}. Go on?
  ko: 단계별 도움을 받으면 이 문항은 맞혀도 {worth}점이 아니라 {points}점이에요. 계속할까요?
worth-now:
  en: A right answer now earns {points} pt.
  ko: 지금 맞히면 {points}점이에요.
last-counts:
  en: Your last answer counts, even if it earns less.
  ko: 점수가 더 낮아도 마지막 답이 반영돼요.
kept-points:
  en: You keep {points} pt from other numbers.
  ko: 다른 숫자로 받은 {points}점은 그대로 남아요.
give-up-caps:
  en: After that, this problem can earn at most {points} of its {possible} points, even on fresh numbers.
  ko: 그러면 새 숫자로 다시 풀어도 이 문제는 {possible}점 중 {points}점까지만 받을 수 있어요.
loss-partly-right:
  en: Partly right.
  ko: 일부만 맞았어요.
loss-followed:
  en: Follows from an earlier answer that was not right.
  ko: 앞 문항의 틀린 답에서 이어진 답이에요.
loss-late:
  en: Answered after the due time.
  ko: 마감 뒤에 낸 답이에요.
loss-help:
  en: Reduced for step-by-step help.
  ko: 단계별 도움을 받아 감점됐어요.
loss-gave-up:
  en: Reduced because you gave up and saw the solution.
  ko: 포기하고 풀이를 봐서 감점됐어요.
loss-no-attempts:
  en: Answered after the attempts that count were used up.
  ko: 점수에 반영되는 횟수를 다 쓴 뒤에 낸 답이에요.
loss-first-pick:
  en: Only the first pick counts.
  ko: 처음 고른 답만 반영돼요.
loss-moved-on:
  en: Answered after moving on.
  ko: 넘어간 뒤에 낸 답이에요.
move-give-up:
  en: Gave up and saw the solution
  ko: 포기하고 풀이를 봄
move-mark:
  en: Scored by the teacher
  ko: 선생님이 직접 채점함
regraded-from:
  en: "Regraded. At the time it was marked “{verdict}”, with these words:"
  ko: 다시 채점됐어요. 당시에는 “{verdict}” 판정과 함께 이렇게 안내했어요.
your-rounds:
  en: "Your rounds:"
  ko: "푼 회차:"
latest-round:
  en: Latest
  ko: 최근
round-full:
  en: These numbers have taken all the moves that they can hold. Go on with fresh ones.
  ko: 이 숫자로는 더 답할 수 없어요. 새 숫자로 이어서 풀어 보세요.
replies:
  en: Replies from your teacher
  ko: 선생님의 답변
all-replies:
  en: All replies ({count})
  ko: 답변 모두 보기 ({count})
unread:
  en: New
  ko: 새 답변
corrected:
  en: Corrected after a hint
  ko: 힌트 뒤에 고침
to-repair-later:
  en: For when practice opens
  ko: 연습이 열리면 다시 풀기
said-choose:
  en: "{n} choose {k}"
  ko: "{n}개 중 {k}개 고르기"
said-bold:
  en: bold
  ko: 굵은
said-hat:
  en: hat
  ko: 햇
said-bar:
  en: bar
  ko: 바
said-vector:
  en: vector
  ko: 벡터
said-dot:
  en: dot
  ko: 닷
said-marked:
  en: with a mark above
  ko: 위에 기호
maths-keys:
  en: Maths keys
  ko: 수식 키
grid-cell:
  en: Row {row}, column {column}
  ko: "{row}행 {column}열"
use-line:
  en: Type it on one line
  ko: 한 줄로 입력하기
use-grid:
  en: Use the grid
  ko: 칸에 입력하기
tick-all:
  en: Tick all that apply
  ko: 맞는 것을 모두 고르세요
tick-one:
  en: Tick at least one.
  ko: 하나 이상 골라 주세요.
how-grid:
  en: One entry in each box. Fractions are fine.
  ko: 칸마다 성분을 하나씩 써요. 분수도 좋아요.
how-matrix:
  en: Rows with ; between them, such as [1, 2; 3, 4].
  ko: "[1, 2; 3, 4]처럼 행 사이에 ;를 써요."
how-set:
  en: Values such as 7, -9; a range such as 7 < {variables} ≤ 9 or (7, 9]; or "no solution".
  ko: 값은 7, -9처럼, 범위는 7 < {variables} ≤ 9나 (7, 9]처럼 써요. ‘해가 없다’도 돼요.
how-equation:
  en: An equation or inequality in {variables}, in any form.
  ko: "{variables}에 대한 방정식이나 부등식을 써요."
how-text:
  en: A word or two.
  ko: 낱말로 답해요.
how-chemical:
  en: A formula such as Ca(OH)2.
  ko: Ca(OH)2처럼 화학식을 써요.
how-complex:
  en: Use i or j, as in 2 + 7i.
  ko: 2 + 7i처럼 i나 j를 써요.
how-margin:
  en: Or a centre ± its margin.
  ko: 중심 ± 오차한계 꼴도 돼요.
how-repeats:
  en: List a repeated root as often as it occurs.
  ko: 중근은 겹치는 만큼 여러 번 써요.
how-constant:
  en: Any letter may be the constant.
  ko: 적분상수는 아무 문자나 써도 돼요.
how-common-log:
  en: Here log has the base 10.
  ko: 여기서 log는 상용로그예요.
your-lines:
  en: Your working, one step in each line
  ko: 풀이 과정 (한 줄에 한 단계씩)
lines-as-read:
  en: The lines as they are read
  ko: 읽은 대로 보여 주는 풀이
show-working:
  en: Show your working
  ko: 풀이 과정 쓰기
reply-or-working:
  en: Reply, or show your working (uses no attempt)
  ko: 질문에 답하거나 풀이 쓰기 (시도 횟수에 들어가지 않아요)
check-working:
  en: Check with working
  ko: 풀이와 함께 확인
how-working:
  en: Take any route, with ^ for powers. Your last line is your answer.
  ko: 어떤 방법이든 좋아요. 거듭제곱은 ^로 써요. 마지막 줄이 답이에요.
how-required:
  en: This part needs your working.
  ko: 이 문항은 풀이 과정을 써야 해요.
move-check:
  en: Working checked
  ko: 풀이 확인
mark-ok:
  en: "✓ holds"
  ko: "✓ 맞아요"
mark-wrong:
  en: "✗ look here"
  ko: "✗ 여기를 보세요"
mark-follows:
  en: follows from that
  ko: 그 줄에서 이어져요
mark-notation:
  en: "✓ but mind the ="
  ko: "✓ 등호에 주의"
mark-unread:
  en: not checked
  ko: 확인 못 함
demo-returning:
  en: Be a student a week later
  ko: 일주일 뒤의 학생으로 체험하기
lasted:
  en: Still right days later
  ko: 며칠 뒤에도 맞힘
why-check:
  en: A short check on an idea that you put right some days ago. It is not graded.
  ko: 며칠 전에 바로잡은 생각을 짧게 확인해요. 점수에는 들어가지 않아요.
short-check:
  en: Short check
  ko: 확인 문제
check-done:
  en: Check done
  ko: 확인 끝
check-passed:
  en: Right at the first try, days later. That is more than remembering.
  ko: 며칠이 지났는데도 한 번에 맞혔어요. 기억이 아니라 이해한 거예요.
check-again:
  en: It will come round again in some days.
  ko: 며칠 뒤에 한 번 더 물어볼게요.
deny:
  en: That's not what I did
  ko: 그렇게 풀지 않았어요
move-deny:
  en: That's not what I did.
  ko: 그렇게 풀지 않았어요.
what-you-did:
  en: What you did
  ko: 실제로 푼 과정
send-working:
  en: Show my working
  ko: 풀이 보여 주기
help-restorable:
  en: You can win the rest back on fresh numbers.
  ko: 깎인 점수는 새로운 수로 다시 풀어서 되찾을 수 있어요.
may-restore:
  en: A right first try without help earns full points.
  ko: 도움 없이 한 번에 맞히면 만점이에요.
win-back:
  en: On fresh numbers, right first tries without help bring this to {points} pt.
  ko: 새로운 수로 도움 없이 한 번에 맞히면 {points}점까지 올릴 수 있어요.
own-words:
  en: In your own words
  ko: 내 말로 설명하기
own-words-help:
  en: A sentence is enough. It is not graded, and your teacher can read it.
  ko: 한 문장이면 충분해요. 채점하지 않고, 선생님이 읽어 볼 수 있어요.
your-sentence:
  en: Your sentence
  ko: 내 설명
model-answer:
  en: One way to say it
  ko: 이렇게 말할 수도 있어요
find-problem:
  en: Find more problems
  ko: 문제 더 찾기
search-words:
  en: Search by words
  ko: 낱말로 찾기
search:
  en: Search
  ko: 찾기
nothing-found:
  en: Nothing was found.
  ko: 찾은 문제가 없어요.
more-problems:
  en: Next page
  ko: 다음 쪽
state-pending:
  en: To be marked
  ko: 채점 대기
verdict-pending:
  en: To be marked
  ko: 채점 대기
verdict-wrong:
  en: Wrong
  ko: 틀렸어요
move-draft:
  en: not finished
  ko: 쓰다 만 답
move-flag:
  en: Flagged
  ko: 표시함
why-exam:
  en: An exam. Its clock does not run until you choose to start.
  ko: 시험이에요. 시작을 눌러야 시간이 흘러요.
to-the-exam:
  en: Go to the exam
  ko: 시험으로 가기
how-written:
  en: "In your own words. Put a formula between dollar signs: $x^2$."
  ko: 자기 말로 써요. 수식은 $x^2$처럼 달러 기호 사이에 넣어요.
save-answer:
  en: Save
  ko: 저장
what-went-wrong:
  en: "What went wrong:"
  ko: "틀린 까닭:"
solutions-not-out:
  en: Hints and solutions come when your teacher releases them.
  ko: 힌트와 풀이는 선생님이 공개하면 볼 수 있어요.
practise-fresh:
  en: Practise on fresh numbers
  ko: 새 숫자로 연습하기
some-to-be-marked:
  en: Some of it is still to be marked.
  ko: 아직 채점을 기다리는 답이 있어요.
exam-closes:
  en: Closes {time}
  ko: "{time} 마감"
weight:
  en: "{count} points"
  ko: "{count}점"
weight-one:
  en: 1 point
  ko: 1점
exam-waiting:
  en: Not started
  ko: 시작 전
exam-early:
  en: Not open yet
  ko: 아직 열리지 않았어요
exam-writing:
  en: Go on writing
  ko: 이어서 풀기
exam-finished:
  en: Finished, and handed in
  ko: 끝났고, 제출되었어요
exam-missed:
  en: You did not sit this exam
  ko: 응시하지 않았어요
exam-code:
  en: The code from your teacher
  ko: 선생님이 알려 준 코드
start-exam:
  en: Start the exam now
  ko: 지금 시험 시작
never-sent:
  en: "{count} changes did not reach the server in time. They are still in this browser: do not sign out, and tell your teacher."
  ko: 바꾼 내용 {count}개가 제시간에 서버에 닿지 못했어요. 이 브라우저에 남아 있으니 로그아웃하지 말고 선생님께 알려 주세요.
never-sent-one:
  en: "One change did not reach the server in time. It is still in this browser: do not sign out, and tell your teacher."
  ko: 바꾼 내용 하나가 제시간에 서버에 닿지 못했어요. 이 브라우저에 남아 있으니 로그아웃하지 말고 선생님께 알려 주세요.
marks-later:
  en: Marks come when your teacher releases them.
  ko: 점수는 선생님이 공개하면 볼 수 있어요.
marks-are-out:
  en: The marks are out.
  ko: 점수가 공개되었어요.
unreadable-help:
  en: It is saved, but cannot be read. Mend it, or your teacher will have to.
  ko: 저장했지만 읽을 수 없는 답이에요. 고치지 않으면 선생님이 직접 보게 돼요.
half-typed-help:
  en: "Until you press Save, your answer is still: {answer}"
  ko: "저장을 누르기 전까지 내 답은 그대로예요: {answer}"
flag:
  en: Come back to this
  ko: 나중에 다시 보기
flagged:
  en: Flagged
  ko: 다시 볼 문항
clear-pick:
  en: Clear my choice
  ko: 선택 지우기
box-answered:
  en: Answered
  ko: 답함
box-unanswered:
  en: Unanswered
  ko: 답 없음
box-unreadable:
  en: Cannot be read
  ko: 읽을 수 없음
box-half-typed:
  en: Change not finished
  ko: 고치는 중
box-refused:
  en: Not saved
  ko: 저장 안 됨
all-saved:
  en: All saved
  ko: 모두 저장됨
saving:
  en: Saving…
  ko: 저장 중…
not-saved:
  en: NOT saved. Trying again…
  ko: 저장 안 됨. 다시 시도 중…
answered-of:
  en: "{count} of {total} answered"
  ko: "{total}개 중 {count}개 답함"
confirm-hand-in:
  en: Hand in now? You cannot change anything afterwards.
  ko: 지금 제출할까요? 제출하면 고칠 수 없어요.
hand-in:
  en: Hand in
  ko: 제출하기
changed-elsewhere:
  en: "These were changed on another device, and now show as they will count: {numbers}. Look at them, then hand in."
  ko: "다른 기기에서 바꾼 답이 있어 채점될 내용으로 다시 보여 드려요: {numbers}. 확인한 뒤 제출하세요."
figures-stay:
  en: Here a figure stays as it is, whatever you answer.
  ko: 여기서는 무엇을 답하든 그림이 바뀌지 않아요.
may-reopen:
  en: If time ran out and your teacher adds more, or gives you a second sitting, this page opens again within half a minute.
  ko: 시간이 끝난 뒤 선생님이 시간을 더 주거나 재응시를 허용하면 30초 안에 이 화면이 다시 열려요.
open-in-window:
  en: Open Misstep in a window of its own
  ko: Misstep을 새 창에서 열기
open-from-course:
  en: Open Misstep again from your course page.
  ko: 강의 페이지에서 Misstep을 다시 열어 주세요.
not-open-to-you:
  en: This assignment is not open to you, or not yet.
  ko: 아직 열리지 않았거나 내게 주어진 과제가 아니에요.
all-my-work:
  en: All my work
  ko: 내 과제 모두 보기
demo-straight:
  en: Or go straight to
  ko: 바로 둘러보기
demo-working:
  en: Working, marked line by line
  ko: 한 줄씩 채점한 풀이
demo-follow-up:
  en: A misconception, and its follow-up
  ko: 오개념과 보충 과제
demo-editor:
  en: The problem editor
  ko: 문제 편집기
demo-exam:
  en: A timed exam
  ko: 시간제한 시험
demo-more:
  en: See something else
  ko: 다른 것 둘러보기
go-ahead:
  en: Continue
  ko: 확인
