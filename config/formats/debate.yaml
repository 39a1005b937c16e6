label: { en: Debate, zh: 辩论 }
about:
  en: In turn, until they converge or you step in.
  zh: 依次发言，直到达成共识或你介入。
heading: Debate
unit: cycle
roles: personas
switches:
  blind:
    en: "Blind openings: the first cycle is written at once, unseen"
    zh: 独立开场：第一回合同时发言，互不可见
steps:
  - with: blind
    who: everyone
    prompt: debate-opening
    goal: { en: blind openings, zh: 独立开场 }
  - with: blind
    who: facilitator
    output: [overview, disputes]

  - who: in-turn
    prompt: debate
  - who: facilitator
    output: [overview, disputes, verdict]
    then: repeat

  - who: facilitator
    output: [draft]
