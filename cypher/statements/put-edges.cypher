// A type cannot be a parameter, so each has its branch.
UNWIND $rows AS row
MATCH (source:StoryGraphNode {uid: $incarnation + row.source})
MATCH (target:StoryGraphNode {uid: $incarnation + row.target})
FOREACH (_ IN CASE row.type WHEN 'has_relationship_with' THEN [1] END |
  MERGE (source)-[edge:has_relationship_with]->(target) SET edge = row.properties
)
FOREACH (_ IN CASE row.type WHEN 'engages_with' THEN [1] END |
  MERGE (source)-[edge:engages_with]->(target) SET edge = row.properties
)
FOREACH (_ IN CASE row.type WHEN 'associated_with' THEN [1] END |
  MERGE (source)-[edge:associated_with]->(target) SET edge = row.properties
)
FOREACH (_ IN CASE row.type WHEN 'relates_to' THEN [1] END |
  MERGE (source)-[edge:relates_to]->(target) SET edge = row.properties
)
FOREACH (_ IN CASE row.type WHEN 'involves' THEN [1] END |
  MERGE (source)-[edge:involves]->(target) SET edge = row.properties
)
FOREACH (_ IN CASE row.type WHEN 'connected_to' THEN [1] END |
  MERGE (source)-[edge:connected_to]->(target) SET edge = row.properties
)
