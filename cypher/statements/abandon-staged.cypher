// Hands to the sweep the one that is named, and any whose writer has been silent for ten minutes.
MATCH (staged:StoryGraphStaged)
WHERE staged.incarnation = $incarnation OR staged.touchedAt < timestamp() - 600000
CREATE (:StoryGraphDeleted {incarnation: staged.incarnation})
DELETE staged
