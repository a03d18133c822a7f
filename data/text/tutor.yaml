# What the tutor says between the hints.
ask-step:
  en: What do you get for {step}?
  ko: '{step}, 얼마가 나오나요?'
ask-bare-step:
  en: What do you get for "{step}"?
  ko: ‘{step}’의 값은 얼마인가요?
walk-begins:
  en: Let's take it one step at a time.
  ko: 한 단계씩 같이 가 볼게요.
walk-done:
  en: Every step so far is right, so what is left is the last one. Put them together and try the part again.
  ko: 여기까지는 모두 맞아요. 이제 마지막 단계만 남았어요. 구한 값들로 원래 물음에 다시 답해 보세요.
which-of-two:
  en: Two different things could lead to that answer. One small question will tell which.
  ko: 그 답이 나오는 길은 두 가지예요. 작은 질문 하나로 어느 쪽인지 알아볼게요.
same-idea:
  en: That is the same idea again. Set the problem aside, and answer just this small question.
  ko: 이번에도 같은 방법을 썼네요. 원래 문제는 잠시 잊고 이 작은 질문만 생각해 보세요.
step-not-yet:
  en: Not yet. This is the step to work on. Try it once more.
  ko: 아직 아니에요. 이 단계에서 어긋난 것 같아요. 한 번 더 해 볼까요?
reveal:
  en: This step comes to {answer}.
  ko: '이 단계의 답: {answer}.'
try-again:
  en: Now try the part again.
  ko: 이제 원래 물음에 다시 답해 보세요.
reached-step:
  en: '{step} is {answer}'
  ko: '{step} = {answer}'
reached:
  en: So far, {steps}.
  ko: '지금까지 나온 값이에요: {steps}.'
no-more-help:
  en: That is all the help that there is for this part. You can ask the teacher about any of your answers.
  ko: 이 물음에서 드릴 수 있는 도움은 여기까지예요. 낸 답에 대해 선생님께 질문할 수 있어요.
reminder:
  en: You have met this before. In “{title}” you answered {answer}.
  ko: '전에도 비슷한 일이 있었어요. ‘{title}’에서 이렇게 답했죠: {answer}.'
first-pick:
  en: A choice is scored on the first pick, so this one adds no points.
  ko: 고르는 문제는 처음 고른 답으로 채점해서 점수는 오르지 않아요.
skipped:
  en: Moving on. This part earns no more points on these numbers.
  ko: 넘어갈게요. 지금 받은 수로는 이 물음의 점수를 더 받을 수 없어요.
gave-up:
  en: Here is the worked solution. When you are ready, try again with fresh numbers.
  ko: 풀이를 보여 드릴게요. 준비가 되면 새로운 수로 다시 풀어 보세요.
nothing-asked:
  en: No smaller question is waiting. Answer the part itself.
  ko: 지금 답할 작은 질문은 없어요. 원래 물음에 답해 주세요.
last-calculation:
  en: One calculation is left. Work it out, and see where each of its numbers comes from. {calculation}
  ko: 이제 계산 하나만 남았어요. 각각의 수가 어디서 왔는지 생각하면서 계산해 보세요. {calculation}
last-calculations:
  en: What is left is to work out each of these, in the order in which the box asks for them. {calculation}
  ko: 이제 아래 식들만 계산하면 돼요. 답을 쓰는 순서대로 적었어요. {calculation}
nothing-to-work-out:
  en: There is nothing to calculate here. The answer is a number that the problem gives or implies. Which one stands for what is asked?
  ko: 여기서는 계산할 것이 없어요. 답은 문제에 나와 있거나 바로 알 수 있는 수예요. 묻는 것에 해당하는 수는 무엇일까요?
pick-first:
  en: Try each option against the problem, and pick the one that holds up. Your first pick is scored, and help follows it.
  ko: 보기를 하나씩 문제에 대어 보고 맞는 것을 골라 보세요. 처음 고른 답으로 채점하고, 그다음에 도움을 드려요.
ruled-out:
  en: It is not “{option}”.
  ko: ‘{option}’도 아니에요.
one-left:
  en: One option is left. Pick it, and think about why it holds.
  ko: 이제 보기가 하나만 남았어요. 그것을 고르고, 왜 맞는지 생각해 보세요.
rest-apply:
  en: All the options that are left apply. Think about why each holds.
  ko: 남은 선택지는 모두 맞아요. 각각 왜 맞는지 생각해 보세요.
word-begins:
  en: The word begins with “{start}”.
  ko: "찾는 낱말의 첫 글자: “{start}”"
last-rewriting:
  en: What is left is to solve or rewrite this, as the question asks. {calculation}
  ko: 이제 이것을 묻는 대로 풀거나 정리하기만 하면 돼요. {calculation}
no-finite-value:
  en: No calculation gives a number here. Try values closer and closer, from each side. Do the results grow without end, and do the two sides agree?
  ko: 여기서는 계산해도 수가 나오지 않아요. 양쪽에서 점점 가까운 값을 넣어 보세요. 결과가 한없이 커지나요? 양쪽이 같은가요?
denial-asks:
  en: Thank you, I may have guessed wrong. Show me your working, a line for each step, and we will see. It costs nothing.
  ko: 알려 줘서 고마워요. 제가 잘못 짚었을 수 있어요. 풀이를 한 줄에 한 단계씩 보여 줄래요? 감점은 없어요.
denial-asks-for-steps:
  en: Thank you, I may have guessed wrong. Write the lines again, with that step in smaller pieces. It costs nothing.
  ko: 알려 줘서 고마워요. 제가 잘못 짚었을 수 있어요. 그 단계를 더 잘게 나누어 다시 써 볼래요? 감점은 없어요.
denial-has-working:
  en: Thank you, I have noted that. It is line {line} of your working that I read this way. If you meant something else by it, ask the teacher.
  ko: 알려 줘서 고마워요. 풀이의 {line}번째 줄을 보고 그렇게 판단했어요. 다른 뜻으로 쓴 것이라면 선생님께 물어보세요.
denial-of-a-pick:
  en: Thank you. An answer like this has no working to go by, so I will not count it as that mistake.
  ko: 알려 줘서 고마워요. 이런 답에는 살펴볼 풀이가 없으니, 그 실수로 세지 않을게요.
denial-unread:
  en: I found nothing in those lines that I can check. Write each step with its result, as in 12 / 4 = 3.
  ko: 확인할 수 있는 줄이 없어요. 12 / 4 = 3처럼 단계마다 계산과 결과를 써 주세요.
denial-upheld:
  en: Your working does not show what I guessed, so I will not count it as that mistake.
  ko: 풀이에는 제가 짐작한 실수가 보이지 않아요. 그 실수로 세지 않을게요.
denial-other-line:
  en: You are right, it was something else.
  ko: 맞아요, 다른 곳이었네요.
denial-borne-out:
  en: Your working does show what I meant.
  ko: 풀이에서도 제가 말한 점이 보여요.
