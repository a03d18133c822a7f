# The words of the pages on which teachers write problems.
new-problem:
  en: New problem
  ko: 새 문제
example-question:
  en: The question
  ko: 문제
example-question-help:
  en: As in your notes, with ordinary numbers.
  ko: 노트에 있는 그대로, 보통의 수로 써 주세요.
example-question-sample:
  en: A tank holds 120 L. A pump adds 8 L a minute and a leak loses 3 L a minute. How long does it take to fill?
  ko: 120 L들이 물탱크에 1분에 8 L씩 물을 넣는데, 1분에 3 L씩 새어 나가요. 가득 채우는 데 얼마나 걸릴까요?
example-working:
  en: Your solution
  ko: 풀이
example-working-help:
  en: One calculation on each line, with its result. The last is the answer.
  ko: 한 줄에 계산 하나와 그 결과를 써 주세요. 마지막 줄이 답이에요.
example-working-sample:
  en: "net rate: 8 - 3 = 5 L/min\n120 / 5 = 24 min"
  ko: "1분에 느는 양: 8 - 3 = 5 L\n120 / 5 = 24 분"
not-arithmetic:
  en: "For algebra, choices or other kinds of answer:"
  ko: "식, 보기 고르기 등 다른 유형이라면:"
start-empty:
  en: start from empty forms
  ko: 빈 양식에서 시작하기
which-vary:
  en: Which numbers may vary?
  ko: 어떤 수를 바꿔도 될까요?
no-numbers-used:
  en: The solution uses no number of the question.
  ko: 풀이에 문제의 수가 쓰이지 않았어요.
name-the-steps:
  en: Name each step
  ko: 단계마다 이름 붙이기
name-the-steps-help:
  en: The tutor will say “Look again at how you found …”.
  ko: 튜터가 “‘…’ 단계를 다시 살펴보세요”라고 말할 때 써요.
step-name-example:
  en: "such as: the time to fill"
  ko: "예: 채우는 데 걸리는 시간"
say-which:
  en: Choose…
  ko: 골라 주세요…
answer-this-first:
  en: "Answer this first: {question}"
  ko: "먼저 이 질문에 답해 주세요: {question}"
name-this-step:
  en: Give a name to the step “{line}”.
  ko: “{line}” 단계에 이름을 붙여 주세요.
what-students-get:
  en: What students could get
  ko: 학생들이 받을 수 있는 수
on-to-mistakes:
  en: "Next: what students get wrong"
  ko: "다음: 학생들이 틀리는 곳"
variants:
  en: Variant
  ko: 변형
variant-example:
  en: Yours
  ko: 예제
variant-smallest:
  en: Smallest
  ko: 가장 작은 답
variant-largest:
  en: Largest
  ko: 가장 큰 답
variant-drawn:
  en: Another
  ko: 다른 수
tab-forms:
  en: Forms
  ko: 양식
file-problem:
  en: Problem
  ko: 문제
file-rubric:
  en: Rubric
  ko: 루브릭
mend-yaml-first:
  en: The YAML has a fault that the forms cannot show. Mend it under YAML.
  ko: YAML에 양식으로 보여 줄 수 없는 오류가 있어요. YAML 탭에서 고쳐 주세요.
as-students-see:
  en: As students see it
  ko: 학생에게 보이는 모습
other-numbers:
  en: Other numbers
  ko: 다른 수로
draft-unsaved:
  en: Not saved yet…
  ko: 아직 저장되지 않음…
draft-saved:
  en: Draft saved. Only you can see it.
  ko: 초안 저장됨. 나만 볼 수 있어요.
draft-ahead:
  en: Draft saved. Students still get version {number}.
  ko: 초안 저장됨. 학생에게는 아직 {number}판이 나가요.
draft-published:
  en: Published as version {number}.
  ko: "{number}판으로 게시됨."
publish:
  en: Publish
  ko: 게시
offer-regrade:
  en: Students who have opened it keep their version until you regrade.
  ko: 이미 문제를 연 학생은 다시 채점할 때까지 이전 판을 봐요.
regrade-class:
  en: Preview the regrade of {title}
  ko: "{title} 재채점 미리 보기"
clash-help:
  en: Your changes are kept here, and are not saved.
  ko: 내가 고친 내용은 여기에 남아 있지만 저장되지는 않았어요.
save-as-new:
  en: Save mine as a new problem
  ko: 내 것을 새 문제로 저장
keep-theirs:
  en: Drop mine, and load theirs
  ko: 내 것을 버리고 불러오기
keep-mine:
  en: Replace theirs with mine
  ko: 내 것으로 덮어쓰기
sharing-and-versions:
  en: Chapter, sharing and versions
  ko: 단원, 공유, 이전 판
