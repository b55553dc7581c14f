// The run as a standalone script, with only the code that its options need.
import { rateAfter } from "../../scene/rates";
import { finishedRun, type Job } from "../job";
import { allRows } from "../rows";
import { t } from "./messages";
import { type Plan, planOf } from "./plan";
import { type Code, linesOf, scalar } from "./python";
import { data, features, gram, randomness, start } from "./setup";
import { loop, report, rule } from "./training";

function settings(plan: Plan): Code {
  const { request, result, maxEpochs, maxUpdates } = plan;
  const why = result.status === "not_separable" ? `  # ${t("endless")}` : "";
  const changes = (request.rate_changes ?? []).map(
    ({ after, learning_rate }) => `${after}: ${scalar(plan, learning_rate)}`,
  );
  return [
    `eta = ${scalar(plan, rateAfter(request, 0))}`,
    changes.length > 0 && `eta_after = {${changes.join(", ")}}`,
    maxEpochs !== null && `max_epochs = ${maxEpochs}${why}`,
    maxUpdates !== null && `max_updates = ${maxUpdates}${why}`,
  ];
}

function source(plan: Plan): string {
  const hasFractions = plan.numbers === "fraction";
  const { kernel } = plan.request;
  const lines = linesOf([
    `"""${t(plan.isDual ? "dual" : "primal")}"""`,
    "",
    plan.hasPasses && plan.maxEpochs === null && "import itertools",
    kernel && !hasFractions && "import math",
    hasFractions && "from fractions import Fraction",
    "",
    "import numpy as np",
    "",
    hasFractions && [
      `# ${t("exact")}`,
      "exact = np.frompyfunc(lambda value: Fraction(str(value)), 1, 1)",
      "",
    ],
    data(plan),
    features(plan),
    gram(plan),
    settings(plan),
    randomness(plan),
    rule(plan),
    start(plan),
    loop(plan),
    "",
    report(plan),
  ]);
  const text = `${lines.join("\n")}\n`;
  return text.replace(/\n{4,}/g, "\n\n\n").replace("\n\n\nimport numpy", "\n\nimport numpy");
}

export async function numpy(job: Job): Promise<Blob> {
  const { run, result } = await finishedRun(job);
  const rows = await allRows(job, run.request, result.test?.rows);
  return new Blob([source(planOf(run.request, result, rows))]);
}
