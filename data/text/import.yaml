# Importing questions: the words that are written into problems, the reasons for skipping one, and the notes.
"true":
  en: "True"
  ko: 참
"false":
  en: "False"
  ko: 거짓
untitled:
  en: Imported question
  ko: 가져온 문항
if-right:
  en: "A right answer is told:"
  ko: "정답일 때 나오는 말:"
solution-below:
  en: The worked solution is under the last part.
  ko: 풀이는 마지막 문항 아래에 있어요.
ask-answer:
  en: Give your answer.
  ko: 답을 써 주세요.
ask-gap:
  en: Fill in {gap}
  ko: "{gap} 빈칸을 채우세요."
ask-several-gaps:
  en: Fill in {gaps}, in this order and with commas between them.
  ko: "{gaps} 빈칸을 차례대로, 쉼표로 구분해 채우세요."
partly-right:
  en: That earns part of the credit.
  ko: 부분 점수를 받는 답이에요.
look-again:
  en: That is a mistake that your teacher foresaw. Go over your steps once more.
  ko: 선생님이 예상한 실수예요. 풀이를 한 번 더 살펴보세요.
already-there:
  en: It was imported before, as {id}, which is left as it is.
  ko: 이미 {id}(으)로 가져온 문항이라 그대로 두었어요.
twice:
  en: The very same question stands earlier in this import.
  ko: 똑같은 문항이 앞에 이미 있어요.
no-question:
  en: It asks nothing that is marked.
  ko: 채점할 질문이 없어요.
other-type:
  en: Misstep has no question of the type "{type}".
  ko: Misstep에는 "{type}" 유형의 문항이 없어요.
other-input:
  en: It is answered in a box of the type "{type}", which Misstep lacks.
  ko: Misstep에 없는 "{type}" 유형의 답란을 써요.
other-block:
  en: Its text has a [[{name}]] block, which Misstep cannot show.
  ko: 본문에 Misstep이 보여 줄 수 없는 [[{name}]] 블록이 있어요.
other-test:
  en: It is marked by the answer test {name}, which has no equal here.
  ko: Misstep에 대응하는 것이 없는 {name} 검사로 채점해요.
other-value:
  en: Its variables do something with lists, texts or equations that has no formula here.
  ko: 변수에서 목록, 문자열, 방정식을 Misstep의 수식으로 쓸 수 없는 방식으로 다뤄요.
other-answer:
  en: Its answer is a list or a set of a shape that no kind of answer here takes.
  ko: 답이 Misstep의 답 유형에 없는 모양의 목록이나 집합이에요.
upload:
  en: It is answered by uploading a file.
  ko: 파일을 올려서 답하는 문항이에요.
drawing:
  en: Its text has a drawing that is no image file.
  ko: 본문에 이미지 파일이 아닌 그림이 있어요.
media:
  en: Its text has sound or video, which a problem cannot hold.
  ko: 본문에 문제에 담을 수 없는 소리나 동영상이 있어요.
image-missing:
  en: Its image "{name}" is not in the file.
  ko: 이미지 "{name}"이(가) 파일에 들어 있지 않아요.
image-unfit:
  en: Its image "{name}" is not a PNG, JPEG, GIF, WebP or SVG of up to 5 MB.
  ko: 이미지 "{name}"이(가) 5 MB 이하의 PNG, JPEG, GIF, WebP, SVG가 아니에요.
box-missing:
  en: One of its answer boxes is hidden, or is not in its text.
  ko: 답란 하나가 숨겨져 있거나 본문에 없어요.
box-in-formula:
  en: One of its answer boxes stands inside a formula.
  ko: 답란 하나가 수식 안에 있어요.
unmarked-box:
  en: One of its answer boxes is never marked.
  ko: 채점하지 않는 답란이 있어요.
too-long:
  en: It is too long, or takes too much calculation.
  ko: 너무 길거나 계산이 너무 많아요.
nested-too-deeply:
  en: Its text or its formulas are nested too deeply.
  ko: 본문이나 수식이 너무 깊게 겹쳐 있어요.
no-number:
  en: It has "{text}" where a number belongs.
  ko: 숫자가 있어야 할 자리에 "{text}"이(가) 있어요.
no-right-answer:
  en: None of its answers earns full marks.
  ko: 만점을 받는 답이 없어요.
few-options:
  en: It has fewer than two options, or an empty right one.
  ko: 보기가 두 개보다 적거나 정답 보기가 비어 있어요.
unknown-function:
  en: It uses {name}, which Misstep's formulas lack.
  ko: Misstep의 수식에 없는 {name}을(를) 써요.
unread-formula:
  en: "This formula could not be read: {text}"
  ko: "이 수식을 읽지 못했어요: {text}"
caret:
  en: A formula has ^, which in Moodle is no power. Write pow(a, b) there.
  ko: 수식에 ^가 있는데 Moodle에서는 거듭제곱이 아니에요. pow(a, b)로 써 주세요.
no-values:
  en: The file has no values for a wildcard in {text}.
  ko: "{text}의 와일드카드 값이 파일에 없어요."
unknown-unit:
  en: Misstep does not know the unit "{unit}" as this question means it.
  ko: 이 문항에서 뜻하는 대로의 단위 "{unit}"을(를) Misstep이 알지 못해요.
own-scoring:
  en: It is scored by a rule that has no equal here.
  ko: Misstep에 대응하는 것이 없는 규칙으로 채점해요.
own-marking:
  en: It marks by running a program on the student's answer.
  ko: 학생의 답에 프로그램을 돌려서 채점해요.
own-form:
  en: It wants the answer written in a particular way that is none of Misstep's forms.
  ko: Misstep의 형태 조건에 없는 특정한 표기로 답을 요구해요.
