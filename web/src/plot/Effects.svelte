<!-- Draws the scene at the moment `t`, from 0 to 1. -->
<script lang="ts">
  import type { GameEvent } from "../api/types";
  import { colour, pieceOf } from "../game/board";
  import { ahead, between, clamp, line, place } from "../game/geometry";
  import { whereIs, type Scene } from "../game/scenes";
  import { count } from "../game/words";
  import Burst from "./Burst.svelte";
  import Gunfire from "./Gunfire.svelte";

  let { scene, t, unit }: { scene: Scene; t: number; unit: number } = $props();

  /** Fireball sizes in pixels. */
  const BURSTS: Record<string, number> = { damage: 26, critical: 34, hulk: 50, wrecked: 50, destroyed: 64, detonation: 24, ram: 48 };
  const GUNS = ["batteries", "heavy-gunz", "lances", "bombardment-cannon", "warp-cannon", "pyro-acid", "bio-plasma", "turrets"];
  /** Small craft and boarding parties swarm over their target. */
  const SWARMS = ["bombers", "dogfight", "boarding", "raid", "contact"];
  const RINGS: Record<string, string> = { shields: "#9fe3ff", holofields: "#c9b8ff", teleport: "#9fffe0", warp: "#e08aff" };
  const hits = (event: GameEvent) => (event.amount ? count(event.amount, "hit") : "Miss");
  const CALLS: Record<string, string | ((event: GameEvent) => string)> = {
    order: ({ actor }) =>
      scene.after.ships[actor]?.quadrants.length ? "Orders given" : (scene.after.ships[actor]?.order_name ?? ""),
    "order-failed": "Order failed",
    brace: (event) => (scene.after.ships[event.actor || event.target]?.order === "brace-for-impact" ? "Braced" : ""),
    batteries: hits,
    "heavy-gunz": hits,
    lances: hits,
    "bombardment-cannon": hits,
    "warp-cannon": hits,
    "pyro-acid": hits,
    "bio-plasma": hits,
    contact: (event) => (event.amount ? hits(event) : ""),
    torpedoes: hits,
    bombers: hits,
    turrets: (event) => (event.amount ? `${event.amount} shot down` : ""),
    holofields: (event) => `${event.amount} turned aside`,
    shields: (event) => `Shields stop ${event.amount}`,
    damage: (event) => `${event.amount} damage`,
    saved: (event) => (event.amount ? `${event.amount} saved` : ""),
    critical: "Critical hit",
    crippled: "Crippled",
    hulk: "Hulked",
    wrecked: "Quadrant wrecked",
    destroyed: "Destroyed",
    repair: "Damage control",
    disengaged: "Disengaged",
    dogfight: "Dogfight",
    ram: "Ram",
    boarding: "Boarding action",
    raid: "Hit and run",
    teleport: "Teleport",
    arrive: "Arrives",
    reveal: "Revealed",
    capture: "Captured",
  };

  const event = $derived(scene.event);
  const { kind, points, amount } = $derived(event);
  const source = $derived(points.length > 1 ? points[0] : whereIs(scene, event.actor));
  const at = $derived(
    kind === "template" ? points.at(-1) : (whereIs(scene, event.target) ?? points.at(-1) ?? source),
  );
  const firing = $derived(GUNS.includes(kind));
  /** The moment within the part of the scene that follows the shot's flight. */
  const landed = $derived(firing || kind === "template" ? clamp(t * 2 - 0.8) : t);
  const call = $derived(typeof CALLS[kind] === "string" ? CALLS[kind] : (CALLS[kind]?.(event) ?? ""));
  const swarm = $derived(
    Array.from({ length: 7 }, (_, i) => {
      const [angle, reach] = [i * 137.5 + t * (i % 2 ? 420 : -420), 14 + ((i * 5) % 7) * 2.5];
      return line([ahead([0, 0], angle, reach), ahead([0, 0], angle + 22, reach)]);
    }).join(""),
  );
</script>

<g data-effect={kind}>
  {#each scene.travels as { actor, points, seat } (actor)}
    {const ink = $derived(colour(pieceOf(scene.before, actor)?.side ?? seat))}
    <path class="hair" d={line(points)} stroke={ink} stroke-width="2" stroke-opacity={0.5 * (1 - t)} />
  {/each}
  {#if kind === "flare" || kind === "radiation"}
    {const [width, height] = $derived(scene.after.table)}
    {const glow = $derived(Math.sin(t * Math.PI) * (kind === "flare" ? 0.4 : 0.16 + 0.06 * Math.sin(t * 25)))}
    <rect y={-height} {width} {height} fill={kind === "flare" ? "#ffc56b" : "#9fff8a"} fill-opacity={glow} />
  {:else if kind === "beam" && points.length > 1}
    {const run = $derived(line([points[0], between(points[0], points[points.length - 1], clamp(t * 3))]))}
    <g fill="none" stroke-linecap="round" stroke-opacity={clamp(3 - 3 * t)}>
      <path d={run} stroke="#c070ff70" stroke-width={amount} />
      <path d={run} stroke="#fbeaff" stroke-width={amount * (0.3 + 0.06 * Math.sin(t * 30))} />
    </g>
  {:else if at && !scene.travels.length}
    {#if (firing || kind === "template") && source}<Gunfire {kind} from={source} to={at} {t} {unit} />{/if}
    {#if kind === "explosion"}
      <Burst at={points[0] ?? at} radius={amount} {t} />
    {:else if kind === "template"}
      {#if landed}<Burst {at} radius={Math.max(amount * 1.6, 30 * unit)} t={landed} />{/if}
    {:else if kind in BURSTS}
      <Burst {at} radius={BURSTS[kind] * unit} {t} />
    {:else if firing || kind === "torpedoes"}
      {#if amount && landed}<Burst {at} radius={(firing ? 16 : 36) * unit} t={landed} />{/if}
    {:else if SWARMS.includes(kind)}
      <g transform={place(at, 0, unit)} stroke-opacity={clamp(4 - 4 * t)}>
        <path class="hair" d={swarm} stroke={event.seat ? colour(event.seat) : "var(--accent)"} stroke-width="2.5" />
      </g>
      <Burst {at} radius={(amount ? 28 : 14) * unit} t={(t * 2) % 1} />
    {:else}
      {const inwards = $derived(["warp", "teleport", "arrive"].includes(kind))}
      <g color={RINGS[kind] ?? "var(--accent)"} stroke="currentColor" stroke-width="2" opacity={1 - t * t}>
        {#if kind === "teleport" && source}
          <path class="hair" d={line([source, at])} stroke-dasharray="2 8" stroke-dashoffset={-60 * t} />
        {/if}
        {#each kind === "warp" && points.length ? points : [at] as spot, i (i)}
          <circle
            transform={place(spot, 0, unit)}
            r={inwards ? 50 - 40 * t : 22 + 10 * t}
            fill="currentColor"
            fill-opacity={kind in RINGS ? 0.3 : 0}
          />
        {/each}
      </g>
    {/if}
    {#if call && landed}
      <text class="caption call" transform={place(at, 0, unit)} y={-26 - 12 * landed} opacity={clamp(5 - 5 * landed)}>
        {call}
      </text>
    {/if}
  {/if}
</g>

<style>
  g text.call.caption {
    fill: #fff3d6;
    font-size: 16px;
    font-weight: 600;
    stroke-width: 4px;
  }
</style>
