const FOLDS = 4;
const PASSES = 40;
const STEP = 0.2;

/** Fits a logistic regression by AdaGrad. An example is `{ features, isTrue, weight }`. */
export function fit(examples, penalty) {
  const [weights, squares] = [new Map(), new Map()];
  const counts = new Map();
  for (const { features } of examples)
    for (const name of Object.keys(features)) counts.set(name, (counts.get(name) ?? 0) + 1);
  // A fixed stride stands in for shuffling, so that the same labels give the same weights.
  const ordered = examples.map((_, index) => examples[(index * 7_919) % examples.length]);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { features, isTrue, weight = 1 } of ordered) {
      const entries = Object.entries(features);
      const odds = entries.reduce(
        (sum, [name, value]) => sum + (weights.get(name) ?? 0) * value,
        0,
      );
      const error = (Number(isTrue) - 1 / (1 + Math.exp(-odds))) * weight;
      for (const [name, value] of entries) {
        const now = weights.get(name) ?? 0;
        const slope = error * value - (penalty * now) / counts.get(name);
        squares.set(name, (squares.get(name) ?? 1e-6) + slope ** 2);
        weights.set(name, now + (STEP * slope) / Math.sqrt(squares.get(name)));
      }
    }
  }
  return Object.fromEntries(
    [...weights]
      .map(([name, weight]) => [name, Number(weight.toFixed(2))])
      .filter(([, weight]) => weight !== 0),
  );
}

/** For trying a model on texts that it was not fitted to. */
export const foldsOf = (texts) =>
  Array.from({ length: FOLDS }, (_, fold) => texts.filter((_, index) => index % FOLDS === fold));

/** The texts' examples, with only the features that enough texts have. That keeps any one book's words out. */
export function withCommonFeatures(texts, least) {
  const spread = new Map();
  for (const examples of texts)
    for (const name of new Set(examples.flatMap(({ features }) => Object.keys(features))))
      spread.set(name, (spread.get(name) ?? 0) + 1);
  return texts.flat().map((example) => ({
    ...example,
    features: Object.fromEntries(
      Object.entries(example.features).filter(([name]) => spread.get(name) >= least),
    ),
  }));
}
