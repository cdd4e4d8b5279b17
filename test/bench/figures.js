/** A line of the report. With no `most` it has no target. */
export function figure(name, value, unit = "", most = undefined) {
  const amount = (number) => `${rounded(number)} ${unit}`.trim();
  if (most === undefined) return { name, measured: amount(value), target: "", verdict: "" };
  return { name, measured: amount(value), target: `≤ ${amount(most)}`, verdict: value <= most ? "met" : "MISSED" };
}

function rounded(number) {
  return number.toLocaleString("en", { maximumFractionDigits: number < 10 ? 2 : number < 100 ? 1 : 0 });
}

/** A line that compares the large case with the usual one. */
export function growth(name, usual, large, unit, most = 10) {
  const ratio = figure(name, large / usual, "×", most);
  const [from, to] = [usual, large].map((value) => figure(name, value, unit).measured);
  return { ...ratio, measured: `${from} → ${to}: ${ratio.measured}` };
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** The results of running `task` again and again, without those of the first runs, which warm it up. */
export async function sample(task, { warmUps = 3, runs = 7 } = {}) {
  const results = [];
  for (let run = 0; run < warmUps + runs; run++) results.push(await task());
  return results.slice(warmUps);
}

export function bytesOf(data) {
  return Buffer.byteLength(JSON.stringify(data));
}
