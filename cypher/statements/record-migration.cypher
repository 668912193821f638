MERGE (:StoryGraphMigration {number: $number})
