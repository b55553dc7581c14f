import type { Channel, Job } from "../../api/channel";
import { describeError } from "../../api/http";
import type { Progress, Request, Result, ServerFrame, Started } from "../../api/types";
import { END } from "../scene/scene";
import { Models } from "./models";
import { type State, stateOfStart, Timeline } from "./timeline";

// Sizes count numbers, since a row may hold five or thousands.
const HELD_NUMBERS = 3_000_000;
const AHEAD_NUMBERS = 1_000_000;
const GRANT_NUMBERS = 12_000;
/** Rows fetched before a step that is jumped to, so that Back has somewhere to go. */
const LEAD_ROWS = 200;
const OVERVIEW_ROWS = 1000;
/** While edits keep coming, only the final state is worth fetching. */
const QUIET_MS = 150;

export interface Channels {
  /** Carries the rows around the current step. */
  rows: Channel;
  /** Carries the final state, and then an overview of a run too long to hold. */
  survey: Channel;
}

/** What the page knows of one request's run. It fetches whatever the current step needs. */
export class Run {
  /** The rows around the current step: all of them, unless the run is very long. */
  timeline?: Timeline;
  /** Evenly spaced rows of a run that `timeline` does not hold whole. */
  overview?: Timeline;
  started?: Started;
  result?: Result;
  final?: State;
  progress?: Progress;
  error?: string;
  /** The user has halted the training, and keeps what has come. */
  stopped = false;
  /** The field of the request that `error` is about. */
  refusedField?: string;
  /** Which entry of that field, if it is a list and one entry is at fault. */
  refusedEntry?: number;
  readonly models = new Models(this, () => this.changed());

  private rowsJob?: Job;
  private stream: "idle" | "opening" | "open" | "ended" = "idle";
  private survey: "idle" | "final" | "overview" = "idle";
  private credit = 0;
  private quiet = false;
  private readonly quietTimer = setTimeout(() => {
    this.quiet = true;
    this.changed();
  }, QUIET_MS);

  constructor(
    readonly request: Request,
    private readonly channels: Channels,
    private readonly changed: () => void,
  ) {}

