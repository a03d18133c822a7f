# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: At right angles in space, ko: 공간에서 수직인 벡터}
skills: [vectors]
background:
  en: Two vectors are orthogonal when their dot product is zero. In space, a whole plane of vectors is orthogonal to a given one.
  ko: 내적이 0인 두 벡터는 서로 수직이에요. 공간에서는 한 벡터에 수직인 벡터들이 평면 하나를 이뤄요.
given:
  a1: {value: 2, from: -4, to: 5, except: 0}
  a2: {value: -1, from: -4, to: 5, except: 0}
  a3: {value: 3, from: -4, to: 5, except: 0}
  b1: {value: 1, from: -4, to: 5, except: 0}
  b2: {value: 4, from: -4, to: 5, except: 0}
  b3: {value: 2, from: -4, to: 5, except: 0}
require: ['dot(a, b) != 0', 'norm(cross(a, b)) > 0']
steps:
  a: [a1, a2, a3]
  b: [b1, b2, b3]
  products:
    formula: '[a1 * b1, a2 * b2, a3 * b3]'
    name: {en: the list of the three products of matching components, ko: 같은 자리의 성분끼리 곱한 세 값}
  dot_product:
    formula: sum(products)
    name: {en: the dot product, ko: 내적}
  normal_vector:
    formula: cross(a, b)
    name: {en: the cross product a × b, ko: 외적 a × b}
checks:
  - 4 * dot_product == norm(a + b)^2 - norm(a - b)^2
  - dot(normal_vector, a) == 0 and dot(normal_vector, b) == 0
statement:
  en: Let $\mathbf{a} = ({{a}})$ and $\mathbf{b} = ({{b}})$.
  ko: 두 벡터 $\mathbf{a} = ({{a}})$, $\mathbf{b} = ({{b}})$가 있어요.
parts:
  dot:
    ask: {en: 'Find $\mathbf{a} \cdot \mathbf{b}$.', ko: '내적 $\mathbf{a} \cdot \mathbf{b}$를 구해 보세요.'}
    answer: dot_product
    setup: a1 * b1 + a2 * b2 + a3 * b3
    solution:
      en: Matching components multiply to {{products}}, which add up to {{dot_product}}. That is not zero, so a and b are not orthogonal.
      ko: 같은 자리의 성분끼리 곱하면 {{products}}이고, 모두 더하면 {{dot_product}}이에요. 0이 아니니 a와 b는 수직이 아니에요.
  to-one:
    kind: vector
    ask: {en: 'Give any vector, other than zero, that is orthogonal to $\mathbf{a}$.', ko: '$\mathbf{a}$에 수직이면서 영벡터가 아닌 벡터를 아무거나 하나 써 보세요.'}
    answer: [-a2, a1, 0]
    conditions:
      - holds: norm(yours) > 0
        hint: {en: 'Which way does the zero vector point? Find one that has a direction.', ko: '영벡터는 어느 쪽을 가리키나요? 방향이 있는 벡터를 찾아보세요.'}
      - holds: dot(yours, a) == 0
        hint: {en: 'What is the dot product of your vector with ({{a}}), and what should it be?', ko: '쓴 벡터와 ({{a}})의 내적은 얼마인가요? 수직이려면 얼마여야 하나요?'}
    walk:
      - ask: {en: 'Try a vector (x, {{a1}}, 0). Which x makes it orthogonal to $\mathbf{a}$?', ko: '(x, {{a1}}, 0) 꼴로 찾아볼까요? a와의 내적이 0이 되는 x는 얼마인가요?'}
        answer: -a2
    solution:
      en: One equation leaves two components free. Set the third to 0, swap the other two and change one sign, to get ({{-a2}}, {{a1}}, 0). Any other vector whose dot product with $\mathbf{a}$ is zero does as well.
      ko: 식이 하나뿐이라 두 성분은 마음대로 고를 수 있어요. 셋째 성분을 0으로 두고, 나머지 둘의 자리를 바꾼 뒤 한쪽 부호를 바꾸면 ({{-a2}}, {{a1}}, 0)이에요. a와의 내적이 0인 다른 벡터도 모두 답이에요.
  to-both:
    kind: vector
    ask: {en: 'Now give one, other than zero, that is orthogonal to both $\mathbf{a}$ and $\mathbf{b}$.', ko: '이번에는 $\mathbf{a}$와 $\mathbf{b}$에 모두 수직이면서 영벡터가 아닌 벡터를 하나 써 보세요.'}
    answer: normal_vector
    up_to: multiple
    setup: [a2 * b3 - a3 * b2, a3 * b1 - a1 * b3, a1 * b2 - a2 * b1]
    solution:
      en: The cross product is orthogonal to both of its factors, and here it is ({{normal_vector}}). Its multiples are the only other answers.
      ko: 외적은 두 벡터에 모두 수직이고, 계산하면 ({{normal_vector}})이에요. 이 벡터의 0이 아닌 상수배만 답이 돼요.
