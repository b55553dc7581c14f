// Options that the server refuses together. The one just chosen wins, and the other gives way.

import { catalogue } from "../../api/language";
import type { Request } from "../../api/types";
import { isDual } from "../../maths/alpha";
import { notify } from "../../ui/Notice";

const t = catalogue({
  dualStart: ["The dual form always starts from zero.", "对偶形式总是从零开始。"],
  dualRate: ["The dual form keeps one η throughout.", "对偶形式全程只用一个 η。"],
  passes: [
    "Averaging, voting, batches and a limit on passes need an order that makes passes.",
    "平均、投票、批量更新和轮数上限都需要按轮进行的选点顺序。",
  ],
  joint: [
    "Joint multiclass compares scores with each other, so it has no rule for a score of 0.",
    "联合多分类比较的是各类得分，因此没有“得分为 0”的规则。",
  ],
  inexact: [
    "Sines, standardizing and the RBF kernel have no exact arithmetic.",
    "正弦特征、标准化和 RBF 核无法精确运算。",
  ],
  shape: [
    "The starting weights no longer fit the features and classes.",
    "原来的初值与现在的特征和类别不再匹配。",
  ],
  gaveWay: ["{reason} Back to default: {fields}.", "{reason}已恢复默认值：{fields}。"],
  init: ["the start", "初值"],
  rate_changes: ["the changes of η", "η 的中途更改"],
  form: ["the form", "形式"],
  kernel: ["the kernel", "核函数"],
  order: ["the order", "选点顺序"],
  keep: ["the weights kept", "保留的权重"],
  batch: ["batch updates", "批量更新"],
  max_epochs: ["the most passes", "最多轮数"],
  zero: ["the rule for 0", "得分为 0 的规则"],
  multiclass: ["the multiclass rule", "多分类方式"],
  arithmetic: ["the arithmetic", "运算方式"],
});

type Reason = Parameters<typeof t>[0];
type Field = Extract<keyof Request, Reason>;

export const hasPasses = ({ order = "cyclic" }: Request): boolean =>
  order === "cyclic" || order === "shuffle" || order === "shuffle-once";

export const cannotBeExact = ({ kernel, data }: Request): boolean =>
  kernel?.name === "rbf" ||
  !!data.standardize ||
  !!data.extra_features?.some((name) => name.startsWith("sin"));

/** The options without what belongs to one set of rows: typed weights, picks, changes of η. */
export function forOtherRows(request: Request): Request {
  const { init, order } = request;
  return {
    ...request,
    init: typeof init === "string" ? init : undefined,
    order: Array.isArray(order) ? [] : order,
    rate_changes: undefined,
  };
}

/** The number of classes among inline points; 0 where only the server knows. */
const classCount = ({ data }: Request): number =>
  data.positive ? 2 : new Set(data.classes ?? data.y).size;

function startFits(request: Request, old: Request): boolean {
  const { init, data } = request;
  if (typeof init !== "object") return true;
  const extra = data.extra_features?.length ?? 0;
  if (!data.x?.length) return extra === (old.data.extra_features?.length ?? 0);
  const weights = (Array.isArray(init.w[0]) ? init.w : [init.w]) as number[][];
  const classes = classCount(request);
  return (
    weights[0].length === data.x[0].length + extra && weights.length === (classes > 2 ? classes : 1)
  );
}

/** The first conflict: its reason, and the fields to reset. */
function conflictIn(request: Request, old: Request): [Reason, Field[]] | null {
  const { init = "zeros", zero = "mistake", keep, multiclass = "joint" } = request;
  const set = (...fields: Field[]) => fields.filter((field) => request[field] != null);
  if (isDual(request) && init !== "zeros") {
    return ["dualStart", isDual(old) ? set("form", "kernel") : ["init"]];
  }
  if (isDual(request) && request.rate_changes?.length) return ["dualRate", ["rate_changes"]];
  const needPasses = set("max_epochs");
  if (keep === "averaged" || keep === "voted") needPasses.push("keep");
  if (request.batch) needPasses.push("batch");
  if (needPasses.length && !hasPasses(request)) {
    return ["passes", hasPasses(old) ? needPasses : ["order"]];
  }
  if (zero !== "mistake" && multiclass === "joint") {
    if (classCount(request) > 2 || old.multiclass === "one-vs-rest") return ["joint", ["zero"]];
  }
  if (request.arithmetic === "exact" && cannotBeExact(request)) return ["inexact", ["arithmetic"]];
  return startFits(request, old) ? null : ["shape", ["init"]];
}

/**
 * The request after an edit of `old`, with its conflicts settled. The user is told of them in one
 * notice, after whatever else the caller has `toTell`.
 */
export function compatible(request: Request, old: Request, toTell: string[] = []): Request {
  let settled = request;
  const notes = [...toTell];
  for (let found = conflictIn(settled, old); found; found = conflictIn(settled, old)) {
    const [reason, fields] = found;
    settled = { ...settled, ...Object.fromEntries(fields.map((field) => [field, undefined])) };
    notes.push(t("gaveWay", { reason: t(reason), fields: fields.map((f) => t(f)).join(", ") }));
  }
  if (notes.length) notify(notes.join(" "));
  return settled;
}
