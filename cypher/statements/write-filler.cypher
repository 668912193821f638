// Four properties fill a property record, where short texts are kept.
UNWIND range(1, $count) AS _
CREATE (:StoryGraphFiller {text: $text, a: 0, b: 0, c: 0})
