<!-- The rest of a ship's card: its figures, weapons and critical damage. -->
<script lang="ts">
  import type { ShipCard } from "../api/types";
  import { cm } from "../game/words";
  import QuadrantSheets from "./QuadrantSheets.svelte";

  let { ship }: { ship: ShipCard } = $props();

  const armour = $derived(ship.prow_armour === ship.armour ? "" : `${ship.prow_armour}+ prow, `);
  const rear = $derived(ship.rear_armour === ship.armour ? "" : `, ${ship.rear_armour}+ rear`);
  const figures = $derived([
    ...(ship.type === "defence" && !ship.speed && !ship.turn
      ? [["Speed", "Stationary"]]
      : [
          ["Speed", ship.sails.length ? `${ship.sails.join("/")} cm` : cm(ship.speed)],
          ["Turns", ship.sails.length ? "Any" : `${ship.turn}°`],
        ]),
    ["Armour", `${armour}${ship.armour}+${rear}`],
    [ship.spores ? "Spores" : "Turrets", ship.turrets],
    ["Leadership", ship.leadership],
  ]);
  /** A fort never moves, and its turrets are on each quadrant's sheet. */
  const shown = $derived(figures.filter(([name]) => !ship.quadrants.length || name === "Armour" || name === "Leadership"));
</script>

<section class="stack" aria-label="Data sheet">
  {#if ship.quadrants.length}<QuadrantSheets {ship} />{/if}
  <dl>
    {#each shown as [name, value] (name)}<div><dt>{name}</dt><dd>{value}</dd></div>{/each}
  </dl>
  <table hidden={!ship.weapons.length}>
    <thead><tr><th>Weapon</th><th>Arc</th><th>Range</th><th>Ready</th></tr></thead>
    <tbody>
      {#each ship.weapons.filter(({ mount }) => mount !== "quadrant") as weapon, i (i)}
        <tr class={{ muted: !weapon.ready }}>
          <td>{weapon.name}{#if weapon.note}<small>{weapon.note}</small>{/if}</td>
          <td>{weapon.arcs.length === 4 ? "all round" : weapon.arcs.join(", ")}</td>
          <td>{weapon.range || "–"}</td>
          <td>{weapon.rating || `${weapon.ready}/${weapon.strength}`}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#each ship.criticals as critical, i (i)}<p><b>{critical.name}.</b> {critical.effect}</p>{/each}
  {#each ship.special as rule, i (i)}<p class="muted">{rule}</p>{/each}
</section>

<style>
  section {
    padding-top: 8px;
    border-top: 1px solid var(--line);
    font-size: 13px;
  }
  dl {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    margin: 0;
  }
  dd {
    margin: 0;
    font-weight: 600;
  }
  dt,
  th,
  small {
    color: var(--muted);
    font-size: 12px;
    font-weight: 400;
  }
  small {
    display: block;
    margin-top: -3px;
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 1px 0;
    text-align: left;
    vertical-align: top;
  }
  :is(th, td):nth-child(n + 3) {
    padding-left: 6px;
    text-align: right;
  }
  b {
    color: var(--danger);
  }
</style>
