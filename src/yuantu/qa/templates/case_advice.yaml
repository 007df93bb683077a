# What an accident report recommends.
documents: case
slots: whole_case
needs: 防范|预防|防止|避免|整改|建议|对策|改进|(?:以后|今后|下次).{0,4}(?:注意|[怎咋])|^(?!.*(?:采取[了的]|处置|救援|应急|当时)).*措施
examples:
  - 防范措施有哪些
  - 提了什么整改建议
  - 怎么预防类似事故
  - 如何避免再次发生
  - 怎样防止同类事故
  - 有什么对策措施
  - 以后应该注意啥
  - 后来是怎么整改的
  - 今后要怎么改进
  - 报告提出了哪些整改要求
cypher: |
  MATCH (:Yuantu {key: $document})-[:MENTIONS]->(found:Lesson)
  RETURN found.name AS name, found.start AS start, found.end AS end, found.method AS method
  ORDER BY start
answer: |
  {% set advice = report.advice(rows) %}
  {{ "（报告的教训和建议）" if advice else "没有提出建议。" }}
  {{ listed(advice) }}
