UNWIND $rows AS row
CREATE (event:StoryGraphNode:Event {uid: $incarnation + row.key})
SET event += row.properties
