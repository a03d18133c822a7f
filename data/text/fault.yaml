# What an author is told about a file. KEY is the cause and KEY.repair the repair; an unknown name is
# repaired by the nearest known ones. KEY.detail follows the cause directly.
warning:
  en: 'warning: {cause}'
  ko: '경고: {cause}'
did-you-mean:
  en: did you mean "{names}"?
  ko: 혹시 "{names}" 아닌가요?
or:
  en: or
  ko: 또는
choose-from:
  en: 'choose from: {names}'
  ko: '이 중에서 골라 주세요: {names}'
none-is-like-it:
  en: none of the {count} is like it
  ko: "{count}개 가운데 비슷한 것이 없어요"
none-yet:
  en: there are none yet
  ko: 아직 하나도 없어요
closes-nothing:
  en: this ")" closes nothing
  ko: 이 ")"에 짝이 없어요
closes-nothing.repair:
  en: remove it, or add a "(" before it
  ko: 지우거나 앞에 "("를 넣어 주세요
single-equals:
  en: '"=" has no meaning in a formula'
  ko: 식에는 "="를 쓸 수 없어요
single-equals.repair:
  en: write "==" to compare two values
  ko: 두 값을 비교하려면 "=="로 써 주세요
stray-comma:
  en: a comma has no meaning here
  ko: 여기에는 쉼표를 쓸 수 없어요
stray-comma.repair:
  en: write decimals with a point, as in 0.5
  ko: 소수는 0.5처럼 점을 찍어 써 주세요
no-operator:
  en: an operator is missing here
  ko: 여기에 연산자가 빠졌어요
no-operator.repair:
  en: write "*" to multiply
  ko: 곱하려면 "*"를 써 주세요
stray-symbol:
  en: '"{symbol}" has no meaning here'
  ko: 여기에는 "{symbol}" 기호를 쓸 수 없어요
stray-symbol.repair:
  en: a formula has numbers, names, ( ) and + - * / ^
  ko: 식에는 수, 이름, ( ), + - * / ^를 써요
deep-formula:
  en: the formula nests more than {most} deep
  ko: 식이 {most}겹보다 깊어요
deep-formula.repair:
  en: split it into steps
  ko: 여러 단계로 나눠 주세요
formula-ends-early:
  en: the formula ends too early
  ko: 식이 중간에 끝났어요
formula-ends-early.repair:
  en: add a number or a name
  ko: 수나 이름을 더 써 주세요
unclosed-bracket:
  en: this "(" is never closed
  ko: 이 "("가 닫히지 않았어요
unclosed-bracket.repair:
  en: add a ")"
  ko: '")"를 넣어 주세요'
huge-power:
  en: this power of ten is too large
  ko: 10의 지수가 너무 커요
huge-power.repair:
  en: keep numbers between 1e-300 and 1e300
  ko: 1e-300과 1e300 사이의 수를 써 주세요
long-formula:
  en: the formula is longer than {most} bytes
  ko: 식이 {most}바이트보다 길어요
long-formula.repair:
  en: split it into steps
  ko: 여러 단계로 나눠 주세요
takes-one-argument:
  en: '"{name}" takes {arity} argument, not {given}'
  ko: '"{name}"에는 인수가 {given}개가 아니라 {arity}개 필요해요'
takes-one-argument.repair:
  en: write {usage}
  ko: '{usage}처럼 써 주세요'
takes-arguments:
  en: '"{name}" takes {arity} arguments, not {given}'
  ko: '"{name}"에는 인수가 {given}개가 아니라 {arity}개 필요해요'
takes-arguments.repair:
  en: write {usage}
  ko: '{usage}처럼 써 주세요'
variable-belongs:
  en: the name of a variable belongs here
  ko: 여기에는 변수 이름이 와야 해요
variable-belongs.repair:
  en: write {usage}
  ko: '{usage}처럼 써 주세요'
no-given-or-step:
  en: there is no given or step "{name}"
  ko: 이름이 "{name}"인 주어진 값이나 단계가 없어요
no-step-or-function:
  en: there is no step or function "{name}"
  ko: 이름이 "{name}"인 단계나 함수가 없어요
no-part:
  en: there is no part "{name}"
  ko: 이름이 "{name}"인 문항이 없어요
no-option:
  en: there is no option "{name}"
  ko: 이름이 "{name}"인 선택지가 없어요
no-kind:
  en: there is no kind "{name}"
  ko: 이름이 "{name}"인 답 종류가 없어요
no-mistake:
  en: there is no mistake "{name}"
  ko: 이름이 "{name}"인 실수가 없어요
no-verdict:
  en: there is no verdict "{name}"
  ko: 이름이 "{name}"인 판정이 없어요
no-given:
  en: there is no given "{name}"
  ko: 이름이 "{name}"인 주어진 값이 없어요
no-shape:
  en: there is no shape "{name}"
  ko: 이름이 "{name}"인 도형이 없어요
no-style:
  en: there is no style "{name}"
  ko: 이름이 "{name}"인 스타일이 없어요
no-slider:
  en: there is no slider "{name}"
  ko: 이름이 "{name}"인 슬라이더가 없어요
no-earlier-skill:
  en: there is no earlier skill "{name}"
  ko: 이름이 "{name}"인 기능이 앞쪽에 없어요
