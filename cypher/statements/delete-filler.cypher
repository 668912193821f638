MATCH (filler:StoryGraphFiller)
DELETE filler
