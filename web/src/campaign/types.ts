import type { Schemas } from "../api/types";

export type Account = Schemas["Account"];
export type Blank = Schemas["Blank"];
export type CampaignCard = Schemas["CampaignCard"];
export type CampaignTable = Schemas["CampaignTable"];
export type Directive = Schemas["Directive"];
export type Engagement = Schemas["EngagementCard"];
export type Flotilla = Schemas["FlotillaCard"];
export type Levy = Schemas["Levy"];
export type Place = Schemas["PlaceCard"];
export type Prospect = Schemas["Prospect"];
export type Register = Schemas["RegisterCard"];
export type Vessel = Schemas["VesselCard"];

export type Hex = Place["at"];
/** A command, or a campaign's terms. Only the server knows what their keys mean. */
export type Values = Record<string, unknown>;
