import { catalogue } from "../ui/language";

/** For each example: its short name and what it shows. */
export const exampleWording = {
  "li-hang-2.1": [
    ["Li Hang 2.1", "李航 例2.1"],
    ["Example 2.1 of Statistical Learning Methods.", "《统计学习方法》例 2.1。"],
  ],
  "li-hang-extra": [
    ["Plus one", "再加一点"],
    [
      "One more point, a random start and the (y − ŷ) rule.",
      "多一个点，随机初值，按 (y − ŷ) 更新。",
    ],
  ],
  "iris-sepals": [
    ["Iris", "鸢尾花"],
    [
      "Sepals of setosa (−1) and versicolor (+1).",
      "山鸢尾（−1）与变色鸢尾（+1）的花萼长度和宽度。",
    ],
  ],
  and: [
    ["AND", "与"],
    ["+1 only when both inputs are 1.", "两个输入都是 1 时为 +1。"],
  ],
  or: [
    ["OR", "或"],
    ["+1 when either input is 1.", "任一输入是 1 时为 +1。"],
  ],
  nand: [
    ["NAND", "与非"],
    ["+1 unless both inputs are 1.", "两个输入不全是 1 时为 +1。"],
  ],
  xor: [
    ["XOR", "异或"],
    ["+1 when the inputs differ. Can a line do it?", "两个输入不同时为 +1。直线能分开吗？"],
  ],
  separable: [
    ["Separable", "线性可分"],
    ["Points labelled by a target line.", "由一条目标直线标注的点。"],
  ],
  blobs: [
    ["Blobs", "团簇"],
    ["A cloud of points for each class.", "每一类是一团点。"],
  ],
  "four-blobs": [
    ["4 classes", "四个类别"],
    ["A score for each class, and the highest wins.", "每类一个得分，得分最高者胜出。"],
  ],
  circles: [
    ["Circles", "同心圆"],
    ["One class inside the other.", "一类包围着另一类。"],
  ],
  moons: [
    ["Moons", "双月"],
    ["Two interlocking arcs.", "两段相互交错的圆弧。"],
  ],
  spiral: [
    ["Spiral", "螺旋"],
    ["Two arms wound together.", "两条相互缠绕的旋臂。"],
  ],
} as const;

export const t = catalogue({
  noExample: ["There is no example called “{id}”.", "没有名为“{id}”的示例。"],
  size: ["Size", "点数"],
  noise: ["Noise", "噪声"],
  margin: ["Margin", "间隔"],
  again: ["New sample", "重新采样"],
  convention: ["Convention", "教材约定"],
  liHang: ["Li Hang", "李航"],
  errorRule: ["sign(0) = +1, y − ŷ", "sign(0) = +1，y − ŷ"],
  lin: ["Lin: sign(0) = −1", "林轩田：sign(0) = −1"],
  custom: ["Custom", "自定义"],
  rate: ["Learning rate η", "学习率 η"],
  order: ["Order", "选点顺序"],
  cyclic: ["In turn", "依次循环"],
  shuffle: ["Shuffle each pass", "每轮打乱"],
  "shuffle-once": ["Shuffle once", "只打乱一次"],
  first: ["First mistake", "第一个误分类点"],
  random: ["Random mistake", "随机误分类点"],
  choose: ["I choose", "我来选"],
  start: ["Start", "初值"],
  zeros: ["Zeros", "全为零"],
  randomStart: ["Random", "随机"],
  startWeight: ["Starting {name}", "{name} 的初值"],
  zero: ["A score of 0", "得分为 0 时"],
  zeroMistake: ["Is a mistake", "算作误分类"],
  zeroPositive: ["Predicts +1", "预测为 +1"],
  zeroNegative: ["Predicts −1", "预测为 −1"],
  rule: ["Add to w", "w 的增量"],
  bias: ["Learn the bias b", "学习偏置 b"],
  seed: ["Seed", "随机种子"],
  maxUpdates: ["Most updates", "最多更新次数"],
  maxEpochs: ["Most passes", "最多轮数"],
  none: ["no limit", "不限"],
  arithmetic: ["Arithmetic", "运算方式"],
  onlyFloats: [
    "Arithmetic is float64: these features or this kernel cannot be exact.",
    "运算方式为 float64：这些特征或核函数无法精确计算。",
  ],
  dualStart: ["The dual form starts from α = 0.", "对偶形式从 α = 0 开始。"],
  variants: ["Variants", "算法变体"],
  inUse: ["{n} on", "已开 {n} 项"],
  resetOption: ["Reset this option", "恢复该选项的默认值"],
  takeBack: ["Take back the last change", "撤销上一次修改"],
  classes: ["Classes", "类别数"],
  auto: ["Automatic", "自动"],
  exact: ["Exact", "精确"],
});
