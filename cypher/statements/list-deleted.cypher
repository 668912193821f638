MATCH (deleted:StoryGraphDeleted)
RETURN deleted.incarnation AS incarnation
