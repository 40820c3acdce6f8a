<!-- @component Each side's rolls against expectation, and the commitment that lets players check them. -->
<script lang="ts">
  import { api } from "../api/client";
  import type { Schemas } from "../api/types";
  import Dialog from "../panels/Dialog.svelte";
  import Die from "../panels/Die.svelte";
  import { firstCommitment } from "./commitment";

  let { id, onclose }: { id: string; onclose: () => void } = $props();

  const total = (faces: number[]) => faces.reduce((sum, count) => sum + count, 0);
  const mean = (faces: number[]) => total(faces.map((count, i) => count * (i + 1))) / total(faces);

  function verdict({ successes, expected, spread }: Schemas["Luck"]): string {
    const deviations = spread ? (successes - expected) / spread : 0;
    const way = deviations > 0 ? "lucky" : "unlucky";
    if (Math.abs(deviations) < 1) return "About as expected";
    return Math.abs(deviations) < 2 ? `A little ${way}` : `Very ${way}, as one side in forty is`;
  }
</script>

<Dialog title="The dice" {onclose}>
  {#await Promise.all([api.dice(id), firstCommitment(id)])}
    <p class="muted">Counting…</p>
  {:then [report, first]}
    <div class="sides">
      {#each Object.entries(report.luck) as [seat, luck] (seat)}
        {const rolled = $derived(total(luck.faces))}
        {const top = $derived(Math.max(1, ...luck.faces))}
        <section style:--paint="var(--side-{seat}, var(--accent))">
          <h3>{report.names[seat] ?? seat}</h3>
          <div class="bars" style:--even={rolled / 6 / top}>
            {#each luck.faces as count, i (i)}
              <div><small>{count}</small><i style:height="{(64 * count) / top}px"></i><Die value={i + 1} /></div>
            {/each}
          </div>
          <p>{rolled} D6{rolled ? `, averaging ${mean(luck.faces).toFixed(2)} against 3.50` : ""}</p>
          <p>{luck.successes} of {luck.tests} rolls passed, against {luck.expected.toFixed(1)} expected</p>
          <p><b>{verdict(luck)}</b></p>
        </section>
      {/each}
    </div>
    {#if report.real_dice}<p class="muted">The players roll real dice, which no program can check.</p>{/if}
    {#if report.commitment}
      <dl>
        <dt>Commitment</dt>
        <dd><code>{first}</code></dd>
        <dt>Secret</dt>
        <dd>{#if report.secret}<code>{report.secret}</code>{:else}Revealed when the game ends{/if}</dd>
      </dl>
      {#if first !== report.commitment}
        <p role="alert">The server now gives another commitment than the one this browser first saw: the dice have changed.</p>
      {/if}
      <p class="muted">
        The secret fixed every roll before the game began. Afterwards, export the game and run
        <code>highorbit verify FILE --commitment …</code> to check them all.
      </p>
    {:else}
      <p class="muted">This game was started from a chosen seed, so its dice can be predicted.</p>
    {/if}
  {:catch error}
    <p role="alert">{error.message}</p>
  {/await}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
    gap: 20px;
    margin-bottom: 14px;
  }
  h3 {
    margin: 0 0 6px;
    color: var(--paint);
  }
  p {
    margin: 2px 0;
    white-space: normal;
  }
  .bars {
    position: relative;
    display: grid;
    height: 104px;
    grid-template-columns: repeat(6, 1fr);
    align-items: end;
    margin-bottom: 8px;
  }
  .bars::after {
    position: absolute;
    inset: auto 0 calc(21px + 64px * var(--even));
    border-top: 1px dashed var(--muted);
    content: "";
  }
  .bars div {
    display: grid;
    justify-items: center;
    gap: 3px;
  }
  i {
    width: 22px;
    background: var(--paint);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px 12px;
    margin: 8px 0;
  }
  dd {
    margin: 0;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  code {
    font-size: 12px;
  }
  [role="alert"] {
    color: var(--danger);
  }
</style>
