import { api } from "../api/client";

/** The commitment as this browser first saw it, so that a host cannot swap it later. */
export async function firstCommitment(game: string): Promise<string> {
  const key = `highorbit-commitment-${game}`;
  const seen = localStorage.getItem(key) ?? (await api.dice(game)).commitment;
  localStorage.setItem(key, seen);
  return seen;
}
