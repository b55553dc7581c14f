// Keeps the current run in step with the scene, and publishes the moment that every view shows.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Channel } from "../../api/channel";
import { language } from "../../api/language";
import type { Request } from "../../api/types";
import { lacking, points, storedRows } from "../scene/points";
import { END, request, step, viewKey } from "../scene/scene";
import { arrivals, forgetFailures, storedOf } from "../scene/stored";
import { type Moment, momentAt, trainingRows } from "./moment";
import { Run } from "./run";

/** How long a run may keep a newer edit waiting. Waiting is what lets a drag show any answers. */
const PATIENCE_MS = 100;

const channels = { rows: new Channel(), survey: new Channel() };
const visits = viewKey("visits");

/** The newest run. It changes in place; whoever reads `revision` hears of it. */
export const run = signal<Run | null>(null);
export const revision = signal(0);
/** What is on show. After an edit it stays until the new run has an answer, so nothing blinks. */
export const moment = signal<Moment | null>(null);
/** The last moment whose run held its row. Tables and curves use it, so a drag cannot empty them. */
export const tracedMoment = signal<Moment | null>(null);
/** How many passing rows have been shown since the current update. */
export const visit = signal(0);
/** Whether `moment` is waiting for the models of a later step. */
export const isBehind = signal(false);
export const offline = computed(() => channels.rows.offline.value || channels.survey.offline.value);

const heldOut = computed(() => moment.value?.run.started?.held_out);
/** The training rows as edited, which may be a few milliseconds ahead of `moment`. */
export const rows = computed(() => {
  const stored = storedRows.value;
  if (!stored) return trainingRows(points.value, heldOut.value);
  return stored.total ? (moment.value?.rows ?? stored) : stored;
});

const wanted = computed((): Request | null => {
  if (lacking.value) return null;
  return { ...request.value, trace_columns: visits.value ? ["epoch", "passed"] : ["epoch"] };
});

/** Whether `moment` belongs to the scene as it is now. */
export const isCurrent = computed(() => moment.value?.request === wanted.value);

let startedAt = 0;
let waiting = 0;

function sameView(a: Moment, b: Moment | null): boolean {
  return (
    a.run === b?.run &&
    a.state.update === b.state.update &&
    a.before?.update === b.before?.update &&
    a.rows.x.length === b.rows.x.length &&
    a.passing === b.passing &&
    a.ended === b.ended &&
    a.summary === b.summary
  );
}

function publish(current: Run): void {
  if (current.request.data.id) current.error ??= storedOf(current.request).error;
  let next = momentAt(current, step.value, visit.value);
  if (!next && moment.value?.run === current) {
    // While a long run is scrubbed, the overview stands in until the exact row arrives.
    const rough = current.overview?.at(step.value);
    const distance = Math.abs(step.value - moment.value.state.update);
    if (rough && step.value - rough.update < distance)
      next = momentAt(current, step.value, 0, rough);
  }
  const whole = next && !current.error ? current.models.complete(next) : undefined;
  if (current.error) moment.value = null;
  else if (whole && !sameView(whole, moment.value)) moment.value = whole;
  isBehind.value = !!next && !sameView(next, moment.value);
  if (whole && !isBehind.value) current.models.prepare(whole);
  const shown = moment.value;
  if (!shown || shown.run.timeline?.at(shown.state.update)) tracedMoment.value = shown;
}

export function restart(): void {
  run.value?.close();
  if (run.value?.error) forgetFailures();
  startedAt = performance.now();
  run.value = wanted.value && new Run(wanted.value, channels, receive);
  if (run.value) run.value.need(step.value);
  else moment.value = tracedMoment.value = null;
}

function advance(): void {
  const current = run.value;
  clearTimeout(waiting);
  if (current && current.request === wanted.value) {
    publish(current);
    current.need(step.value);
    return;
  }
  const patience = startedAt + PATIENCE_MS - performance.now();
  const answered = !current || current.error || moment.value?.run === current;
  if (answered || !wanted.value || patience <= 0) restart();
  else waiting = window.setTimeout(advance, patience);
}

function receive(): void {
  batch(() => {
    if (run.value) publish(run.value);
    revision.value += 1;
    advance();
  });
}

export function startSession(): void {
  let shownStep = step.peek();
  let shownRequest = request.peek();
  let shownRows = storedRows.peek();
  effect(() => {
    const [nextRequest, nextStep] = [request.value, step.value];
    const stored = storedRows.value;
    void [wanted.value, visit.value, arrivals.value];
    untracked(() => {
      const edited = nextRequest !== shownRequest;
      // An edit made at the end of a run shows the end of the new one.
      const wasAtEnd = nextStep === shownStep && nextStep > 0 && moment.value?.ended;
      if (edited && wasAtEnd && !Array.isArray(nextRequest.order)) step.value = END;
      if (edited) visit.value = 0;
      // Old weights mean nothing beside another dataset's rows.
      if (stored !== shownRows) moment.value = tracedMoment.value = null;
      shownRows = stored;
      [shownRequest, shownStep] = [nextRequest, step.value];
      advance();
      if (run.value?.error) revision.value += 1;
    });
  });
  // The server words its own errors and advice.
  effect(() => {
    void language.value;
    untracked(() => (run.value?.error || run.value?.result?.advice?.length) && restart());
  });
}
