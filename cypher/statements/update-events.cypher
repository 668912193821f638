// Their participants are linked again afterwards.
UNWIND $rows AS row
MATCH (event:StoryGraphNode {uid: $incarnation + row.key})
FOREACH (link IN [(event)-[link:PARTICIPANT]->() | link] | DELETE link)
FOREACH (_ IN CASE WHEN event.description <> row.properties.description THEN [1] END |
  REMOVE event.embedding, event.vectorDigest, event.vectorGeneration, event.vectorRevision
)
SET event:Event, event += row.properties
