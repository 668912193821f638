// StoryGraph: more like this
// The five interactions of $story nearest in meaning to the first whose label or quote holds $words.
MATCH (seed:Interaction {story: $story})
WHERE toLower(seed.label + ' ' + seed.quote) CONTAINS toLower($words)
WITH seed ORDER BY seed.day, seed.offset LIMIT 1
// The vector index serves every story at once, so its nearest could all be another story's.
MATCH (similar:Interaction {story: $story})
WHERE similar <> seed
WITH seed, similar, vector.similarity.cosine(seed.embedding, similar.embedding) AS score
WHERE score IS NOT NULL
RETURN seed.label AS like, similar.label AS label, similar.quote AS quote, score
ORDER BY score DESC LIMIT 5
