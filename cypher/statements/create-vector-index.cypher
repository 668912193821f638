CREATE VECTOR INDEX MODEL_LABEL IF NOT EXISTS
FOR (node:MODEL_LABEL) ON node.embedding
OPTIONS {indexConfig: {`vector.dimensions`: $dimensions, `vector.similarity_function`: 'cosine'}}
