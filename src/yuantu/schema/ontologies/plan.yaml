# Emergency plans, checklists and procedures: levels, and who does what at each.
extends: document
title: 应急预案
structural: true

entities:
  Task:
    title: 任务
    attributes: [action, kind, either, condition, deadline, link, order, clause, clause_start,
                 headings, modality, immediate]
    prompts:
      subject: 行动
      roles: {actors: 主体, counterparts: 对象, condition: 条件, deadline: 时限}
      labels: {send: 发送, receive: 接收, sequence: 顺序, choice: 选择, either: 任一}
  Level:
    title: 级别
    attributes: [kind, scale, level, name, trigger, order]
  ProcessBlock:
    title: 流程块
    attributes: [relation]
  Condition:
    title: 启动条件
    attributes: [clause, group, lead_in, lead_in_start]
  Threshold:
    title: 阈值
    attributes: [quantity, unit, figure, lower, lower_included, upper, upper_included, is_sum,
                 branch, needs_more, subject]
  ShortForm:
    title: 简称
    attributes: [short, full]

relations:
  STATES: {title: 规定, domain: [Document], range: [Task]}
  HAS_TASK: {title: 载有, domain: [Section], range: [Task]}
  PERFORMS: &role
    title: 执行
    domain: [Organization]
    range: [Task]
    attributes: [order, clause, read_as]
  RECEIVES: {<<: *role, title: 接收}
  SUPPLIES: {<<: *role, title: 提供}
  DIRECTED_IN: {<<: *role, title: 受调度}
  DEFINES: {title: 定义, domain: [Document], range: [ShortForm]}

  HAS_LEVEL: {title: 分级, domain: [Document], range: [Level]}
  REQUIRES:
    title: 要求
    domain: [Level]
    range: [Task]
    attributes: [order, inherited_from, optional]
  RUNS_AS: {title: 流程, domain: [Level, Document], range: [ProcessBlock]}
  ARRANGES:
    title: 编排
    domain: [ProcessBlock]
    range: [ProcessBlock, Task]
    attributes: [order, condition]
  COVERS: {title: 条文, domain: [Level], range: [Text], attributes: [role, inherited_from, optional]}
  INHERITS: {title: 沿用, domain: [Level], range: [Level], attributes: [clause, part, optional]}
  STARTED_BY: {title: 对应, domain: [Level], range: [Level], attributes: [clause]}
  STARTS_WHEN: {title: 启动条件, domain: [Level], range: [Condition]}
  HAS_THRESHOLD: {title: 阈值, domain: [Condition], range: [Threshold]}
