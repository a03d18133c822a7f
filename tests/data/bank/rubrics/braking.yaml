format: 1
tolerance: 0.5%
mistakes:
  kept-full-speed:
    instead: {mean_speed: v}
    hints:
      - Does the van do {{v}} m/s all the way?
      - ask: What is its mean speed during the skid?
        answer: mean_speed
        unit: m/s
      - An even fall to zero has half the first speed as its mean.
  no-reaction:
    instead: {total: braking}
    credit: 0.25
    hints: Did the van brake at once?
examples:
  - {part: total, answer: 96 m, mistakes: [kept-full-speed]}
