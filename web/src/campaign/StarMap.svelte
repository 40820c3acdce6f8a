<!-- @component The map, with any hexes and fog. A fleet is sent by dragging it, or by choosing a hex with a click or the keys. -->
<script lang="ts">
  import { select } from "d3-selection";
  import { zoom, zoomIdentity } from "d3-zoom";
  import { untrack } from "svelte";
  import { circle } from "../art/paths";
  import Starfield from "../art/Starfield.svelte";
  import Icon from "../panels/Icon.svelte";
  import type { Campaign } from "./campaign.svelte";
  import { beside, centre, nearest, outline, same, SIZE, straight, through, tint } from "./hexes";
  import Phenomenon from "./Phenomenon.svelte";
  import PlaceToken from "./PlaceToken.svelte";
  import type { CampaignTable, Flotilla, Hex } from "./types";

  const { campaign, table }: { campaign: Campaign; table: CampaignTable } = $props();

  /** Below this scale the names cannot be read, so a large map opens on the seat's own planets. */
  const LEGIBLE = 0.7;
  const PAN: Record<string, Hex> = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

  let svg: SVGSVGElement;
  let view = $state.raw(zoomIdentity);
  let dragged = $state.raw<Flotilla | null>(null);
  let trial = $state.raw<Hex[]>([]);

  const chart = $derived(table.situation.chart);
  const gridded = $derived(chart.hexes.length > 0);
  const spots = $derived(gridded ? chart.hexes : chart.places.map(({ at }) => at));
  const ring = (at: Hex, size: number) => (gridded ? outline([at], size) : circle(...centre(at), size - 8));
  const chosen = $derived(campaign.fleet ?? campaign.place);
  const zoomer = zoom<SVGSVGElement, unknown>()
    .scaleExtent([0.15, 4])
    .clickDistance(6)
    .filter((event) => !event.button && (event.type === "wheel" || !event.target.closest("[data-grip]")))
    .on("zoom", ({ transform }) => (view = transform));

  function frame(whole: boolean): void {
    const { width, height } = svg.getBoundingClientRect();
    const span = (axis: 0 | 1) => 2 * (Math.max(...spots.map((hex) => centre(hex)[axis])) + SIZE * (gridded ? 1.25 : 2));
    const k = Math.min(width / span(0), height / span(1), 1.6);
    const own = chart.places.filter(({ owner }) => owner && owner === table.seat).map(({ at }) => centre(at));
    const mean = (axis: 0 | 1) => own.reduce((sum, at) => sum + at[axis], 0) / own.length;
    const inward = (at: number, room: number) => at - Math.sign(at) * Math.min(Math.abs(at), room / 5);
    const [x, y, scale] = whole || k >= LEGIBLE || !own.length ? [0, 0, k] : [inward(mean(0), width), inward(mean(1), height), LEGIBLE];
    select(svg).call(zoomer.transform, zoomIdentity.translate(width / 2 - x * scale, height / 2 - y * scale).scale(scale));
  }

  function attach(element: SVGSVGElement) {
    select(element).call(zoomer).on("dblclick.zoom", null);
    let width = 0;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width !== width) frame(false);
      width = contentRect.width;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  const scale = (by: number) => select(svg).call(zoomer.scaleBy, by);

  function under(event: MouseEvent): Hex | undefined {
    const box = svg.getBoundingClientRect();
    return nearest(spots, view.invert([event.clientX - box.left, event.clientY - box.top]));
  }

  /** Fleets that share a hex stand in a column, beside any planet. */
  function berth(fleet: Flotilla): string {
    const company = chart.fleets.filter(({ at }) => same(at, fleet.at));
    const [x, y] = centre(fleet.at);
    const [row, orbit] = [company.indexOf(fleet), chart.places.some(({ at }) => same(at, fleet.at))];
    return `translate(${x + (orbit ? 42 : 0)} ${y + (orbit ? -row * 21 - 14 : (row - (company.length - 1) / 2) * 21)})`;
  }

  function grab(event: PointerEvent, fleet: Flotilla): void {
    if (event.button || !fleet.move || campaign.cursor) return;
    campaign.select(fleet.id);
    dragged = fleet;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function onpointermove(event: PointerEvent): void {
    // The token itself may overhang the next hex, and a click on it is no order.
    const over = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-fleet]");
    if (dragged && over?.getAttribute("data-fleet") === dragged.id) campaign.cursor = null;
    else if (dragged || campaign.cursor) {
      const hex = under(event);
      if (hex && !(campaign.cursor && same(hex, campaign.cursor))) campaign.cursor = hex;
    }
  }

  function drop(event: PointerEvent): void {
    const [fleet, to] = [dragged, campaign.cursor && under(event)];
    dragged = null;
    if (fleet && to) campaign.send(fleet, to);
    else if (fleet) campaign.cursor = null;
  }

  function onclick(event: MouseEvent): void {
    const hex = under(event);
    const token = (event.target as Element).closest("[data-fleet]")?.getAttribute("data-fleet");
    const named = gridded ? null : (event.target as Element).closest("[data-place]")?.getAttribute("data-place");
    const to = chart.fleets.find(({ id }) => id === token)?.at ?? hex;
    if (campaign.cursor && campaign.fleet && to) campaign.send(campaign.fleet, to);
    else campaign.select(token ?? named ?? chart.places.find(({ at }) => hex && same(at, hex))?.id ?? "");
  }

  function onkeydown(event: KeyboardEvent): void {
    const { cursor, fleet } = campaign;
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    if ((event.target as Element).closest("input, select")) return;
    const next = cursor && beside(cursor, event.key);
    if (next) campaign.cursor = chart.hexes.some((hex) => same(hex, next)) ? next : cursor;
    else if (cursor && fleet && event.key === "Enter") campaign.send(fleet, cursor);
    else if (event.key === "Escape" && cursor) dragged = campaign.cursor = null;
    else if (event.key === "Escape") campaign.select("");
    else if (event.key.toLowerCase() === "m" && fleet?.move) campaign.cursor = fleet.at;
    else if (event.key in PAN) select(svg).call(zoomer.translateBy, PAN[event.key][0] * 60, PAN[event.key][1] * 60);
    else if ("+=-".includes(event.key)) scale(event.key === "-" ? 1 / 1.4 : 1.4);
    else return;
    event.preventDefault();
  }

  $effect(() => {
    const { cursor, fleet } = campaign;
    let current = true;
    if (!cursor || !fleet?.move) trial = [];
    else {
      const route = campaign.forecast({ ...fleet.move.command, to: cursor }).then(({ route }) => route, () => []);
      route.then((steps) => current && (trial = [fleet.at, ...steps]));
    }
    return () => (current = false);
  });

  // What is chosen from a list, or reached with the keys, comes into view.
  $effect(() => {
    const at = campaign.cursor ?? chosen?.at;
    untrack(() => {
      if (!at || dragged) return;
      const [[x, y], box] = [view.apply(centre(at)), svg.getBoundingClientRect()];
      if (x < 0 || y < 0 || x > box.width || y > box.height) select(svg).call(zoomer.translateTo, ...centre(at));
    });
  });
