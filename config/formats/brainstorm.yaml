label: { en: Brainstorm, zh: 头脑风暴 }
about:
  en: Three rounds, all at once. Stops for your feedback between them.
  zh: 共三轮，同时发言。两轮之间停下来听你的反馈。
steps:
  - who: everyone
    prompt: independent
    goal: { en: independent views, zh: 独立观点 }
  - who: facilitator
    output: [overview, disputes]
    then: checkpoint

  - who: everyone
    prompt: challenge
    goal: { en: challenge and improve, zh: 质疑与改进 }
  - who: facilitator
    output: [overview, disputes]
    then: checkpoint

  - who: everyone
    prompt: final
    goal: { en: final recommendations, zh: 最终建议 }
  - who: facilitator
    output: [overview, disputes]

  - who: facilitator
    output: [draft]