no-problem:
  en: there is no problem "{name}"
  ko: 이름이 "{name}"인 문제가 없어요
keys-belong:
  en: keys and values belong here
  ko: 여기에는 키와 값이 와야 해요
keys-belong.repair:
  en: 'write "key: value" with keys from: {keys}'
  ko: '"키: 값" 꼴로 써 주세요. 쓸 수 있는 키: {keys}'
no-key:
  en: there is no key "{name}" here
  ko: 여기에는 "{name}" 키를 쓸 수 없어요
split-at-comma:
  en: there is no key "{name}" here
  ko: 여기에는 "{name}" 키를 쓸 수 없어요
split-at-comma.repair:
  en: 'inside {…} a comma ends the value: put the value in quotes, and write decimals with a point'
  ko: '{…} 안에서는 쉼표에서 값이 끝나요. 값을 따옴표로 감싸고, 소수는 점을 찍어 써 주세요'
key-missing:
  en: '"{key}" is missing'
  ko: '"{key}" 키가 빠졌어요'
key-missing.repair:
  en: 'add "{key}: …"'
  ko: '"{key}: …" 항목을 넣어 주세요'
names-belong:
  en: names and values belong here
  ko: 여기에는 이름과 값이 와야 해요
names-belong.repair:
  en: 'write each as "name: value", with no dash before it'
  ko: '앞에 "-" 없이 "이름: 값" 꼴로 하나씩 써 주세요'
value-missing:
  en: a value is missing here
  ko: 여기에 값이 빠졌어요
value-missing.repair:
  en: fill it in; in YAML it goes after the colon
  ko: 값을 채워 주세요. YAML에서는 콜론 뒤에 써요
one-value-belongs:
  en: one value belongs here
  ko: 여기에는 값이 하나만 와야 해요
one-value-belongs.repair:
  en: 'put it in quotes if it starts with a bracket or holds ": "'
  ko: '괄호로 시작하거나 ": "이 들어 있으면 따옴표로 감싸 주세요'
not-a-number:
  en: '"{text}" is not a number'
  ko: '"{text}" 값은 수가 아니에요'
not-a-number.repair:
  en: write it like 0.5 or 1e-3, with no unit and no comma
  ko: 단위와 쉼표 없이 0.5나 1e-3처럼 써 주세요
not-finite:
  en: '"{text}" has no finite value'
  ko: '"{text}" 값이 유한하지 않아요'
not-finite.repair:
  en: keep numbers between 1e-300 and 1e300
  ko: 1e-300과 1e300 사이의 수를 써 주세요
out-of-range:
  en: '{text} is out of range'
  ko: '{text} 값이 범위를 벗어나요'
out-of-range.repair:
  en: write a whole number from {least} to {most}
  ko: '{least}부터 {most}까지의 정수를 써 주세요'
not-a-flag:
  en: '"{text}" is neither true nor false'
  ko: '"{text}" 값은 true도 false도 아니에요'
not-a-flag.repair:
  en: write true or false
  ko: true나 false로 써 주세요
lost-backslash:
  en: '"\{command}" loses its backslash'
  ko: '"\{command}"의 역슬래시가 사라져요'
lost-backslash.repair:
  en: 'inside double quotes a backslash is an escape: use ''single quotes'''
  ko: 큰따옴표 안의 역슬래시는 이스케이프 문자예요. '작은따옴표'를 써 주세요
alias:
  en: aliases are not supported
  ko: 별칭(alias)은 쓸 수 없어요
alias.repair:
  en: write the value out, or quote text that starts with *
  ko: 값을 직접 쓰거나, *로 시작하는 글은 따옴표로 감싸 주세요
anchor:
  en: anchors and aliases are not supported
  ko: 앵커(anchor)와 별칭(alias)은 쓸 수 없어요
anchor.repair:
  en: write the value out wherever it is needed
  ko: 필요한 곳마다 값을 직접 써 주세요
tag:
  en: tags are not supported
  ko: 태그는 쓸 수 없어요
tag.repair:
  en: quote text that starts with !
  ko: '!로 시작하는 글은 따옴표로 감싸 주세요'
deep-file:
  en: the file nests more than {most} deep
  ko: 파일의 구조가 {most}겹보다 깊어요
deep-file.repair:
  en: check the brackets and the indentation
  ko: 괄호와 들여쓰기를 확인해 주세요
duplicate-key:
  en: duplicate key "{key}"; it is already on line {line}
  ko: '"{key}" 키가 {line}번째 줄에 이미 있어요'
duplicate-key.repair:
  en: remove or rename one of them
  ko: 하나를 지우거나 이름을 바꿔 주세요
name-belongs:
  en: a name belongs here
  ko: 여기에는 이름이 와야 해요
