// Only an action's edge has a key.
UNWIND $rows AS row
MATCH (:StoryGraphNode {uid: $incarnation + row.actor})-[action {key: row.key}]->()
DELETE action
