MATCH (ontology:Ontology)
WHERE ontology:Yuantu
RETURN ontology.name AS name, ontology.stamp AS stamp, min(ontology.document) AS document
ORDER BY name, stamp
