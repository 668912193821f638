// StoryGraph: a path
// The fewest steps from $name to $other in $story, whichever way each edge runs.
MATCH (one:Character {story: $story})
WHERE $name IN [one.name] + one.aliases
MATCH (two:Character {story: $story})
WHERE $other IN [two.name] + two.aliases AND two <> one
MATCH path = shortestPath((one)-[:has_relationship_with*]-(two))
RETURN path
