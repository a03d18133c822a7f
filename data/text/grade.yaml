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
  en: Not that one. If it were true, what else would have to be true?
  ko: 그 보기는 아니에요. 그 말이 맞다면 또 무엇이 맞아야 할까요?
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
form-splits:
  en: The value is right, but ${where}$ can still be factored.
  ko: 값은 맞아요. 그런데 ${where}$ 부분은 더 인수분해할 수 있어요.
form-not-a-product:
  en: The value is right, but it is still a sum. Write it as a product.
  ko: 값은 맞지만 아직 합의 꼴이에요. 곱의 꼴로 써 보세요.
form-has-brackets:
  en: The value is right, but ${where}$ is not multiplied out yet.
  ko: 값은 맞지만 ${where}$ 부분을 아직 전개하지 않았어요.
form-like-terms:
  en: The value is right, but there are like terms left to collect.
  ko: 값은 맞지만 아직 정리하지 않은 동류항이 있어요.
form-stacked:
  en: The value is right, but ${where}$ has a fraction inside a fraction.
  ko: 값은 맞지만 ${where}$에는 분수 안에 분수가 있어요.
form-cancels:
  en: The value is right, but ${where}$ is not in lowest terms.
  ko: 값은 맞지만 ${where}$ 부분은 더 간단히 할 수 있어요.
form-one-fraction:
  en: The value is right. Now write it as one fraction.
  ko: 값은 맞아요. 이제 분수 하나로 써 보세요.
form-splits-further:
  en: The value is right, but ${where}$ can be split into simpler fractions.
  ko: 값은 맞지만 ${where}$ 부분은 더 간단한 분수로 나눌 수 있어요.
form-has-decimals:
  en: The value is right. Now give it exactly, with no decimals.
  ko: 값은 맞아요. 이제 소수 없이 정확한 값으로 써 보세요.
form-no-square:
  en: "The value is right, but it is not a completed square: the letter should stand once, in a bracket that is squared."
  ko: 값은 맞지만 완전제곱꼴이 아니에요. 문자는 제곱한 괄호 안에 한 번만 나와야 해요.
no-constant:
  en: That is one antiderivative. How do you write all of them?
  ko: 그것은 원시함수 가운데 하나예요. 모든 원시함수를 나타내려면 어떻게 쓰나요?
differentiate-it:
  en: Not yet. Differentiate your answer. Do you get back what you started from?
  ko: 아직 아니에요. 쓴 답을 미분해 보세요. 처음 함수가 나오나요?
zero-has-no-direction:
  en: Zero is a multiple of everything, so it does not count. Give one that is not zero.
  ko: 0은 무엇의 배수든 되니까 답이 될 수 없어요. 0이 아닌 것을 써 보세요.
transposed:
  en: The entries are right, but rows and columns have changed places. Which index counts the rows?
  ko: 성분은 맞는데 행과 열이 바뀌었어요. 어느 첨자가 행을 나타내나요?
off-by-a-factor:
  en: The entries are in the right proportions. Is there a factor that all of them need?
  ko: 성분 사이의 비는 맞아요. 모든 성분에 곱해야 할 수가 있지 않나요?
one-entry-differs:
  en: All entries but one are right. Work each out once more.
  ko: 성분 하나만 빼고 모두 맞아요. 하나씩 다시 계산해 보세요.
entries-differ:
  en: "Not yet: {count} of the entries are not right."
  ko: 아직 아니에요. 성분 {count}개가 맞지 않아요.
only-the-ends:
  en: Those are the places where things change. What about the numbers between and beyond them?
  ko: 그 값들은 경계예요. 그 사이와 바깥의 수들은 어떤가요?
other-side:
  en: The ends are right. Take a number from inside your set, and try it. Does it work?
  ko: 경계는 맞아요. 쓴 범위 안의 수를 하나 골라 넣어 보세요. 성립하나요?
wrong-stretches:
  en: The ends are right. Try one number from each stretch between and beyond them.
  ko: 경계는 맞아요. 경계로 나뉜 구간마다 수를 하나씩 넣어 보세요.
end-belongs:
  en: "Nearly: an end is open that should be closed. Try each end itself."
  ko: 거의 맞아요. 포함해야 할 끝점이 빠졌어요. 끝점을 직접 넣어 보세요.
