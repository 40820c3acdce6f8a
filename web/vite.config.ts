import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte()],
  // Inlined assets would need `data:` in the server's content security policy.
  build: { outDir: "../src/highorbit/server/static", emptyOutDir: true, assetsInlineLimit: 0 },
});
