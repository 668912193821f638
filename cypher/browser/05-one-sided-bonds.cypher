// StoryGraph: one-sided bonds
// Who in $story is fond of someone who is against them, widest gap first.
MATCH (fond:Character {story: $story})-[warm:has_relationship_with]->(cold)
MATCH (cold)-[back:has_relationship_with]->(fond)
WHERE warm.strength > 0 AND back.strength < 0
RETURN fond.name AS fond, warm.label AS gives, cold.name AS cold, back.label AS returns
ORDER BY warm.strength - back.strength DESC, fond, cold
