# Why an answer could not be read, and where a formula fails. These are plain text, since they quote what was typed.
empty:
  en: Type an answer first.
  ko: 답을 먼저 입력해 주세요.
no-value:
  en: There is no value in that. Type a number or a formula.
  ko: 값을 찾지 못했어요. 수나 식을 입력해 주세요.
asks-for-help:
  en: That is fine. Ask for help with “I'm stuck”, or try your best guess.
  ko: 괜찮아요. ‘막혔어요’로 도움을 받거나, 생각나는 답을 일단 써 보세요.
not-text:
  en: That has characters that cannot be read. Please type it again.
  ko: 읽을 수 없는 문자가 들어 있어요. 다시 입력해 주세요.
too-long:
  en: That is longer than {limit} characters. Give just the result.
  ko: '{limit}자를 넘었어요. 결과만 입력해 주세요.'
too-deep:
  en: That has more than {limit} levels of brackets or powers. Please simplify it.
  ko: 괄호나 거듭제곱이 {limit}겹을 넘어요. 더 간단히 정리해 주세요.
too-large:
  en: That number is too large to work out. Check its powers.
  ko: 수가 너무 커서 계산할 수 없어요. 지수를 확인해 주세요.
undefined:
  en: That has no value. Look for a division by zero, or a root or logarithm of a negative number.
  ko: 값이 정해지지 않는 식이에요. 0으로 나누었거나 음수에 근호나 로그를 씌우지 않았는지 살펴보세요.
undefined-formula:
  en: That formula has no value that can be worked out anywhere. Look at its roots, logarithms, powers and divisions.
  ko: 어디에서도 값을 계산할 수 없는 식이에요. 근호, 로그, 지수, 나눗셈을 살펴보세요.
uncertain:
  en: That cannot be worked out surely enough to grade. Please simplify it.
  ko: 채점할 만큼 정확하게 계산할 수 없어요. 더 간단히 정리해 주세요.
too-costly:
  en: That takes too much work to check, so it has not been counted. Please simplify it.
  ko: 확인하는 데 계산이 너무 많이 필요해서 채점하지 않았어요. 더 간단히 정리해 주세요.
ambiguous:
  en: '"{typed}" could be {first} or {second}. Which do you mean?'
  ko: “{typed}”의 뜻이 두 가지예요. {first}, {second} 가운데 어느 쪽인가요?
several:
  en: '"{typed}" looks like more than one answer. Give just one.'
  ko: “{typed}”에는 답이 둘 이상 있는 것 같아요. 하나만 입력해 주세요.
working-differs:
  en: '"{working}" does not come to {typed}. Which do you mean?'
  ko: “{working}”의 계산 결과와 “{typed}”의 값이 서로 달라요. 어느 쪽이 답인가요?
not-a-name:
  en: '"{typed}" before the "=" is more than a name for the answer. Give just the value or formula that is asked for.'
  ko: “=” 앞의 “{typed}” 부분은 답의 이름으로 볼 수 없어요. 묻는 값이나 식만 입력해 주세요.
bad-grouping:
  en: The digits of "{number}" are grouped in an unusual way. Write it with one decimal point and no other marks.
  ko: “{number}”의 자릿수 구분이 어색해요. 다른 기호 없이 소수점 하나만 써 주세요.
ends-early:
  en: Something is missing after "{after}".
  ko: “{after}” 뒤에 빠진 것이 있어요.
unclosed:
  en: A "{bracket}" is opened and never closed.
  ko: “{bracket}” 기호를 열고 닫지 않았어요.
unopened:
  en: The bracket after "{before}" closes nothing.
  ko: “{before}” 뒤의 닫는 괄호에 짝이 없어요.
misplaced:
  en: The "{typed}" in "{line}" is out of place.
  ko: “{line}”에서 “{typed}”의 자리가 맞지 않아요.
unknown-sign:
  en: I cannot read the "{typed}" in "{line}".
  ko: “{line}”에서 “{typed}” 부분을 읽을 수 없어요.
unknown-word:
  en: '"{typed}" is not a number, a function or a unit that I know. Check its spelling, or leave it out.'
  ko: “{typed}” 부분은 수도, 함수도, 아는 단위도 아니에요. 철자를 확인하거나 빼 주세요.
