// StoryGraph: voting agreement
// How often each other voter of $story voted with $name, when both took a side.
MATCH (voter:Character {story: $story})
USING INDEX voter:Character(story)
WHERE $name IN [voter.name] + voter.aliases
MATCH (voter)<-[ours:PARTICIPANT]-(:Event {kind: 'vote'})-[theirs:PARTICIPANT]->(other)
WHERE other <> voter AND ours.part <> 'abstain' AND theirs.part <> 'abstain'
WITH other, count(*) AS votes, count(CASE WHEN ours.part = theirs.part THEN 1 END) AS alike
RETURN other.name AS other, votes, alike, toFloat(alike) / votes AS agreement
ORDER BY agreement DESC, other