name-belongs.repair:
  en: put text that starts with {{ or [ in quotes
  ko: '{{ 또는 [ 기호로 시작하는 글은 따옴표로 감싸 주세요'
tab-indent:
  en: this line is indented with a tab
  ko: 이 줄은 탭으로 들여썼어요
tab-indent.repair:
  en: indent with plain spaces
  ko: 보통 공백으로 들여써 주세요
wide-indent:
  en: this line is indented with a wide or no-break space
  ko: 이 줄은 전각 공백이나 줄 바꿈 없는 공백으로 들여썼어요
wide-indent.repair:
  en: indent with plain spaces
  ko: 보통 공백으로 들여써 주세요
control-character:
  en: there is a control character here
  ko: 여기에 제어 문자가 있어요
control-character.repair:
  en: delete it
  ko: 지워 주세요
bad-escape:
  en: 'this is not valid YAML: {detail}'
  ko: YAML 문법에 맞지 않아요({detail})
bad-escape.repair:
  en: 'inside double quotes a backslash is an escape: use ''single quotes'''
  ko: 큰따옴표 안의 역슬래시는 이스케이프 문자예요. '작은따옴표'를 써 주세요
bad-brackets:
  en: 'this is not valid YAML: {detail}'
  ko: YAML 문법에 맞지 않아요({detail})
bad-brackets.repair:
  en: 'close each bracket; inside {…} and […], put quotes around text that has ? , : or braces'
  ko: '괄호를 모두 닫고, {…}와 […] 안에서 ? , : 또는 중괄호가 든 글은 따옴표로 감싸 주세요'
bad-yaml:
  en: 'this is not valid YAML: {detail}'
  ko: YAML 문법에 맞지 않아요({detail})
bad-yaml.repair:
  en: 'check the indentation, and put quotes around text that has ": " or starts with a sign'
  ko: '들여쓰기를 확인하고, ": "이 들어 있거나 기호로 시작하는 글은 따옴표로 감싸 주세요'
large-file:
  en: the file is larger than {most} bytes
  ko: 파일이 {most}바이트보다 커요
large-file.repair:
  en: split it into several problems
  ko: 여러 문제로 나눠 주세요
not-utf8:
  en: the file is not UTF-8
  ko: 파일이 UTF-8이 아니에요
not-utf8.repair:
  en: save it with the encoding UTF-8
  ko: 인코딩을 UTF-8로 해서 저장해 주세요
second-document:
  en: a second document starts here
  ko: 여기서 두 번째 문서가 시작돼요
second-document.repair:
  en: keep one problem or rubric in a file, and start each top-level key at the margin
  ko: 파일 하나에는 문제나 채점 기준을 하나만 두고, 맨 위 수준의 키는 줄 맨 앞에서 시작해 주세요
unclosed-quote:
  en: this quote is never closed
  ko: 이 따옴표가 닫히지 않았어요
unclosed-quote.repair:
  en: add {quote} at the end of the text
  ko: 글 끝에 {quote} 기호를 넣어 주세요
runaway-quote:
  en: this quote is not closed until line {line}, so it swallows the keys between
  ko: 이 따옴표가 {line}번째 줄에서야 닫혀서 그 사이의 키까지 글로 읽혀요
runaway-quote.repair:
  en: add {quote} at the end of the text, or indent its further lines more deeply
  ko: 글 끝에 {quote} 기호를 넣거나, 이어지는 줄을 더 깊이 들여써 주세요
apostrophe:
  en: this ' ends the quoted text
  ko: 이 ' 기호에서 따옴표가 닫혀요
apostrophe.repair:
  en: 'inside single quotes, write it twice: '''''
  ko: 작은따옴표 안에서는 ''처럼 두 번 써 주세요
needs-quotes:
  en: inside {…} and […], text that has "{sign}" needs quotes
  ko: '{…}와 […] 안에서 "{sign}" 기호가 든 글은 따옴표로 감싸야 해요'
needs-quotes.repair:
  en: write {text}
  ko: '이렇게 써 주세요: {text}'
hash-in-text:
  en: 'YAML takes the " #" in this text for the start of a comment'
  ko: 'YAML은 이 글의 " #"부터를 주석으로 읽어요'
hash-in-text.repair:
  en: put the text in quotes
  ko: 글을 따옴표로 감싸 주세요
unclosed-blank:
  en: this "{{" is never closed
  ko: 이 "{{"가 닫히지 않았어요
unclosed-blank.repair:
  en: add "}}"
  ko: '"}}"를 넣어 주세요'
colon-in-text:
  en: 'the ": " in this text makes YAML read it as a key and a value'
  ko: '이 글에 ": "이 있어서 YAML이 키와 값으로 읽어요'
colon-in-text.repair:
  en: put the text in quotes
  ko: 글을 따옴표로 감싸 주세요
english-missing:
  en: the English translation is missing
  ko: 영어 번역이 빠졌어요
english-missing.repair:
  en: 'add "en: …", or write one string for both languages'
  ko: '"en: …" 항목을 넣거나, 두 언어에 함께 쓸 글 하나만 써 주세요'
korean-missing:
  en: the Korean translation is missing
  ko: 한국어 번역이 빠졌어요
korean-missing.repair:
  en: 'add "ko: …", or write one string for both languages'
  ko: '"ko: …" 항목을 넣거나, 두 언어에 함께 쓸 글 하나만 써 주세요'
format-missing:
  en: '"format" is missing'
  ko: '"format" 키가 빠졌어요'
format-missing.repair:
  en: 'start the file with "format: {format}"'
  ko: '파일 첫 줄에 "format: {format}" 항목을 써 주세요'
other-format:
  en: this release reads format {format}, not {found}
  ko: 이 버전이 읽는 형식은 {format}인데, 파일의 형식은 {found}(으)로 되어 있어요
other-format.repair:
  en: upgrade Misstep, or correct the number
  ko: Misstep을 업그레이드하거나 번호를 고쳐 주세요
bad-id:
  en: '"{id}" cannot be an id'
  ko: '"{id}" 이름은 id로 쓸 수 없어요'
bad-id.repair:
  en: use letters, digits and "-", with no spaces
  ko: 공백 없이 글자, 숫자, "-"만 써 주세요
bad-share:
  en: '"{text}" is not a share of the credit'
  ko: '"{text}" 값은 점수의 비율이 아니에요'
bad-share.repair:
  en: write a number from 0 to 1, or a percentage
  ko: 0부터 1까지의 수나 백분율로 써 주세요
comma-in-formula:
  en: inside […] or {…}, a comma ends the formula
  ko: '[…]나 {…} 안에서는 쉼표에서 식이 끝나요'
comma-in-formula.repair:
  en: put the whole formula in quotes
  ko: 식 전체를 따옴표로 감싸 주세요
bad-name:
  en: '"{name}" cannot be a name in a formula'
  ko: '"{name}" 이름은 식에 쓸 수 없어요'
bad-name.repair:
  en: use letters, digits and "_", as in mean_speed or speed(t)
  ko: mean_speed나 speed(t)처럼 글자, 숫자, "_"만 써 주세요
many-arguments:
  en: a step takes at most {most} arguments
  ko: 단계의 인수는 {most}개까지예요
many-arguments.repair:
  en: split it into two steps
  ko: 두 단계로 나눠 주세요
cycle:
  en: 'these steps form a cycle: {steps}'
  ko: '이 단계들이 서로를 참조해요: {steps}'
cycle.repair:
  en: define one of them without the others
  ko: 하나는 나머지를 쓰지 않고 정의해 주세요
given-is-list:
  en: a given is one number, or a range
  ko: 주어진 값은 수 하나이거나 범위여야 해요
given-is-list.repair:
  en: "write {value: 1, choices: [1, 2, 3]} to draw one of them, or {value: [1, 2, 3]} for a list"
  ko: "하나를 뽑으려면 {value: 1, choices: [1, 2, 3]}, 목록이라면 {value: [1, 2, 3]}처럼 써 주세요"
choices-or-range:
  en: a given has either choices or a range
  ko: 주어진 값에는 choices와 범위 중 하나만 써요
choices-or-range.repair:
  en: list the choices, or give from, to and by
  ko: choices를 나열하거나 from, to, by를 써 주세요
bad-range:
  en: this range has no values, or more than a billion
  ko: 이 범위에는 값이 없거나 10억 개보다 많아요
bad-range.repair:
  en: '"from" is at most "to", and "by" is positive'
  ko: '"from"은 "to" 이하, "by"는 양수여야 해요'
name-taken:
  en: '"{name}" is already a given or a step'
  ko: '"{name}" 이름은 주어진 값이나 단계에 이미 있어요'
name-taken.repair:
  en: rename one of them
  ko: 하나의 이름을 바꿔 주세요
many-steps:
  en: a problem has at most {most} givens and steps
  ko: 주어진 값과 단계는 합쳐서 {most}개까지예요
many-steps.repair:
  en: split the problem
  ko: 문제를 나눠 주세요
given-with-arguments:
  en: a given takes no arguments
  ko: 주어진 값은 인수를 받지 않아요
given-with-arguments.repair:
  en: move it under "steps"
  ko: '"steps" 아래로 옮겨 주세요'
not-a-problem:
  en: this is not a problem
  ko: 문제 파일이 아니에요
not-a-problem.repair:
  en: a problem has format, title, given, steps, statement and parts
  ko: 문제에는 format, title, given, steps, statement, parts가 있어요
not-a-condition:
  en: this is a value, not a condition
  ko: 조건이 아니라 값이에요
not-a-condition.repair:
  en: compare it with ==, !=, < or >
  ko: '==, !=, <, > 중 하나로 비교해 주세요'
part-count:
  en: a problem has from 1 to {most} parts
  ko: 문항은 1개부터 {most}개까지 둘 수 있어요
part-count.repair:
  en: write each as an id with "ask" and "answer" under it
  ko: 문항마다 id를 쓰고 그 아래에 "ask"와 "answer"를 써 주세요
bad-tolerance:
  en: '"{text}" is not a tolerance'
  ko: '"{text}" 값은 허용 오차가 아니에요'
bad-tolerance.repair:
  en: write a percentage such as 0.5%, a number such as 0.01, or exact
  ko: 0.5% 같은 백분율, 0.01 같은 수, 또는 exact로 써 주세요
bad-variable:
  en: '"{name}" cannot be a variable'
  ko: '"{name}" 이름은 변수로 쓸 수 없어요'
bad-variable.repair:
  en: use a letter, such as t
  ko: t 같은 글자를 써 주세요
backward-range:
  en: '"from" is not less than "to"'
  ko: '"from"이 "to"보다 작지 않아요'
backward-range.repair:
  en: give the smaller end first
  ko: 작은 쪽을 먼저 써 주세요
variable-count:
  en: an expression has from 1 to {most} variables
  ko: 식의 변수는 1개부터 {most}개까지 둘 수 있어요
variable-count.repair:
  en: 'write them as {t: {from: 0, to: 2}}'
  ko: '{t: {from: 0, to: 2}}처럼 써 주세요'
needs-normal-kind:
  en: this answer is a normal distribution
  ko: 이 답은 정규분포예요
needs-normal-kind.repair:
  en: 'add "kind: normal"'
  ko: '"kind: normal"을 넣어 주세요'
short-vector:
  en: a vector has two or more components
  ko: 벡터에는 성분이 둘 이상 있어야 해요
short-vector.repair:
  en: write them as [x, y]
  ko: '[x, y]처럼 써 주세요'
few-options:
  en: a choice needs at least two options
  ko: 선택지가 둘 이상 있어야 해요
few-options.repair:
  en: 'add another as "id: text"'
  ko: '"id: 글" 꼴로 하나 더 넣어 주세요'
key-of-other-kind:
  en: '"{key}" has no meaning for the kind "{kind}"'
  ko: '"{kind}" 종류에는 "{key}" 키를 쓸 수 없어요'
key-of-other-kind.repair:
  en: remove it, or set "kind"
  ko: 지우거나 "kind"를 정해 주세요
negative-points:
  en: points cannot be negative
  ko: 배점은 음수일 수 없어요
negative-points.repair:
  en: write 0 or more
  ko: 0 이상으로 써 주세요
two-roundings:
  en: both significant figures and decimals are required
  ko: 유효숫자와 소수 자릿수를 둘 다 요구하고 있어요
two-roundings.repair:
  en: keep one of the two
  ko: 하나만 남겨 주세요
not-a-temperature:
  en: only a temperature can be a difference
  ko: difference는 온도에만 쓸 수 있어요
not-a-temperature.repair:
  en: give a unit such as K or °C, or remove this
  ko: K나 °C 같은 단위를 쓰거나 이 항목을 지워 주세요
unknown-unit:
  en: '"{unit}" is not a known unit'
  ko: '"{unit}" 단위는 알 수 없어요'
unknown-unit.repair:
  en: use a unit of data/units.txt, or the kind "number"
  ko: data/units.txt에 있는 단위를 쓰거나 종류를 "number"로 해 주세요
no-step:
  en: there is no step "{name}" in {file}
  ko: '{file}에 이름이 "{name}"인 단계가 없어요'
step-takes-none:
  en: '"{name}" takes 0 arguments'
  ko: '"{name}" 단계는 인수를 받지 않아요'
step-takes-none.repair:
  en: write its name alone
  ko: 이름만 써 주세요
step-takes-arguments:
  en: '"{name}" takes {arity} arguments'
  ko: '"{name}" 단계는 인수를 {arity}개 받아요'
step-takes-arguments.repair:
  en: write "{name}({parameters})"
  ko: '"{name}({parameters})"처럼 써 주세요'
empty-instead:
  en: '"instead" replaces no step'
  ko: '"instead"가 아무 단계도 바꾸지 않아요'
empty-instead.repair:
  en: 'write {step: formula}'
  ko: '{단계: 식} 꼴로 써 주세요'
needs-hint:
  en: a mistake needs a hint
  ko: 실수에는 힌트가 있어야 해요
needs-hint.repair:
  en: add a question that makes the fault visible
  ko: 무엇이 잘못인지 드러나는 질문을 넣어 주세요
mistake-not-in-rubric:
  en: the rubric has no mistake "{name}"
  ko: 채점 기준에 이름이 "{name}"인 실수가 없어요
many-mistakes:
  en: a rubric has at most {most} mistakes
  ko: 채점 기준의 실수는 {most}개까지예요
many-mistakes.repair:
  en: split the problem
  ko: 문제를 나눠 주세요
one-variable-belongs:
  en: one variable belongs here
  ko: 여기에는 변수가 하나만 와야 해요
one-variable-belongs.repair:
  en: 'write {s: {from: 0, to: 1}}'
  ko: '{s: {from: 0, to: 1}}처럼 써 주세요'
no-problems-folder:
  en: there is no problems/ folder here
  ko: 여기에 problems/ 폴더가 없어요
no-problems-folder.repair:
  en: a bank is a folder that holds problems/ and rubrics/
  ko: 문제 은행은 problems/와 rubrics/가 들어 있는 폴더예요
two-endings:
  en: two files have this name but for their ending
  ko: 확장자만 다른 같은 이름의 파일이 둘 있어요
two-endings.repair:
  en: remove one of them
  ko: 하나를 지워 주세요
unreadable-file:
  en: the file cannot be read
  ko: 파일을 읽을 수 없어요
unreadable-file.repair:
  en: check its permissions
  ko: 파일 권한을 확인해 주세요
rubric-without-problem:
  en: this rubric has no problem of the same name
  ko: 이 채점 기준과 이름이 같은 문제가 없어요
file-not-read:
  en: this file is never read, since its name or its folder is not one that is looked for
  ko: 이름이나 폴더가 맞지 않아서 이 파일은 읽지 않아요
file-not-read.repair:
  en: rename it to {path}
  ko: '이렇게 이름을 바꿔 주세요: {path}'
costly-step:
  en: '"{name}" takes too much work to calculate'
  ko: '"{name}" 단계는 계산량이 너무 많아요'
costly-step.repair:
  en: write it in closed form, or keep it out of "require" so that fewer draws need it
  ko: 닫힌 꼴로 쓰거나, 덜 자주 계산하도록 "require"에서 빼 주세요
costly-condition:
  en: this condition takes too much work to calculate
  ko: 이 조건은 계산량이 너무 많아요
costly-condition.repair:
  en: write it in closed form, or keep it out of "require" so that fewer draws need it
  ko: 닫힌 꼴로 쓰거나, 덜 자주 계산하도록 "require"에서 빼 주세요
costly-problem:
  en: this problem takes too much work to calculate
  ko: 이 문제는 계산량이 너무 많아요
costly-problem.repair:
  en: simplify its formulas, or loosen "require"
  ko: 식을 간단히 하거나 "require"를 느슨하게 해 주세요
no-variant:
  en: none of {draws} draws from these ranges can be served
  ko: 이 범위에서 {draws}번 뽑았지만 낼 수 있는 숫자가 없어요
no-variant.repair:
  en: '"misstep check {problem}" says why'
  ko: '"misstep check {problem}" 명령으로 이유를 볼 수 있어요'
no-right-answer:
  en: '"{part}" has no right answer on these numbers'
  ko: 이 숫자로는 "{part}" 문항에 정답이 없어요
no-right-answer.repair:
  en: rule them out under "require"
  ko: '"require"로 이런 숫자를 걸러 주세요'
flat-axis:
  en: an axis of this panel has no length on some numbers
  ko: 어떤 숫자에서는 이 그림의 축 길이가 0이에요
flat-axis.repair:
  en: give its "from" and "to" finite values that always differ
  ko: '"from"과 "to"가 늘 서로 다른 유한한 값이 되게 해 주세요'
unseen-mark:
  en: this mark never falls within its axes
  ko: 이 도형이 축 범위 안에 들어오지 않아요
unseen-mark.repair:
  en: correct its formulas, or widen the axes
  ko: 식을 고치거나 축을 넓혀 주세요
with-numbers:
  en: ' with {numbers}'
  ko: '({numbers}일 때)'
few-variants:
  en: 'these ranges leave too few variants: {served} of {tried} tried'
  ko: 이 범위로는 낼 수 있는 숫자 조합이 너무 적어요({tried}개 중 {served}개)
few-variants.repair:
  en: widen the ranges, or loosen "require" or the tolerance
  ko: 범위를 넓히거나 "require" 또는 허용 오차를 느슨하게 해 주세요
few-variants.detail:
  en: '; most often, {reason}'
  ko: '. 가장 흔한 이유: {reason}'
require-fails:
  en: '"require" fails'
  ko: '"require"를 만족하지 않아요'
course-answers:
  en: the answers are those of seed 0
  ko: 답이 시드 0의 답과 같아요
part-key-fails:
  en: the answer to "{where}" does not grade as correct
  ko: '"{where}" 문항의 답이 정답으로 채점되지 않아요'
no-value:
  en: '"{where}" has no value'
  ko: '"{where}"의 값이 없어요'
no-value-after:
  en: '"{where}" has no value after {first}'
  ko: '{first} 실수를 하면 "{where}"의 값이 없어요'
twin-of-key:
  en: '"{second}" cannot be told apart from the right answer in "{where}"'
  ko: '"{where}" 문항에서 "{second}" 실수를 정답과 구별할 수 없어요'
twins:
  en: '"{second}" cannot be told apart from "{first}" in "{where}"'
  ko: '"{where}" 문항에서 "{second}" 실수를 "{first}" 실수와 구별할 수 없어요'
twins.repair:
  en: change the numbers, merge the two, or narrow one with "parts"
  ko: 숫자를 바꾸거나, 둘을 합치거나, "parts"로 한쪽의 범위를 좁혀 주세요
example-fails:
  en: '"{answer}" is graded {graded}, not {expected}'
  ko: '"{answer}" 답의 채점 결과가 예시와 달라요(결과: {graded}, 예시: {expected})'
example-fails.repair:
  en: correct the example, or the step or mistake that it tests
  ko: 예시를 고치거나, 예시가 확인하는 단계나 실수를 고쳐 주세요
check-fails:
  en: this check fails
  ko: 이 검산이 맞지 않아요
check-fails.repair:
  en: one of the two routes is wrong
  ko: 두 풀이 중 하나가 틀렸어요
check-fails.detail:
  en: '{with}: its sides are {left} and {right}'
  ko: '{with}. 좌변: {left}, 우변: {right}'
key-fails:
  en: the right answer does not grade as correct
  ko: 정답이 정답으로 채점되지 않아요
key-fails.repair:
  en: give it a finite value that the form and tolerance admit, from lists of up to 200 items and matrices of up to 6 × 6
  ko: 답의 형식과 허용 오차에 맞는 유한한 값이 되게 해 주세요(목록은 200개, 행렬은 6 × 6까지)
key-fails.detail:
  en: ': it is "{answer}"{with}'
  ko: '. 그 답: "{answer}"{with}'
shown-too-rounded:
  en: '"{part}" cannot be worked out closely enough from the rounded numbers shown'
  ko: 반올림해서 보여 준 수로는 "{part}" 문항의 답을 충분히 정확하게 구할 수 없어요
shown-too-rounded.repair:
  en: show the exact form, as in $20\sqrt{2}$, or widen the tolerance
  ko: $20\sqrt{2}$처럼 정확한 꼴로 보여 주거나 허용 오차를 넓혀 주세요
not-recognised:
  en: '"{mistake}" is not recognised in "{part}"'
  ko: '"{part}" 문항에서 "{mistake}" 실수를 알아보지 못해요'
not-recognised.repair:
  en: change the ranges or the formula
  ko: 범위나 식을 바꿔 주세요
not-recognised.detail:
  en: ': its answer {answer}{with} is graded {graded}'
  ko: '. 그 답: {answer}{with}, 채점 결과: {graded}'
answer-in-background:
  en: the background prints the answer to "{part}"
  ko: 배경 설명에 "{part}" 문항의 답이 그대로 나와요
answer-in-background.repair:
  en: show the givens that it is worked out from, and keep the answer for "solution"
  ko: 답을 구하는 데 필요한 값만 보여 주고, 답은 "solution"에 써 주세요
answer-in-statement:
  en: the statement prints the answer to "{part}"
  ko: 문제 본문에 "{part}" 문항의 답이 그대로 나와요
answer-in-statement.repair:
  en: show the givens that it is worked out from, and keep the answer for "solution"
  ko: 답을 구하는 데 필요한 값만 보여 주고, 답은 "solution"에 써 주세요
answer-in-ask:
  en: the question of "{asking}" prints the answer to "{part}"
  ko: '"{asking}" 문항의 질문에 "{part}" 문항의 답이 그대로 나와요'
answer-in-ask.repair:
  en: show the givens that it is worked out from, and keep the answer for "solution"
  ko: 답을 구하는 데 필요한 값만 보여 주고, 답은 "solution"에 써 주세요
no-hint-for-part:
  en: '"{mistake}" has no hint for "{part}"'
  ko: '"{mistake}" 실수에 "{part}" 문항용 힌트가 없어요'
no-hint-for-part.repair:
  en: add one, or narrow the mistake with "parts"
  ko: 힌트를 넣거나 "parts"로 실수의 범위를 좁혀 주세요
answer-in-hint:
  en: the first hint of "{mistake}" contains the answer to "{part}"
  ko: '"{mistake}" 실수의 첫 힌트에 "{part}" 문항의 답이 들어 있어요'
answer-in-hint.repair:
  en: ask a question first, and keep the answer for a later hint
  ko: 먼저 질문을 하고, 답은 뒤쪽 힌트에 써 주세요
never-shows:
  en: '"{mistake}" never shows: it changes the answer of no part'
  ko: '"{mistake}" 실수는 어느 문항의 답도 바꾸지 않아서 드러나지 않아요'
never-shows.repair:
  en: replace a step that a part depends on, by a formula with another value
  ko: 문항이 쓰는 단계를 값이 다른 식으로 바꿔 주세요
no-misconception:
  en: there is no misconception "{name}" in rubrics/misconceptions.yaml
  ko: rubrics/misconceptions.yaml에 이름이 "{name}"인 오개념이 없어요
cannot-load:
  en: these numbers cannot be loaded
  ko: 이 숫자들을 불러올 수 없어요
latex-command:
  en: KaTeX has no command {command}
  ko: KaTeX에 {command} 명령이 없어요
latex-command.repair:
  en: correct its spelling, or write the formula with other commands
  ko: 철자를 고치거나 다른 명령으로 수식을 써 주세요
latex-broken:
  en: 'this formula cannot be drawn: {detail}'
  ko: 이 수식을 그릴 수 없어요({detail})
latex-broken.repair:
  en: correct the LaTeX; if the $ is a dollar sign, write \$
  ko: LaTeX를 고쳐 주세요. $가 달러 기호라면 \$로 써 주세요
latex-comment:
  en: in LaTeX, "%" hides the rest of the line
  ko: LaTeX에서 "%"는 그 줄의 나머지를 숨겨요
latex-comment.repair:
  en: write \%
  ko: '\%로 써 주세요'
latex-in-prose:
  en: '{command} stands outside a formula, so it is shown as it is typed'
  ko: '{command} 명령이 수식 밖에 있어서 글자 그대로 보여요'
latex-in-prose.repair:
  en: put the formula between $ and $, with no space just inside them
  ko: 수식을 $와 $ 사이에 넣되, $ 바로 안쪽에는 공백을 두지 마세요
no-last-calculation:
  en: help in "{part}" cannot end in a calculation that comes to its answer
  ko: '"{part}"의 도움말이 정답에 이르는 계산으로 끝나지 않아요'
no-last-calculation.repair:
  en: give "setup" a formula that equals the answer
  ko: '"setup"에 정답과 같은 식을 적어 주세요'
no-such-value:
  en: "\"{name}\" is no value of this key"
  ko: 이 키에는 "{name}" 값을 쓸 수 없어요
no-element:
  en: there is no element "{name}"
  ko: "\"{name}\" 원소는 없어요"
too-few-distinct:
  en: distinct values need a list as their value, and at least as many to choose from
  ko: distinct를 쓰려면 value가 목록이고, 고를 수 있는 값이 그 길이 이상이어야 해요
too-few-distinct.repair:
  en: "write {value: [2, 5], from: 1, to: 9, distinct: true}"
  ko: "{value: [2, 5], from: 1, to: 9, distinct: true}처럼 써 주세요"
row-count:
  en: a table has from 1 to {most} rows
  ko: 표의 행은 1개 이상 {most}개 이하여야 해요
constant-without-up-to:
  en: needs_constant is for an antiderivative
  ko: needs_constant는 원시함수에만 써요
constant-without-up-to.repair:
  en: "add up_to: constant"
  ko: "up_to: constant를 추가해 주세요"
constant-of-other-kind:
  en: only an expression can be right up to a constant
  ko: "up_to: constant는 expression에만 쓸 수 있어요"
one-letter:
  en: a set has one letter, and no range
  ko: set에는 문자를 하나만, 범위 없이 써요
one-letter.repair:
  en: "write variables: [t]"
  ko: "variables: [t]처럼 써 주세요"
not-a-matrix:
  en: this is no matrix of at most {most} rows and columns; its rows may differ in length, or the sizes in a product may not fit
  ko: "{most}행 {most}열 이하의 행렬이 아니에요. 행의 길이가 서로 다르거나 곱하는 행렬의 크기가 맞지 않을 수 있어요"
not-a-matrix.repair:
  en: write it as [[a, b], [c, d]]
  ko: "[[a, b], [c, d]]처럼 써 주세요"
condition-without-yours:
  en: this condition does not speak of the student's answer
  ko: 이 조건에는 학생의 답이 나오지 않아요
condition-without-yours.repair:
  en: call it yours, as in dot(yours, b) == 0
  ko: dot(yours, b) == 0처럼 답을 yours라고 써 주세요
list-for-one:
  en: a list stands where one value belongs
  ko: 값 하나가 올 자리에 목록이 있어요
list-for-one.repair:
  en: "give the part a kind: set, vector or matrix"
  ko: kind를 set, vector, matrix 중에서 골라 주세요
blank-in-word:
  en: a word that is to be typed cannot have a blank
  ko: 입력할 낱말에는 빈칸을 쓸 수 없어요
blank-in-word.repair:
  en: list the words as options, and give a condition for each as the answer
  ko: 낱말을 options에 나열하고, answer에 각각의 조건을 써 주세요
image-without-words:
  en: this image has no alternative text
  ko: 이 그림에는 대체 텍스트가 없어요
image-without-words.repair:
  en: "say what it shows: ![A ladder against a wall](images/ladder.png)"
  ko: "![벽에 기댄 사다리](images/ladder.png)처럼 내용을 적어 주세요"
no-image:
  en: the bank has no image "{name}"
  ko: 문제 은행에 "{name}" 그림이 없어요
no-image.repair:
  en: put a PNG, JPEG, GIF, WebP or SVG file of at most 5 MB in the folder images, and write images/ before its name
  ko: 5 MB 이하의 PNG, JPEG, GIF, WebP, SVG 파일을 images 폴더에 넣고 이름 앞에 images/를 써 주세요
row-count.repair:
  en: "list them under rows, each as {name: …, mass: …}"
  ko: "rows 아래에 {name: …, mass: …}처럼 한 행씩 써 주세요"
constant-of-other-kind.repair:
  en: "use up_to: multiple, or kind: expression"
  ko: "up_to: multiple을 쓰거나 kind를 expression으로 바꿔 주세요"
start-and-goal:
  en: this starting line does not suit the goal
  ko: 시작 식이 목표와 맞지 않아요
start-and-goal.repair:
  en: solve and rearrange start from an equation or inequality, with == for =; simplify and differentiate from an expression
  ko: solve와 rearrange는 방정식이나 부등식(등호는 ==)에서, simplify와 differentiate는 식에서 시작해요
start-differs:
  en: the answer of "{part}" does not follow from its starting line
  ko: "\"{part}\"의 답이 시작 식에서 나오지 않아요"
start-differs.repair:
  en: correct the one or the other
  ko: 둘 중 하나를 고쳐 주세요
answer-in-later-ask:
  en: the part "{later}" prints the answer to "{part}", and in an exam both are in sight
  ko: "\"{later}\" 물음에 \"{part}\"의 답이 나와요. 시험에서는 두 물음이 함께 보여요"
answer-in-later-ask.repair:
  en: speak of the earlier result by its name
  ko: 앞의 결과는 이름으로 가리키세요
no-follow-through:
  en: the part "{later}" builds on "{part}", but gives no credit for following on from a wrong answer there
  ko: "\"{later}\" 물음은 \"{part}\"의 결과를 쓰는데, 앞의 틀린 답에서 바르게 이어 풀어도 점수가 없어요"
no-follow-through.repair:
  en: make the earlier answer a named step that the later part uses, with follow_through above 0
  ko: 앞의 답을 이름 있는 단계로 만들어 뒤 물음에서 쓰고, follow_through를 0보다 크게 두세요
latex-too-long:
  en: LaTeX is checked up to 1,500 bytes in a formula and 8,000 in a file, and this is past that
  ko: LaTeX는 수식 하나에 1,500바이트, 파일 하나에 8,000바이트까지만 검사하는데, 여기서 그 양을 넘어요
latex-too-long.repair:
  en: split it, or look at it in the preview
  ko: 나누어 쓰거나 미리 보기에서 확인해 주세요
braced-chapters:
  en: a chapter cannot be added to a file that is one {…}
  ko: 파일 전체가 {…} 하나로 되어 있으면 단원을 더할 수 없어요
braced-chapters.repair:
  en: write each of its keys on a line of its own
  ko: 키를 한 줄에 하나씩 써 주세요