unknown-variable:
  en: '"{typed}" has no meaning here. Write the formula in {variables}.'
  ko: “{typed}” 부분은 여기서 쓸 수 없어요. {variables}의 식으로 써 주세요.
needs-two:
  en: '{function} needs two values, as in {function}(2, 3).'
  ko: '{function}(2, 3)처럼 값이 두 개 필요해요.'
needs-one:
  en: '"{typed}" has two values where one belongs. Write a decimal with a point.'
  ko: “{typed}”에는 값이 하나만 들어가야 해요. 소수는 점으로 써 주세요.
log-base:
  en: '"{typed}" can be read in more than one way. Write a base as in log_2(8), and a decimal with a point.'
  ko: “{typed}”의 뜻이 여러 가지예요. 밑은 log_2(8)처럼 쓰고, 소수는 점으로 써 주세요.
unknown-option:
  en: '"{typed}" is not one of the options. They are: {options}.'
  ko: '“{typed}” 항목은 보기에 없어요. 보기: {options}'

# Units
no-number:
  en: '"{typed}" has a unit but no number.'
  ko: “{typed}”에는 단위만 있고 수가 없어요.
needs-unit:
  en: Give the unit too.
  ko: 단위도 함께 써 주세요.
units-clash:
  en: The units in "{typed}" do not fit together.
  ko: “{typed}”의 단위들이 서로 맞지 않아요.
no-unit-wanted:
  en: This answer is a plain number. Leave out "{typed}".
  ko: 이 답에는 단위가 없어요. “{typed}” 부분은 빼 주세요.
wrong-unit:
  en: '{typed} measures something else. Give the answer in {wanted}, or in a unit that converts to it.'
  ko: '{typed} 단위는 다른 양을 재는 단위예요. {wanted} 또는 그것으로 바꿀 수 있는 단위로 답해 주세요.'
wrong-unit-unnamed:
  en: '{typed} measures another kind of quantity than the one that is asked for.'
  ko: '{typed} 단위는 문제에서 묻는 것과 다른 종류의 양을 재요.'
unit-spelling:
  en: 'As it is spelled, the unit of "{typed}" measures something else. Do you mean {meant}?'
  ko: '“{typed}”의 단위는 적힌 그대로 읽으면 다른 양을 나타내요. 혹시 이렇게 쓰려던 건가요? {meant}'
reciprocal-unit:
  en: '{typed} measures the reciprocal of what is asked for. Turn it over, and answer in {wanted}.'
  ko: '{typed} 단위는 묻는 양의 역수예요. 뒤집어서 {wanted} 단위로 답해 주세요.'
reciprocal-unit-unnamed:
  en: '{typed} measures the reciprocal of what is asked for.'
  ko: '{typed} 단위는 묻는 양의 역수예요.'
radians-or-degrees:
  en: 'Is "{typed}" in radians or in degrees? Write "rad" after it, or give the number that it comes to.'
  ko: “{typed}”의 단위가 라디안인가요, 도인가요? 뒤에 rad를 붙이거나 계산한 값을 입력해 주세요.
temperature-difference:
  en: '{typed} is a difference between temperatures, and a temperature is asked for.'
  ko: '{typed} 단위는 온도의 차이를 나타내요. 여기서는 온도 자체를 묻고 있어요.'

# Form
no-calculation:
  en: Give a number, not a calculation.
  ko: 계산식 말고 계산한 값을 입력해 주세요.
not-a-count:
  en: This is a count, so give a whole number.
  ko: 개수를 묻고 있으니 정수로 답해 주세요.
significant-figures:
  en: Give the answer to {wanted} significant figures. Yours has {typed}.
  ko: 유효숫자 {wanted}개로 답해 주세요. 지금은 {typed}개예요.
decimals:
  en: Give the answer to {wanted} decimal places. Yours has {typed}.
  ko: 소수점 아래 {wanted}자리로 답해 주세요. 지금은 {typed}자리예요.
decimals-in-unit:
  en: Give the answer to {wanted} decimal places in {unit}. Yours has {typed} in that unit.
  ko: '{unit} 단위로 소수점 아래 {wanted}자리까지 답해 주세요. 지금은 그 단위로 {typed}자리예요.'
