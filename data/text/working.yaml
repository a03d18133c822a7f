# What is said of a student's working. A question on a kind of slip has that kind as its key.
too-long:
  en: That is more than {most} lines. Keep those that lead to your answer.
  ko: "{most}줄이 넘어요. 답으로 이어지는 줄만 남겨 주세요."
required:
  en: This part asks for your working. Write the lines that lead to your answer.
  ko: 이 문항은 풀이 과정이 필요해요. 답에 이르는 과정을 줄마다 써 주세요.
to-teacher:
  en: I could not read your working, so it has gone to your teacher. It has cost you nothing.
  ko: 풀이를 읽지 못해서 선생님께 보냈어요. 감점은 없어요.
for-teacher:
  en: (Automatic) The working that this part requires could not be read.
  ko: (자동) 이 문항에 필요한 풀이를 읽지 못했어요.
ask-for-it:
  en: If you write your working under the box and check again, I can look for the line. That uses no attempt.
  ko: 아래에 풀이를 쓰고 다시 확인하면 어느 줄인지 찾아볼게요. 시도 횟수에는 들어가지 않아요.
finish-first:
  en: Finish your working, and then check it.
  ko: 풀이를 끝까지 쓴 다음에 확인해 주세요.
unread:
  en: I cannot read line {line}. Write just the mathematics there.
  ko: "{line}번째 줄을 읽지 못했어요. 그 줄에는 수식만 써 주세요."
undecided:
  en: I cannot tell whether line {line} follows. Try a smaller step there.
  ko: "{line}번째 줄이 맞는지 판단하지 못했어요. 그 부분을 더 잘게 나눠 써 보세요."
all-follow:
  en: Each line follows from the one before.
  ko: 모든 줄이 앞 줄에서 바르게 이어져요.
go-on-deriving:
  en: Each line follows so far. You are not at the goal yet, so go on.
  ko: 여기까지는 모두 맞아요. 아직 끝이 아니니 계속해 보세요.
rounded-too-far:
  en: I find no wrong move, but your last line is not close enough. Keep more digits, or keep it exact.
  ko: 틀린 단계는 찾지 못했지만 마지막 줄의 값이 충분히 정확하지 않아요. 자릿수를 더 남기거나 정확한 값으로 써 보세요.
does-not-follow:
  en: Line {line} does not follow.
  ko: "{line}번째 줄이 앞에서 이어지지 않아요."
step-does-not-follow:
  en: A step within line {line} does not follow.
  ko: "{line}번째 줄 안에 앞에서 이어지지 않는 단계가 있어요."
try-each-step:
  en: Put ${values}$ into each of its steps. Do they all agree?
  ko: 그 줄의 각 단계에 ${values}$ 값을 넣어 보세요. 결과가 모두 같나요?
has-extra:
  en: Line {line} has a solution too many.
  ko: "{line}번째 줄에 해가 아닌 값이 있어요."
try-solution:
  en: It holds for ${values}$. Does the line above?
  ko: 그 줄은 ${values}$일 때 성립해요. 윗줄도 그런가요?
try-values:
  en: Put ${values}$ into it and into the line above. Do you get the same?
  ko: 그 줄과 윗줄에 각각 ${values}$ 값을 넣어 보세요. 결과가 같나요?
look-here:
  en: "Look at what is underlined: $${marked}$$"
  ko: 밑줄 친 곳을 보세요. $${marked}$$
rest-follows:
  en: Your later lines follow from that one.
  ko: 그 뒤의 줄은 그 줄에서 맞게 이어져요.
at-line:
  en: Look at line {line}.
  ko: "{line}번째 줄을 보세요."
false-line:
  en: Look at line {line}. Is ${sum}$ really ${result}$?
  ko: "{line}번째 줄을 보세요. ${sum}$의 값이 정말 ${result}$인가요?"
false-division:
  en: Look at the division in line {line}. If ${sum}$ were ${result}$, what would multiplying back give?
  ko: "{line}번째 줄의 나눗셈을 보세요. ${sum}$의 값이 ${result}$ 맞나요? 거꾸로 곱해서 확인해 보세요."
