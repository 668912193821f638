// StoryGraph: the history of a pair
// Everything that passed between $name and $other in $story, oldest first.
MATCH (one:Character|Concept|Entity {story: $story})
WHERE $name IN [one.name] + one.aliases
MATCH (one)<-[:SOURCE|TARGET]-(interaction:Interaction)-[:SOURCE|TARGET]->(two)
WHERE $other IN [two.name] + two.aliases
MATCH (source)<-[:SOURCE]-(interaction)-[:TARGET]->(target)
RETURN interaction.chapter AS chapter, source.name AS source, target.name AS target,
  interaction.label AS label, interaction.attitudeWord AS attitude, interaction.quote AS quote
ORDER BY interaction.day, chapter, interaction.offset, interaction.recordedAt
