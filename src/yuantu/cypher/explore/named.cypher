MATCH (n:`__LABEL__`)
WITH n, toLower(coalesce(n.name, n.action, n.short, n.title, n.text, n.clause, n.number)) AS name
WHERE name CONTAINS $words[0] AND all(word IN $words WHERE name CONTAINS word) AND n:Yuantu
RETURN n.key AS key, size(name) AS length
ORDER BY length, key
LIMIT $limit
