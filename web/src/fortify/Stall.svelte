<!-- @component The list of defences for sale. -->
<script lang="ts">
  import type { Side } from "../api/types";
  import type { Builder } from "../game/builder.svelte";
  import WarePicture from "./WarePicture.svelte";

  const { builder, side, low }: { builder: Builder; side: Side; low: boolean } = $props();

  const shelves = $derived(
    [false, ...(low ? [true] : [])].map((ground) => ({
      title: ground ? "On the ground" : "High orbit",
      wares: builder.shop.wares.filter((ware) => ware.ground === ground),
    })),
  );
</script>

<section aria-label="Defences for sale">
  {#each shelves as { title, wares } (title)}
    <h4>{title}</h4>
    {#each wares as ware (ware.id)}
      {const held = $derived(ware === builder.inHand)}
      <button
        aria-pressed={held}
        aria-disabled={!!ware.ban}
        aria-label="{ware.name}, {ware.points} points"
        title={ware.ban?.reason ?? ware.summary}
        onclick={() => (held ? builder.drop() : builder.take(ware))}
      >
        <span class="picture"><WarePicture {ware} {side} /></span>
        <span class="name">{ware.name}</span>
        <span class="figures">
          <b>{ware.points}</b>
          {#if ware.most}
            <small class={{ some: ware.owned }}>{ware.owned} of {ware.most}</small>
          {:else if ware.owned}
            <small class="some">× {ware.owned}</small>
          {/if}
        </span>
      </button>
    {/each}
  {/each}
</section>

<style>
  section {
    display: grid;
    min-height: 0;
    flex: 1;
    grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
    align-content: start;
    gap: 6px;
    padding: 0 10px 10px;
    overflow-y: auto;
  }
  h4 {
    grid-column: 1 / -1;
    padding-top: 6px;
  }
  button {
    display: grid;
    grid-template: "picture name" 1fr "picture figures" auto / 50px minmax(0, 1fr);
    gap: 0 7px;
    padding: 5px 7px 5px 5px;
    border-radius: 8px;
    background: linear-gradient(var(--raised), var(--panel));
    text-align: left;
  }
  button[aria-pressed="true"] {
    border-color: var(--accent);
    box-shadow: 0 0 12px #e3b86230, inset 0 0 0 1px var(--accent);
  }
  .picture {
    grid-area: picture;
  }
  .name {
    font-size: 13.5px;
    font-weight: 600;
    line-height: 1.1;
  }
  .figures {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  b {
    color: var(--accent);
  }
  small {
    color: var(--muted);
  }
  .some {
    color: var(--text);
  }
  [aria-disabled="true"] :is(.picture, b) {
    opacity: 0.45;
  }
</style>
