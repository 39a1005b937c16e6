label: { en: Pre-mortem, zh: 事前复盘 }
about:
  en: Suppose that the plan has failed. Find out why, then how to prevent it.
  zh: 假设计划已经失败：先找出原因，再想办法预防。
word: pre-mortem
steps:
  - who: everyone
    prompt: premortem-causes
    goal: { en: why it failed, zh: 失败的原因 }
  - who: facilitator
    output: [overview, disputes]
    then: checkpoint

  - who: everyone
    prompt: premortem-guards
    goal: { en: how to prevent it, zh: 如何预防 }
  - who: facilitator
    output: [overview, disputes]

  - who: facilitator
    prompt: premortem-conclusion
    output: [draft]
