import type { RuleWording } from "./wording";

export const adaline: RuleWording = {
  name: ["Adaline", "Adaline 算法"],
  mistakeDriven: false,
  point: ["Point", "样本"],
  loss: ["Loss ½Σ(y − s)²", "损失 ½Σ(y − s)²"],
  repeat: ["repeat until the limit", "重复，直至达到上限"],
  limit: [
    "Adaline learns from every point, right or wrong, so it stops only at a limit. Curves shows whether the loss has settled.",
    "无论分类对错，Adaline 都从每个样本学习，所以只在达到上限时停止。损失是否已稳定，见“曲线”。",
  ],
  test: () => null,
  worked: ({ formula, sum, s }) => [`s = ${formula}`, sum, s],
  coefficient: ({ eta, y, s }) => [eta, `(${y} − ${s})`],
  alphaStep: ({ eta, y, s }) => `${eta}(1 − ${y} ${s})`,
};
