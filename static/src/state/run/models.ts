// What the trace leaves out, such as α and voters, comes from the server's model at that step.
import { signal } from "@preact/signals";
import { api } from "../../api/http";
import type { Model } from "../../api/types";
import { isDual } from "../../maths/alpha";
import type { Moment } from "./moment";
import type { Run } from "./run";
import type { State } from "./timeline";

/** After an update there are two models: its own weights, and those kept so far. */
export type Keep = "last" | "kept";
type Question = [keep: Keep, update: number];

/** A table lists the α of many updates at once, while one voted model can take megabytes. */
const MOST_HELD = { last: 200, kept: 6 };
const MOST_WISHED = 100;

/** Which models a moment cannot be drawn without. */
function questionsOf({ run, request, rows, state, before, summary, ended }: Moment): Question[] {
  // The page cannot score with rows that it lacks, and training on them again takes seconds.
  if (run.isLarge && rows.total) return [];
  const { keep = "last", kernel } = request;
  const isUntraced = keep === "voted" || (keep !== "last" && !!kernel);
  const drawsKept = isUntraced && rows.x[0]?.length <= 3 && !(summary && ended);
  const states = isDual(request) ? [before ?? [], state].flat() : [];
  const questions = states
    .filter(({ alpha }) => !alpha)
    .map(({ update }): Question => ["last", update]);
  // The kept model of the step before is only seen in an animation, which starts from that step.
  return drawsKept ? [...questions, ["kept", state.update]] : questions;
}

/** One run's models. It has one errand at a time, so a fast play skips steps instead of queueing. */
export class Models {
  private readonly arrivals = signal(0);
  private readonly held = { last: new Map<number, Model>(), kept: new Map<number, Model>() };
  /** Asked for when no moment is waiting, the latest wish first. */
  private wished: Question[] = [];
  private awaited?: Moment;
  private errand?: AbortController;

  constructor(
    private readonly run: Run,
    private readonly changed: () => void,
  ) {}

  /** A model, or undefined until it comes, when whoever called runs again. */
  at(keep: Keep, update: number): Model | undefined {
    void this.arrivals.value;
    const model = this.known([keep, update]);
    if (!model) this.wish([[keep, update]]);
    return model;
  }

  /**
   * The moment with its models in its states, so that its numbers and pictures change together.
   * Until they come it gives nothing, or once, an earlier moment whose models just have.
   */
  complete(moment: Moment): Moment | undefined {
    const missing = this.missing(moment);
    const ready = [moment, this.awaited].find((each) => each && this.missing(each).length === 0);
    if (ready) this.awaited = undefined;
    if (missing.length > 0 && !this.errand) {
      this.awaited = moment;
      void this.fetch(missing);
    }
    return (
      ready && {
        ...ready,
        state: this.filled(ready.state),
        before: ready.before && this.filled(ready.before),
      }
    );
  }

  /** Fetches what the next update will need, so that its animation need not wait. */
  prepare(moment: Moment): void {
    const state = this.run.timeline?.at(moment.state.update + 1);
    if (state && !moment.summary) this.wish(this.missing({ ...moment, state }));
  }

  cancel(): void {
    this.errand?.abort();
    [this.errand, this.wished] = [undefined, []];
  }

  private known([keep, update]: Question): Model | undefined {
    const { request, result } = this.run;
    const isFinal =
      keep === "last" && (request.keep ?? keep) === keep && update === result?.updates;
    return isFinal ? result.model : this.held[keep].get(update);
  }

  private missing(moment: Moment): Question[] {
    return questionsOf(moment).filter((question) => !this.known(question));
  }

  private filled(state: State): State {
    const alpha = state.alpha ?? this.known(["last", state.update])?.alpha;
    return { ...state, alpha, keptModel: this.known(["kept", state.update]) };
  }

  private wish(questions: Question[]): void {
    if (this.run.error) return;
    this.wished = [...this.wished, ...questions].slice(-MOST_WISHED);
    queueMicrotask(() => {
      this.wished = this.wished.filter((question) => !this.known(question));
      if (!this.errand && this.wished.length > 0) void this.fetch(this.wished.splice(-1));
    });
  }

  private async fetch(questions: Question[]): Promise<void> {
    this.errand = new AbortController();
    const { signal } = this.errand;
    await Promise.all(questions.map((each) => this.ask(each, signal))).catch((error: Error) => {
      if (!signal.aborted) this.run.error = error.message;
    });
    if (signal.aborted) return;
    this.errand = undefined;
    // A waiting moment has the next turn, and wishes only what is left.
    this.changed();
    this.arrivals.value += 1;
    this.wish([]);
  }

  private async ask([keep, update]: Question, signal: AbortSignal): Promise<void> {
    const request = keep === "last" ? { ...this.run.request, keep } : this.run.request;
    const held = this.held[keep];
    held.set(update, await api<Model>("model", { request, update }, { signal }));
    if (held.size > MOST_HELD[keep]) held.delete([...held.keys()][0]);
  }
}
