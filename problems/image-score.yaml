# yaml-language-server: $schema=../data/schemas/problem.json
format: 1
title: {en: The score of a picture, ko: 사진 한 장의 스코어}
skills: [score-as-vector]
background:
  en: >-
    To a diffusion model, a picture is one point in a space of very many dimensions. The density gives that point one
    number. A network is trained to give its score.
  ko: >-
    확산 모델에게 사진 한 장은 차원이 아주 높은 공간의 한 점이에요. 밀도는 그 점에 수 하나를 대응시키고, 신경망은 그 점의
    스코어를 내놓도록 학습해요.
given:
  height: {value: 32, choices: [16, 24, 28, 32, 48, 64, 96, 128]}
  width: {value: 32, choices: [24, 28, 32, 48, 64, 96, 128]}
  channels: {value: 3, choices: [3, 4]}
  batch: {value: 8, choices: [2, 5, 8, 10, 16]}
require: [width >= height]
steps:
  pixels:
    formula: height * width
    name: {en: the number of pixels, ko: 픽셀의 개수}
  components:
    formula: pixels * channels
    name: {en: the number of values in one picture, ko: 사진 한 장에 든 값의 개수}
  outputs:
    formula: batch * components
    name: {en: the number of outputs, ko: 출력의 개수}
checks:
  # Counted one row, and then one picture, at a time.
  - components == round(integral(width * channels, row, 0, height))
  - outputs == round(integral(components, picture, 0, batch))
statement:
  en: A model works on pictures of {{height}} × {{width}} pixels, with {{channels}} colour channels.
  ko: 어떤 모델이 {{height}} × {{width}} 픽셀에 색 채널이 {{channels}}개인 사진을 다뤄요.
parts:
  components:
    ask: {en: "How many components does the score of one picture have?", ko: "사진 한 장의 스코어는 성분이 몇 개인가요?"}
    answer: components
    count: true
    solution:
      en: There is one slope for each value that can change, {{height}} × {{width}} × {{channels}} = {{components}}. The score has the picture's shape.
      ko: 바꿀 수 있는 값마다 기울기가 하나씩이라 {{height}} × {{width}} × {{channels}} = {{components}}개예요. 스코어는 사진과 모양이 같아요.
  meaning:
    kind: choice
    ask: {en: "One component is large and positive. What does that say?", ko: "어느 한 성분이 큰 양수예요. 무슨 뜻일까요?"}
    options:
      is-bright:
        text: {en: That value is high., ko: 그 자리의 값이 크다는 뜻이에요.}
        hint: {en: "For N(0, 1), is the score positive at high x, or at low x?", ko: "N(0, 1)에서 스코어가 양수인 곳은 x가 클 때인가요, 작을 때인가요?"}
      is-likely:
        text: {en: The picture is a likely one., ko: 그럴듯한 사진이라는 뜻이에요.}
        hint: {en: "What is the score of the likeliest picture of all, on top of the peak?", ko: "봉우리 꼭대기에 있는 가장 그럴듯한 사진의 스코어는 얼마일까요?"}
      raise-it: {en: Raising that value would make the picture likelier., ko: 그 값을 키우면 더 그럴듯한 사진이 된다는 뜻이에요.}
    answer: raise-it
    solution: {en: "Each component is a slope: how ln p changes as that one value rises.", ko: "각 성분은 기울기예요. 그 값 하나를 키울 때 ln p가 얼마나 변하는지를 나타내요."}
  outputs:
    ask: {en: "The network gives the scores of {{batch}} pictures at once. How many numbers is that?", ko: "신경망이 사진 {{batch}}장의 스코어를 한꺼번에 내놓아요. 수는 모두 몇 개인가요?"}
    answer: outputs
    count: true
    solution:
      en: Each picture has a score of its own, so {{batch}} × {{components}} = {{outputs}}, as many as went in.
      ko: 사진마다 스코어가 따로 있으니 {{batch}} × {{components}} = {{outputs}}개예요. 입력한 수의 개수와 같죠.
