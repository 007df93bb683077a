// The graph keeps the words of a task's condition and time limit, and not their place.
MATCH (:Yuantu {key: $document})-[:STATES]->(t:Task)
WHERE t.condition IS NOT NULL OR t.deadline IS NOT NULL
RETURN t.condition AS condition, t.deadline AS deadline, t.clause AS clause,
  t.clause_start AS start, t.method AS method
