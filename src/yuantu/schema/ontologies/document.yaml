# What every kind of document puts into the graph. The other ontologies extend this one.
# Any node or edge may also carry its provenance: document, section, start, end, method, confidence,
# the title of its type, the user's ontology that found it, its `mention`, and what is `meant`.
title: 文件
structural: true

entities:
  Document:
    title: 文件
    attributes: [title, kind, kind_is_chosen, extractor, rejected, cover, number, code, issuers,
                 copied_to, printed_by, checker, printer, date, printed, effective, expires, revised,
                 region, rank, province, domain, digest, baseline, least_confidence,
                 unmatched, merges]
  Text:
    title: 全文
    attributes: [text]
  File:
    title: 原始文件
    attributes: [name, sha256]
  Section:
    title: 章节条款
    attributes: [kind, number, title, text, body, order, part, policy_part]
  Sentence:
    title: 句子
    attributes: [text, order, role, aspect, policy_part, is_heading]
  Target:
    title: 量化目标
    attributes: [indicator, bound, value, upper, unit, year, clause, order]
  Reference:
    title: 引用
    attributes: [bearing, title, number, code, year, date, issuer, restated_from, clause]
  Record:
    title: 表中实体
    attributes: [category, name, clause]
  Attribute:
    title: 属性
    attributes: [name, value]
  Ontology:
    title: 自定义本体
    attributes: [name, stamp, found]
  Findings:
    title: 校正前的抽取结果
    attributes: [found, overruled]
  Organization:
    title: 机构或岗位
    shared: true
    attributes: [name, region, local_to]
  Region:
    title: 行政区划
    shared: true
    attributes: [name, path]
  Citation:
    title: 文件称谓
    shared: true
  Placeholder:
    title: 未收录的文件
    shared: true
    attributes: [title, number]

relations:
  HAS_TEXT: {title: 全文, domain: [Document], range: [Text]}
  SAVED_AS: {title: 原始文件, domain: [Document], range: [File]}
  CONTAINS: {title: 包含, domain: [Document, Section], range: [Section]}
  HAS_SENTENCE: {title: 句子, domain: [Document], range: [Sentence]}
  SETS: {title: 设定, domain: [Sentence], range: [Target]}
  LISTS: {title: 列有, domain: [Document], range: [Record]}
  HAS_ATTRIBUTE: {title: 具有, domain: [Record], range: [Attribute]}
  READ_WITH: {title: 抽取所用, domain: [Document], range: [Ontology]}
  HAS_FINDINGS: {title: 抽取结果, domain: [Document], range: [Findings]}

  ISSUES: {title: 发布, domain: [Organization], range: [Document], attributes: [order, read_as]}
  BELONGS_TO: {title: 隶属, domain: [Organization], range: [Organization]}
  IN_REGION: {title: 所在地区, domain: [Document, Organization], range: [Region]}
  PART_OF: {title: 上级区划, domain: [Region], range: [Region]}

  KNOWN_AS: {title: 称为, domain: [Document], range: [Citation]}
  REFERS: {title: 提及, domain: [Document], range: [Reference]}
  NAMES: {title: 指称, domain: [Reference], range: [Citation]}
  BASED_ON: &link
    title: 依据
    domain: [Document]
    range: [Document, Placeholder]
    attributes: [reference, clause]
  CITES: {<<: *link, title: 引用}
  AMENDS: {<<: *link, title: 修改}
  REPEALS: {<<: *link, title: 废止}
