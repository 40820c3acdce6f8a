<!-- How a shot's dice are arrived at, and the exact odds of each amount of damage. -->
<script lang="ts">
  import type { ShotPreview } from "../api/types";
  import { count, percent, sentence, shift } from "../game/words";

  let { shot }: { shot: ShotPreview } = $props();

  const BARS = 7;
  const odds = $derived(
    shot.damage.length > BARS
      ? [...shot.damage.slice(0, BARS - 1), shot.damage.slice(BARS - 1).reduce((sum, chance) => sum + chance)]
      : shot.damage,
  );
</script>

<div class="odds">
  {#each shot.volleys as volley, i (i)}
    <p>
      {sentence(volley.weapon)}
      {volley.rolled ? `${volley.rolled.join(" to ")}, yet to be rolled` : volley.strength}:
      <b>{volley.rolled ? "about " : ""}{count(volley.dice, "die", "dice")}</b>, hitting on {volley.need}+{volley.reroll
        ? ", misses re-rolled"
        : ""}
    </p>
    {#if volley.note}<p class="why">{volley.note}</p>{/if}
    {#if volley.column}<p class="why">Column: {volley.column}</p>{/if}
    {#each volley.shifts as each, n (n)}<p class="why">{each.amount > 0 ? "→" : "←"} {shift(each)}</p>{/each}
  {/each}
  {#if shot.shields || shot.braced}
    <p>Against {count(shot.shields, shot.spores ? "spore" : "shield")}{shot.braced ? ", braced for impact" : ""}</p>
  {/if}
  {#if shot.note}<p>{shot.note}</p>{/if}
  {#if shot.test !== null}
    <p class="test">Target priority: needs a leadership test ({percent(shot.test)})</p>
  {/if}
  {#if odds.length > 1}
    <ol aria-label="Chance of each amount of damage">
      {#each odds as chance, n (n)}
        <li title="{(chance * 100).toFixed(2)}%">
          <span>{percent(chance)}</span>
          <i class={{ none: !n }} style:height="{1 + (chance / Math.max(...odds)) * 18}px"></i>
          <b>{n || "None"}{n === BARS - 1 && shot.damage.length > BARS ? "+" : ""}</b>
        </li>
      {/each}
    </ol>
  {/if}
</div>

<style>
  .odds {
    font-size: 13px;
  }
  .why {
    padding-left: 10px;
    color: var(--muted);
  }
  .test {
    color: var(--accent);
  }
  ol {
    display: flex;
    align-items: end;
    gap: 3px;
    margin: 4px 0 0;
    padding: 0;
    font-size: 11px;
  }
  li {
    display: grid;
    flex: 0 1 42px;
    text-align: center;
  }
  span {
    color: var(--muted);
  }
  i {
    background: var(--accent);
  }
  .none {
    background: #46566d;
  }
</style>
