MATCH (:Yuantu {key: $document})-[link:BASED_ON|CITES|AMENDS|REPEALS]->(other)
WHERE link.start < $end AND link.end > $start
RETURN DISTINCT other.key AS key
ORDER BY key
