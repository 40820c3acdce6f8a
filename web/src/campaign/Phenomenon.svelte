<!-- @component A spatial body, filling a hex that is centred on 0,0. -->
<script lang="ts">
  import { circle, scatter } from "../art/paths";

  const { kind, seed }: { kind: string; seed: string } = $props();

  function blobs(number: number, reach: number, size: number): string[] {
    const next = scatter(seed);
    const spread = () => (next() * 2 - 1) * reach;
    return Array.from({ length: number }, () => circle(spread(), spread(), size * (0.4 + next())));
  }
</script>

<title>{kind.replace("-", " ")}</title>
{#if kind === "asteroid-field"}
  <path d={blobs(26, 22, 2.2).join("")} fill="#8d8779" />
{:else if kind === "gas-cloud"}
  {#each blobs(9, 15, 13) as d, n (n)}<path {d} fill="#5fae9c" opacity="0.16" />{/each}
{:else}
  <ellipse rx="27" ry="12" transform="rotate(-35)" fill="#a052c7" opacity="0.22" />
  <path d="M-22 16-9 3-5 5 4-6 8-4 22-16 11 1 6-1-3 10-8 7z" fill="#d9a5f7" />
{/if}