end-does-not-belong:
  en: "Nearly: an end is closed that should be open. Try each end itself."
  ko: 거의 맞아요. 빼야 할 끝점이 들어 있어요. 끝점을 직접 넣어 보세요.
end-missing:
  en: What you found is a real boundary, but there is another. Which case is still to be looked at?
  ko: 찾은 경계는 맞지만 경계가 더 있어요. 아직 살피지 않은 경우가 있나요?
some-ends-right:
  en: At least one end is right, and at least one is not. Try each in the problem.
  ko: 맞는 끝점도 있고 맞지 않는 끝점도 있어요. 하나씩 문제에 넣어 보세요.
root-missing:
  en: What you gave is right, but something is missing. Is there another solution?
  ko: 쓴 것은 맞지만 빠진 것이 있어요. 해가 더 있지 않나요?
root-too-many:
  en: All the solutions are there, and something more. Put each value back in. Does each one work?
  ko: 해는 모두 있는데 해가 아닌 값도 있어요. 하나씩 대입해 보세요. 모두 성립하나요?
some-roots-right:
  en: Some of those are right, and some are not. Put each value back in.
  ko: 맞는 값도 있고 맞지 않는 값도 있어요. 하나씩 대입해 보세요.
misses-solutions:
  en: Not yet. Yours leaves out solutions that it should have. Take a point that you know must work, and try it.
  ko: 아직 아니에요. 있어야 할 해가 빠져 있어요. 꼭 성립해야 하는 점을 하나 넣어 보세요.
holds-too-widely:
  en: Not yet. Yours holds at {point}. Should it?
  ko: 아직 아니에요. 쓴 식은 {point}에서 성립해요. 그래도 되나요?
other-elements:
  en: Not yet. Which elements belong in it, and does yours have just those?
  ko: 아직 아니에요. 어떤 원소가 들어가야 하나요? 쓴 식에 그 원소들만 있나요?
same-ratios:
  en: The ratios of the atoms are right. Is it the simplest ratio that is asked for, or the whole molecule?
  ko: 원자 수의 비는 맞아요. 묻는 것이 가장 간단한 비인가요, 분자 전체인가요?
other-counts:
  en: The elements are right. How many atoms of each?
  ko: 원소는 맞아요. 원자는 각각 몇 개인가요?
other-charge:
  en: The atoms are right. What is the charge?
  ko: 원자는 맞아요. 전하는 얼마인가요?
tick-missing:
  en: What you ticked is right, but more than that applies.
  ko: 고른 것은 맞지만 더 골라야 해요.
tick-too-many:
  en: At least one that you ticked does not apply. Test each on its own.
  ko: 고른 것 중에 맞지 않는 것이 있어요. 하나씩 따져 보세요.
spelling:
  en: That is close to the word. Check its spelling.
  ko: 거의 맞아요. 철자를 확인해 보세요.
other-word:
  en: That is not the word that is meant.
  ko: 찾는 낱말이 아니에요.
condition-unmet:
  en: Not yet. Test your answer against each thing that is asked of it.
  ko: 아직 아니에요. 쓴 답이 조건을 하나하나 만족하는지 확인해 보세요.
for-example:
  en: for example {answer}
  ko: 예를 들면 {answer}
not-a-stretch:
  en: Those two numbers are right, but you gave a whole stretch. Separate values need no round or square brackets.
  ko: 두 수는 맞지만 구간으로 썼어요. 값을 따로따로 나타낼 때는 소괄호나 대괄호를 쓰지 않아요.
always-true:
  en: Every number meets what you wrote. Should it be "and" in place of "or"?
  ko: 쓴 조건은 모든 수가 만족해요. ‘또는’이 아니라 ‘그리고’여야 하지 않나요?
never-true:
  en: No number meets all that you wrote at once. Should it be "or" in place of "and"?
  ko: 쓴 조건을 한꺼번에 만족하는 수는 없어요. ‘그리고’가 아니라 ‘또는’이어야 하지 않나요?
other-width:
  en: The centre is about right, but not the margin. Which numbers went into it?
  ko: 중심은 맞는 편인데 오차한계가 달라요. 어떤 수로 구했나요?
for-the-teacher:
  en: Your teacher will read this. You can send it again until it is marked.
  ko: 선생님이 읽고 채점할 거예요. 채점 전에는 다시 낼 수 있어요.
written-too-long:
  en: Write at most {most} characters.
  ko: "{most}자까지 쓸 수 있어요."
