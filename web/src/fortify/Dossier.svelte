<!-- @component The figures of the defence in hand, and what can be done with it. -->
<script lang="ts">
  import type { Side } from "../api/types";
  import type { Builder } from "../game/builder.svelte";
  import { armament } from "../lobby/words";
  import WarePicture from "./WarePicture.svelte";

  const { builder, side }: { builder: Builder; side: Side } = $props();

  const { ware, work, inHand } = $derived(builder);
  const sheet = $derived(ware?.sheet);
  const stats = $derived(
    sheet && {
      Hits: sheet.hits,
      Shields: sheet.shields,
      Armour: `${sheet.armour}+`,
      Turrets: sheet.turrets,
      ...(sheet.speed ? { Speed: sheet.speed } : {}),
    },
  );
</script>

<section class="stack" aria-label="Defence in hand">
  {#if inHand}
    <header>
      {#if ware}<WarePicture {ware} {side} />{/if}
      <div>
        <h2>{inHand.name}</h2>
        <span class="points">{ware ? `${ware.points} points` : "Came with the fleet"}</span>
      </div>
    </header>
    {#if ware}<p>{ware.summary}</p>{/if}
    {#if sheet && stats}
      <dl>
        {#each Object.entries(stats) as [label, value] (label)}<div><dt>{label}</dt><dd>{value}</dd></div>{/each}
      </dl>
      <ul>
        {#each armament(sheet) as { name, strength, range }, i (i)}
          <li><span>{name}</span> <b>{strength}</b> <span class="muted">{range}</span></li>
        {/each}
      </ul>
    {/if}
    {#if !inHand.ground && (sheet || !ware)}
      <label>
        <input
          type="checkbox"
          bind:checked={() => builder.squadron, (squadron) => builder.aim({ squadron: (builder.squadron = squadron) })}
        />
        Join a squadron within 15 cm
      </label>
    {/if}
    <div class="row">
      {#if inHand.turns}
        <button onclick={() => builder.turn(-15)}>Turn left <kbd>Q</kbd></button>
        <button onclick={() => builder.turn(15)}>Turn right <kbd>E</kbd></button>
      {/if}
      {#if work?.ware}<button onclick={() => builder.sell(work)}>Sell back <kbd>Del</kbd></button>{/if}
      <button onclick={() => builder.drop()}>{work ? "Leave it" : "Put back"} <kbd>Esc</kbd></button>
    </div>
  {:else}
    <h2>Fortify your world</h2>
    <p>Pick a defence from the list, then click the green ground to place it.</p>
    <p class="muted">Click one that you have placed to move it or sell it back. Nothing is final until you finish.</p>
  {/if}
</section>

<style>
  section {
    flex: none;
    padding: 12px;
    border-bottom: 1px solid var(--line);
    background: linear-gradient(#131e2e, var(--panel));
    font-size: 14px;
  }
  header {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  header > :global(svg) {
    width: 96px;
    flex: none;
  }
  h2 {
    margin: 0;
    font-size: 19px;
    line-height: 1.15;
  }
  .points {
    color: var(--accent);
  }
  dl {
    display: flex;
    justify-content: space-around;
    margin: 0;
    padding: 4px 0;
    border-block: 1px solid var(--line);
    text-align: center;
  }
  dt {
    color: var(--muted);
    font-size: 11.5px;
  }
  dd {
    margin: 0;
    font-size: 16px;
    font-weight: 600;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 1fr auto 52px;
  }
  li > :last-child {
    text-align: right;
  }
  label {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  button {
    padding-inline: 8px;
  }
</style>
