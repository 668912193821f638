// StoryGraph: who is this?
// What $name, a name or an alias, is to everyone and everything else in $story.
MATCH (subject:Character|Concept|Entity {story: $story})
WHERE $name IN [subject.name] + subject.aliases
MATCH (subject)-[edge]->(other)
WHERE edge.strength IS NOT NULL
RETURN other.name AS towards, edge.tie AS tie, edge.label AS label,
  edge.attitudeWord AS attitude, edge.chapter AS chapter, edge.quote AS quote
ORDER BY abs(edge.strength) DESC, towards
