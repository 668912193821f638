UNWIND $pages AS page
CREATE (node:StoryGraphPage {incarnation: $incarnation, first: page.first, body: page.body})
CREATE (node)-[:STORYGRAPH_KEEP]->(node)
