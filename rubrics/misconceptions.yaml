# Wrong ideas that run through several problems. A mistake joins one with `misconception: id`.
format: 1
misconceptions:
  averaging-in-the-wrong-coordinate:
    name: {en: Averaging in the coordinate at hand, ko: 눈앞의 좌표에서 그대로 평균하기}
    lesson:
      en: There too, the numbers in front of you were not the ones that add. Which ones add here?
      ko: 그때도 눈앞에 보이는 수가 더할 수 있는 양은 아니었죠. 이번에는 무엇이 더할 수 있는 양일까요?
  confusing-the-dual-coordinates:
    name: {en: Mixing up θ and η, ko: θ와 η 혼동하기}
    lesson:
      en: There too, θ and η had changed places. Which of them is made of expectations?
      ko: 그때도 θ와 η가 뒤바뀌어 있었어요. 둘 가운데 기댓값으로 이루어진 것은 어느 쪽이었죠?
  coordinate-for-parameter:
    name: {en: Not converting back from θ or η, ko: θ나 η에서 되돌리지 않기}
    lesson:
      en: There too, a coordinate still had to be turned back into what was asked for.
      ko: 그때도 좌표를 문제에서 묻는 양으로 되돌리는 일이 남아 있었어요.
  summing-for-averaging:
    name: {en: Adding where an average is asked for, ko: 평균할 곳에서 더하기만 하기}
    lesson:
      en: There too, the sum had not been halved.
      ko: 그때도 더한 다음 반으로 나누지 않았어요.
  variance-and-sd:
    name: {en: Mixing up σ and σ², ko: σ와 σ² 혼동하기}
    lesson:
      en: There too, σ and σ² had changed places. Only one of them has the unit of x.
      ko: 그때도 σ와 σ²이 뒤바뀌어 있었어요. 둘 중 x와 단위가 같은 것은 하나뿐이에요.
  flux-is-not-speed:
    name: {en: Taking flux for speed, ko: 유량을 속도로 보기}
    lesson:
      en: There too, a flow or a slope still had to be divided by the density.
      ko: 그때도 흐름이나 기울기를 밀도로 나누는 일이 남아 있었어요.
  direction-of-the-flow:
    name: {en: Reversing the direction of the flow, ko: 흐름의 방향을 거꾸로 보기}
    lesson:
      en: There too, a picture of which way things move would have caught the sign.
      ko: 그때도 어느 쪽으로 움직이는지 그려 보면 부호를 잡아낼 수 있었어요.
  ignoring-the-weights:
    name: {en: Not weighing two sources by how likely each is, ko: 두 가능성의 비중을 따지지 않기}
    lesson:
      en: There too, two sources could have given what you saw, and they did not count equally.
      ko: 그때도 같은 결과가 나올 수 있는 길이 둘이었고, 두 길의 비중이 같지 않았어요.
  wrong-base:
    name: {en: Taking a percentage of the wrong amount, ko: 백분율의 기준을 잘못 잡기}
    lesson:
      en: There too, the amount that the percentage was a share of had changed.
      ko: 그때도 백분율의 기준이 되는 값이 바뀌어 있었어요.
