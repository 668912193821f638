// StoryGraph: decayed strength
// Each edge of $story decayed to $day, or with null to the day of the last change to any edge.
// $monthlyRates holds the rates that the story has changed, such as {personal: 0.1}.
MATCH (:Character|Concept|Entity {story: $story})-[edge]->()
WITH coalesce($day, max(edge.strengthDay)) AS day,
  {political: 0.08, personal: 0.04, rival: 0.05, mentor: 0.02, family: 0.01} AS usual
MATCH (source:Character|Concept|Entity {story: $story})-[edge]->(target)
// An edge knows only its latest state, so one that changed after that day is left out.
WHERE edge.strengthDay <= day
WITH source, target, day, [dimension IN keys(usual) |
  edge[dimension] * (1 - 3 * coalesce($monthlyRates[dimension], usual[dimension]))
    ^ ((day - edge.strengthDay) / 90.0)
] AS values
RETURN source.name AS source, target.name AS target, day,
  reduce(left = 1.0, value IN [value IN values WHERE value < 0] | left * (1 + value))
    - reduce(left = 1.0, value IN [value IN values WHERE value > 0] | left * (1 - value)) AS strength
ORDER BY abs(strength) DESC, source, target
