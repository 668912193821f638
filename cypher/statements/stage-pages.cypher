UNWIND $pages AS page
CREATE (:StoryGraphPage {incarnation: $incarnation, first: page.first, body: page.body})
