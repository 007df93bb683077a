// The tasks of some levels, or of a whole plan. An empty list of bodies or characters is no filter.
UNWIND $owners AS key
MATCH (owner:Yuantu {key: key})-[duty:REQUIRES|STATES]->(task:Task)
WHERE size($characters) = 0 OR any(c IN $characters WHERE toLower(task.action) CONTAINS c)
OPTIONAL MATCH (task)<-[role:PERFORMS]-(body:Organization)
WHERE role.confidence >= $sure
WITH owner, duty, task, collect(body.key) AS bodies,
  collect(role {.mention, .start, .section, .clause, name: body.name}) AS actors
OPTIONAL MATCH (task)<-[named:DIRECTED_IN]-(other:Organization)
WHERE other.key IN $bodies
WITH owner, duty, task, bodies, actors, collect(named.mention) AS directed
WITH owner, duty, task, actors, directed,
  size($bodies) = 0 OR any(body IN bodies WHERE body IN $bodies) AS is_own
WHERE is_own OR size(directed) > 0
OPTIONAL MATCH (task)<-[own:REQUIRES]-(level:Level)
WHERE level.kind = 'response' AND own.inherited_from IS NULL
WITH owner, duty, task, actors, directed, is_own, collect(level {.scale, .level}) AS levels
RETURN task.action AS action, task.condition AS condition, task.either AS either,
  task.section AS section, task.clause AS clause, task.start AS start, task.headings AS headings,
  task.start - task.clause_start AS at,
  coalesce(task.modality, 'must') AS modality, coalesce(task.immediate, false) AS immediate,
  is_own, directed, actors, levels, owner {.scale, .level} AS asked_level,
  duty.inherited_from AS inherited_from, duty.optional AS optional,
  owner.order AS owner_order, coalesce(duty.order, task.order) AS position
ORDER BY owner_order, position
