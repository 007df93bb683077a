# Who does a thing, or holds a post. An actor that an earlier sentence names is added,
# and so is one that a person has settled.
slots: clauses
room: 260
needs: 谁|哪|[单部机][位门构关]|主体|[准发持头责]人|主持|签发|批准|牵头|担任|还是
examples:
  - "{level}响应谁主持会商"
  - "{level}响应由谁决定启动"
  - "{level}响应是谁签发"
  - "{level}响应要谁批准"
  - "{level}响应谁坐镇指挥"
  - "{level}响应谁带队去现场"
  - "{level}响应谁宣布结束"
  - "{level}响应哪位领导拍板"
  - "{level}响应由哪个部门提出启动建议"
  - 启动{level}响应得找谁签字
  - "{level}响应 启动 批准人"
  - "{body}谁牵头"
  - "{body}的牵头单位是哪家"
  - "{body}的组长单位是哪个"
  - "{body}归谁管"
  - 灾情由哪个部门统一发布
  - 遗体处理归谁管
  - 谁负责转移群众
  - 交通管制是哪个单位的事
  - 调查评估由谁组织
  - 防疫哪家负责
  - 哪个局负责抢修道路
  - 谁有权宣布进入紧急防汛期
  - 由哪一级政府负责
  - 这个方案谁编谁批
  - 运费谁出
  - 费用由谁承担
  - 许可证由哪个机关颁发
  - 谁来验收
  - 找哪个部门审批
  - 预案由哪个部门负责修订
  - 启不启动{level}响应，谁说了算
  - 物资调拨 责任单位
  - 较大事故由谁指挥
  - 哪些部门负责监测预报
cypher: |
  UNWIND $clauses AS clause
  OPTIONAL MATCH (:Yuantu {key: clause.section})-[:HAS_TASK]->(task:Task)<-[role:PERFORMS]-()
  WHERE clause.start <= task.start AND task.start < clause.end AND role.confidence >= 0.5
    AND (role.method = 'person' OR role.meant IS NOT NULL
      OR none(shown IN $clauses WHERE shown.start <= role.start AND role.start < shown.end))
  WITH clause, collect(DISTINCT role {.start, .end, mention: coalesce(role.meant, role.mention),
    is_settled: role.method = 'person' OR role.meant IS NOT NULL}) AS actors
  RETURN clause.start AS start, clause.end AS end, clause.line AS line, clause.order AS position,
    actors
  ORDER BY position
answer: |
  {% for _, own in rows | groupby("line") %}
  {% set actors = own[-1].actors | sort(attribute="start") %}
  {% set named = actors | map(attribute="mention") | unique | join("、") | truncate(24, true, "等", 0) %}
  {% set basis = "主体据上文推断：" if actors | rejectattr("is_settled") | list else "主体经人工核定：" %}
  {{ tag(levels(own[-1]), named and basis ~ named) }}{{ say(*own) }}{{ cite(*actors) }}
  {% endfor %}
  {% if more %}另有{{ more }}条未列出，见原文。{% endif %}
