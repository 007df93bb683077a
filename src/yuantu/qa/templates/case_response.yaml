# What was done when an accident happened.
documents: case
slots: whole_case
needs: 处[置理]|救|抢险|应对|采取[了的]|做了
unless: 防范|预防|防止|避免|整改|建议|责任|应[该当]
examples:
  - 当时是怎么处置的
  - 采取了哪些措施
  - 现场咋处理的
  - 救援经过和抢险情况
  - 应急处置措施有哪些
  - 是怎么救的，如何抢救
  - 出事后做了什么
  - 怎么应对的
cypher: |
  MATCH (:Yuantu {key: $document})-[:MENTIONS]->(found:Measure)
  RETURN found.name AS name, found.start AS start, found.end AS end, found.method AS method
  ORDER BY start
answer: |
  {% set done = report.response(rows) %}
  {{ "（当时的处置）" if done else "没有写明当时的处置。" }}
  {{ listed(done) }}
