import type { Model, Progress, Request, Result, Started } from "../../api/types";
import { END } from "../scene/scene";
import type { State, Timeline } from "./timeline";

/** After an update there are two models: its own weights, and those kept so far. */
export type Keep = "last" | "kept";

export interface ModelSource {
  /** A model, or undefined until it comes, when whoever called runs again. */
  at(keep: Keep, update: number): Model | undefined;
}

/** What is known of one request's run at one time. It never changes: news makes another. */
export class Run {
  /** The rows around the current step: all of them, unless the run is very long. */
  readonly timeline?: Timeline;
  /** Evenly spaced rows of a run that `timeline` does not hold whole. */
  readonly overview?: Timeline;
  readonly started?: Started;
  readonly result?: Result;
  readonly final?: State;
  readonly progress?: Progress;
  readonly error?: string;
  /** The user has halted the training, and keeps what has come. */
  readonly stopped: boolean = false;
  /** The field of the request that `error` is about. */
  readonly refusedField?: string;
  /** Which entry of that field, if it is a list and one entry is at fault. */
  readonly refusedEntry?: number;

  constructor(
    /** The same in every snapshot of one run. A retry has the same request and another id. */
    readonly id: number,
    readonly request: Request,
    readonly models: ModelSource,
  ) {}

  with(news: Partial<Run>): Run {
    return Object.assign(new Run(this.id, this.request, this.models), this, news);
  }

  /** The number of updates known so far; all of them once there is a result. */
  get length(): number {
    return this.result?.updates ?? this.timeline?.last ?? 0;
  }

  /** The number of updates from one traced row to the next. */
  get spacing(): number {
    return this.started?.trace_every ?? 1;
  }

  /** Whether the data is so large that updates are skipped. Such a run is trained only once. */
  get isLarge(): boolean {
    return !!this.request.data.id && this.spacing > 1;
  }

  get holdsAll(): boolean {
    return this.timeline?.start.update === 0 && this.timeline.last === this.result?.updates;
  }

  /** The rows that best span the run. */
  get outline(): Timeline | undefined {
    return this.holdsAll ? this.timeline : (this.overview ?? this.timeline);
  }

  /** The state before the first update, while it is held. */
  get start(): State | undefined {
    return this.outline?.at(0);
  }

  get rowCount(): number | undefined {
    return this.started?.rows;
  }

  /** The state at a step, or undefined while it is on its way. */
  stateAt(step: number): State | undefined {
    if (this.result && step >= this.result.updates) {
      return this.timeline?.at(this.result.updates) ?? this.final;
    }
    // On its way to the end, a large run shows how far it has come.
    if (step === END && this.isLarge) return this.timeline?.at(this.timeline.last);
    return this.timeline?.at(step);
  }
}
