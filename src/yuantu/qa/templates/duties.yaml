# What a body does, at one level or overall. A level's duties include those that it inherits.
documents: plan
needs: 职[责则能]|任务|分工|作用|角色|负责|承担|分管|活|[做干管忙动办].{0,3}(?:[啥哪嘛]|什么)|(?:[啥哪]|什么).{0,3}(?:事|工作|措施|行动|动作|要求)|怎么|如何|咋|措施|行动|工作
unless: 是(?:谁|哪[家个])|由(?:谁|哪)|多久|多长时间|几[天点次个]|多少|向谁|[给跟]谁|哪几个|什么渠道|吗
slots: body
optional: level
examples:
  - "{body}的职责是什么"
  - "{body}负责什么"
  - "{body}要做什么"
  - "{body}是干什么的"
  - "{body}管哪些事"
  - "{body}有哪些任务"
  - "{body}的分工"
  - "{body}职责"
  - "{body}主要职责有哪些"
  - "{body}平时都干些啥"
  - "{body}承担哪些工作"
  - "{body}分到什么活"
  - "{body}起啥作用"
  - "{body}要干嘛"
  - 给{body}安排了哪些任务
  - "{body}具体负责哪一块"
  - "{body}在{body}里的职责"
  - "{level}响应{body}要做什么"
  - "{level}响应时{body}的任务"
  - "{level}响应{body}干啥"
  - "{level}响应下{body}负责哪些事"
  - "{level}{body}任务"
  - "{level}响应期间{body}承担什么工作"
  - 升到{level}了，{body}该怎么做
  - 启动{level}响应后{body}要采取哪些措施
  - "{level}响应{body}有什么行动"
  - "{level}响应对{body}有什么要求"
  - "{level}响应{body}怎么行动"
  - 我是{body}的，刚启动{level}响应，我们要做哪些事
  - 我们是{body}，分给我们的任务是啥
  - "{body}在物资保障方面要做什么"
  - "{level}响应{body}在转移群众方面有什么任务"
  - 出了事{body}先期要做啥
  - 灾后恢复阶段，要{body}做些什么
  - 预警期间要求{body}怎么做
  - 台风来了{body}该干什么
  - "{body}除了值班还要做什么"
  - 把{body}的职责列一下
  - "{body}灾后要做哪些工作"
  - 想了解下{body}的工作任务
cypher: |
  CALL {
    MATCH (:Yuantu {key: $document})-[:STATES]->(task:Task)<-[role:PERFORMS|DIRECTED_IN]-()
    WHERE coalesce(role.read_as, role.mention) IN $mentions AND role.confidence >= 0.5
    RETURN task.start AS start, task.end AS end, task.modality AS modality,
      type(role) = 'DIRECTED_IN' AS is_directed
    UNION
    UNWIND $charges AS charge
    RETURN charge.start AS start, charge.end AS end, '' AS modality, false AS is_directed
  }
  RETURN start, end, modality, is_directed
  ORDER BY start, modality, is_directed
answer: |
  {% set said = duties(rows) %}
  {% if said %}
  {{ body }}的任务：
  {{ listed(said) }}
  {% elif names and level %}
  这一级响应没有写明{{ body }}的任务。
  {% else %}
  没有找到{{ body }}的任务。
  {% endif %}
