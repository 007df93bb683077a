MATCH (:Yuantu {key: $document})-[link:BASED_ON|CITES|AMENDS|REPEALS]-(other)
RETURN type(link) AS bearing, link.document AS stated_in, other.document AS id,
  other.title AS title, other.number AS number, link.section AS section, link.start AS start,
  link.end AS end
ORDER BY stated_in, start, bearing, other.key
