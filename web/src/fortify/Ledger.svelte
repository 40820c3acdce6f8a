<!-- @component The defences that have been placed. -->
<script lang="ts">
  import type { Builder, Work } from "../game/builder.svelte";
  import Icon from "../panels/Icon.svelte";

  const { builder }: { builder: Builder } = $props();

  const { compare } = new Intl.Collator("en", { numeric: true });
  const works = $derived([...builder.shop.works].sort((a, b) => +a.ground - +b.ground || compare(a.name, b.name)));

  /** A station's own name does not say what it is. */
  function note({ name, ware, placed, squadron }: Work): string {
    const kind = builder.shop.wares.find(({ id }) => id === ware)?.name ?? "";
    const named = name.toLowerCase().includes(kind.toLowerCase());
    return placed ? [named ? "" : kind, squadron].filter(Boolean).join(" · ") : "To be placed";
  }
</script>

<section aria-label="Your defences">
  <h4>Your defences</h4>
  <ul>
    {#each works as work (work.id)}
      <li>
        <button class="quiet name" aria-pressed={work === builder.work} onclick={() => builder.lift(work)}>
          <span>{work.name} <small class="muted">{note(work)}</small></span>
          <b>{work.points || ""}</b>
        </button>
        {#if work.ware}
          <button class="quiet" aria-label="Sell {work.name}" title="Sell back" onclick={() => builder.sell(work)}>
            <Icon name="close" />
          </button>
        {/if}
      </li>
    {:else}
      <li class="muted none">None yet.</li>
    {/each}
  </ul>
</section>

<style>
  section {
    min-height: 90px;
    flex: 1;
    padding: 10px 4px;
    font-size: 14px;
  }
  h4,
  .none {
    padding: 0 8px 4px;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
  }
  button {
    padding-inline: 8px;
  }
  .name {
    flex: 1;
    justify-content: space-between;
    text-align: left;
  }
  .name[aria-pressed="true"] {
    border-color: var(--accent);
  }
  b {
    color: var(--accent);
  }
</style>
