// As blank_nodes.cypher does for nodes.
MATCH (:Yuantu)-[n]->() WHERE "__LABEL__" IN n.yuantu_blanks
SET n.__LABEL__, n.yuantu_blanks = CASE WHEN size(n.yuantu_blanks) > 1
  THEN [blank IN n.yuantu_blanks WHERE blank <> "__LABEL__"] END