false-above:
  en: "Look at line {line} all the same: is ${sum}$ really ${result}$?"
  ko: 그래도 {line}번째 줄은 다시 보세요. ${sum}$의 값이 정말 ${result}$인가요?
stray:
  en: Look at line {line}. Where does the ${number}$ come from?
  ko: "{line}번째 줄을 보세요. ${number}$, 이 수는 어디에서 나왔나요?"
other-end:
  en: I do not see how your working leads to the answer that you typed. Is that the value you meant?
  ko: 풀이가 입력한 답으로 이어지지 않는 것 같아요. 그 값을 쓰려던 것이 맞나요?
runs-on:
  en: "A note on line {line}: \"=\" says that both sides are equal. To go on from a result, start a new line."
  ko: "{line}번째 줄의 표기: 등호는 양쪽이 같다는 뜻이에요. 결과에 이어서 계산할 때는 줄을 바꿔 주세요."
step-is-right:
  en: "Yes: {step} is {value}."
  ko: "맞아요. {step}: {value}."
value-is-right:
  en: Yes, {value} is on the way.
  ko: 맞아요. {value}, 풀이에 필요한 값이에요.
go-on:
  en: What does that give for the part itself?
  ko: 그러면 원래 물음의 답은 얼마가 되나요?
nothing-known:
  en: That gives me no step to confirm, though it may well be right. If you have your result, type it as the answer.
  ko: 제가 확인해 줄 수 있는 중간값은 없지만 맞는 풀이일 수도 있어요. 결과가 나왔다면 답 칸에 써 주세요.
arithmetic:
  en: The move is right. Work out its numbers once more.
  ko: 방법은 맞아요. 수 계산을 한 번 더 해 보세요.
sign:
  en: Has every sign come along as it was?
  ko: 부호가 모두 그대로 따라왔나요?
moved-term:
  en: To take a term away from one side, what do you do to both sides?
  ko: 한쪽 변에서 항을 없애려면 양변에 무엇을 해야 하나요?
one-side:
  en: What did you do to one side? Did the other side get the same?
  ko: 한쪽 변에 무엇을 했나요? 다른 쪽에도 똑같이 했나요?
some-terms:
  en: When you multiply or divide a side, which of its terms does that reach?
  ko: 한 변에 곱하거나 나누면 그 변의 어느 항까지 적용되나요?
brackets:
  en: What stands before a bracket acts on which of the terms inside?
  ko: 괄호 앞의 수나 부호는 괄호 안의 어느 항에 적용되나요?
order:
  en: Which operation comes first there?
  ko: 거기서는 어느 계산을 먼저 해야 하나요?
operation:
  en: Which operation undoes the one that is there, and which way up does it go?
  ko: 그 연산을 되돌리는 연산은 무엇인가요? 무엇을 무엇으로 나누나요?
dropped:
  en: Compare the two lines piece by piece. Has everything come along?
  ko: 두 줄을 하나씩 견주어 보세요. 빠진 것은 없나요?
unlike-terms:
  en: Are those terms of one kind, so that they can be made one?
  ko: 그 항들은 하나로 합칠 수 있는 동류항인가요?
power:
  en: Write the power out as a product. What does it reach?
  ko: 거듭제곱을 곱으로 풀어 써 보세요. 지수는 어디까지 적용되나요?
fraction:
  en: Would that work with plain numbers in the fractions? What may be added, and what may be cancelled?
  ko: 분수에 수를 넣어도 그렇게 되나요? 무엇을 더할 수 있고 무엇을 약분할 수 있나요?
direction:
  en: 2 < 3. What becomes of that if both sides are multiplied by −1? Which sign belongs in your line?
  ko: 2 < 3의 양변에 −1을 곱하면 어떻게 되나요? 그 줄에는 어떤 부등호가 맞을까요?
lost-solution:
  en: Has a solution gone missing? Think of dividing by zero, of a negative root, and of the ends of a range.
  ko: 빠진 해가 있지 않나요? 나눈 식이 0인 경우, 음의 제곱근, 범위의 끝 값을 살펴보세요.
extra-solution:
  en: Put each value into the first line. Does each one work?
  ko: 각 값을 처음 식에 넣어 보세요. 모두 성립하나요?
