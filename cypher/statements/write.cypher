CYPHER replan=skip
// Every write to a story's ledger and graph. Each part reads one list of $write, and most are absent.
// They come in a map, because Neo4j plans a statement anew for each size of a list parameter.
// Planning it takes a second, and the plan is the same for any amount of data, so that is done once.
// A node's `uid` is its story's incarnation followed by its key.

// With a claim, this takes the story's lock, and goes on only from the position expected.
CALL () {
  UNWIND $write.claims AS claim
  MATCH (story:StoryGraphStory {id: claim.story})
  SET story.lock = true
  REMOVE story.lock
  WITH claim, story.incarnation AS incarnation, story.revision AS revision
  WHERE incarnation = $incarnation AND revision = claim.revision AND (revision = 0 OR EXISTS {
    MATCH (last:StoryGraphPage {incarnation: $incarnation, first: claim.lastPage})
    WHERE coalesce(last.token, '') = claim.token
  })
  RETURN count(*) > 0 AS isClaimed
}
WITH isClaimed WHERE isClaimed OR $write.claims IS NULL
CALL () {
  UNWIND $write.heads AS row
  MATCH (story:StoryGraphStory {id: row.story})
  SET story.revision = row.revision, story.summary = row.summary
}
CALL () {
  UNWIND $write.pages AS row
  CREATE (page:StoryGraphPage {incarnation: $incarnation, first: row.first, body: row.body, token: row.token})
  CREATE (page)-[:STORYGRAPH_KEEP]->(page)
}

// Takes away what a repair puts back. Vectors stay, and so do other people's edges and properties.
CALL () {
  UNWIND $write.clearedNodes AS row
  MATCH (node:StoryGraphNode {uid: $incarnation + row.key})
  REMOVE node:Character:Concept:Entity:Chapter:Interaction:Event
  FOREACH (edge IN [(node)-[edge]->() WHERE type(edge) IN $write.edgeTypes | edge] | DELETE edge)
}
// A MATCH of the edge would go through all of the source's edges, and this looks only between the two.
CALL () {
  UNWIND $write.removedEdges AS row
  MATCH (source:StoryGraphNode {uid: $incarnation + row.source})
  MATCH (target:StoryGraphNode {uid: $incarnation + row.target})
  FOREACH (edge IN [
    (source)-[edge:has_relationship_with|engages_with|associated_with|relates_to|involves|connected_to]->(target)
    WHERE type(edge) = row.type | edge
  ] | DELETE edge)
}
// Only an action's edge has a key.
CALL () {
  UNWIND $write.removedActions AS row
  MATCH (:StoryGraphNode {uid: $incarnation + row.actor})-[action {key: row.key}]->()
  DELETE action
}

