# Why an accident happened. Causes are direct or indirect only where the report says so.
documents: case
slots: whole_case
needs: 原因|起因|为[什啥何]|[怎咋].{0,2}(?:发生|引[起发]|造成|导致|回事|出的?事|搞的)|(?:什么|啥)(?:引[起发]|造成|导致)|问题出在|暴露
examples:
  - 原因是什么
  - 事故的直接原因
  - 间接原因有哪些
  - 主要原因和根本原因是啥
  - 管理上的原因，深层原因
  - 为什么会发生
  - 为啥会出事
  - 是怎么引起的
  - 是什么导致的
  - 是咋造成的，怎么回事
  - 起因
  - 问题出在哪
  - 暴露了哪些问题
cypher: |
  MATCH (:Yuantu {key: $document})-[:MENTIONS]->(found:Cause)
  RETURN found.name AS name, found.start AS start, found.end AS end, found.method AS method
  ORDER BY start
answer: |
  {% set sorts = ["direct"] * report.asks("direct") + ["indirect"] * report.asks("indirect") %}
  {% set stated = report.stated("direct") * ("direct" in sorts) + report.stated("indirect") * ("indirect" in sorts) %}
  {% if stated %}
  {{ listed(stated) }}
  {% elif sorts == ["indirect"] or (sorts and report.stated("indirect")) %}
  没有写明{{ "间接" if sorts == ["indirect"] else "直接" }}原因。
  {% elif report.causes(rows) %}
  {{ "（报告没有区分直接原因和间接原因）" if sorts }}
  {{ listed(report.causes(rows)) }}
  {% else %}
  没有写明原因。
  {% endif %}
