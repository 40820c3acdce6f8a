/** About `count` round figures from `low` to `high`. */
export function ticks(low: number, high: number, count: number): number[] {
  const rough = (high - low) / count || 1;
  const power = Math.max(1, 10 ** Math.floor(Math.log10(rough)));
  const step = power * ([1, 2, 5].find((figure) => figure * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, n) => (first + n) * step);
}
