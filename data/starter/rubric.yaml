# yaml-language-server: $schema=../data/schemas/rubric.json
# A mistake is one step done another way. It is recognised on any numbers, in every part that it reaches.
format: 1
tolerance: 0.5%

mistakes:
  averaged-the-speeds:
    instead: {mean_speed: (out_speed + back_speed) / 2}
    hints:
      # First, a question that makes the method fail in front of the student.
      - Did you spend as long at {{back_speed}} km/h as at {{out_speed}} km/h?
      # Then a smaller question, which is graded.
      - ask: How long does the whole trip take?
        answer: total_time
        unit: h
      # Then the explanation.
      - The slow leg lasts longer, so it counts for more. Divide all the distance by all the time.

# Your own tests, on the numbers of seed 0.
examples:
  - {part: mean-speed, answer: 40 km/h}
  - {part: mean-speed, answer: 45, mistakes: [averaged-the-speeds]}
