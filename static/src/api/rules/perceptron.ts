import type { Options } from "../options";
import type { RuleWording } from "./wording";

/** Whether the test is y·s ≤ a margin, rather than a comparison of ŷ with y. */
const testsProduct = ({ zero, margin }: Options): boolean => zero === "mistake" || margin != null;

export const perceptron: RuleWording = {
  name: ["Perceptron", "感知机"],
  mistakeDriven: true,
  point: ["Point", "误分类点"],
  loss: ["Loss", "损失"],
  repeat: ["repeat while any is wrong", "重复，直至没有误分类点"],
  limit: [
    "The run was stopped before it converged, so this is not its final answer.",
    "算法在收敛前被停止，这不是收敛后的解。",
  ],
  test: ({ label, formula, margin }, options) =>
    testsProduct(options) ? `${label}(${formula}) ≤ ${margin}` : `ŷ ≠ ${label}`,
  worked: ({ label, y, formula, sum, agreement, margin, predicted, updates }, options) =>
    testsProduct(options)
      ? [`${label}(${formula})`, `${y}·(${sum})`, `${agreement} ${updates ? "≤" : ">"} ${margin}`]
      : [`ŷ = sign(${formula})`, `sign(${sum})`, `${predicted} ${updates ? "≠" : "="} ${label}`],
  coefficient: ({ eta, y, predicted }, { step }) => [
    eta,
    step === "error" ? `(${y} − ${predicted})` : y,
  ],
  alphaStep: ({ eta }, { step }) => (step === "error" ? `2${eta}` : eta),
};
