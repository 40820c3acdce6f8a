import { request } from "../api/client";
import type { GameSummary, Schemas } from "../api/types";
import type { CampaignCard, CampaignTable, Prospect, Values } from "./types";

export const campaigns = {
  kinds: () => request<CampaignCard[]>("GET", "/campaign-kinds"),
  create: (body: { ruleset: string; name: string; entrants: Schemas["Entrant"][]; terms: Values }) =>
    request<GameSummary>("POST", "/campaigns", body),
  table: (id: string) => request<CampaignTable>("GET", `/campaigns/${id}`),
  change: (id: string, route: "commands" | "delegate" | "advance", body: object) =>
    request<CampaignTable>("POST", `/campaigns/${id}/${route}`, body),
  forecast: (id: string, seat: string, command: Values) =>
    request<Prospect>("POST", `/campaigns/${id}/forecast`, { seat, command }),
  sheets: (id: string, of: string) => request<Schemas["FleetSheets"][]>("GET", `/campaigns/${id}/sheets?of=${of}`),
  battle: (id: string, seat: string, engagement: string) =>
    request<GameSummary>("POST", `/campaigns/${id}/battles`, { seat, engagement }),
};