CALL () {
  UNWIND $write.subjects AS row
  MERGE (subject:StoryGraphNode {uid: $incarnation + row.key})
  SET subject += row.properties
  REMOVE subject:Character:Concept:Entity
  FOREACH (_ IN CASE row.kind WHEN 'CHARACTER' THEN [1] END | SET subject:Character)
  FOREACH (_ IN CASE row.kind WHEN 'CONCEPT' THEN [1] END | SET subject:Concept)
  FOREACH (_ IN CASE row.kind WHEN 'ENTITY' THEN [1] END | SET subject:Entity)
}
CALL () {
  UNWIND $write.chapters AS row
  MERGE (chapter:StoryGraphNode {uid: $incarnation + row.key})
  SET chapter:Chapter, chapter += row.properties
}
CALL () {
  UNWIND $write.addedInteractions AS row
  MATCH (source:StoryGraphNode {uid: $incarnation + row.source})
  MATCH (target:StoryGraphNode {uid: $incarnation + row.target})
  OPTIONAL MATCH (chapter:StoryGraphNode {uid: $incarnation + row.chapter})
  CREATE (interaction:StoryGraphNode:Interaction {uid: $incarnation + row.key})
  SET interaction += row.properties
  CREATE (source)<-[:SOURCE]-(interaction)-[:TARGET]->(target)
  FOREACH (_ IN CASE WHEN chapter IS NOT NULL THEN [1] END | CREATE (interaction)-[:CITES]->(chapter))
}
CALL () {
  UNWIND $write.changedInteractions AS row
  MATCH (interaction:StoryGraphNode {uid: $incarnation + row.key})
  MATCH (source:StoryGraphNode {uid: $incarnation + row.source})
  MATCH (target:StoryGraphNode {uid: $incarnation + row.target})
  OPTIONAL MATCH (chapter:StoryGraphNode {uid: $incarnation + row.chapter})
  FOREACH (link IN [(interaction)-[link:SOURCE|TARGET|CITES]->() | link] | DELETE link)
  FOREACH (_ IN CASE WHEN interaction.description <> row.properties.description THEN [1] END |
    REMOVE interaction.embedding, interaction.vectorDigest,
      interaction.vectorGeneration, interaction.vectorRevision
  )
  SET interaction:Interaction, interaction += row.properties
  CREATE (source)<-[:SOURCE]-(interaction)-[:TARGET]->(target)
  FOREACH (_ IN CASE WHEN chapter IS NOT NULL THEN [1] END | CREATE (interaction)-[:CITES]->(chapter))
}
CALL () {
  UNWIND $write.addedEvents AS row
  CREATE (event:StoryGraphNode:Event {uid: $incarnation + row.key})
  SET event += row.properties
}
CALL () {
  UNWIND $write.changedEvents AS row
  MATCH (event:StoryGraphNode {uid: $incarnation + row.key})
  FOREACH (link IN [(event)-[link:PARTICIPANT]->() | link] | DELETE link)
  FOREACH (_ IN CASE WHEN event.description <> row.properties.description THEN [1] END |
    REMOVE event.embedding, event.vectorDigest, event.vectorGeneration, event.vectorRevision
  )
  SET event:Event, event += row.properties
}
CALL () {
  UNWIND $write.participants AS row
  MATCH (event:StoryGraphNode {uid: $incarnation + row.key})
  UNWIND row.parts AS part
  UNWIND part.keys AS key
  MATCH (character:StoryGraphNode {uid: $incarnation + key})
  CREATE (event)-[:PARTICIPANT {part: part.name}]->(character)
}

// Each type has its branch, since early releases of 5.26 get a dynamic type wrong.
CALL () {
  UNWIND $write.addedEdges AS row
  MATCH (source:StoryGraphNode {uid: $incarnation + row.source})
  MATCH (target:StoryGraphNode {uid: $incarnation + row.target})
  FOREACH (_ IN CASE row.type WHEN 'has_relationship_with' THEN [1] END |
    CREATE (source)-[edge:has_relationship_with]->(target) SET edge = row.properties
  )
  FOREACH (_ IN CASE row.type WHEN 'engages_with' THEN [1] END |
    CREATE (source)-[edge:engages_with]->(target) SET edge = row.properties
  )
  FOREACH (_ IN CASE row.type WHEN 'associated_with' THEN [1] END |
    CREATE (source)-[edge:associated_with]->(target) SET edge = row.properties
  )
  FOREACH (_ IN CASE row.type WHEN 'relates_to' THEN [1] END |
    CREATE (source)-[edge:relates_to]->(target) SET edge = row.properties
  )
  FOREACH (_ IN CASE row.type WHEN 'involves' THEN [1] END |
    CREATE (source)-[edge:involves]->(target) SET edge = row.properties
  )
  FOREACH (_ IN CASE row.type WHEN 'connected_to' THEN [1] END |
    CREATE (source)-[edge:connected_to]->(target) SET edge = row.properties
  )
}
CALL () {
  UNWIND $write.changedEdges AS row
  MATCH (source:StoryGraphNode {uid: $incarnation + row.source})
  MATCH (target:StoryGraphNode {uid: $incarnation + row.target})
  FOREACH (edge IN [
    (source)-[edge:has_relationship_with|engages_with|associated_with|relates_to|involves|connected_to]->(target)
    WHERE type(edge) = row.type | edge
  ] | SET edge += row.properties)
}
CALL () {
  UNWIND $write.actions AS row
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
}

CALL () {
  UNWIND $write.removedNodes AS row
  MATCH (node:StoryGraphNode {uid: $incarnation + row.key})
  DETACH DELETE node
}
RETURN true AS isWritten
