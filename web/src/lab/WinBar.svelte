<!-- @component Each side's win rate as a tug of war, with a whisker for its interval. What is between them was not won. -->
<script lang="ts">
  import { percent } from "../game/words";
  import { SIDES } from "../lobby/words";
  import type { Estimate } from "./requests";
  import { span } from "./words";

  interface Props {
    fleets: string[];
    rates: Estimate[];
    middle?: string;
    small?: boolean;
  }
  const { fleets, rates, middle = "", small = false }: Props = $props();
</script>

<div class={["wins", { small }]} role="group" aria-label="Win rates">
  {#each SIDES as side, n (side)}
    <p class={side} style:color="var(--side-{side})">
      <span class="figure">{percent(rates[n].value)}</span>
      <span><b>{fleets[n]}</b><span class="note">{span(rates[n], percent)}</span></span>
    </p>
  {/each}
  <p class="middle note">{middle}</p>
  <div class="bar">
    {#each SIDES as side, n (side)}
      {const { value, low, high } = $derived(rates[n])}
      <div class="share {side}" style:color="var(--side-{side})">
        <i style:width="{value * 100}%"></i>
        <u style:inset-inline-start="{low * 100}%" style:width="{(high - low) * 100}%"></u>
      </div>
    {/each}
  </div>
</div>

<style>
  .wins {
    display: grid;
    grid-template:
      "a middle b" auto
      "bar bar bar" auto / 1fr auto 1fr;
    align-items: center;
    gap: 14px 10px;
  }
  p.a,
  p.b {
    display: flex;
    flex-wrap: wrap;
    grid-area: a;
    align-items: center;
    gap: 0 12px;
  }
  p.b {
    flex-direction: row-reverse;
    grid-area: b;
    text-align: right;
  }
  b {
    display: block;
  }
  .middle {
    grid-area: middle;
    text-align: center;
  }
  .small .figure {
    font-size: 30px;
  }
  .bar {
    position: relative;
    height: 20px;
    grid-area: bar;
    margin-bottom: 12px;
    border-radius: 4px;
    background: #46566d;
  }
  .bar::after {
    position: absolute;
    border-left: 2px solid var(--bg);
    content: "";
    inset: 0 calc(50% - 1px);
  }
  .share,
  i,
  u {
    position: absolute;
  }
  .share {
    inset: 0;
  }
  .share.b {
    direction: rtl;
  }
  i {
    height: 100%;
    border-start-start-radius: 4px;
    border-end-start-radius: 4px;
    background: currentColor;
    inset-inline-start: 0;
  }
  u {
    top: -11px;
    height: 8px;
    border-inline: 2px solid;
    background: linear-gradient(currentColor, currentColor) center / 100% 2px no-repeat;
  }
  .b u {
    top: 23px;
  }

  @media (prefers-reduced-motion: no-preference) {
    i,
    u {
      transition: all 0.5s;
    }
  }
</style>
