// One batch of a story's nodes, each with the edges that leave it.
MATCH (node:StoryGraphNode) WHERE node.uid STARTS WITH $incarnation AND node.uid > $after
  AND NOT node:StoryGraphPassage
WITH node ORDER BY node.uid LIMIT 2000
RETURN node.uid AS uid, labels(node) AS labels,
  [name IN keys(node) WHERE name <> 'embedding' | [name, node[name]]] AS properties,
  [(node)-[edge]->(target) | {type: type(edge), target: target.uid, properties: properties(edge)}] AS edges
