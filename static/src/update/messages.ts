import { catalogue } from "../ui/language";

export const t = catalogue({
  thisUpdate: ["This update", "本次更新"],
  start: ["The start", "初始状态"],
  thisPoint: ["This point", "当前样本点"],
  result: ["The result", "结果"],
  state: ["The weights", "当前权重"],
  pass: ["pass {n}", "第 {n} 轮"],
  visits: ["Also stop at points that pass", "在分类正确的点上也停下"],
  empty: ["Each update will be worked out here.", "每次更新的计算过程会显示在这里。"],
  point: ["Point", "样本"],
  test: ["Test", "检验"],
  update: ["Update", "更新"],
  weights: ["Weights", "权重"],
  line: ["Line", "超平面"],
  model: ["Model", "模型"],
  mistake: ["mistake", "误分类"],
  correct: ["correct", "正确"],
  unchanged: ["None: w and b stay as they are.", "不更新，w 和 b 保持不变。"],
  pressPlay: [
    "Press ▶ to watch it learn, or click in the plane to add points of your own.",
    "按 ▶ 观看学习过程，或在图中点击，添加自己的样本点。",
  ],
  converged: ["No point needs an update any more.", "已经没有需要更新的样本点。"],
  notSeparable: [
    "No line separates these classes, so the updates would never end.",
    "不存在能分开这两类的分离超平面，更新永远不会结束。",
  ],
  notThroughOrigin: [
    "No line through the origin separates these classes, and without b it cannot leave the origin.",
    "不存在过原点的分离超平面，而没有偏置 b，超平面只能过原点。",
  ],
  cycle: [
    "The weights of update {start} come back every {length|update|updates}.",
    "第 {start} 次更新后的权重每隔 {length} 次更新就重复出现。",
  ],
  limit: [
    "The run was stopped before it converged, so this is not its final answer.",
    "算法在收敛前被停止，这不是收敛后的解。",
  ],
  ringed: ["misclassified", "误分类点"],
  pseudocode: ["Pseudocode", "伪代码"],
  codeStart: ["choose w, b", "选取初值 w, b"],
  codePick: ["pick (x_i, y_i)", "选取 (x_i, y_i)"],
  codeIf: ["if {test}", "若 {test}"],
  codeRepeat: ["repeat while any is wrong", "重复，直至没有误分类点"],
  neuron: [
    "The neuron: inputs times weights, their sum, and its sign",
    "神经元：输入乘以权重，求和，再取符号",
  ],
});
