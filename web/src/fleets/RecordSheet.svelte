<!-- @component One ship's record on paper, or that of several like escorts. -->
<script lang="ts">
  import type { Schemas } from "../api/types";

  const { ships }: { ships: Schemas["ShipSheet"][] } = $props();

  const { card, name, leadership, crippled_at, sails, launches } = $derived(ships[0]);
  const several = $derived(ships.length > 1);
  const station = $derived(card.quadrants.length > 0);
  const figures = $derived({
    Ld: leadership || "",
    Speed: `${sails.join("/") || card.speed} cm`,
    Turns: sails.length ? "Any" : `${card.turn}°`,
    Shields: card.spores ? "–" : (card.quadrants[0]?.starting_shields ?? card.starting_shields),
    Armour: [
      ...(card.prow_armour === card.armour ? [] : [`${card.prow_armour}+ prow`]),
      `${card.armour}+`,
      ...(card.rear_armour === card.armour ? [] : [`${card.rear_armour}+ rear`]),
    ].join(", "),
    [card.spores ? "Spores" : "Turrets"]: card.quadrants[0]?.turrets ?? card.turrets,
  });
  const tracks = $derived(
    station
      ? card.quadrants.map(({ name, starting_hits }, n) => ({ label: name, hits: starting_hits, damage: ships[0].damage[n] }))
      : ships.map((one, n) => ({ label: several ? one.name || `Ship ${n + 1}` : "Hits", hits: card.starting_hits, damage: one.damage[0] })),
  );
  const weapons = $derived(
    station
      ? [...card.quadrants[0].weapons.map((one) => ({ ...one, arcs: ["each quadrant"] })), ...card.weapons.filter(({ mount }) => mount !== "quadrant")]
      : card.weapons,
  );
  const notes = $derived([...ships.flatMap(({ fitted }) => fitted), ...card.special.map((rule) => rule.split(":")[0])]);
  const record = $derived([...new Set(ships.flatMap(({ record }) => record))].sort((a, b) => a.localeCompare(b, "en", { numeric: true })));
</script>

<article>
  <header>
    <h2>{several ? card.squadron : name}</h2>
    <b>{card.points * ships.length} pts</b>
  </header>
  <p>{several ? `${ships.length} × ` : ""}{card.full_class}{!several && card.squadron ? ` · ${card.squadron}` : ""}</p>
  <dl>
    {#each Object.entries(figures) as [label, value] (label)}<div><dt>{label}</dt><dd>{value}</dd></div>{/each}
  </dl>
  <div class="tracks">
    {#each tracks as { label, hits, damage = 0 }, n (n)}
      <div class="track">
        <span>{label}</span>
        {#each { length: hits }, lost (lost)}<i class={["hit", { crippled: hits - lost <= crippled_at, lost: lost < damage }]}>{lost < damage ? "✕" : hits - lost}</i>{/each}
      </div>
    {/each}
    {#if card.rerolls}
      <div class="track"><span>Re-rolls</span>{#each { length: card.rerolls }, n (n)}<i class="round"></i>{/each}</div>
    {/if}
  </div>
  <table>
    <tbody>
      {#each weapons as weapon, n (n)}
        <tr>
          <td>{weapon.name}</td>
          <td><b>{weapon.rating || weapon.strength}</b></td>
          <td>{weapon.range ? `${weapon.range} cm` : ""}</td>
          <td>{weapon.arcs.length === 4 ? "all round" : weapon.arcs.join(", ")}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if launches.length}<p>Launches {launches.join(", ")}.</p>{/if}
  {#if notes.length}<p>{[...new Set(notes)].join(" · ")}</p>{/if}
  {#if record.length}<p class="record">{(several ? record : ships[0].record).join(" · ")}</p>{/if}
  {#if crippled_at}<p class="criticals">Crippled when only the heavy boxes are left. Critical hits:</p>{/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 1.2mm;
    padding: 2mm 2.5mm;
    border: 1px solid;
    border-radius: 2mm;
    break-inside: avoid;
  }
  header {
    display: flex;
    align-items: end;
    gap: 3mm;
  }
  h2 {
    min-height: 5.5mm;
    flex: 1;
    margin: 0;
    border-bottom: 1px dotted;
    font-size: 11.5pt;
  }
  p,
  dl,
  dd {
    margin: 0;
  }
  dl {
    display: flex;
    border: 1px solid #888;
    text-align: center;
  }
  dl div {
    flex: auto;
  }
  dl div + div {
    border-left: 1px solid #888;
  }
  dt {
    font-size: 7pt;
  }
  dd {
    min-width: 9mm;
    font-weight: 600;
  }
  .tracks,
  .track {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1mm 3mm;
  }
  .track {
    gap: 0.8mm;
  }
  span {
    margin-right: 0.5mm;
  }
  i {
    display: grid;
    width: 5.4mm;
    height: 5.4mm;
    border: 1px solid #000;
    color: #888;
    font-size: 6.5pt;
    font-style: normal;
    place-items: center;
  }
  .crippled {
    border-width: 2.5px;
  }
  .lost {
    color: #000;
    font-size: 11pt;
    line-height: 1;
  }
  .record {
    font-size: 7.5pt;
  }
  .round {
    border-radius: 50%;
  }
  table {
    border-collapse: collapse;
  }
  td {
    padding: 0 1mm 0 0;
    border-bottom: 1px solid #ddd;
  }
  .criticals {
    min-height: 9mm;
    color: #555;
    font-size: 7.5pt;
  }
</style>
