// Takes away what a repair puts back. Vectors stay, and so do other people's edges and properties.
UNWIND $rows AS row
MATCH (node:StoryGraphNode {uid: $incarnation + row.key})
REMOVE node:Character:Concept:Entity:Interaction:Event
FOREACH (edge IN [(node)-[edge]->() WHERE type(edge) IN $edgeTypes | edge] | DELETE edge)
