<!-- @component Fleets as record sheets, each on paper of its own, with a link `back`. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import { titleOf } from "./library";
  import RecordSheet from "./RecordSheet.svelte";

  type Sheet = Schemas["ShipSheet"];

  const { fleets, back, to }: { fleets: Schemas["FleetSheets"][]; back: string; to: string } = $props();

  /** Like escorts of a squadron share a sheet. */
  function shared(ships: Sheet[]): Sheet[][] {
    const key = (one: Sheet, place: number) =>
      one.card.type === "escort" && one.card.squadron ? JSON.stringify([one.card.squadron, one.card.id, one.leadership]) : place;
    const keys = ships.map(key);
    return keys.flatMap((one, place) => (keys.indexOf(one) === place ? [ships.filter((_, n) => keys[n] === one)] : []));
  }
</script>

<nav>
  <button class="primary" onclick={() => print()}>Print</button>
  <a class="button quiet" href={back}>Back to {to}</a>
</nav>
<main>
  {#each fleets as fleet, place (place)}
    <div class="paper">
      <header>
        <h1>{titleOf(fleet)}</h1>
        {fleet.fleet_list} · {fleet.points} points
      </header>
      <div class="sheets">
        {#each shared(fleet.ships) as ships, n (n)}<RecordSheet {ships} />{/each}
      </div>
      {#each fleet.criticals as { classes, rows }, n (n)}
        <section>
          <h2>Critical hits (2D6): {classes.join(", ")}</h2>
          <ol start="2">
            {#each rows as [name, effect], score (score)}<li><b>{name}.</b> {effect}</li>{/each}
          </ol>
        </section>
      {/each}
      <section>
        {#each new Set(fleet.ships.flatMap(({ card }) => card.special)) as rule (rule)}
          <p><b>{rule.slice(0, rule.indexOf(":"))}</b>{rule.slice(rule.indexOf(":"))}</p>
        {/each}
      </section>
    </div>
  {/each}
</main>

<style>
  nav {
    display: flex;
    justify-content: center;
    gap: 12px;
    padding: 10px;
  }
  .paper {
    width: 210mm;
    margin: 0 auto 24px;
    padding: 8mm;
    background: #fff;
    color: #000;
    font-size: 9pt;
    overflow-wrap: anywhere;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 4mm;
    margin-bottom: 3mm;
    border-bottom: 2px solid;
  }
  h1 {
    flex: 1;
    margin: 0;
    font-size: 17pt;
  }
  .sheets {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 3mm;
  }
  section {
    margin-top: 3mm;
    break-inside: avoid;
  }
  h2 {
    margin: 0;
    font-size: 10pt;
  }
  ol {
    margin: 1mm 0;
    padding: 0;
    columns: 2;
    list-style-position: inside;
  }
  p {
    margin: 0;
  }

  @media print {
    :global(:root:has(.paper)),
    :global(body:has(.paper)) {
      background: none;
      color-scheme: light;
    }
    nav {
      display: none;
    }
    .paper {
      width: auto;
      margin: 0;
      padding: 1mm;
    }
    .paper + .paper {
      break-before: page;
    }
  }
</style>
