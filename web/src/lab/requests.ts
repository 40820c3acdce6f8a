import { download, request } from "../api/client";
import type { GameSummary, Schemas } from "../api/types";

export type ExperimentCard = Schemas["ExperimentCard"];
export type Inquiry = ExperimentCard["kind"];
export type Estimate = Schemas["Estimate"];
export type Arm = Schemas["ArmReport"];
export type Study = Schemas["Study"];

const ROUTES: Record<Inquiry, string> = { odds: "odds", match: "matches", comparison: "comparisons", "break-even": "break-evens" };
const one = (id: string) => `/lab/experiments/${id}`;

export const labApi = {
  study: (position: string | Blob) => request<Study>("POST", "/lab/positions", new Blob([position])),
  start: (kind: Inquiry, body: object) => request<ExperimentCard>("POST", `/lab/${ROUTES[kind]}`, body),
  list: () => request<ExperimentCard[]>("GET", "/lab/experiments"),
  get: (id: string) => request<Schemas["Experiment"]>("GET", one(id)),
  stop: (id: string) => request<ExperimentCard>("POST", `${one(id)}/stop`),
  resume: (id: string, rounds: number | null = null) => request<ExperimentCard>("POST", `${one(id)}/resume`, { rounds }),
  remove: (id: string) => request<void>("DELETE", one(id)),
  download: (id: string, format: string) => download(`${one(id)}/report?format=${format}`),
  replay: (id: string, game: number) => request<GameSummary>("POST", `${one(id)}/replays`, { game }),
};

export const isBusy = ({ state }: ExperimentCard): boolean => state === "running" || state === "stopping";
