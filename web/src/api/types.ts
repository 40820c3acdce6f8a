import type { components } from "./schema";

/** Every body in the API, by its name in the OpenAPI document. */
export type Schemas = components["schemas"];

export type Action = Schemas["Action"];
export type Aim = Schemas["PreviewRequest"]["aim"];
export type Ban = Schemas["Ban"];
export type Board = Schemas["Board"];
export type Catalogue = Schemas["Catalogue"];
export type ClassData = Schemas["ClassData"];
export type Command = Schemas["CommandRequest"]["command"];
export type Fleet = Schemas["Fleet"];
export type Frame = Schemas["Frame"];
export type GameEvent = Schemas["Event"];
export type GameSummary = Schemas["GameSummary"];
export type MarkerCard = Schemas["MarkerCard"];
export type Modifier = Schemas["Modifier"];
export type NewGame = Partial<Schemas["NewGame"]>;
export type OrderControl = Schemas["OrderControl"];
export type Preview = Schemas["Preview"];
export type Question = Schemas["Question"];
export type Result = Schemas["Result"];
export type Roll = Schemas["Roll"];
export type ScenarioCard = Schemas["ScenarioCard"];
export type Shape = Schemas["Shape"];
export type ShipCard = Schemas["ShipCard"];
export type ShipControls = Schemas["ShipControls"];
export type ShotPreview = Schemas["ShotPreview"];
export type Surface = Schemas["SurfaceCard"];
export type Table = Schemas["Table"];
export type Tool = Schemas["Tool"];

export type Point = ShipCard["at"];
export type Side = ShipCard["side"];