derivative:
  en: Which rule does each piece need? Is there a product, or a function inside a function?
  ko: 각 부분에 어떤 미분법이 필요한가요? 곱이나 합성함수가 있지 않나요?
coefficients:
  en: With everything on one side, what are a, b and c, each with its sign? What is b² − 4ac then?
  ko: 모든 항을 한쪽으로 옮기면 a, b, c는 부호까지 각각 얼마인가요? 그러면 b² − 4ac는 얼마인가요?
sound-so-far:
  en: You are right as far as $${line}$$
  ko: 여기까지는 맞아요. $${line}$$
next-expand:
  en: Multiply out the brackets.
  ko: 괄호를 전개해 보세요.
next-collect:
  en: Collect the like terms.
  ko: 동류항끼리 정리해 보세요.
next-gather:
  en: Bring the terms with {letter} to one side, by doing the same to both.
  ko: 양변에 같은 것을 더하거나 빼서 {letter} 항을 한쪽으로 모아 보세요.
next-move:
  en: Take the term without {letter} away from both sides.
  ko: "{letter} 없는 항을 양변에서 없애 보세요."
next-divide:
  en: Divide both sides by what multiplies {letter}.
  ko: 양변을 {letter}의 계수로 나눠 보세요.
next-divide-inequality:
  en: Divide both sides by what multiplies {letter}. Is that positive or negative?
  ko: 양변을 {letter}의 계수로 나눠 보세요. 그 수는 양수인가요, 음수인가요?
next-clear:
  en: Multiply every term by a common denominator.
  ko: 모든 항에 공통분모를 곱해 보세요.
next-cases:
  en: Get the absolute value on its own, and then take its two cases.
  ko: 절댓값만 한쪽에 남긴 뒤 두 경우로 나눠 보세요.
next-square:
  en: Get the root on its own, and then square both sides.
  ko: 근호만 한쪽에 남긴 뒤 양변을 제곱해 보세요.
next-undo:
  en: Get the power or logarithm on its own, and then apply its inverse to both sides.
  ko: 지수나 로그만 한쪽에 남긴 뒤 양변에 역함수를 적용해 보세요.
next-one-side:
  en: Bring everything to one side, so that the other is 0.
  ko: 모든 항을 한쪽으로 옮겨 다른 쪽을 0으로 만들어 보세요.
next-factor-or-formula:
  en: Factor the left side, or use the quadratic formula.
  ko: 좌변을 인수분해하거나 근의 공식을 써 보세요.
next-each-factor:
  en: When is each factor zero?
  ko: 각 인수는 언제 0이 되나요?
next-root:
  en: Take the root of both sides. How many signs can it have?
  ko: 양변의 제곱근을 구해 보세요. 부호는 몇 가지인가요?
next-eliminate:
  en: Add or subtract multiples of the equations, so that one letter drops out.
  ko: 두 식에 알맞은 수를 곱해 더하거나 빼서 문자 하나를 없애 보세요.
next-test:
  en: Put each value into the first line, and keep those that work.
  ko: 각 값을 처음 식에 넣어 보고 성립하는 것만 남기세요.
next-factor:
  en: Take out what all terms share, and then see whether a factor still splits.
  ko: 공통인수를 먼저 묶고, 더 인수분해되는지 살펴보세요.
next-complete:
  en: Add and take away the square of half the coefficient of {letter}.
  ko: "{letter}의 계수의 절반을 제곱해서 더하고 빼 보세요."
next-split:
  en: Factor the denominator, and write one fraction for each factor.
  ko: 분모를 인수분해하고 인수마다 분수를 하나씩 세워 보세요.
next-common-denominator:
  en: Put the fractions over one denominator.
  ko: 분모를 통분해 보세요.
next-cancel:
  en: Factor the top and the bottom, and cancel what they share.
  ko: 분자와 분모를 인수분해해서 약분해 보세요.
next-differentiate:
  en: Is the outermost operation a sum, a product, a quotient or a function of a function? Apply that rule alone, and leave d/dx on the pieces.
  ko: 가장 바깥 연산이 합, 곱, 몫, 합성 중 무엇인가요? 그 미분법만 적용하고 나머지에는 d/dx를 남겨 보세요.