</script>

<svelte:window {onkeydown} />

<div class="map">
  <svg class="stars" viewBox="0 0 240 160" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <Starfield width={240} height={160} />
  </svg>
  <!-- The lists beside the map, and the window's keys, do all that a pointer does here. -->
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
  <svg
    bind:this={svg}
    role="application"
    aria-label="Campaign map"
    class={{ aiming: campaign.cursor }}
    {onclick}
    {onpointermove}
    onpointerup={drop}
    onpointercancel={() => (dragged = campaign.cursor = null)}
    {@attach attach}
  >
    <g transform={view.toString()}>
      <path class="fog" d={outline(chart.hexes)} />
      <path class="sight" d={outline(chart.sight)} />
      {#each chart.sight.filter((hex) => !chart.places.some(({ at }) => same(at, hex))) as hex (hex.join())}
        <text class="grid" transform="translate({centre(hex)})" y="28">{hex.join(", ")}</text>
      {/each}
      {#each chart.bodies as [at, kind] (at.join())}
        <g transform="translate({centre(at)})"><Phenomenon {kind} seed={at.join()} /></g>
      {/each}
      <path class="lane" d={chart.lanes.map(gridded ? through : straight).join("")} />
      {#each chart.gates as [from, to, owner], n (n)}
        <path class="gate" d={through([from, to])} stroke={tint(owner)} />
      {/each}
      {#if campaign.fleet}<path class="step" d={outline(campaign.fleet.steps, SIZE - 3)} />{/if}
      {#if chosen}<path class="chosen" d={ring(chosen.at, SIZE - 1)} />{/if}
      {#each chart.fleets.filter(({ route }) => route.length) as { id, at, route, owner } (id)}
        <g stroke={tint(owner)}>
          <path class="route" d={through([at, ...route])} />
          <path class="goal" d={outline(route.slice(-1), SIZE - 8)} />
        </g>
      {/each}
      {#if trial.length}<path class="route trial" d={through(trial)} />{/if}
      {#if campaign.cursor}<path class="cursor" d={outline([campaign.cursor])} />{/if}
      {#each table.situation.decision ? chart.places.filter(({ directives }) => directives.length) : [] as { id, at } (id)}
        <path class={["offered", { pointed: id === campaign.pointed }]} d={ring(at, SIZE - 1)} />
      {/each}
      {#each Object.entries(table.situation.sites) as [id, at] (id)}
        <path class="site" d={ring(at, SIZE - 2)}><title>Battle</title></path>
      {/each}
      {#each chart.places as place (place.id)}<PlaceToken {place} />{/each}
      {#each chart.fleets as fleet (fleet.id)}
        <g
          class={["fleet", { selected: fleet.id === campaign.selected }]}
          role="img"
          aria-label="{fleet.name} of {table.situation.powers[fleet.owner].name}"
          transform={berth(fleet)}
          data-fleet={fleet.id}
          data-grip={fleet.move ? "" : undefined}
          onpointerdown={(event) => grab(event, fleet)}
        >
          <path d="M-25-9.5h43L27 0l-9 9.5h-43l4-9.5z" fill={tint(fleet.owner)} />
          <text x="1" y="4.5">{fleet.owner.toUpperCase()} {fleet.strength}</text>
        </g>
      {/each}
      {#if campaign.cursor && trial.length > 1}
        <text class="turns" transform="translate({centre(campaign.cursor)})" y={-SIZE - 5}>
          {trial.length === 2 ? "This turn" : `${trial.length - 1} turns`}
        </text>
      {/if}
    </g>
  </svg>
  <div class={["zoom", { high: !gridded }]}>
    <button aria-label="Zoom in" title="Zoom in" onclick={() => scale(1.4)}><Icon name="plus" /></button>
    <button aria-label="Zoom out" title="Zoom out" onclick={() => scale(1 / 1.4)}><Icon name="minus" /></button>
    <button aria-label="Whole map" title="Whole map" onclick={() => frame(true)}><Icon name="table" /></button>
  </div>
</div>

<style>
  .map {
    position: relative;
    min-height: 0;
    flex: 1;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    touch-action: none;
    user-select: none;
  }
  .aiming {
    cursor: crosshair;
  }
  .fog {
    fill: #04060b;
    fill-opacity: 0.72;
    stroke: #1b2636;
  }
  .sight {
    fill: #5b8fd6;
    fill-opacity: 0.16;
    stroke: #3b5274;
  }
  .lane,
  .gate,
  .route,
  .goal,
  .chosen,
  .site,
  .cursor {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
  .lane {
    opacity: 0.5;
    stroke: #8ea6cc;
    stroke-width: 1.5;
  }
  .gate {
    stroke-dasharray: 0 8;
    stroke-width: 4;
  }
  .route {
    stroke-dasharray: 8 7;
    stroke-width: 3.5;
  }
  .step {
    fill: none;
    stroke: #e3b862aa;
    stroke-dasharray: 3 4;
  }
  .chosen,
  .cursor,
  .trial {
    stroke: var(--accent);
  }
  .offered {
    fill: #e3b86222;
    stroke: #e3b862aa;
    stroke-dasharray: 3 4;
    cursor: pointer;
  }
  .pointed {
    fill: #e3b86266;
    stroke: var(--accent);
    stroke-dasharray: none;
    stroke-width: 3;
  }
  .cursor {
    stroke-width: 3.5;
  }
  .site {
    stroke: var(--danger);
    stroke-dasharray: 3 7;
    stroke-width: 4;
  }
  .fleet {
    cursor: pointer;
    stroke: var(--bg);
    stroke-width: 1.5;
  }
  [data-grip] {
    cursor: grab;
  }
  .selected {
    stroke: #fff;
  }
  text {
    fill: var(--bg);
    font-size: 12.5px;
    font-weight: 600;
    stroke: none;
    text-anchor: middle;
  }
  .grid {
    fill: #6b82a5;
    font-size: 9.5px;
    font-weight: 400;
  }
  .turns {
    fill: var(--accent);
    font-size: 15px;
    paint-order: stroke;
    stroke: var(--bg);
    stroke-width: 4px;
  }
  .zoom {
    position: absolute;
    right: 8px;
    bottom: 8px;
    display: flex;
    gap: 4px;
  }
  /* Names hang below their systems, so the top corner is the freer. */
  .high {
    top: 8px;
    bottom: auto;
  }
  button {
    padding: 0;
    background: #0f1621cc;
    color: var(--muted);
  }
</style>
