# yaml-language-server: $schema=../data/schemas/rubric.json
format: 1
mistakes:
  one-number:
    name: {en: Took the score for one number, ko: 스코어를 수 하나로 봄}
    instead: {components: 1}
    hints:
      - {en: "The density is one number. Could one number say which pixels to brighten and which to darken?", ko: "수 하나인 것은 밀도예요. 수 하나로 어느 픽셀을 밝히고 어느 픽셀을 어둡게 할지 알려 줄 수 있을까요?"}
      - ask: {en: "How many components does the gradient of f(x, y, z) have?", ko: "f(x, y, z)의 그래디언트는 성분이 몇 개인가요?"}
        answer: 3
      - {en: "This score is no mark out of ten. It is a gradient, with a slope for each value in the picture.", ko: "여기서 스코어는 점수가 아니라 그래디언트예요. 사진에 든 값마다 기울기가 하나씩 있어요."}
  forgot-channels:
    name: {en: Counted pixels only, ko: 픽셀만 셈}
    instead: {components: pixels}
    credit: 0.5
    hints:
      - {en: "One pixel should get more red and less blue. Can one component say both?", ko: "어떤 픽셀은 빨강을 늘리고 파랑을 줄여야 해요. 성분 하나로 두 가지를 다 말할 수 있을까요?"}
      - ask: {en: "How many values does one pixel hold?", ko: "픽셀 하나에는 값이 몇 개 들어 있나요?"}
        answer: channels
      - {en: "Each channel of each pixel is a coordinate of its own.", ko: "픽셀의 채널 하나하나가 각각 별개의 좌표예요."}
  one-score-for-the-batch:
    name: {en: Gave the whole batch one score, ko: 여러 장에 스코어를 하나만 셈}
    instead: {outputs: components}
    hints:
      - {en: "Two pictures are two different points. Is uphill the same direction at both?", ko: "사진 두 장은 서로 다른 두 점이에요. 두 점에서 오르막 방향이 같을까요?"}
      - {en: "The score depends on the picture, so each picture needs its own.", ko: "스코어는 사진에 따라 달라지니 사진마다 따로 구해야 해요."}
examples:
  - {part: components, answer: 3072}
  - {part: components, answer: 3071, verdict: incorrect}
  - {part: components, answer: 1024, mistakes: [forgot-channels]}
