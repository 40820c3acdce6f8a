<!-- A tool: a button until it is taken up, and then its hint and dials. -->
<script lang="ts">
  import type { Tool } from "../api/types";
  import type { Helm } from "../game/helm.svelte";
  import BanNote from "./BanNote.svelte";
  import Stepper from "./Stepper.svelte";

  let { helm, tool }: { helm: Helm; tool: Tool } = $props();

  const aim = $derived(helm.previewer.aim);
  const adjustable = $derived((helm.previewer.preview?.ghosts.filter((ghost) => ghost.adjustable).length ?? 0) > 1);
  const instead = $derived(
    helm.controls?.move && tool.primary ? "Move this ship alone" : helm.shots.length ? "Back to the guns" : "",
  );
</script>

{#if tool.ban}
  <BanNote subject={tool.label} ban={tool.ban} />
{:else if tool === helm.tool && aim?.aim === "tool"}
  <section class="stack" aria-label={tool.label}>
    <b>{tool.label}</b>
    <p class="muted">
      {tool.hint}
      {#if adjustable}The <b>All</b> handle moves them together.{/if}
    </p>
    {#each tool.dials as { id, label, least, most, labels } (id)}
      <div class="dial">
        {label}
        {#if labels.length}
          <select aria-label={label} bind:value={() => aim.dials[id], (value) => helm.setDial(id, value)}>
            {#each labels as text, i (i)}<option value={i}>{text}</option>{/each}
          </select>
        {:else}
          <Stepper {label} value={aim.dials[id]} {least} {most} onchange={(value) => helm.setDial(id, value)} />
        {/if}
      </div>
    {/each}
    {#if instead || !tool.primary}<button onclick={() => helm.putDown()}>{instead || "Cancel"}</button>{/if}
  </section>
{:else}
  <button class="take" onclick={() => helm.takeUp(tool)}>{tool.label}</button>
{/if}

<style>
  section {
    gap: 5px;
    padding: 6px 9px 8px;
    border: 1px solid var(--accent);
    border-radius: 6px;
    box-shadow: inset 3px 0 var(--accent);
  }
  p {
    font-size: 13px;
  }
  .dial {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    font-size: 14px;
  }
  select {
    min-width: 0;
    max-width: 65%;
  }
  .take {
    flex: none;
  }
</style>
