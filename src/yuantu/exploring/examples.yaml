# The console's examples. Each runs on both stores, and finds something in the samples.
- title: {en: Documents by kind, zh: 各类文件的数量}
  query: |
    MATCH (d:Document)
    RETURN d.kind AS kind, count(*) AS documents
    ORDER BY documents DESC
- title: {en: Who does what at level II, zh: 二级响应谁做什么}
  query: |
    MATCH (d:Document)-[:HAS_LEVEL]->(l:Level {kind: 'response', level: 2})
    MATCH (l)-[:REQUIRES]->(t:Task)<-[:PERFORMS]-(o:Organization)
    RETURN d.title AS plan, o.name AS body, t.action AS task, t.section AS section
    LIMIT 200
- title: {en: The bodies with the most tasks, zh: 任务最多的单位}
  query: |
    MATCH (o:Organization)-[:PERFORMS]->(t:Task)
    RETURN o.name AS body, count(t) AS tasks
    ORDER BY tasks DESC
    LIMIT 20
- title: {en: Tasks with a deadline, zh: 有时限的任务}
  query: |
    MATCH (t:Task)
    WHERE t.deadline IS NOT NULL
    MATCH (d:Document)-[:STATES]->(t)
    RETURN d.title AS plan, t.section AS section, t.deadline AS deadline, t.action AS task
    LIMIT 200
- title: {en: The figures that start a level, zh: 启动各级别的阈值}
  query: |
    MATCH (d:Document)-[:HAS_LEVEL]->(l:Level)-[:STARTS_WHEN]->()-[:HAS_THRESHOLD]->(t:Threshold)
    RETURN d.title AS plan, l.name AS level, t.quantity AS quantity,
      t.lower AS lower, t.upper AS upper, t.unit AS unit
    LIMIT 200
- title: {en: What repeals or amends what, zh: 文件的废止与修改}
  query: |
    MATCH (new:Document)-[r:REPEALS|AMENDS]->(old)
    RETURN new.title AS document, type(r) AS bearing, old.title AS earlier, r.clause AS clause
    LIMIT 200
- title: {en: The most cited documents, zh: 被引用最多的文件}
  query: |
    MATCH (d:Document)-[:BASED_ON|CITES]->(cited)
    RETURN cited.title AS title, cited:Placeholder AS is_missing, count(DISTINCT d) AS cited_by
    ORDER BY cited_by DESC
    LIMIT 50
- title: {en: Violations and their penalties, zh: 违法行为与处罚}
  query: |
    MATCH (v:Violation)-[:PUNISHED_BY]->(p:Penalty)
    RETURN v.section AS article, v.name AS violation, p.name AS penalty
    LIMIT 200
- title: {en: The targets that policies set, zh: 政策的量化目标}
  query: |
    MATCH (t:Target)<-[:SETS]-(:Sentence)<-[:HAS_SENTENCE]-(d:Document)
    RETURN d.title AS policy, t.year AS year, t.indicator AS indicator, t.value AS value, t.unit AS unit
    LIMIT 200
- title: {en: Causes of accidents (graph), zh: 事故的原因（图）}
  query: |
    MATCH path = (:Cause)-[:CAUSES]->()<-[:MENTIONS]-(:Document)
    RETURN path
    LIMIT 25
- title: {en: Level I as a graph, zh: 一级响应（图）}
  query: |
    MATCH path = (:Level {kind: 'response', level: 1})-[:REQUIRES]->(:Task)<-[:PERFORMS]-()
    RETURN path
    LIMIT 25
