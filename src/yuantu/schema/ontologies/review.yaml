# People's corrections. They outlive their document, so no edge joins them to it.
title: 人工校正
structural: true

entities:
  CorrectionLog:
    title: 校正记录
    shared: true
    attributes: [corrects]
  Correction:
    title: 校正
    attributes: [id, format, verdict, author, time, made_on, quote, undone_by, undone_at, data]

relations:
  LOGS_CORRECTION: {title: 记有, domain: [CorrectionLog], range: [Correction]}
