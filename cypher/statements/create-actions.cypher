// A type cannot be a parameter, so each has its branch.
UNWIND $rows AS row
MATCH (actor:StoryGraphNode {uid: $incarnation + row.actor})
MATCH (target:StoryGraphNode {uid: $incarnation + row.target})
FOREACH (_ IN CASE row.verb WHEN 'KILLED' THEN [1] END |
  CREATE (actor)-[action:KILLED]->(target) SET action = row.properties
)
FOREACH (_ IN CASE row.verb WHEN 'FRAMED' THEN [1] END |
  CREATE (actor)-[action:FRAMED]->(target) SET action = row.properties
)
FOREACH (_ IN CASE row.verb WHEN 'WITNESSED' THEN [1] END |
  CREATE (actor)-[action:WITNESSED]->(target) SET action = row.properties
)
FOREACH (_ IN CASE row.verb WHEN 'BETRAYED' THEN [1] END |
  CREATE (actor)-[action:BETRAYED]->(target) SET action = row.properties
)
FOREACH (_ IN CASE row.verb WHEN 'ALLIED_WITH' THEN [1] END |
  CREATE (actor)-[action:ALLIED_WITH]->(target) SET action = row.properties
)
FOREACH (_ IN CASE row.verb WHEN 'DISCOVERED' THEN [1] END |
  CREATE (actor)-[action:DISCOVERED]->(target) SET action = row.properties
)
FOREACH (_ IN CASE row.verb WHEN 'PRESENT' THEN [1] END |
  CREATE (actor)-[action:PRESENT]->(target) SET action = row.properties
)
FOREACH (_ IN CASE row.verb WHEN 'EXONERATED' THEN [1] END |
  CREATE (actor)-[action:EXONERATED]->(target) SET action = row.properties
)
