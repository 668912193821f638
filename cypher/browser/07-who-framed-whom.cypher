// StoryGraph: who framed whom
// Each framing in $story, with what was planted and whom the framer killed.
MATCH (framer:Character {story: $story})-[framing:FRAMED]->(framed)
USING INDEX framer:Character(story)
RETURN framer.name AS framer, framed.name AS framed, framing.planted AS planted,
  [(framer)-[:KILLED]->(victim) | victim.name] AS killed, framing.quote AS quote
ORDER BY framing.day, framer, framed
