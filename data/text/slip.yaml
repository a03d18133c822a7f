# A question for each kind of slip. None names a formula, which would give the answer away.
in-step:
  en: Look again at how you found {step}.
  ko: ‘{step}’ 단계를 다시 살펴보세요.
in-bare-step:
  en: Look again at the step "{step}".
  ko: ‘{step}’ 단계를 다시 살펴보세요.
in-last-step:
  en: Look again at your last step.
  ko: 마지막 단계를 다시 살펴보세요.
maybe-in-step:
  en: Not yet. I can't be sure from this answer, but could it be in how you found {step}?
  ko: 아직 아니에요. 이 답만으로는 확실하지 않은데, 혹시 ‘{step}’ 단계에서 달라졌을까요?
maybe-in-bare-step:
  en: Not yet. I can't be sure from this answer, but could it be in the step "{step}"?
  ko: 아직 아니에요. 이 답만으로는 확실하지 않은데, 혹시 ‘{step}’ 단계에서 달라졌을까요?
maybe-in-last-step:
  en: Not yet. I can't be sure from this answer, but could it be in your last step?
  ko: 아직 아니에요. 이 답만으로는 확실하지 않은데, 혹시 마지막 단계에서 달라졌을까요?
sign:
  en: Should it be positive or negative? Did every minus sign come along?
  ko: 양수여야 할까요, 음수여야 할까요? 빠뜨린 부호는 없나요?
add-or-subtract:
  en: Do these amounts work together, or against each other?
  ko: 이 양들은 서로 보태지나요, 상쇄되나요?
multiply-or-divide:
  en: Should you multiply or divide? If one quantity doubled, which way should the result move?
  ko: 곱해야 할까요, 나눠야 할까요? 한 값이 두 배가 되면 결과는 어느 쪽으로 변해야 하나요?
operation:
  en: Which operation does the situation call for? Do the units of your result fit?
  ko: 이 상황에는 어떤 연산이 맞을까요? 결과의 단위는 맞나요?
swapped:
  en: Are the two quantities in the right order?
  ko: 두 값의 순서가 맞나요?
exchanged:
  en: Is each number in its own place, or have two changed places?
  ko: 수들이 모두 제자리에 들어갔나요? 서로 자리가 바뀐 것은 없나요?
inverted:
  en: Is the ratio the right way up?
  ko: 분자와 분모가 뒤바뀌지 않았나요?
dropped-term:
  en: Has everything that adds or takes away been counted?
  ko: 더하거나 빼야 할 것을 모두 넣었나요?
dropped-factor:
  en: Is there a factor that you have not used?
  ko: 곱해야 하는데 빠뜨린 것은 없나요?
dropped-divisor:
  en: Is there something that you still have to divide by?
  ko: 나눠야 하는데 빠뜨린 것은 없나요?
dropped-square:
  en: Did you square what needs squaring?
  ko: 제곱해야 할 것을 제곱했나요?
dropped-power:
  en: Did you raise it to its power?
  ko: 거듭제곱을 했나요?
dropped-root:
  en: Did you take the square root?
  ko: 제곱근을 씌웠나요?
dropped-function:
  en: Is there a function that you still have to apply?
  ko: 아직 적용하지 않은 함수가 있지 않나요?
extra-square:
  en: Is the quantity itself asked for, or its square?
  ko: 묻는 것이 그 값 자체인가요, 그 값의 제곱인가요?
extra-root:
  en: Is the quantity itself asked for, or its square root?
  ko: 묻는 것이 그 값 자체인가요, 그 값의 제곱근인가요?
square-or-root:
  en: Squaring, halving and taking a root are three different things. Which is needed here?
  ko: 제곱하기, 반으로 나누기, 제곱근 구하기는 서로 달라요. 여기서는 무엇이 필요한가요?
power-as-product:
  en: Does a power mean multiplying by the exponent, or multiplying again and again?
  ko: 거듭제곱은 지수를 곱하는 건가요, 같은 수를 거듭 곱하는 건가요?
power-reach:
  en: How much of the expression does the power or function apply to?
  ko: 거듭제곱이나 함수가 식의 어디까지 걸리나요?
exponents:
  en: Write the powers out as repeated products. How many factors are there?
  ko: 거듭제곱을 곱으로 풀어 써 보세요. 모두 몇 번 곱하나요?
exponent-by-one:
  en: Count again. How many times does the factor act?
  ko: 다시 세어 볼까요? 그 수를 모두 몇 번 곱하나요?
distributed:
  en: Can this be done to each term on its own? Try both ways with small numbers.
  ko: 항마다 따로 계산해도 될까요? 작은 수를 넣어 두 가지 방법을 비교해 보세요.
brackets:
  en: Does the factor reach every term in the bracket?
  ko: 괄호 안의 모든 항에 빠짐없이 적용했나요?
order:
  en: Which operation comes first here?
  ko: 어느 계산을 먼저 해야 하나요?
fractions-across:
  en: Are the two fractions counted in pieces of the same size?
  ko: 두 분수의 한 조각 크기가 서로 같은가요?
difference-or-ratio:
  en: What stays the same here, the difference or the ratio?
  ko: 여기서 변하지 않는 것은 차이인가요, 비율인가요?
wrong-quantity:
  en: Is each number that you used the one that this step is about?
  ko: 이 단계에 넣은 수가 모두 제대로 고른 값인가요?
stopped-early:
  en: You have a value that is needed on the way. Is it already what the question asks for?
  ko: 풀이 도중에 필요한 값까지는 구했어요. 그것이 문제에서 묻는 값인가요?
fraction-for-percent:
  en: The digits look right. Is that a fraction of 1, or a percentage?
  ko: 숫자는 맞는 것 같아요. 그 값은 전체를 1로 본 비율인가요, 퍼센트인가요?
power-of-ten:
  en: The digits look right. Is the decimal point where it belongs? Check any prefix or percentage.
  ko: 숫자는 맞는 것 같아요. 소수점 위치도 맞나요? 단위의 접두어나 퍼센트를 확인해 보세요.
unit-factor:
  en: Are all the quantities in the units that the question uses?
  ko: 모든 값을 문제에서 쓰는 단위로 맞췄나요?
factor-of-two:
  en: Have you counted something twice, or only half of it?
  ko: 무언가를 두 번 셌거나 절반만 세지 않았나요?
degrees:
  en: Is the angle in degrees or in radians, and does your calculator agree?
  ko: 각의 단위가 도인가요, 라디안인가요? 계산기 설정도 그와 같나요?
which-ratio:
  en: Which two sides of the triangle are you comparing?
  ko: 삼각형의 어느 두 변을 비교하고 있나요?
log-base:
  en: Which base does this logarithm have, and which did you use?
  ko: 이 로그의 밑은 무엇인가요? 계산할 때도 그 밑을 썼나요?
rounding-direction:
  en: Does this situation call for rounding up or down?
  ko: 이 상황에서는 올려야 할까요, 내려야 할까요?
in-some-step:
  en: Look again at your working.
  ko: 풀이를 다시 살펴보세요.
maybe-in-some-step:
  en: "Not yet. I can't be sure from this answer, but here is a guess."
  ko: 아직 아니에요. 이 답만으로는 확실하지 않지만, 이렇게 짐작해 봤어요.
