/** 400 / ln 10, as a literal so that a bundler can drop it. */
const ELO_PER_LOGIT = 173.71779276130073;
/** The standard normal's 97.5th percentile. */
const Z_95 = 1.959964;

type Matrix = readonly (readonly number[])[];

export interface Rating {
  readonly elo: number;
  /** Half the width of the 95% confidence interval. */
  readonly margin: number;
}

/**
 * Bradley-Terry ratings by maximum likelihood, with a mean of 0. Every pair gets one imaginary
 * draw, which keeps a perfect score finite. The margins come from the Fisher information.
 *
 * @param points - `points[a][b]` is what `a` scored against `b`: 1 a win and ½ a draw.
 */
export function rate(points: Matrix): Rating[] {
  const count = points.length;
  let strengths = points.map(() => 0);
  let covariance: Matrix = [];
  for (let round = 0; round < 200; round++) {
    const { slope, curvature } = derivatives(points, strengths);
    // Only differences matter, so the curvature is singular. Adding 1/n everywhere pins the mean.
    covariance = invert(curvature.map((row) => row.map((value) => value + 1 / count)));
    const step = covariance.map((row) => sum(row.map((value, b) => value * at(slope, b))));
    const longest = Math.max(...step.map(Math.abs));
    // A full Newton step can overshoot where the likelihood is flat.
    strengths = strengths.map((strength, a) => strength + at(step, a) / Math.max(1, longest));
    if (longest < 1e-9) break;
  }
  return strengths.map((strength, a) => ({
    elo: strength * ELO_PER_LOGIT,
    margin: Z_95 * ELO_PER_LOGIT * Math.sqrt(at(at(covariance, a), a) - 1 / count),
  }));
}

/** The log-likelihood's gradient, and its Hessian negated. */
function derivatives(
  points: Matrix,
  strengths: readonly number[],
): { slope: number[]; curvature: Matrix } {
  const pairs = strengths.map((own, a) =>
    strengths.map((other, b) => {
      const scored = at(at(points, a), b) + 0.5;
      const games = a === b ? 0 : scored + at(at(points, b), a) + 0.5;
      const chance = 1 / (1 + Math.exp(other - own));
      return {
        surprise: a === b ? 0 : scored - games * chance,
        weight: games * chance * (1 - chance),
      };
    }),
  );
  return {
    slope: pairs.map((row) => sum(row.map(({ surprise }) => surprise))),
    curvature: pairs.map((row, a) =>
      row.map(({ weight }, b) => (a === b ? sum(row.map((pair) => pair.weight)) : -weight)),
    ),
  };
}

/** Gauss-Jordan elimination. A positive definite matrix needs no pivoting. */
function invert(matrix: Matrix): Matrix {
  let rows = matrix.map((row, a) => [...row, ...row.map((_, b) => (a === b ? 1 : 0))]);
  for (let column = 0; column < matrix.length; column++) {
    const pivot = at(rows, column).map((value, _, row) => value / at(row, column));
    rows = rows.map((row, a) =>
      a === column ? pivot : row.map((value, b) => value - at(row, column) * at(pivot, b)),
    );
  }
  return rows.map((row) => row.slice(matrix.length));
}

function at<Item>(items: readonly Item[], index: number): Item {
  return items[index] as Item;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
