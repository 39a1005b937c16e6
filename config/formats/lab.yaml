label: { en: Lab, zh: 实验室 }
about:
  en: A brainstorm that tracks claims, risks and evidence.
  zh: 在头脑风暴中持续记录主张、风险和证据。
word: brainstorm
heading: Lab
steps:
  - who: everyone
    prompt: independent
    goal: { en: independent views, zh: 独立观点 }
  - who: facilitator
    output: [overview, disputes, ledger]
    then: checkpoint

  - who: everyone
    prompt: challenge
    goal: { en: challenge and improve, zh: 质疑与改进 }
  - who: facilitator
    output: [overview, disputes, ledger]
    then: checkpoint

  - who: everyone
    prompt: final
    goal: { en: final recommendations, zh: 最终建议 }
  - who: facilitator
    output: [overview, disputes, ledger]

  - who: facilitator
    output: [draft]
