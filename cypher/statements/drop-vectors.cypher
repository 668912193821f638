MATCH (node:MODEL_LABEL {story: $story})
REMOVE node:MODEL_LABEL, node.embedding, node.vectorDigest, node.vectorGeneration, node.vectorRevision
