// The forward-backward algorithm, for any hidden Markov model.

const add = (weights, state, weight) => weights.set(state, (weights.get(state) ?? 0) + weight);

function normalised(weights) {
  const total = [...weights.values()].reduce((sum, weight) => sum + weight);
  return new Map([...weights].map(([state, weight]) => [state, weight / total]));
}

/**
 * For each step, a Map from states to their probability given every observation.
 * `start` and `moves(step, state)` list pairs of a state and its probability.
 * `likelihood(step, state)` is the chance of that step's observation.
 */
export function posterior(nSteps, start, moves, likelihood) {
  const filtered = [];
  const predicted = [new Map(start)];
  for (let step = 0; step < nSteps; step++) {
    const weighed = [...predicted[step]].map(([state, p]) => [state, p * likelihood(step, state)]);
    filtered.push(normalised(new Map(weighed)));
    predicted.push(new Map());
    for (const [state, weight] of step + 1 < nSteps ? filtered[step] : []) {
      for (const [next, p] of moves(step, state)) add(predicted[step + 1], next, weight * p);
    }
  }
  const smoothed = [...filtered];
  for (let step = nSteps - 2; step >= 0; step--) {
    smoothed[step] = new Map();
    for (const [state, weight] of filtered[step]) {
      for (const [next, p] of moves(step, state)) {
        const later = smoothed[step + 1].get(next);
        if (later) add(smoothed[step], state, (later * weight * p) / predicted[step + 1].get(next));
      }
    }
  }
  return smoothed;
}
