import { untrack } from "svelte";
import { online, type Room } from "./online.svelte";

interface Follower {
  id: string;
  busy: boolean;
  table: { seat: string; version: number; players: Record<string, string> } | null;
  /** With `afresh`, events that the screen holds may have been taken back. */
  catchUp(afresh: boolean): void;
}

/** Keeps a screen in step with what others do. Call it as the screen's component starts. */
export function follow(screen: Follower): void {
  let followed: Room | undefined;
  $effect(() => online.sit(screen.id));
  $effect(() => {
    const [room, table] = [online.rooms[screen.id] as Room | undefined, screen.table];
    if (screen.busy || !table || room === followed) return;
    const before = followed;
    followed = room;
    if (!room) return untrack(() => screen.catchUp(true));
    const reseated = JSON.stringify(room.game.players) !== JSON.stringify(table.players) || !(table.seat in room.versions);
    const afresh = reseated || (!!before && before.undos !== room.undos);
    const news = table.seat
      ? room.versions[table.seat] > table.version
      : room.versions[""] !== before?.versions[""] || `${room.game.waiting}` !== `${before.game.waiting}`;
    if (afresh || news) untrack(() => screen.catchUp(afresh || !before));
  });
}
