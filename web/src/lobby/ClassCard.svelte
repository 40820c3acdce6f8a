<!-- @component A class's data sheet, with buttons that add one to a fleet. `side` only picks its paint. -->
<script lang="ts">
  import type { ClassData, Side } from "../api/types";
  import Portrait from "./Portrait.svelte";
  import { armament } from "./words";

  interface Props {
    data: ClassData;
    side: Side;
    adds?: { text: string; label: string; paint: Side; onclick: () => void }[];
  }
  const { data, side, adds = [] }: Props = $props();

  const spores = $derived(data.special.includes("spores"));
  const shields = $derived(data.special.includes("holofields") ? "Holo" : data.special.includes("shadowfields") ? "Shadow" : data.shields);
  const stats = $derived({
    Hits: data.hits,
    // Under sail a ship turns any way, and its three speeds need the room.
    ...(data.sails ? { Sails: data.sails.join("/") } : { Speed: data.speed, Turns: `${data.turns}°` }),
    Shields: spores ? "–" : shields,
    Armour: [data.prow_armour, data.armour, data.rear_armour].flatMap((value) => (value ? [`${value}+`] : [])).join("/"),
    [spores ? "Spores" : "Turrets"]: data.turrets,
  });
</script>

<article aria-label={data.name}>
  <header>
    <div title={data.full_name}>
      <h3>{data.name}</h3>
      <span class="points">{data.points} pts</span>
    </div>
    <Portrait {data} {side} />
  </header>
  <dl>
    {#each Object.entries(stats) as [label, value] (label)}
      <div title={label === "Armour" && data.prow_armour ? `Front armour, then ${data.rear_armour ? "sides and rear" : "the rest"}` : undefined}>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  <ul>
    {#each armament(data) as { name, strength, range }, n (n)}
      <li><span>{name}</span> <b>{strength}</b> <span class="muted">{range}</span></li>
    {/each}
  </ul>
  <footer>
    {#each adds as { text, label, paint, onclick } (text)}
      <button type="button" style:--paint="var(--side-{paint})" aria-label={label} {onclick}><b>+</b> {text}</button>
    {/each}
  </footer>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 8px 10px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: linear-gradient(var(--bg), var(--panel) 55%);
  }
  header {
    display: grid;
    grid-template-columns: 1fr minmax(0, 128px);
    align-items: center;
    gap: 4px;
  }
  h3 {
    margin: 0;
    font-size: 17px;
  }
  .points {
    color: var(--accent);
  }
  dl {
    display: flex;
    justify-content: space-between;
    margin: 0;
    padding: 3px 0;
    border-block: 1px solid var(--line);
    text-align: center;
  }
  dt {
    color: var(--muted);
    font-size: 11.5px;
  }
  dd {
    margin: 0;
    font-size: 14px;
    font-weight: 600;
  }
  ul {
    flex: 1;
    margin: 0;
    padding: 0;
    font-size: 13.5px;
  }
  li {
    display: grid;
    grid-template-columns: 1fr auto 48px;
  }
  li > :last-child {
    text-align: right;
  }
  footer {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 8px;
  }
  button {
    padding-inline: 4px;
  }
  button b {
    color: var(--paint);
    font-size: 19px;
    line-height: 1;
  }
</style>
