# Accident and disaster reports: what happened, why, what was done, and what was learnt.
extends: document
title: 事故案例

entities:
  Event: &mention {title: 事件, attributes: [name, clause]}
  Time: {<<: *mention, title: 时间}
  Place:
    <<: *mention
    title: 地点
    patterns:
      runway:
        pattern: '(?<![A-Za-z\d])(?:(?:[0-2]\d|3[0-6])[LRC左右中]?号?跑道|RWY ?\d\d[LRC]?)'
        example: 36L跑道
  Equipment:
    <<: *mention
    title: 对象
    patterns:
      call sign:
        # Standards such as GBT2893 have this shape too, so the airline must be a known one.
        pattern: '(?<![A-Za-z\d])(?:CCA|CES|CSN|CHH|CSC|CSZ|CXA|CDG|CSH|CQH|DKH|CBJ|CUA|GCR|OKA|LKE|CSS|CYZ|CAO|CKK|CPA|CAL|EVA|AMU|CA|MU|CZ|HU|3U|ZH|MF|SC|FM|9C|HO|JD|KN|GS)\d{3,4}[A-Z]?(?![A-Za-z\d-])(?:航班)?'
        example: CCA1234
      other flight:
        pattern: '(?<![A-Za-z\d])[A-Z][A-Z\d]{1,2}\d{3,4}[A-Z]?(?:次)?航班|(?<=呼号)[A-Z]{2,3}\d{2,4}[A-Z]?'
        example: YLA5021航班
      spoken call sign:
        pattern: '(?:国航|东航|南航|海航|川航|深航|厦航|山航|上航|吉祥)\d{3,4}(?![-\d年万亿架名人次多余型]|飞机|客机)'
        example: 国航1234
      registration:
        pattern: '(?<![A-Za-z\d])B-\d[\dA-Z]{3}(?![A-Za-z\d])'
        example: B-52AX
  Substance: {<<: *mention, title: 物质}
  Cause: {<<: *mention, title: 原因}
  State:
    <<: *mention
    title: 状态
    patterns:
      alert:
        pattern: '(?<![A-Za-z])(?:[TA]CAS|STCA|MSAW|MTCD|E?GPWS|TAWS)(?:[ /-]?[RT]A)?(?![A-Za-z]|设备|系统|故障|失效)(?: ?(?:告警|警告|报警|决断咨询|交通咨询))?'
        example: TCAS RA告警
      distress call:
        pattern: '(?i:(?<![a-z])(?:MAYDAY|PAN[ -]PAN)(?![a-z]))|(?:应答机)?(?:编码|代码) ?A?7[567]00(?!\d)'
        example: 应答机编码7700
  Responder: {<<: *mention, title: 主体}
  Measure: {<<: *mention, title: 措施}
  Loss: {<<: *mention, title: 后果}
  Lesson: {<<: *mention, title: 教训}
  # The model has no prompt for this one.
  FlightLevel:
    <<: *mention
    title: 飞行高度
    patterns:
      flight level:
        pattern: '(?<![A-Za-z])FL ?\d{2,3}(?!\d)|(?:飞行高度|高度层|标准气压(?:高度)?|修正海压(?:高度)?)为? ?\d{3,5} ?(?:米|英尺)|\d{3,5} ?米高度层'
        example: FL350

relations:
  OCCURS_AT: {title: 发生于, domain: Event, range: [Time, Place]}
  INVOLVES: {title: 涉及, domain: Event, range: [Equipment, Substance]}
  CAUSES: {title: 引起, domain: Cause, range: [Event, State]}
  SHOWS: {title: 出现, domain: Equipment, range: State}
  NOTICES: {title: 察觉, domain: Responder, range: [Event, State]}
  TRIGGERS: {title: 触发, domain: [Event, State], range: Measure}
  TAKES: {title: 采取, domain: Responder, range: Measure}
  RESULTS_IN: {title: 产生, domain: Event, range: Loss}