share-with-school:
  en: Other teachers may use it, and see its answers
  ko: 다른 선생님도 쓰고 정답을 볼 수 있음
sharing-saved:
  en: Saved.
  ko: 저장했어요.
version-row:
  en: Version {number}, by {by}, {time}
  ko: "{number}판, {by}, {time}"
go-back-to:
  en: Go back to it
  ko: 이 판으로 되돌리기
confirm-restore:
  en: This replaces your draft, which is not published. Go on?
  ko: 게시하지 않은 초안을 이 판으로 바꿔요. 계속할까요?
delete-problem:
  en: Delete
  ko: 삭제
confirm-delete-problem:
  en: Delete this problem with all its versions?
  ko: 이 문제와 모든 판을 삭제할까요?
in-en:
  en: English
  ko: 영어
in-ko:
  en: Korean
  ko: 한국어
add-translation:
  en: Add Korean
  ko: 영어 추가
statement-help:
  en: Write {{ name }} for a number, and $…$ around LaTeX.
  ko: 수가 들어갈 자리는 {{ 이름 }}, LaTeX는 $…$로 써요.
add-image:
  en: Add an image
  ko: 그림 넣기
image-words:
  en: What it shows, for those who cannot see it
  ko: 그림을 볼 수 없는 학생을 위한 설명
givens:
  en: Numbers
  ko: 주어진 수
givens-help:
  en: Each student gets a number from the range, or from the list. With neither it is constant.
  ko: 학생마다 범위나 목록에서 수를 받아요. 둘 다 비우면 바뀌지 않아요.
table-in-yaml:
  en: This is a table, which is edited under YAML.
  ko: 표는 YAML 탭에서 고쳐요.
steps-help:
  en: One formula each, with * for every product. Changing a name changes it everywhere.
  ko: 단계마다 식 하나를 쓰고, 곱셈에는 꼭 *를 써요. 이름을 바꾸면 쓰인 곳이 모두 바뀌어요.
step-called:
  en: The tutor calls it
  ko: 튜터가 부르는 이름
parts:
  en: Parts
  ko: 물음
name-of-number:
  en: The number's name
  ko: 수의 이름
name-of-step:
  en: The step's name
  ko: 단계의 이름
name-of-part:
  en: The part's name
  ko: 물음의 이름
name-of-option:
  en: The option's name
  ko: 보기의 이름
name-of-mistake:
  en: The mistake's id
  ko: 실수의 id
name-of-replacement:
  en: The step that is done another way
  ko: 다르게 푼 단계
add-number:
  en: Number
  ko: 수
add-step:
  en: Step
  ko: 단계
add-part:
  en: Part
  ko: 물음
add-option:
  en: Option
  ko: 보기
add-mistake:
  en: Mistake, written by hand
  ko: 실수 직접 쓰기
add-replacement:
  en: Step done another way
  ko: 다르게 푼 단계
add-requirement:
  en: Condition on the numbers
  ko: 수가 지킬 조건
add-hint:
  en: Hint
  ko: 힌트
add-smaller-question:
  en: Smaller question
  ko: 작은 질문
add-property:
  en: Condition, if many answers are right
  ko: 정답이 여럿일 때의 조건
key-value:
  en: Example
  ko: 예제 값
key-from:
  en: From
  ko: 부터
key-to:
  en: To
  ko: 까지
key-by:
  en: By
  ko: 간격
key-choices:
  en: Or one of
  ko: 또는 목록
key-require:
  en: The numbers must meet
  ko: 수가 지킬 조건
key-ask:
  en: Question
  ko: 질문
key-kind:
  en: Kind of answer
  ko: 답의 유형
key-unit:
  en: Unit
  ko: 단위
key-variables:
  en: Letters
  ko: 문자
variables-help:
  en: "As in [x, y] or {t: {from: 0, to: 2}}."
  ko: "예: [x, y] 또는 {t: {from: 0, to: 2}}"
key-start:
  en: First line
  ko: 첫 줄
start-help:
  en: As in a * (x - b) == c.
  ko: "예: a * (x - b) == c"
key-goal:
  en: Task
  ko: 할 일
key-for:
  en: For the letter
  ko: 구할 문자
goal-solve:
  en: Solve
  ko: 풀기
goal-rearrange:
  en: Rearrange
  ko: 한 문자에 대해 정리
goal-simplify:
  en: Bring into a form
  ko: 정해진 꼴로 바꾸기
goal-differentiate:
  en: Differentiate
  ko: 미분
marking-and-solution:
  en: Marking and solution
  ko: 채점과 풀이
key-points:
  en: Points
  ko: 배점
key-tolerance:
  en: Tolerance
  ko: 허용 오차
