<!-- @component Draws the scene at the moment `t`, from 0 to 1. -->
<script lang="ts">
  import { colour } from "../game/board";
  import { between, clamp, line, place } from "../game/geometry";
  import type { Scene } from "../game/scenes";
  import { count } from "../game/words";
  import Burst from "../plot/Burst.svelte";
  import Gunfire from "../plot/Gunfire.svelte";
  import type { Board } from "./siege.svelte";

  let { scene, t, unit }: { scene: Scene<Board>; t: number; unit: number } = $props();

  /** Fireball sizes in pixels. */
  const BURSTS: Record<string, number> = { damage: 24, missiles: 36, fight: 20, ram: 48, crash: 54, destroyed: 62 };
  const RINGS: Record<string, string> = { shields: "#9fe3ff", scan: "#9fffe0", reveal: "#e3b862", arrive: "#e08aff", land: "#b9ad86" };
  const RAYS: Record<string, string> = { scan: "#9fffe0", tractor: "#e08aff", transporters: "#9fe3ff" };

  const { kind, points, amount, seat, actor, target } = $derived(scene.event);
  const at = $derived(scene.after.pieces[target || actor]?.at ?? points.at(-1));
  const hits = $derived(amount ? count(amount, "hit") : "Miss");
  const calls = $derived<Record<string, string>>({
    beams: hits,
    missiles: hits,
    shields: `Shields stop ${amount}`,
    damage: `${amount} damage`,
    destroyed: "Destroyed",
    capture: "Captured",
    disengaged: "Fled",
    crash: "Crash",
    ram: "Ram",
    reveal: "Revealed",
    land: "Lands",
    fight: "Fighting",
  });
</script>

<g data-effect={kind}>
  {#each scene.travels as travel (travel.actor)}
    <path class="hair" d={line(travel.points)} stroke={colour(travel.seat)} stroke-width="2" stroke-opacity={0.5 * (1 - t)} />
  {/each}
  {#if kind === "beams"}
    <Gunfire kind={seat === "a" ? "lances" : "warp-cannon"} from={points[0]} to={points[1]} {t} {unit} />
  {:else if RAYS[kind]}
    <path class="hair" d={line(points)} stroke={RAYS[kind]} stroke-width="2.5" stroke-dasharray="3 6" stroke-dashoffset={-40 * t} opacity={1 - t * t} />
  {:else if kind === "pods" || kind === "march"}
    {#each [0, 1, 2, 3] as i (i)}
      <circle transform={place(between(points[0], points[1], clamp(t * 1.5 - i * 0.15)), 0, unit)} r="3" fill={colour(seat)} />
    {/each}
  {/if}
  {#if at}
    {#if BURSTS[kind]}<Burst {at} radius={BURSTS[kind] * unit} {t} />{/if}
    {#if RINGS[kind]}
      {#each kind === "arrive" ? points : [at] as centre, i (i)}
        <circle class="hair" transform={place(centre, 0, unit)} r={14 + 22 * t} stroke={RINGS[kind]} stroke-width="2.5" opacity={1 - t} />
      {/each}
    {/if}
    {#if calls[kind]}
      <text class="caption" transform={place(at, 0, unit)} y={-26 - 12 * t} fill="#ffe9b8" style:font-size="15px" font-weight="600">{calls[kind]}</text>
    {/if}
  {/if}
</g>
