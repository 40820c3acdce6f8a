<!--
  @component Any card, in the proportions of a 63 × 88 mm one. It fills the width that it is given, and everything on
  it scales with that. On `paper` it is dark on white.
-->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import Emblem from "./Emblem.svelte";

  let { face, paper = false }: { face: Schemas["CardFace"]; paper?: boolean } = $props();

  const HUES = { helm: 205, guns: 38, shield: 172, ordnance: 20, command: 268, repair: 130, sabotage: 352 };
  /** The characters that fit beneath the art at full size. */
  const ROOM = 290;

  const length = $derived(face.sections.reduce((sum, { text }) => sum + text.length + 20, face.background.length));
</script>

<article class={{ paper }} aria-label={face.title} style:--hue={HUES[face.emblem]}>
  <div class="face" style:--fit={Math.min(1, Math.sqrt(ROOM / length))}>
    <header>
      <h3 style:--fit={Math.min(1, Math.max(0.62, 19 / face.title.length))}>{face.title}</h3>
      <span>{face.kind}</span>
    </header>
    <Emblem name={face.emblem} seed={face.id} />
    {#if face.background}<p class="background">{face.background}</p>{/if}
    <div class="rules">
      {#each face.sections as { label, text }, i (i)}<p><b>{label}</b> {text}</p>{/each}
    </div>
    <footer>{face.footer}</footer>
  </div>
</article>

<style>
  article {
    --ink: hsl(var(--hue) 62% 70%);
    --rule: hsl(var(--hue) 30% 34%);
    --wash: hsl(var(--hue) 42% 14%);
    --stock: #0c121b;
    --words: var(--text);
    --aside: #aab6c6;
    container-type: inline-size;
    aspect-ratio: 63 / 88;
    text-align: left;
  }
  .paper {
    --ink: hsl(var(--hue) 60% 29%);
    --rule: hsl(var(--hue) 35% 52%);
    --wash: hsl(var(--hue) 55% 94%);
    --stock: #fff;
    --words: #111;
    --aside: #444;
    print-color-adjust: exact;
  }
  .face {
    display: flex;
    height: calc(100cqw * 88 / 63);
    flex-direction: column;
    gap: 2.4cqw;
    padding: 5cqw 6.5cqw 4cqw;
    border-radius: 4.5cqw;
    outline: 1px solid var(--rule);
    outline-offset: -2.2cqw;
    overflow: hidden;
    background: var(--stock);
    color: var(--words);
    font-size: calc(5.3cqw * var(--fit));
    font-weight: 400;
    line-height: 1.22;
    overflow-wrap: anywhere;
  }
  header {
    text-align: center;
  }
  h3 {
    margin: 0;
    color: var(--ink);
    font: 600 calc(7cqw * var(--fit)) / 1.2 var(--display);
  }
  span,
  footer,
  b {
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  span,
  footer {
    display: block;
    flex: none;
    overflow: hidden;
    color: var(--aside);
    font-size: 3.8cqw;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  footer {
    font-size: 3.2cqw;
  }
  p {
    margin: 0;
  }
  .background {
    color: var(--aside);
    font: italic 0.94em / 1.22 Georgia, serif;
    text-align: center;
    text-wrap: balance;
  }
  .rules {
    display: grid;
    gap: 1.6cqw;
    padding-top: 2.4cqw;
    border-top: 1px solid var(--rule);
  }
  b {
    margin-right: 0.2em;
    color: var(--ink);
    font-size: 0.8em;
  }
</style>
