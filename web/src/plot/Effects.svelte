<!-- Draws the scene at the moment `t`, from 0 to 1. -->
<script lang="ts">
  import type { GameEvent } from "../api/types";
  import { colour } from "../game/board";
  import { clamp, line, place } from "../game/geometry";
  import { isTravel, whereIs, type Scene } from "../game/scenes";
  import { count } from "../game/words";
  import Burst from "./Burst.svelte";
  import Gunfire from "./Gunfire.svelte";

  let { scene, t, unit }: { scene: Scene; t: number; unit: number } = $props();

  /** Fireball sizes in pixels. */
  const BURSTS: Record<string, number> = { damage: 26, critical: 34, hulk: 50, destroyed: 64, detonation: 24 };
  const hits = (event: GameEvent) => (event.amount ? count(event.amount, "hit") : "Miss");
  const CALLS: Record<string, (event: GameEvent) => string> = {
    order: (event) => scene.after.ships[event.actor]?.order_name ?? "",
    "order-failed": () => "Order failed",
    brace: (event) => (scene.after.ships[event.actor || event.target]?.order === "brace-for-impact" ? "Braced" : ""),
    batteries: hits,
    lances: hits,
    torpedoes: hits,
    shields: (event) => `Shields stop ${event.amount}`,
    damage: (event) => `${event.amount} damage`,
    saved: (event) => (event.amount ? `${event.amount} saved` : ""),
    critical: () => "Critical hit",
    crippled: () => "Crippled",
    hulk: () => "Hulked",
    destroyed: () => "Destroyed",
    repair: () => "Damage control",
    disengaged: () => "Disengaged",
  };

  const event = $derived(scene.event);
  const kind = $derived(event.kind);
  const source = $derived(whereIs(scene, event.actor));
  const at = $derived(whereIs(scene, event.target) ?? event.points.at(-1) ?? source);
  const firing = $derived(["batteries", "lances", "turrets"].includes(kind));
  /** The moment within the part of the scene that follows the shot's flight. */
  const landed = $derived(firing ? clamp(t * 2 - 0.8) : t);
  const call = $derived(CALLS[kind]?.(event) ?? "");
</script>

<g data-effect={kind}>
  {#if isTravel(event)}
    {const side = $derived((scene.before.ships[event.actor] ?? scene.before.ordnance[event.actor])?.side ?? event.seat)}
    <path class="hair" d={line(event.points)} stroke={colour(side)} stroke-width="2" opacity={0.5 * (1 - t)} />
  {:else if at}
    {#if firing && source}<Gunfire {kind} from={event.points[0] ?? source} to={at} {t} {unit} />{/if}
    {#if kind === "explosion"}
      <Burst at={event.points[0] ?? at} radius={event.amount} {t} />
    {:else if kind in BURSTS}
      <Burst {at} radius={BURSTS[kind] * unit} {t} />
    {:else if firing || kind === "torpedoes"}
      {#if event.amount && landed}<Burst {at} radius={(firing ? 16 : 36) * unit} t={landed} />{/if}
    {:else}
      <circle
        transform={place(at, 0, unit)}
        r={22 + 10 * t}
        color={kind === "shields" ? "#9fe3ff" : "var(--accent)"}
        fill="currentColor"
        fill-opacity={kind === "shields" ? 0.3 : 0}
        stroke="currentColor"
        stroke-width="2"
        opacity={1 - t}
      />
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
