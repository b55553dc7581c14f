// What the first view must know of these views: their names, and when to fetch each.
import { computed } from "@preact/signals";
import { catalogue } from "../api/language";
import type { Frame, Layer } from "../drawing/frame";
import type { Part } from "../ui/lazy";
import type { Tab } from "../ui/Tabs";
import type { Moment } from "./run/moment";
import { moment, revision } from "./run/session";

export const nameOf = catalogue({
  weights: ["Weight space", "权值空间"],
  weightsAbout: ["The run as a path into the solutions", "把训练看作走进解区域的路径"],
  proof: ["Proof", "证明"],
  proofAbout: ["Why it converges, or why it cannot", "为什么收敛，或为什么不能收敛"],
  compare: ["Compare", "对比"],
  compareAbout: ["Other runs, maximum margin, logistic", "其他训练、最大间隔、逻辑斯谛回归"],
  trials: ["Trials", "试验"],
  trialsAbout: ["The same run under many seeds", "用许多随机种子重复训练"],
  pins: ["Pinned runs", "固定的训练"],
  hulls: ["Convex hulls", "凸包"],
  maxMargin: ["Maximum margin", "最大间隔"],
  logistic: ["Logistic regression", "逻辑斯谛回归"],
});

/** A run of more updates than this may be taken for one that never ends. */
const SLOW_UPDATES = 500;

export function hasFailed(shown: Moment | null): boolean {
  const result = shown?.ended && shown.run.result;
  return !!result && result.status !== "converged" && result.stopped_by !== "order";
}

/** What the server advises, once the run on show has ended. */
export const advice = computed(() =>
  moment.value?.ended ? moment.value.run.result?.advice : undefined,
);

const troubled = computed(() => {
  void revision.value;
  const shown = moment.value;
  // Analysing data too large to send would cost more than training on it.
  if (shown?.rows.total) return false;
  if (!shown || shown.ended) return hasFailed(shown);
  const { run, state } = shown;
  return state.update > 0 && run.length > SLOW_UPDATES && run.result?.status !== "not_separable";
});

export const cycle = computed(() => {
  void revision.value;
  return moment.value?.run.result?.cycle;
});

const panel = (id: "weights" | "proof" | "compare" | "trials", load: Tab["load"]): Tab => ({
  id: id === "weights" ? "weight-space" : id,
  label: () => nameOf(id),
  about: () => nameOf(`${id}About`),
  load,
});

export const theoryPanels: Tab[] = [
  panel("weights", () => import("../panels/weight-space/WeightSpace")),
  panel("proof", () => import("../panels/proof/Proof")),
  panel("compare", () => import("../panels/compare/Compare")),
  panel("trials", () => import("../panels/trials/Trials")),
];

const isBinaryPlane = ({ rows }: Frame) => rows.classes.length === 2 && rows.x[0]?.length === 2;
const explainsFailure = (frame: Frame) =>
  isBinaryPlane(frame) &&
  // Hulls in the plane prove nothing about a boundary that can bend.
  !frame.moment?.request.kernel &&
  !frame.moment?.request.data.extra_features?.length &&
  ((hasFailed(frame.moment) && !frame.rows.total) || frame.view.panel === "proof");

const comparison = (name: "drawPins" | "drawMaxMargin" | "drawLogistic") => async () => ({
  default: (await import("../drawing/layers/comparisons"))[name],
});

export const theoryLayers: Layer[] = [
  {
    id: "hulls",
    load: () => import("../panels/failure/hulls"),
    label: () => nameOf("hulls"),
    optional: true,
    when: isBinaryPlane,
  },
  {
    id: "overlap",
    load: () => import("../panels/failure/overlap"),
    when: explainsFailure,
  },
  {
    id: "fan",
    load: () => import("../panels/trials/fan"),
    when: ({ view }) => view.panel === "trials",
  },
  {
    id: "max-margin",
    load: comparison("drawMaxMargin"),
    label: () => nameOf("maxMargin"),
    optional: true,
    when: isBinaryPlane,
  },
  {
    id: "logistic",
    load: comparison("drawLogistic"),
    label: () => nameOf("logistic"),
    optional: true,
    when: isBinaryPlane,
  },
  {
    id: "pins",
    load: comparison("drawPins"),
    label: () => nameOf("pins"),
    when: ({ view }) => !!view.pins?.length,
  },
];

/** Drawn over the points, among which it usually lies. */
export const sharedPointLayer: Layer = {
  id: "shared-point",
  load: async () => ({ default: (await import("../panels/failure/overlap")).drawSharedPoint }),
  when: explainsFailure,
};

export const failureNote: Part = {
  id: "failure",
  load: () => import("../panels/failure/Failure"),
  when: () => troubled.value || !!advice.value?.length,
};

export const cycleMark: Part = {
  id: "cycle",
  load: () => import("../panels/failure/CycleMark"),
  when: () => !!cycle.value,
};
