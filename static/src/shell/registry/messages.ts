import { catalogue } from "../../api/language";

/** Tabs are named here, since their own code is fetched only once they are opened. */
export const nameOf = catalogue({
  plane: ["Plane", "平面"],
  numberLine: ["Number line", "数轴"],
  threeD: ["3-D", "三维"],
  pictures: ["Pictures", "图像"],
  along: ["Along w", "沿 w 方向"],
  slice: ["Slice", "切片"],
  weights: ["Weights", "权值"],
  mistakes: ["Mistakes", "误分类"],
  draw: ["Draw", "手写"],
  network: ["Network", "网络"],
  predict: ["Predict", "预测"],
  predictAbout: ["Probe a point, label a file, save the model", "探测一个点、标注文件、保存模型"],
  weightSpace: ["Weight space", "权值空间"],
  weightSpaceAbout: ["The run as a path into the solutions", "把训练看作走进解区域的路径"],
  proof: ["Proof", "证明"],
  proofAbout: ["Why it converges, or why it cannot", "为什么收敛，或为什么不能收敛"],
  compare: ["Compare", "对比"],
  compareAbout: ["Other runs, maximum margin, logistic", "其他训练、最大间隔、逻辑斯谛回归"],
  trials: ["Trials", "试验"],
  trialsAbout: ["The same run under many seeds", "用许多随机种子重复训练"],
});
