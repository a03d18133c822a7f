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
  en: 'So far, {steps}. How do you get from there to what is asked?'
  ko: '지금까지 나온 값이에요: {steps}. 여기서 어떻게 하면 묻는 값이 나올까요?'
no-more-help:
  en: Read the problem once more. What does each number in it stand for, and what is asked for?
  ko: 문제를 한 번 더 읽어 보세요. 각각의 수는 무엇을 뜻하고, 구해야 하는 것은 무엇인가요?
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
