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
passes:
  en: ok
  ko: 통과
check-summary:
  en: '{passed} of {all} problems pass; {found}'
  ko: 문제 {all}개 중 {passed}개가 통과했어요. {found}
one-variant:
  en: '{count} variant'
  ko: 숫자 조합 {count}개
variant-count:
  en: '{count} variants'
  ko: 숫자 조합 {count}개
one-fault:
  en: '{count} fault'
  ko: 오류 {count}개
fault-count:
  en: '{count} faults'
  ko: 오류 {count}개
one-warning:
  en: '{count} warning'
  ko: 경고 {count}개
warning-count:
  en: '{count} warnings'
  ko: 경고 {count}개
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
  en: 'Class {class}. Students: {students}. Attempts: {attempts}.'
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
  en: Nobody has made a mistake that a rubric lists. "misstep discover" looks for others.
  ko: 채점 기준에 있는 실수를 한 학생은 없어요. 그 밖의 실수는 "misstep discover"로 찾을 수 있어요.
reteach:
  en: Still held
  ko: 아직 남아 있는 오개념
stuck:
  en: Stuck
  ko: 막혀 있는 학생
not-started:
  en: Not started (at all, or on an assignment that is open)
  ko: 시작하지 않은 학생(전혀, 또는 진행 중인 과제를)
practice-keys:
  en: "Type an answer, or: ? for help, \"not that\" if I misread what you did, skip to move on, give up for the solution, quit to stop."
  ko: 답을 입력하세요. ‘도움’, ‘넘어가기’, ‘포기’라고 써도 되고, 진단이 틀렸으면 ‘아니에요’라고 쓰세요. 끝내려면 ‘그만’이라고 쓰세요.
practice-pick:
  en: Type the number of one option.
  ko: 고를 보기의 번호를 써 주세요.
practice-done:
  en: 'Finished: {points} of {possible} points.'
  ko: 끝났어요. {possible}점 중 {points}점이에요.
practice-next:
  en: 'Next: {title}'
  ko: '다음 문제: {title}'
done:
  en: Done.
  ko: 완료했어요.
none:
  en: There are none.
  ko: 없어요.
smaller:
  en: '(smaller question; start with ! to answer the part)'
  ko: '(작은 질문. 원래 물음에 답하려면 !로 시작하세요)'
new-password:
  en: The password of {id} is {password}
  ko: '{id}의 비밀번호: {password}'
skipped-row:
  en: 'Left out: row {row} ({why})'
  ko: '제외한 행: {row} ({why})'
roster-applied:
  en: '{added} added, {changed} changed, {unchanged} unchanged, {missing} not in the list.'
  ko: 추가 {added}명, 변경 {changed}명, 그대로 {unchanged}명, 명단에 없는 학생 {missing}명.
roster-preview:
  en: 'Preview only: {added} to add, {changed} to change, {unchanged} unchanged, {missing} not in the list.'
  ko: '미리 보기: 추가 {added}명, 변경 {changed}명, 그대로 {unchanged}명, 명단에 없는 학생 {missing}명.'
assignment-saved:
  en: Saved as assignment {assignment}.
  ko: '{assignment}번 과제로 저장했어요.'
nothing-discovered:
  en: No unlisted mistake explains three or more students, on different numbers, beyond chance.
  ko: 채점 기준에 없는 실수 가운데, 서로 다른 수를 받은 세 명 이상에게서 뚜렷이 나타난 것은 없어요.
discovered:
  en: '{problem}: {count} students ({who})'
  ko: '{problem}: 학생 {count}명 ({who})'
instead-of:
  en: '{step} = {instead}, instead of {rightly}'
  ko: '{step} = {instead} (맞는 식: {rightly})'
to-adopt:
  en: 'Run "misstep adopt {problem} {id}", or put this under "mistakes:" in the rubric:'
  ko: '"misstep adopt {problem} {id}"를 실행하거나, 채점 기준의 "mistakes:" 아래에 다음을 넣으세요.'
unfit:
  en: '{problem} is left as it was for {student}: {why}'
  ko: '{student} 학생의 {problem} 문제는 그대로 두었어요: {why}'
kept:
  en: 'Left alone because they would lose credit: {who}. Use --may-lower to change them too.'
  ko: '점수가 깎이게 되어 그대로 둔 학생: {who}. 함께 바꾸려면 --may-lower를 쓰세요.'
regraded:
  en: 'Gradings changed: {changed}.'
  ko: 채점 결과 {changed}건을 바꿨어요.
regrade-preview:
  en: 'Gradings that would change: {changed}. Use --apply --preview {preview} to change them.'
  ko: 바뀔 채점 결과는 {changed}건이에요. 적용하려면 --apply --preview {preview} 옵션을 쓰세요.
wrote:
  en: Wrote {file}.
  ko: '파일을 저장했어요: {file}'
fitted:
  en: 'Fitted on {rows} rows. On the test log: AUC {auc}, RMSE {rmse}.'
  ko: '{rows}행으로 학습했어요. 시험 기록에서 AUC {auc}, RMSE {rmse}.'
fitted-alone:
  en: 'Fitted on {rows} rows. On those same rows, which flatters it: AUC {auc}, RMSE {rmse}.'
  ko: '{rows}행으로 학습했어요. 같은 기록에서 잰 값이라 실제보다 좋게 나와요: AUC {auc}, RMSE {rmse}.'
