<!-- @component A cloud of burning debris centred on 0,0. Each `id` has a shape of its own. -->
<script lang="ts">
  import { circle, polygon, scatter } from "./paths";

  const { radius, id }: { radius: number; id: string | number } = $props();

  const shapes = $derived.by(() => {
    const next = scatter(String(id));
    const start = next() * Math.PI;
    const ring = (count: number, reach: (n: number) => number) =>
      Array.from({ length: count }, (_, n): [number, number] => {
        const [angle, distance] = [start + ((n + next() * 0.6) / count) * 2 * Math.PI, reach(n)];
        return [Math.cos(angle) * distance, Math.sin(angle) * distance];
      });
    const puffs = (count: number, reach: number, size: number) =>
      ring(count, () => reach * (0.8 + next() * 0.2))
        .map(([x, y]) => circle(x, y, Math.round(size * (0.7 + next() * 0.3))))
        .join("");
    return {
      smoke: puffs(8, 58, 42) + circle(0, 0, 50),
      glow: puffs(6, 33, 32) + circle(0, 0, 25),
      flash: polygon(ring(14, (n) => (n % 2 ? 12 + next() * 6 : 28 + next() * 30))),
      embers: puffs(7, 82, 4),
    };
  });
</script>

<g transform="scale({radius / 100})" stroke="none">
  <circle r="100" fill="#d9803f14" stroke="#d9803f70" stroke-width="4" />
  <path d={shapes.smoke} fill="#b25e3490" />
  <path d={shapes.glow} fill="#ea8a3ca0" />
  <path d={shapes.flash} fill="#ffd9a0d0" />
  <path d={shapes.embers} fill="#ffbd75c0" />
</g>
