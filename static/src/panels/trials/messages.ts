import { catalogue } from "../../api/language";

export const t = catalogue({
  seeds: ["Seeds", "种子数"],
  run: ["Run trials", "开始试验"],
  stop: ["Stop", "停止"],
  progress: ["Trials done", "已完成的试验"],
  done: ["{n} of {of}", "{n} / {of}"],
  about: [
    "Repeats this run under seeds {first} to {last}, to show how much of its outcome is luck.",
    "用随机种子 {first} 至 {last} 重复这次训练，看看结果有多少取决于运气。",
  ],
  fixed: [
    "Nothing in these options is random, so every seed would give the same run.",
    "当前选项中没有随机因素，每个种子都会得到相同的训练过程。",
  ],
  shuffle: ["Shuffle the points", "打乱样本顺序"],
  randomStart: ["Start at random", "随机选取初值"],
  same: ["Every trial made {n|update|updates}.", "每次试验都更新了 {n} 次。"],
  trainError: ["Training error", "训练误差"],
  testError: ["Test error", "测试误差"],
  noTest: ["Add test rows to see the test error too.", "加入测试集后还可以看到测试误差。"],
  mean: ["mean", "平均"],
  histogram: ["Histogram: {title}", "直方图：{title}"],
  bar: ["{span}: {n|trial|trials}", "{span}：{n} 次试验"],
  perfect: [
    "{n} of {of} ended with no training point wrong.",
    "{of} 次试验中有 {n} 次最终没有误分类的训练点。",
  ],
  fan: ["The plot shows the first {n|line|lines}.", "图中画出了前 {n} 条直线。"],
  shortest: ["Watch the shortest ({n})", "查看最短的一次（{n}）"],
  longest: ["Watch the longest ({n})", "查看最长的一次（{n}）"],
});
