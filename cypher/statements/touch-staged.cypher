// Takes the marker's lock, and says which step came last. No row means that it was given up.
MATCH (staged:StoryGraphStaged {incarnation: $incarnation})
SET staged.touchedAt = timestamp()
WITH staged, staged.step AS done
SET staged.step = $step
RETURN done
