import { catalogue } from "../../ui/language";

/** The script's comments. */
export const t = catalogue({
  primal: ["The perceptron, in its primal form.", "感知机学习算法的原始形式。"],
  dual: ["The perceptron, in its dual form.", "感知机学习算法的对偶形式。"],
  exact: [
    "Fractions give what pencil and paper give: 0.1 is exactly 1/10.",
    "用分数计算，结果与手算一致：0.1 恰为 1/10。",
  ],
  twoClasses: ["what y = -1 and y = +1 stand for", "y = -1 与 y = +1 对应的标签"],
  manyClasses: ["y holds positions in this list", "y 是标签在此列表中的位置"],
  constant: ["such a feature becomes 0", "取值不变的特征化为 0"],
  gram: ["the Gram matrix", "Gram 矩阵"],
  uniform: [
    "Number k of one of the seed's streams, on [0, 1), by SplitMix64.",
    "用 SplitMix64 生成某个随机数流的第 k 个数，范围为 [0, 1)。",
  ],
  signed: ["alpha times y, for each class and point", "每个类别、每个样本的 alpha 乘 y"],
  inOrder: ["left to right; @ may round differently", "从左到右求和；@ 的舍入可能不同"],
  rival: ["The wrong class with the highest score.", "得分最高的错误类别。"],
  errorStep: ["On a mistake, y minus the prediction is 2y.", "误分类时，y 与预测值之差为 2y。"],
  chosen: ["each update's row, from 0", "每次更新所用的样本，从 0 起"],
  clean: ["a whole pass needed no update", "整轮都无需更新"],
  cleanOrLimit: ["a clean pass, or the limit", "整轮无需更新，或已达上限"],
  endless: ["without a limit this run would never end", "不设上限则永不停止"],
});
