// The script up to its first update: data, features, random numbers and starting weights.
import { t } from "./messages";
import type { Plan } from "./plan";
import { array, block, type Code, def, list, scalar, zeros } from "./python";

const EXTRA_FEATURES = {
  "x1^2": "x1 * x1",
  "x2^2": "x2 * x2",
  "x1*x2": "x1 * x2",
  "x1^2+x2^2": "x1 * x1 + x2 * x2",
  "sin(x1)": "np.sin(x1)",
  "sin(x2)": "np.sin(x2)",
};

export function data(plan: Plan): Code {
  const { classes, train, test } = plan.rows;
  const isBinary = plan.mode === "binary";
  const labels = (y: number[]) => (isBinary ? y.map((position) => 2 * position - 1) : y);
  const isSigned = isBinary && classes[0] === -1 && classes[1] === 1;
  return [
    array(plan, "X", train.x),
    list("y = ", labels(train.y)),
    test && [array(plan, "X_test", test.x), list("y_test = ", labels(test.y))],
    !isSigned && list("classes = ", classes, `  # ${t(isBinary ? "twoClasses" : "manyClasses")}`),
  ];
}

export function features(plan: Plan): Code {
  const { divide_by, standardize, extra_features = [] } = plan.request.data;
  const { train, test } = plan.rows;
  const each = (line: (name: string) => string) => (test ? ["X", "X_test"] : ["X"]).map(line);
  const hasConstant = train.x[0].some((value, j) => train.x.every((row) => row[j] === value));
  const extras = extra_features.map((name) => EXTRA_FEATURES[name]).join(", ");
  return [
    !!divide_by && each((x) => `${x} = ${x} / ${scalar(plan, divide_by)}`),
    standardize && [
      "mean, std = X.mean(axis=0), X.std(axis=0)",
      hasConstant && [
        `constant = X.min(axis=0) == X.max(axis=0)  # ${t("constant")}`,
        "mean[constant], std[constant] = X[0, constant], 1",
      ],
      each((x) => `${x} = (${x} - mean) / std`),
    ],
    !!extras && [
      def(
        "lift(X)",
        extras.includes("x2") ? "x1, x2 = X[:, 0], X[:, 1]" : "x1 = X[:, 0]",
        `return np.column_stack([X, ${extras}])`,
      ),
      each((x) => `${x} = lift(${x})`),
    ],
    "n, d = X.shape",
  ];
}

export function gram(plan: Plan): Code {
  if (!plan.gram) return null;
  const { kernel } = plan.request;
  const { test } = plan.rows;
  if (!kernel) return [`G = X @ X.T  # ${t("gram")}`, test && "G_test = X_test @ X.T"];
  const byDefault = plan.numbers === "fraction" ? "Fraction(1, d)" : "1 / d";
  const gamma = kernel.gamma ? scalar(plan, kernel.gamma) : byDefault;
  const matrix = (x: string) => `np.array([[kernel(x, z) for z in X] for x in ${x}])`;
  return [
    kernel.name === "rbf"
      ? [
          `gamma = ${gamma}`,
          def("kernel(x, z)", "return math.exp(-gamma * sum((x - z) * (x - z)))"),
        ]
      : [
          `gamma, coef0, degree = ${gamma}, ${scalar(plan, kernel.coef0 ?? 1)}, ${kernel.degree ?? 3}`,
          def(
            "kernel(x, z)",
            plan.numbers === "float"
              ? "return math.prod([gamma * sum(x * z) + coef0] * degree)"
              : "return (gamma * sum(x * z) + coef0) ** degree",
          ),
        ],
    `G = ${matrix("X")}  # ${t("gram")}`,
    test && `G_test = ${matrix("X_test")}`,
  ];
}

export function randomness({ order, init, request }: Plan): Code {
  const shuffles = (order === "shuffle" || order === "shuffle-once") && !request.batch;
  if (!shuffles && order !== "random" && init !== "random") return null;
  return [
    `seed = ${request.seed ?? 0}`,
    def(
      "mix(z)",
      "z %= 2**64",
      "z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64",
      "z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64",
      "return z ^ z >> 31",
    ),
    def(
      "uniform(stream, k)",
      `"""${t("uniform")}"""`,
      "start = mix(mix(seed) + stream)",
      "return (mix(start + (k + 1) * 0x9E3779B97F4A7C15) >> 11) / 2**53",
    ),
    shuffles &&
      def(
        "shuffled(stream)",
        "rows = list(range(n))",
        block(
          "for k in range(n):",
          "other = int(uniform(stream, k) * (k + 1))",
          "rows[k], rows[other] = rows[other], rows[k]",
        ),
        "return rows",
      ),
  ];
}

export function start(plan: Plan): Code {
  const { init, mode, w, gram, bias, isDual, rows } = plan;
  const isBinary = mode === "binary";
  const shape = (width: string) => (isBinary ? width : `(C, ${width})`);
  const noBias = `b = ${isBinary ? 0 : zeros(plan, "C")}`;
  const classes = !isBinary && "C = len(classes)";
  if (init === "zeros") {
    return [
      classes,
      `${w} = ${zeros(plan, shape(gram ? "n" : "d"))}${w === "A" ? `  # ${t("signed")}` : ""}`,
      noBias,
      isDual && !gram && `alpha = ${zeros(plan, shape("n"))}`,
    ];
  }
  if (init === "random") {
    const hundredths = "int(100 * uniform(0, k))";
    const value =
      plan.numbers === "fraction" ? `Fraction(${hundredths}, 100)` : `${hundredths} / 100`;
    return [
      classes,
      `start = np.array([${value} for k in range(${isBinary ? "d + 1" : "C * (d + 1)"})])`,
      !isBinary && "start = start.reshape(C, d + 1)",
      isBinary ? "w = start[:-1]" : "w = start[:, :-1]",
      bias ? (isBinary ? "b = start[-1]" : "b = start[:, -1]") : noBias,
    ];
  }
  const biases = Array.isArray(init.b) ? init.b : rows.classes.map(() => init.b ?? 0);
  return isBinary
    ? [array(plan, "w", init.w.flat()), `b = ${scalar(plan, biases[0] as number)}`]
    : [classes, array(plan, "w", init.w), array(plan, "b", biases)];
}
