<!-- @component How each ship ends up, side by side. With `before`, also how its survival differs from that. -->
<script lang="ts">
  import type { ClassData, Schemas } from "../api/types";
  import { percent, sentence } from "../game/words";
  import Portrait from "../lobby/Portrait.svelte";
  import { SIDES } from "../lobby/words";
  import { plus, span } from "./words";

  type Ship = Schemas["ShipReport"];
  interface Props {
    fleets: string[];
    ships: Ship[];
    classes: ClassData[];
    before?: Ship[];
  }
  const { fleets, ships, classes, before = [] }: Props = $props();

  const INKS: Record<string, string> = {
    intact: "#4fae7c",
    damaged: "#b3d9a0",
    crippled: "#e3b862",
    disengaged: "#7c8ca3",
    captured: "#b48ce0",
    destroyed: "#a8453f",
  };
  const tenths = (hits: number) => hits.toFixed(1);
  const gain = (ship: Ship) => {
    const was = before.find(({ id, ship_class }) => id === ship.id && ship_class === ship.ship_class);
    return was ? Math.round((ship.survival.value - was.survival.value) * 100) : 0;
  };
</script>

<div class="pair">
  {#each SIDES as side, n (side)}
    <section class="pane" aria-label="Ships of {fleets[n]}">
      <table>
        <thead>
          <tr>
            <th colspan="2"><h2 style:color="var(--side-{side})">{fleets[n]}</h2></th>
            <th>Fate</th>
            <th>Survives</th>
            <th>Hits lost</th>
          </tr>
        </thead>
        <tbody>
          {#each ships.filter((ship) => ship.side === side) as ship (ship.id)}
            {const data = $derived(classes.find(({ name }) => name === ship.ship_class))}
            <tr>
              <td class="portrait">{#if data}<Portrait {data} {side} />{/if}</td>
              <th scope="row">{ship.name}<small>{ship.ship_class} · {ship.points} pts</small></th>
              <td class="fates">
                <div>
                  {#each Object.entries(ship.fates).filter(([, games]) => games) as [fate, games] (fate)}
                    <i style:flex={games} style:background={INKS[fate]} title="{sentence(fate)}: {percent(games / ship.games)}"></i>
                  {/each}
                </div>
              </td>
              <td>
                {#if gain(ship)}<span class="gain" title="Against the games without the change">{plus(gain(ship))}</span>{/if}
                <b>{percent(ship.survival.value)}</b><small>{span(ship.survival, percent)}</small>
              </td>
              <td><b>{tenths(ship.damage.value)}</b> <span class="muted">of {ship.hits}</span><small>{span(ship.damage, tenths)}</small></td>
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
  {/each}
</div>
<ul class="note">
  {#each Object.entries(INKS).filter(([fate]) => ships.some(({ fates }) => fates[fate])) as [fate, ink] (fate)}
    <li><i style:background={ink}></i>{sentence(fate)}</li>
  {/each}
</ul>

<style>
  table {
    border-collapse: collapse;
  }
  h2 {
    font-size: 17px;
  }
  th,
  td {
    padding: 4px 0 4px 10px;
    font-weight: 400;
    line-height: 1.2;
    text-align: left;
  }
  tr > :first-child {
    padding-left: 0;
  }
  tr > :nth-last-child(-n + 2) {
    text-align: right;
    white-space: nowrap;
  }
  tbody tr {
    border-top: 1px solid #2a384c88;
  }
  thead,
  small,
  .gain {
    color: var(--muted);
    font-size: 12px;
  }
  .gain {
    margin-right: 5px;
    color: var(--accent);
  }
  small {
    display: block;
  }
  .portrait {
    width: 66px;
  }
  .fates {
    width: 27%;
  }
  .fates div {
    display: flex;
    height: 12px;
    gap: 1px;
    border-radius: 3px;
    overflow: hidden;
  }
  ul,
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 18px;
  }
  li {
    gap: 6px;
  }
  li i {
    width: 11px;
    height: 11px;
    border-radius: 2px;
  }

  @media (max-width: 600px) {
    .portrait {
      width: 0;
    }
  }
</style>
