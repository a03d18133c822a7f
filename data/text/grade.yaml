# What a graded answer is told when no rubric speaks.
correct:
  en: That's right.
  ko: 맞았어요.
differs:
  en: That is not the expected value.
  ko: 기대한 값과 달라요.
unexplained:
  en: Not yet, and I can't tell from this answer which step went differently.
  ko: 아직 아니에요. 이 답만으로는 어느 단계에서 달라졌는지 알기 어려워요.
wrong-option:
  en: Not that one. If it were true, what would follow for the numbers in this problem?
  ko: 그 보기는 아니에요. 그 말이 맞다면 이 문제의 수들은 어떻게 되어야 할까요?
only-mean-right:
  en: The mean is right. How did you get the variance?
  ko: 평균은 맞았어요. 분산은 어떻게 구했나요?
only-variance-right:
  en: The variance is right. How did you get the mean?
  ko: 분산은 맞았어요. 평균은 어떻게 구했나요?
one-more:
  en: Start with that; one more step will need a look afterward.
  ko: 여기부터 살펴보세요. 그다음에 볼 곳이 하나 더 있어요.
unsure:
  en: Not yet. I can't be sure from this answer what happened, so is this what you did?
  ko: 아직 아니에요. 이 답만으로는 확실하지 않은데, 혹시 이렇게 했나요?
rounded-coarsely:
  en: That is close, but rounded too coarsely to count. What does your working give, to more digits?
  ko: 가깝지만 반올림을 너무 많이 해서 정답으로 볼 수 없어요. 계산한 값을 자릿수를 늘려 써 줄래요?
near:
  en: 'You are close. Work more precisely: keep more digits, take smaller steps, or solve it exactly.'
  ko: 거의 맞았어요. 자릿수를 더 남기거나, 간격을 더 잘게 나누거나, 식으로 정확히 풀어 보세요.
follows:
  en: Your work here is right, given your answer of {answer} to part {number}. That answer is the one to look at again.
  ko: '{number}번에 쓴 답({answer})에서 출발했다면 이번 풀이는 맞아요. 다시 볼 곳은 {number}번이에요.'
follows-trivially:
  en: This follows from your answer of {answer} to part {number}, but that answer leaves nothing to work out here. Look at part {number} again first.
  ko: '{number}번에 쓴 답({answer})에서 나온 값이지만, 그 답으로는 여기서 계산할 것이 없어져요. {number}번부터 다시 살펴보세요.'

# Why a regrade leaves a student's answers as they are.
changed-given:
  en: The student was never given a number for "{name}". If it is a given under a new name, put the old name back.
  ko: 학생은 “{name}”의 값을 받은 적이 없어요. 주어진 값의 이름만 바꾼 것이라면 원래 이름으로 되돌려 주세요.
changed-lost:
  en: The student's own number for "{name}" has no place in the problem now. If it has a new name, put the old one back.
  ko: 학생이 받은 “{name}”의 값이 지금 문제에는 쓰이지 않아요. 이름만 바꾼 것이라면 원래 이름으로 되돌려 주세요.
changed-figure:
  en: '"{name}" has another value than in the figure that the student saw.'
  ko: “{name}”의 값이 학생이 본 그림과 달라요.
changed-part:
  en: The problem no longer has the part "{name}".
  ko: 문제에 “{name}” 물음이 이제 없어요.
changed-kind:
  en: '"{name}" now takes another kind of answer than the student was asked for.'
  ko: “{name}” 물음의 답 형식이 학생이 풀 때와 달라요.
changed-unit:
  en: '"{name}" now has another unit than the student saw.'
  ko: “{name}” 물음의 단위가 학생이 본 것과 달라요.
changed-words:
  en: Both the wording and the answer of "{name}" have changed, so it may not be the question that the student saw. To repair an answer, regrade it under the old wording first.
  ko: “{name}” 물음의 문장과 정답이 모두 바뀌어서 학생이 본 문제와 다를 수 있어요. 정답을 고치려면 먼저 원래 문장 그대로 재채점해 주세요.