tolerance-help:
  en: 0.5% unless given; 0.1 is absolute.
  ko: 비우면 0.5%, 0.1처럼 쓰면 절대 오차
key-method_credit:
  en: Credit for a slip of arithmetic, as 50%
  ko: "계산 실수일 때의 점수 (예: 50%)"
key-decimals:
  en: Decimals to be typed
  ko: 써야 할 소수 자릿수
key-significant_figures:
  en: Significant figures to be typed
  ko: 써야 할 유효숫자
key-form:
  en: Must be written as
  ko: 답의 꼴
key-up_to:
  en: May differ by
  ko: 달라도 되는 것
up-to-constant:
  en: a constant
  ko: 상수 차이
up-to-multiple:
  en: a factor
  ko: 상수배
form-exact:
  en: exact
  ko: 정확한 값
form-factored:
  en: factored
  ko: 인수분해
form-expanded:
  en: expanded
  ko: 전개
form-lowest-terms:
  en: lowest terms
  ko: 기약분수
form-single-fraction:
  en: a single fraction
  ko: 분수 하나
form-partial-fractions:
  en: partial fractions
  ko: 부분분수
form-completed-square:
  en: a completed square
  ko: 완전제곱꼴
key-working:
  en: Working is required
  ko: 풀이를 꼭 써야 함
key-shuffle:
  en: Shuffle the options
  ko: 보기 순서 섞기
key-needs_constant:
  en: Needs its + C
  ko: + C를 꼭 써야 함
key-complex:
  en: Complex numbers
  ko: 복소수
key-repeats:
  en: A double root is listed twice
  ko: 중근은 두 번 씀
key-margin:
  en: 8 ± 1 is an interval
  ko: 8 ± 1을 구간으로 봄
key-options:
  en: Options
  ko: 보기
key-solution:
  en: Worked solution
  ko: 풀이
solution-help:
  en: Made from the steps unless you write one.
  ko: 비우면 단계로 만들어요.
key-holds:
  en: Any answer is right for which
  ko: 정답이 만족할 조건
holds-help:
  en: The student's answer is called yours.
  ko: 학생의 답은 yours라고 써요.
option-text:
  en: Text
  ko: 내용
option-hint:
  en: Hint, if a student gets this wrong
  ko: 틀렸을 때의 힌트
what-goes-wrong:
  en: What do students get wrong?
  ko: 학생들은 어디서 틀리나요?
wrong-answer:
  en: A wrong answer, or wrong working
  ko: 틀린 답 또는 틀린 풀이
wrong-answer-help:
  en: On your example's numbers. Misstep then knows that mistake on any numbers.
  ko: 예제의 수로 써 주세요. 그러면 어떤 수에서도 그 실수를 알아봐요.
find-mistake:
  en: Find the mistake
  ko: 실수 찾기
suggest-mistakes:
  en: Suggest some
  ko: 추천받기
mistake-added:
  en: Added below. Reword its hint as you would say it.
  ko: 아래에 추가했어요. 힌트를 내 말로 다듬어 주세요.
which-mistake:
  en: Each of these gives that answer, or nearly. Tick the one that students make.
  ko: 모두 그 답이나 그에 가까운 값이 나와요. 학생들이 하는 실수를 고르세요.
suggested-mistakes:
  en: Tick any that your students make.
  ko: 학생들이 하는 실수가 있으면 고르세요.
no-suggestions:
  en: There is nothing to suggest for this part.
  ko: 이 물음에는 추천할 실수가 없어요.
hint-number:
  en: Hint {number}
  ko: 힌트 {number}
first-hint-help:
  en: A question that makes the method fail works best.
  ko: 그 방법이 왜 안 되는지 드러나게 하는 질문이 가장 좋아요.
mistake-details:
  en: What is done, and its credit
  ko: 어떻게 풀었는지와 부분 점수
key-credit:
  en: Credit, as 25%
  ko: "부분 점수 (예: 25%)"
more-about-it:
  en: Background, skills and a question of why
  ko: 배경, 기능, ‘왜’를 묻는 질문
key-background:
  en: Background
  ko: 배경 설명
key-source:
  en: Source
  ko: 출처
ends-on-why:
  en: It ends on a question of why, which is not graded
  ko: 채점하지 않는 ‘왜’ 질문으로 끝냄
key-statement:
  en: Statement
  ko: 문제 글
draft-passes:
  en: The check passes.
  ko: 검사를 통과했어요.
unsharing-help:
  en: A class that already has it keeps it, with your later versions, if you stop sharing. For something private, make a copy.
  ko: 공유를 그만두어도 이미 받은 수업은 이후 버전까지 계속 볼 수 있어요. 비공개로 쓰려면 사본을 만드세요.
