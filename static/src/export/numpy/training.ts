// The script's rule, its loop, and the weights that it keeps.
import { t } from "./messages";
import type { Plan } from "./plan";
import { block, type Code, def, list, scalar } from "./python";

/** Longer weights are printed only at the end. */
const MOST_PRINTED = 20;

/** Whether a two-class score is wrong for a label of ±1. */
function wrong({ zero }: Plan, score: string, label: string): string {
  if (zero === "mistake") return `${label} * ${score} <= 0`;
  return `(1 if ${score} ${zero === "positive" ? ">=" : ">"} 0 else -1) != ${label}`;
}

export function rule(plan: Plan): Code {
  const { mode, w, x, request } = plan;
  const { margin } = request;
  const terms = mode === "binary" ? (plan.gram ? "alpha * y * x" : "w * x") : `(${w} * x).T`;
  const score = `score(${x}[i], ${w}, b)`;
  const fails = (value: string, label: string) =>
    typeof margin === "number"
      ? `${label} * ${value} <= ${scalar(plan, margin)}`
      : wrong(plan, value, label);
  return [
    def(
      `score(x, ${w}, b)`,
      `return sum(${terms}) + b${plan.numbers === "float" ? `  # ${t("inOrder")}` : ""}`,
    ),
    mode === "binary" && def("mistake(i)", `return ${fails(score, "y[i]")}`),
    mode === "one-vs-rest" && [
      def("sign(i, k)", "return 1 if y[i] == k else -1"),
      def("mistake(i, k)", `return ${fails(`${score}[k]`, "sign(i, k)")}`),
    ],
    mode === "joint" && [
      def(
        "rival(i)",
        `"""${t("rival")}"""`,
        `scores = ${score}`,
        "return max((k for k in range(C) if k != y[i]), key=lambda k: scores[k])",
      ),
      def(
        "mistake(i)",
        typeof margin === "number"
          ? [
              `scores = ${score}`,
              `return scores[y[i]] - scores[rival(i)] <= ${scalar(plan, margin)}`,
            ]
          : `return np.argmax(${score}) != y[i]`,
      ),
    ],
    def(
      "errors(scores, y)",
      `return sum(${mode === "binary" ? wrong(plan, "s", "label") : "np.argmax(s) != label"} for s, label in zip(scores, y))`,
    ),
    def("show(values)", "return np.array(values, dtype=float).tolist()"),
  ];
}

/** Row i moves the weights; with three or more classes, k is its rival or its classifier. */
function move({ mode, gram, bias, isDual, request }: Plan): Code {
  const eta = request.step === "error" ? "2 * eta" : "eta";
  const why = request.step === "error" && `# ${t("errorStep")}`;
  if (mode === "binary") {
    return [
      why,
      isDual && `alpha[i] += ${eta}`,
      !gram && `w += ${eta} * y[i] * X[i]`,
      bias && `b += ${eta} * y[i]`,
    ];
  }
  const change = (k: string, by: string) => [
    isDual && !gram && `alpha[${k}, i] += ${eta}`,
    gram ? `A[${k}, i] ${by}` : `w[${k}] ${by} * X[i]`,
    bias && `b[${k}] ${by}`,
  ];
  if (mode === "one-vs-rest") return [why, change("k", `+= ${eta} * sign(i, k)`)];
  return [why, change("y[i]", `+= ${eta}`), change("k", `-= ${eta}`)];
}

const copy = ({ w, mode }: Plan) => `${w}.copy(), ${mode === "binary" ? "b" : "b.copy()"}`;
const errorsNow = ({ w, x }: Plan) => `errors([score(x, ${w}, b) for x in ${x}], y)`;

/** What follows every update. */
function record(plan: Plan, used: string): Code {
  const { w, keep, rows, gram, mode } = plan;
  const size =
    (gram ? rows.rows : rows.names.length) * (mode === "binary" ? 1 : rows.classes.length);
  const weights = size <= MOST_PRINTED ? `, ${w} = {show(${w})}, b = {show(b)}` : "";
  return [
    "updates += 1",
    !!plan.request.rate_changes?.length && "eta = eta_after.get(updates, eta)",
    `print(f"update {updates}: ${used}${weights}")`,
    keep === "pocket" &&
      block(
        `if (wrong := ${errorsNow(plan)}) < fewest:`,
        `pocket, fewest = (${copy(plan)}), wrong`,
      ),
    keep === "voted" && [`voters.append((${copy(plan)}))`, "votes.append(0)"],
  ];
}

/** The present weights have lasted for `count` more rows. */
function lasted({ keep, w }: Plan, count?: string): Code {
  const times = count ? `(${count}) * ` : "";
  return [
    keep === "averaged" && [
      `sum_${w} += ${times}${w}`,
      `sum_b += ${times}b`,
      `visits += ${count ?? 1}`,
    ],
    keep === "voted" && `votes[-1] += ${count ?? 1}`,
  ];
}

