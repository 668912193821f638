import { softmax } from '../dist/reading/models/network.js';

const STEP = 0.03;
const RAREST_SIGN = 5;

/** Seeded, so that the same labels give the same weights. */
function randomNumbers(seed) {
  return () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/**
 * Fits a network to choose, by AdaGrad with dropout. An example is `{ choices, weight }`, and a
 * choice is `{ signs, isRight }`. Several choices may be right.
 */
export function fitNetwork(examples, { units, passes, dropout }) {
  const random = randomNumbers(1);
  const newRow = (size) => ({
    weights: Float64Array.from({ length: units }, () => (random() - 0.5) * size),
    squares: new Float64Array(units).fill(0.1),
  });
  const counts = new Map();
  for (const { choices } of examples)
    for (const sign of new Set(choices.flatMap(({ signs }) => signs)))
      counts.set(sign, (counts.get(sign) ?? 0) + 1);
  const hidden = new Map(
    [...counts].filter(([, count]) => count >= RAREST_SIGN).map(([sign]) => [sign, newRow(0.1)]),
  );
  const output = newRow(1);
  function nudge({ weights, squares }, slopes) {
    for (let unit = 0; unit < units; unit++) {
      squares[unit] += slopes[unit] ** 2;
      weights[unit] += (STEP * slopes[unit]) / Math.sqrt(squares[unit]);
    }
  }
  const rowsOf = examples.map(({ choices }) =>
    choices.map(({ signs }) => signs.flatMap((sign) => hidden.get(sign) ?? [])),
  );
  for (let step = 0; step < passes * examples.length; step++) {
    const index = Math.floor(random() * examples.length);
    const { choices, weight = 1 } = examples[index];
    const kept = output.weights.map(() => (random() < dropout ? 0 : 1 / (1 - dropout)));
    const activations = rowsOf[index].map((rows) => {
      const sums = new Float64Array(units);
      for (const { weights } of rows)
        for (let unit = 0; unit < units; unit++) sums[unit] += weights[unit];
      return sums.map((sum, unit) => Math.max(0, sum) * kept[unit]);
    });
    const chances = softmax(
      activations.map((active) =>
        active.reduce((sum, one, unit) => sum + one * output.weights[unit], 0),
      ),
    );
    const right = chances.reduce(
      (sum, chance, at) => sum + (choices[at].isRight ? chance : 0),
      1e-12,
    );
    const total = new Float64Array(units);
    activations.forEach((active, at) => {
      const error = ((choices[at].isRight ? chances[at] / right : 0) - chances[at]) * weight;
      if (Math.abs(error) < 0.002) return;
      const slopes = active.map((one, unit) =>
        one > 0 ? error * output.weights[unit] * kept[unit] : 0,
      );
      for (const row of rowsOf[index][at]) nudge(row, slopes);
      active.forEach((one, unit) => (total[unit] += error * one));
    });
    nudge(output, total);
  }
  const rounded = ({ weights }) => Array.from(weights, (weight) => Number(weight.toFixed(3)));
  return {
    hidden: Object.fromEntries([...hidden].map(([sign, row]) => [sign, rounded(row)])),
    output: rounded(output),
  };
}
