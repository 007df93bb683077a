// How the document that a file was saved as has been read.
MATCH (:Yuantu {key: $document})-[:SAVED_AS]->(file:File)
WHERE file.name = $name AND file.sha256 = $sha256
MATCH (document:Yuantu {key: $document})
OPTIONAL MATCH (document)-[:READ_WITH]->(ontology)
RETURN document.extractor AS extractor, ontology.stamp AS stamp,
  CASE WHEN document.kind_is_chosen THEN document.kind END AS kind