const MISTAKES = {
  binary: "[i for i in range(n) if mistake(i)]",
  joint: "[(i, rival(i)) for i in range(n) if mistake(i)]",
  "one-vs-rest": "[(i, k) for i in range(n) for k in range(C) if mistake(i, k)]",
};

const pickOf = ({ mode }: Plan) => (mode === "binary" ? "i" : "i, k");
const update = (plan: Plan): Code => [move(plan), record(plan, "x{i + 1}")];

function withoutPasses(plan: Plan): Code {
  const { order, mode, maxUpdates } = plan;
  if (Array.isArray(order)) {
    return [
      list("chosen = ", order.slice(0, plan.result.updates), `  # ${t("chosen")}`),
      block(
        "for i in chosen:",
        mode === "joint" && "k = rival(i)",
        mode === "one-vs-rest" && "k = next(k for k in range(C) if mistake(i, k))",
        update(plan),
      ),
    ];
  }
  const place = order === "first" ? "0" : "int(uniform(2, updates) * len(mistakes))";
  return block(
    maxUpdates === null ? "while True:" : "while updates < max_updates:",
    `mistakes = ${MISTAKES[mode]}`,
    block("if not mistakes:", "break"),
    `${pickOf(plan)} = mistakes[${place}]`,
    update(plan),
  );
}

function batchPass(plan: Plan): Code {
  return [
    `mistakes = ${MISTAKES[plan.mode]}`,
    lasted(plan, "n - 1"),
    block(`for ${pickOf(plan)} in mistakes:`, move(plan)),
    block("if mistakes:", record(plan, "{len(mistakes)} mistakes")),
    lasted(plan),
  ];
}

function onlinePass(plan: Plan): Code {
  const { order, mode } = plan;
  const limited = plan.maxUpdates !== null;
  const rows =
    order === "cyclic" ? "range(n)" : `shuffled(${order === "shuffle" ? "3 + epoch" : 3})`;
  return block(
    `for i in ${rows}:`,
    mode === "one-vs-rest"
      ? block(
          "for k in range(C):",
          block(`if mistake(i, k)${limited ? " and updates < max_updates" : ""}:`, update(plan)),
        )
      : block("if mistake(i):", mode === "joint" && "k = rival(i)", update(plan)),
    lasted(plan),
    limited && block("if updates == max_updates:", "break"),
  );
}

export function loop(plan: Plan): Code {
  const { keep, w, maxEpochs, maxUpdates } = plan;
  return [
    keep === "pocket" && `pocket, fewest = (${copy(plan)}), ${errorsNow(plan)}`,
    keep === "averaged" &&
      `sum_${w}, sum_b, visits = ${plan.numbers === "fraction" ? `0 * ${w}, Fraction(0) * b` : `0 * ${w}, 0 * b`}, 0`,
    keep === "voted" && `voters, votes = [(${copy(plan)})], [0]`,
    "updates = 0",
    plan.hasPasses
      ? block(
          `for epoch in ${maxEpochs === null ? "itertools.count()" : "range(max_epochs)"}:`,
          "before = updates",
          plan.request.batch ? batchPass(plan) : onlinePass(plan),
          block(
            `if updates == before${maxUpdates === null ? "" : " or updates == max_updates"}:  # ${t(maxUpdates === null ? "clean" : "cleanOrLimit")}`,
            "break",
          ),
        )
      : withoutPasses(plan),
  ];
}

export function report(plan: Plan): Code {
  const { keep, w, x, mode, zero, gram, isDual } = plan;
  const scoring = keep === "voted" ? "tally(x)" : `score(x, ${w}, b)`;
  const counted = (name: string, suffix: string) =>
    `print("${name} errors =", errors([${scoring} for x in ${x}${suffix}], y${suffix}))`;
  const ballot =
    mode === "binary"
      ? `(1 if score(x, *voter) ${zero === "negative" ? ">" : ">="} 0 else -1)`
      : "(np.arange(C) == np.argmax(score(x, *voter)))";
  return [
    keep === "pocket" && `${w}, b = pocket`,
    keep === "averaged" && `${w}, b = sum_${w} / visits, sum_b / visits`,
    keep === "voted" &&
      def("tally(x)", `return sum(count * ${ballot} for voter, count in zip(voters, votes))`),
    'print("updates =", updates)',
    isDual && !gram && keep === "last" && 'print("alpha =", show(alpha))',
    `print("${w} =", show(${w}))`,
    gram &&
      !plan.request.kernel &&
      `print("w =", show(${mode === "binary" ? "(alpha * y)" : "A"} @ X))`,
    'print("b =", show(b))',
    keep === "voted" && 'print("votes =", votes)',
    counted("training", ""),
    plan.rows.test && counted("test", "_test"),
  ];
}
