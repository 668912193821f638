// StoryGraph: enemies
// Who in $story was last seen to be against whom, bitterest first.
MATCH (source:Character {story: $story})-[edge:has_relationship_with]->(target)
WHERE edge.strength < 0
RETURN source.name AS source, target.name AS target, round(edge.strength, 2) AS strength,
  edge.label AS label, edge.quote AS quote
ORDER BY edge.strength, source, target
