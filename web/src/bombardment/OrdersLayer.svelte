<!-- @component What the player is aiming: a ghost with its rings, a line of fire, or handles on the pieces to place. -->
<script lang="ts">
  import type { Point } from "../api/types";
  import { ahead, bearing, distance, line, place } from "../game/geometry";
  import Grip from "../plot/Grip.svelte";
  import Knob from "../plot/Knob.svelte";
  import type { Orders } from "./orders.svelte";
  import type { Sight } from "./sight.svelte";
  import Token from "./Token.svelte";

  let { orders, sight }: { orders: Orders; sight: Sight } = $props();

  const { preview, task, command, table, drafted } = $derived(orders);
  const { pieces, section_side: side } = $derived(table.board);
  const unit = $derived(sight.unit);
  const actor = $derived(pieces[task?.piece ?? ""]);
  /** The rings' captions keep to the side away from the ghost. */
  const southward = $derived(!!actor && (preview?.at?.[1] ?? 0) < actor.at[1]);
  const alarm = $derived(!!preview?.ban || !!preview?.warnings.length);
  const ink = $derived(alarm ? "var(--danger)" : "var(--accent)");
</script>

{#snippet ring(at: Point, kind: string, stroke: string, width: number, dashes = "")}
  {const reach = $derived(kind === "section" ? side / 2 / unit : 20)}
  <rect
    class="hair"
    transform={place(at, 0, unit)}
    x={-reach}
    y={-reach}
    width={2 * reach}
    height={2 * reach}
    rx={kind === "section" ? 2 : reach}
    {stroke}
    stroke-width={width}
    stroke-dasharray={dashes}
  />
{/snippet}

{#each drafted as { id, at, kind, heading, status } (id)}
  {#if preview?.blamed.includes(id)}{@render ring(at, kind, "var(--danger)", 3, "5 3")}{/if}
  {#if id === orders.selected}{@render ring(at, kind, "var(--text)", 2)}{/if}
  {#if kind === "satellite"}
    {const handle = $derived(ahead(at, heading, 46 * unit))}
    <path class="hair" d={line([at, ahead(at, heading, 24)])} stroke="var(--side-b)" stroke-dasharray="2 6" opacity="0.7" />
    <g stroke="var(--accent)"><Knob glyph="turn" at={handle} stalk={ahead(at, heading, 16 * unit)} {unit} {heading} /></g>
    <Grip name="{id}-heading" at={handle} camera={sight} radius={16} ondrag={(to) => orders.post(id, { heading: Math.round(bearing(at, to)) })} />
  {/if}
  {#if status === "active"}
    <Grip
      name={id}
      {at}
      camera={sight}
      radius={kind === "section" ? side / 2 / unit : 17}
      onstart={() => (orders.selected = id)}
      ondrag={(to) => orders.post(id, { at: to })}
    />
  {/if}
{/each}

{#if actor && preview}
  {#each preview.rings as { radius, label, danger } (label)}
    <g color={danger ? "var(--danger)" : "var(--accent)"}>
      <circle transform={place(actor.at)} r={radius} fill="currentColor" opacity={danger ? 0.1 : 0.04} />
      <circle class="hair" transform={place(actor.at)} r={radius} stroke="currentColor" stroke-dasharray={danger ? "3 4" : ""} opacity="0.6" />
      <text class="caption" transform={place(ahead(actor.at, southward ? 0 : 180, radius), 0, unit)} y={!!danger === southward ? 14 : -5} fill="currentColor">{label}</text>
    </g>
  {/each}
  {#each task?.choices.filter(({ target }) => target) ?? [] as { target } (target)}
    {const chosen = $derived(orders.chosen?.target === target)}
    {@render ring(pieces[target].at, pieces[target].kind, chosen ? ink : "#e3b86266", chosen ? 2.5 : 1, chosen ? "" : "3 3")}
  {/each}
  {@render ring(actor.at, actor.kind, "var(--text)", 1.5)}
  {#if preview.at}
    <path class="hair" d={line([actor.at, preview.at])} stroke={ink} stroke-width="2" stroke-dasharray="7 4" />
    {#if command?.do === "fly"}
      {const heading = $derived(distance(actor.at, preview.at) ? bearing(actor.at, preview.at) : actor.heading)}
      <g opacity="0.8">
        <Token piece={{ ...actor, id: "ghost", name: "", at: preview.at, heading, level: preview.level }} design={table.designs[actor.design]} {unit} {side} />
      </g>
      {@render ring(preview.at, "ship", ink, 2)}
      <Grip name="ghost" at={preview.at} camera={sight} ondrag={(to) => orders.sendTo(to)} />
    {:else if !orders.chosen}
      <circle transform={place(preview.at, 0, unit)} r="5" fill={ink} />
    {/if}
  {/if}
{/if}

{#each table.question?.choices ?? [] as { id, at } (id)}
  {#if at}{@render ring(at, "gate", "var(--accent)", id === orders.choice ? 3 : 1, id === orders.choice ? "" : "3 3")}{/if}
{/each}