credit-for-form:
  en: It gives part of the credit by a test that Misstep cannot apply beside the answer's own.
  ko: 정답과는 다른 검사로 부분 점수를 주는데, Misstep은 둘을 함께 적용할 수 없어요.
joint-marking:
  en: The marks of one of its boxes depend on what is in another.
  ko: 한 답란의 점수가 다른 답란의 내용에 따라 달라져요.
several-right:
  en: It has several right answers that Misstep cannot take in one box.
  ko: 한 답란에서 함께 받을 수 없는 정답이 여러 개 있어요.
list-as-set:
  en: It takes a list in any order, and here [a, b] would mean an interval.
  ko: 목록을 순서 없이 받는데, Misstep에서 [a, b]는 구간을 뜻해요.
choice-varies:
  en: Which of its options is right changes from draw to draw.
  ko: 어느 보기가 정답인지가 뽑을 때마다 달라져요.
shape-varies:
  en: The length or the shape of something in it changes from draw to draw.
  ko: 길이나 모양이 뽑을 때마다 달라지는 값이 있어요.
random-words:
  en: It picks pieces of formatted text at random.
  ko: 서식이 있는 문구를 무작위로 골라요.
many-letters:
  en: A formula in it has more than six letters.
  ko: 문자가 여섯 개보다 많은 수식이 있어요.
no-variant:
  en: Its random numbers cannot be given as ranges.
  ko: 난수를 범위로 나타낼 수 없어요.
no-value:
  en: One of its formulas has no value here.
  ko: Misstep에서는 값이 없는 수식이 있어요.
hard-integral:
  en: It needs an integral beyond a first course's methods.
  ko: 기초 과정의 방법으로는 구할 수 없는 적분이 필요해요.
hard-equation:
  en: It solves something other than one linear or quadratic equation.
  ko: 일차방정식이나 이차방정식 하나가 아닌 것을 풀어요.
fails-own-test:
  en: "One of its own tests would be marked differently here: the answer {answer}"
  ko: "문항 자체의 검사 하나가 Misstep에서는 다르게 채점돼요. 답: {answer}"
fails-check:
  en: "It would not pass Misstep's check: {fault}"
  ko: "Misstep의 검사를 통과하지 못해요: {fault}"
note-script:
  en: A script in its text was left out.
  ko: 본문의 스크립트는 뺐어요.
note-link:
  en: A link to a file or a page of the course is now plain words.
  ko: 강좌의 파일이나 페이지로 가는 링크는 일반 글자가 되었어요.
note-outside:
  en: An image or a video on another site is now a link.
  ko: 다른 사이트에 있는 이미지나 동영상은 링크가 되었어요.
note-struck-out:
  en: A line through or over some words was left out.
  ko: 낱말의 취소선이나 윗줄은 빠졌어요.
note-negative-marks:
  en: A wrong answer earns 0 here, where it took marks away.
  ko: 감점하던 오답은 0점이 돼요.
note-unit-penalty:
  en: Any unit that converts is taken. A missing one is asked for, and a wrong one earns 0.
  ko: 환산되는 단위는 모두 인정해요. 단위가 없으면 다시 묻고, 틀린 단위는 0점이에요.
note-shared-numbers:
  en: Its numbers are no longer drawn together with those of other questions.
  ko: 다른 문항과 같은 숫자를 함께 뽑지 않아요.
note-grader-notes:
  en: The notes for graders are now the model answer, which students see with the solutions.
  ko: 채점자용 메모는 모범 답안이 되었고, 풀이와 함께 학생에게 보여요.
note-template:
  en: The answer box starts empty, where it had a template.
  ko: 답란은 서식 없이 빈칸으로 시작해요.
note-later-hints:
  en: Hints for later tries were left out; the tutor has its own help.
  ko: 재시도용 힌트는 뺐어요. 튜터가 자체 도움을 줘요.
note-feedback:
  en: Some feedback on particular answers was left out. The marks are the same.
  ko: 특정 답에 대한 피드백 일부는 뺐어요. 점수는 같아요.
note-form-feedback:
  en: A right value in the wrong form gets Misstep's own reply. The marks are the same.
  ko: 값은 맞고 형태가 틀린 답에는 Misstep의 안내가 나와요. 점수는 같아요.
note-solution:
  en: Its worked solution could not be shown, so one is made from the steps.
  ko: 원래 풀이를 보여 줄 수 없어서 단계에서 풀이를 만들어요.
note-solution-partial:
  en: A graph or a fact sheet was left out of its solution.
  ko: 풀이에서 그래프나 공식표는 뺐어요.
note-fixed-letter:
  en: Its letter was drawn at random, and is now always the first.
  ko: 무작위로 고르던 문자는 늘 첫 번째 것으로 나와요.
note-notation:
  en: It set a notation of its own, and its letters are now shown plainly.
  ko: 자체 표기법을 쓰던 문자는 보통 글자로 나와요.
note-input-rule:
  en: A limit on the digits typed is no longer enforced.
  ko: 입력 자릿수 제한은 적용하지 않아요.
ask-choice:
  en: Choose your answer.
  ko: 답을 골라 주세요.
note-latex:
  en: "One of its formulas cannot be drawn. The editor, or \"misstep check\", shows which."
  ko: "그릴 수 없는 수식이 있어요. 편집기나 \"misstep check\"에서 어느 것인지 볼 수 있어요."
note-one-language:
  en: Of its languages, only English or else the first was kept.
  ko: 여러 언어 가운데 영어만, 영어가 없으면 첫 번째 언어만 남겼어요.
note-underlined:
  en: Underlined words are now in italics.
  ko: 밑줄 친 낱말은 기울임꼴로 바뀌었어요.
passage-missing:
  en: It asks about a passage that is not in the file.
  ko: 파일에 없는 지문을 묻는 문항이에요.