  /** The number of updates known so far; all of them once there is a result. */
  get length(): number {
    return this.result?.updates ?? this.timeline?.last ?? 0;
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

  /** The state at a step, or undefined while it is on its way. */
  stateAt(step: number): State | undefined {
    if (this.result && step >= this.result.updates) {
      return this.timeline?.at(this.result.updates) ?? this.final;
    }
    // On its way to the end, a large run shows how far it has come.
    if (step === END && this.isLarge) return this.timeline?.at(this.timeline.last);
    return this.timeline?.at(step);
  }

  /** Asks the server for whatever is missing to show `step` and play on from it. */
  need(step: number): void {
    if (this.error || this.stopped) return;
    if (this.request.data.id && !this.result && this.readOn(step)) return;
    if (step === END && !this.result) {
      this.fetchFinal();
      return;
    }
    if (step === END && !this.quiet) return;
    const target = Math.min(step, this.result?.updates ?? step);
    const { timeline } = this;
    if (this.stream === "opening") return;
    if (!timeline || this.isFarFrom(timeline, target)) {
      this.fetchRows(target);
      return;
    }
    timeline.trim(HELD_NUMBERS, target - 1);
    const rowsAhead = timeline.length - timeline.position(target);
    if (this.stream === "open" && rowsAhead * this.rowSize < AHEAD_NUMBERS) this.topUp();
    else if (!this.result) this.fetchFinal();
    else if (!this.holdsAll) this.fetchOverview(this.result.updates);
  }

  setStopped(stopped: boolean): void {
    this.stopped = stopped;
    if (stopped) {
      this.close();
      [this.survey, this.quiet] = ["idle", true];
    } else if (this.rowsJob) this.channels.rows.start(this.rowsJob);
    this.changed();
  }

  close(): void {
    clearTimeout(this.quietTimer);
    this.models.cancel();
    this.channels.rows.stop();
    this.channels.survey.stop();
  }

  /** Follows a large run to its end on one socket. False if it is not large, or cannot be held. */
  private readOn(step: number): boolean {
    const { timeline } = this;
    if (this.stream === "idle") this.fetchRows(0);
    if (!timeline || this.stream === "opening") return true;
    if (!this.isLarge || (timeline.start.update > 0 && step <= timeline.start.update)) return false;
    timeline.trim(HELD_NUMBERS, step - 1);
    if (timeline.size > 2 * HELD_NUMBERS) return false;
    this.topUp();
    return true;
  }

  private get rowSize(): number {
    const { timeline, started } = this;
    if (timeline?.size) return timeline.size / (timeline.length - 1);
    return 5 + (started?.w?.flat().length ?? (this.request.data.id ? 1000 : 2));
  }

  private get grant(): number {
    return Math.ceil(GRANT_NUMBERS / this.rowSize);
  }

  private get spacing(): number {
    return this.started?.trace_every ?? 1;
  }

  /** Whether reading on from the start would hold the whole run. */
  private get isShort(): boolean {
    return !!this.result && (this.result.updates / this.spacing) * this.rowSize < AHEAD_NUMBERS;
  }

  private isFarFrom({ start, last }: Timeline, target: number): boolean {
    if (start.update > 0 && target <= start.update) return true;
    return !this.isShort && target > last + 4 * this.grant * this.spacing;
  }

  private topUp(): void {
    if (this.credit > this.grant / 2) return;
    this.credit += this.grant;
    this.channels.rows.grant(this.grant);
  }

  private fetchRows(target: number): void {
    const lead = Math.min(LEAD_ROWS, Math.ceil(this.grant / 2));
    const near = this.isShort || target < this.grant;
    const from = near ? 0 : Math.max(0, Math.floor(target / this.spacing) - lead) * this.spacing;
    let timeline: Timeline | undefined;
    this.stream = "opening";
    this.rowsJob = {
      ask: () => {
        this.credit = this.grant;
        return { request: this.request, from: timeline?.last ?? from, credit: this.credit };
      },
      receive: (frame) => {
        if (frame.type === "started") {
          timeline ??= new Timeline(stateOfStart(frame));
          this.timeline = timeline;
          this.stream = "open";
        } else if (frame.type === "updates") {
          timeline?.append(frame);
          this.credit -= frame.trace.errors.length;
        } else if (frame.type === "done") {
          this.stream = "ended";
          this.final = timeline?.at(timeline.last);
        }
        this.note(frame);
      },
    };
    this.channels.rows.start(this.rowsJob);
  }

  private fetchFinal(): void {
    if (this.survey !== "idle") return;
    this.survey = "final";
    this.channels.survey.start({
      ask: () => ({ request: this.request, from: END, credit: 0 }),
      receive: (frame) => {
        if (frame.type === "started") this.final = stateOfStart(frame);
        this.note(frame);
      },
    });
  }

  private fetchOverview(updates: number): void {
    if (this.survey === "overview") return;
    this.survey = "overview";
    const rows = Math.min(OVERVIEW_ROWS, AHEAD_NUMBERS / this.rowSize);
    const trace_every = Math.max(this.spacing, Math.ceil(updates / rows));
    const request = { ...this.request, trace_every, trace_columns: [] };
    this.channels.survey.start({
      ask: () => ({ request, from: 0, credit: OVERVIEW_ROWS + 1 }),
      receive: (frame) => {
        if (frame.type === "started") this.overview = new Timeline(stateOfStart(frame));
        if (frame.type === "updates") this.overview?.append(frame);
        this.changed();
      },
    });
  }

  private note(frame: ServerFrame): void {
    if (frame.type === "started") this.started ??= frame;
    if (frame.type === "done") this.result = frame.result;
    if (frame.type === "error") {
      this.error = describeError(frame.detail);
      const place = frame.detail[0]?.loc.map(String);
      this.refusedField = place?.find((name) => name in this.request);
      this.refusedEntry = place?.map(Number).find(Number.isInteger);
    }
    this.progress = frame.type === "progress" ? frame : undefined;
    this.changed();
  }
}
