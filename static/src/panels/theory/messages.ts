import { catalogue } from "../../api/language";

export const t = catalogue({
  noRun: ["There is no run to look at yet.", "还没有可以查看的训练。"],
  twoClasses: [
    "This view is of two classes. Keep two, or group them into +1 and −1.",
    "此视图只适用于两个类别。请保留两类，或把各类归为 +1 和 −1。",
  ],
  analysing: ["Analysing the points…", "正在分析样本点…"],
  updates: ["Updates", "更新次数"],
  wrong: ["Wrong", "误分类"],
});