normal-form:
  en: Give a mean and a variance, as in N(2, 7) or "mean 2, variance 7".
  ko: N(2, 7)이나 ‘평균 2, 분산 7’처럼 평균과 분산을 함께 써 주세요.
variance-not-positive:
  en: A variance is greater than zero.
  ko: 분산은 0보다 커야 해요.
sd-not-positive:
  en: A standard deviation is greater than zero.
  ko: 표준편차는 0보다 커야 해요.
vector-form:
  en: Give {length} components in brackets, with a comma and a space between them.
  ko: 성분 {length}개를 괄호 안에 쉼표와 빈칸으로 구분해 써 주세요.

# Wrong formulas
fails-at:
  en: Not yet. Your formula gives another value than it should at {point}. Try that case by hand.
  ko: 아직 아니에요. {point}에서 식의 값이 맞지 않아요. 그 경우를 직접 계산해 보세요.
no-value-at:
  en: Not yet. Your formula has no value at {point}, where it needs one.
  ko: 아직 아니에요. {point}에서도 값이 있어야 하는데 이 식은 그렇지 않아요.
constant-not-added:
  en: "\"{letter}\" can only be the constant of integration, which is added on. Put in the number for any other letter."
  ko: "\"{letter}\"는 적분상수로만 쓸 수 있고, 적분상수는 더하는 값이에요. 다른 문자에는 수를 넣어 주세요."
matrix-form:
  en: Give {rows} rows with {columns} entries each, in the way of [1, 2; 3, 4].
  ko: "{rows}행 {columns}열 행렬을 [1, 2; 3, 4]처럼 써 주세요."
and-or-or:
  en: Does the comma in "{typed}" mean "and" or "or"? Write the word.
  ko: "\"{typed}\"의 쉼표는 ‘그리고’인가요, ‘또는’인가요? 말로 써 주세요."
no-relation:
  en: "\"{typed}\" is no equation or inequality. Write both sides, as in y = 2x + 1."
  ko: "\"{typed}\"에는 등호나 부등호가 없어요. y = 2x + 1처럼 양변을 써 주세요."
side-missing:
  en: An equation or inequality needs something on each side.
  ko: 등호나 부등호의 양쪽에 식이 있어야 해요.
ends-reversed:
  en: The interval {typed} has its larger end first. For two separate values, leave out the brackets.
  ko: 구간 {typed}는 큰 쪽 끝이 앞에 있어요. 값 두 개를 뜻한다면 괄호를 빼 주세요.
not-solved:
  en: Give the values themselves, with the letter on its own, as in x = 2 or -1 < x ≤ 4.
  ko: x = 2나 -1 < x ≤ 4처럼 문자만 남도록 풀어서 써 주세요.
chemical-form:
  en: "\"{typed}\" is no chemical formula that I can read. Mind the capitals, as in Ca(OH)2, and write a charge as in SO4^2-."
  ko: "\"{typed}\"를 화학식으로 읽을 수 없어요. Ca(OH)2처럼 대소문자를 지키고, 전하는 SO4^2-처럼 써 주세요."
charge-or-count:
  en: In "{typed}" the last digit could be a count or a charge. Put ^ before the charge, as in Fe^3+ or O2^-.
  ko: "\"{typed}\"의 마지막 숫자가 개수인지 전하인지 알 수 없어요. Fe^3+나 O2^-처럼 전하 앞에 ^를 써 주세요."
infinite-or-none:
  en: "Give just one: ∞ or -∞ if the values grow without bound on both sides alike, and DNE otherwise."
  ko: 하나만 써 주세요. 양쪽에서 똑같이 한없이 커지거나 작아지면 ∞ 또는 -∞, 그렇지 않으면 DNE예요.
forbidden:
  en: Give the answer without "{name}".
  ko: '"{name}" 없이 답을 써 주세요.'
forbidden-decimals:
  en: Give the exact value, with fractions or roots in place of decimals.
  ko: 소수 대신 분수나 근호로 정확한 값을 써 주세요.
forbidden-unreduced:
  en: Write each fraction in its lowest terms.
  ko: 분수는 기약분수로 써 주세요.
forbidden-arithmetic:
  en: Give one number or one fraction, such as 7/3.
  ko: "7/3처럼 수 하나나 분수 하나로 써 주세요."