no-teachers:
  en: 'There is no teacher yet. Create one with: misstep teacher add ID'
  ko: 아직 선생님 계정이 없어요. misstep teacher add ID로 만들어 주세요.
serving:
  en: Misstep is at {address}
  ko: 'Misstep 주소: {address}'
serving-demo:
  en: Misstep, with a simulated class, is at {address}
  ko: '가상의 수업이 들어 있는 Misstep 주소: {address}'
started:
  en: 'Wrote {problem} and {rubric}. Edit them, then run: misstep check {id}'
  ko: '{problem} 파일과 {rubric} 파일을 만들었어요. 고친 뒤 misstep check {id}로 검사하세요.'
unsure:
  en: This is not sure, since a guess could give the same number.
  ko: 찍어도 같은 수가 나올 수 있어서 확실하지 않아요.
lowers:
  en: This lowers the scores of {lowers} students.
  ko: 학생 {lowers}명의 점수가 내려가요.
would-lower:
  en: 'Preview only. Students whose score would fall: {lowers}.'
  ko: '미리 보기예요. 점수가 내려갈 학생: {lowers}명.'
line-slip:
  en: "Slip: {kind}"
  ko: "실수 유형: {kind}"
marks:
  en: "Lines: {marks}"
  ko: "줄별 판정: {marks}"
practice-why:
  en: (Not graded. An empty line skips it.)
  ko: (채점하지 않아요. 빈 줄을 입력하면 넘어가요.)
practice-working:
  en: End your working with an empty line.
  ko: 풀이를 다 쓰면 빈 줄을 입력하세요.
followed-up:
  en: "Assignment {assignment}: {problems}, for {students}."
  ko: "과제 {assignment}번: {problems}. 대상: {students}"
outcomes:
  en: What became of each idea
  ko: 오개념별 경과
outcome:
  en: made {made}, corrected {corrected}, right later {lasted} of {met_later}
  ko: 실수 {made}명, 고침 {corrected}명, 나중에 다시 만난 {met_later}명 중 {lasted}명 정답
outcome-followed-up:
  en: with a follow-up {made}, corrected {corrected}, right later {lasted} of {met_later}
  ko: 보충 과제 {made}명, 고침 {corrected}명, 나중에 다시 만난 {met_later}명 중 {lasted}명 정답
feedback-row:
  en: "{problem} {id}: told {told}, denied {denied}, borne out by working {borne_out}"
  ko: "{problem} {id}: 진단 {told}명, 부인 {denied}명, 풀이로 확인 {borne_out}명"
hint-row:
  en: "hint {level}: {right_after} of {shown} right next"
  ko: "힌트 {level}: {shown}명 중 {right_after}명이 바로 맞힘"
weak-hint-row:
  en: "hint {level}: only {right_after} of {shown} right next"
  ko: "힌트 {level}: {shown}명 중 {right_after}명만 바로 맞힘"
pending:
  en: To be marked
  ko: 채점 대기
lti-invited:
  en: "Paste this into the platform, as its address for dynamic registration. It works once, within a week.\n{address}"
  ko: "플랫폼의 동적 등록 주소 칸에 붙여 넣으세요. 일주일 안에 한 번만 쓸 수 있어요.\n{address}"
lti-settings:
  en: "\"misstep lti invite\" fills all this in. By hand, enter it, and then run \"misstep lti add\".\n\nMoodle: Site administration > Plugins > External tool > Manage tools\n  Tool URL, Redirection URI(s), Content Selection URL:  {launch}\n  Initiate login URL:  {login}\n  Public keyset:  {keys}\n  LTI version: LTI 1.3; Supports Deep Linking: on; Custom parameters: time_zone=$Person.address.timezone\n  Services: grade sync, and members' information; Privacy: share the name, and accept grades\n\nCanvas: Admin > Developer Keys > LTI Key\n  Redirect URIs, Target Link URI:  {launch}\n  OpenID Connect Initiation Url:  {login}\n  Public JWK URL:  {keys}\n  Placements: Assignment Selection and Link Selection, each as LtiDeepLinkingRequest\n  Services: submission results, and user data; Privacy Level: Public; Custom Fields: time_zone=$Person.address.timezone\n\nRegistered platforms:"
  ko: "\"misstep lti invite\"를 쓰면 모두 자동으로 채워져요. 직접 하려면 아래를 입력한 뒤 \"misstep lti add\"를 실행하세요.\n\nMoodle: Site administration > Plugins > External tool > Manage tools\n  Tool URL, Redirection URI(s), Content Selection URL:  {launch}\n  Initiate login URL:  {login}\n  Public keyset:  {keys}\n  LTI version: LTI 1.3; Supports Deep Linking: on; Custom parameters: time_zone=$Person.address.timezone\n  Services: grade sync, and members' information; Privacy: share the name, and accept grades\n\nCanvas: Admin > Developer Keys > LTI Key\n  Redirect URIs, Target Link URI:  {launch}\n  OpenID Connect Initiation Url:  {login}\n  Public JWK URL:  {keys}\n  Placements: Assignment Selection and Link Selection, each as LtiDeepLinkingRequest\n  Services: submission results, and user data; Privacy Level: Public; Custom Fields: time_zone=$Person.address.timezone\n\n등록된 플랫폼:"
imported:
  en: "{imported} imported, {skipped} skipped"
  ko: "{imported}개를 가져오고 {skipped}개를 건너뛰었어요"
