MATCH (migration:StoryGraphMigration)
RETURN coalesce(max(migration.number), 0) AS format
