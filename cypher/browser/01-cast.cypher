// StoryGraph: the cast
// Every character of $story, with the edges between them.
MATCH (character:Character {story: $story})
OPTIONAL MATCH (character)-[edge:has_relationship_with]->(other:Character)
RETURN character, edge, other
