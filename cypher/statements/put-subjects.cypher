UNWIND $rows AS row
MERGE (subject:StoryGraphNode {uid: $incarnation + row.key})
SET subject += row.properties
REMOVE subject:Character:Concept:Entity
FOREACH (_ IN CASE row.kind WHEN 'CHARACTER' THEN [1] END | SET subject:Character)
FOREACH (_ IN CASE row.kind WHEN 'CONCEPT' THEN [1] END | SET subject:Concept)
FOREACH (_ IN CASE row.kind WHEN 'ENTITY' THEN [1] END | SET subject:Entity)
