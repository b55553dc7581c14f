import type { components } from "./schema";

export type Schemas = components["schemas"];
export type Request = Schemas["TrainRequest"];
export type Result = Schemas["Result"];
export type Model = Schemas["Model"];
export type Trace = Schemas["Trace"];
export type Started = Schemas["StartedFrame"];
export type Updates = Schemas["UpdatesFrame"];
export type Progress = Schemas["ProgressFrame"];
export type ServerFrame =
  Started | Updates | Progress | Schemas["DoneFrame"] | Schemas["ErrorFrame"];
export type Label = NonNullable<Request["data"]["y"]>[number];
