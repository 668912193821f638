// For people's own queries, whose cost then follows the story and not the database.
CREATE INDEX storygraph_character_story IF NOT EXISTS
FOR (node:Character) ON (node.story);

CREATE INDEX storygraph_character_story_name IF NOT EXISTS
FOR (node:Character) ON (node.story, node.name);

CREATE INDEX storygraph_concept_story IF NOT EXISTS
FOR (node:Concept) ON (node.story);

CREATE INDEX storygraph_concept_story_name IF NOT EXISTS
FOR (node:Concept) ON (node.story, node.name);

CREATE INDEX storygraph_entity_story IF NOT EXISTS
FOR (node:Entity) ON (node.story);

CREATE INDEX storygraph_entity_story_name IF NOT EXISTS
FOR (node:Entity) ON (node.story, node.name);

CREATE INDEX storygraph_chapter_story IF NOT EXISTS
FOR (node:Chapter) ON (node.story);

CREATE INDEX storygraph_interaction_story IF NOT EXISTS
FOR (node:Interaction) ON (node.story);

CREATE INDEX storygraph_event_story IF NOT EXISTS
FOR (node:Event) ON (node.story);

CREATE INDEX storygraph_job_story IF NOT EXISTS
FOR (job:StoryGraphJob) ON (job.story);

// The graph gains chapters, descriptions, former ties and a property for each attribute, and each story a summary.
MATCH (story:StoryGraphStory)
SET story.hasOutdatedGraph = true;
