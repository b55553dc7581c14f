import { catalogue, type Message } from "../../api/language";

export const t = catalogue({
  ask: ["Your turn: update {k}", "请你完成第 {k} 次更新"],
  cyclic: ["Points are tested in turn.", "依次循环检验各点。"],
  cyclicAfter: [
    "Points are tested in turn, going on after $x_{last}$.",
    "依次循环检验各点，从 $x_{last}$ 之后继续。",
  ],
  first: ["Each search starts again at $x_1$.", "每次都从 $x_1$ 开始查找。"],
  free: ["Take any mistake.", "任选一个误分类点。"],
  mistake: ["A score of 0 is a mistake.", "得分为 0 算作误分类。"],
  positive: ["A score of 0 predicts +1.", "得分为 0 时预测为 +1。"],
  negative: ["A score of 0 predicts −1.", "得分为 0 时预测为 −1。"],
  errorStep: ["The step is $η(y − ŷ)x$.", "增量为 $η(y − ŷ)x$。"],
  fixedBias: ["$b$ stays 0.", "$b$ 固定为 0。"],
  which: ["Which point is used next?", "下一次用哪个点更新？"],
  none: ["None: it has converged", "没有：已经收敛"],
  newWeight: ["New w{i}", "新的 w{i}"],
  newBias: ["New b", "新的 b"],
  check: ["Check", "检查"],
  show: ["Show me", "看答案"],
  another: ["New problem", "换一题"],
  cycle: [
    "**A cycle.** $w$ and $b$ are back where they were {n|update|updates} ago, so these updates can repeat for ever.",
    "**出现了循环。**$w$ 和 $b$ 回到了 {n} 次更新之前的值，这几次更新可以永远重复下去。",
  ],
  unsuitable: [
    "Practice needs up to {points} points of two classes, up to {features} features, and the plain rule. Here is a problem of that kind.",
    "练习需要两类样本点（至多 {points} 个、{features} 个特征）和基本的更新规则。这里为你出了一道这样的题。",
  ],
});

const SUMS = "\n$w = {w}$\n$b = {b}$";

const CAUSES = {
  right: [`**Right.** The update on $x_{i}$:${SUMS}`, `**答对了。**用 $x_{i}$ 更新：${SUMS}`],
  shown: [`The update was on $x_{i}$:${SUMS}`, `这次用 $x_{i}$ 更新：${SUMS}`],
  done: [
    "**Converged.** Every point passes the test after {n|update|updates}.",
    "**已经收敛。**经过 {n} 次更新，每个点都通过了检验。",
  ],
  noPoint: ["Pick a point first.", "请先选一个点。"],
  noNumber: ["Type a number in each box.", "请在每个框中填入一个数。"],
  notMistake: [
    "**That point is not a mistake.** For $x_{i}$, $y(w·x + b) = {agreement} > 0$, so it changes nothing.",
    "**它不是误分类点。**对 $x_{i}$ 有 $y(w·x + b) = {agreement} > 0$，不需要更新。",
  ],
  zeroPasses: [
    "**Mind the score of 0.** $x_{i}$ scores exactly 0, which in this convention predicts {y}, its own label.",
    "**注意得分为 0 的情形。**$x_{i}$ 的得分恰好为 0，按当前约定预测为 {y}，与标签一致。",
  ],
  zeroFails: [
    "**Mind the score of 0.** $x_{i}$ is tested first and scores exactly 0. In this convention that is a mistake.",
    "**注意得分为 0 的情形。**先检验到的 $x_{i}$ 得分恰好为 0，按当前约定它是误分类点。",
  ],
  notDone: [
    "**Not yet.** For $x_{i}$, $y(w·x + b) = {agreement} < 0$.",
    "**还没有收敛。**对 $x_{i}$ 有 $y(w·x + b) = {agreement} < 0$。",
  ],
  notFirst: [
    "**Not the next in order.** $x_{i}$ is a mistake, but counting from $x_1$ another comes first.",
    "**顺序不对。**$x_{i}$ 确实是误分类点，但从 $x_1$ 数起会先遇到另一个。",
  ],
  notNext: [
    "**Not the next in order.** $x_{i}$ is a mistake, but going on after $x_{last}$ another comes first.",
    "**顺序不对。**$x_{i}$ 确实是误分类点，但从 $x_{last}$ 之后继续，会先遇到另一个。",
  ],
  sign: [
    "**Check the sign.** The right point, but the step went the wrong way: here $y = {y}$.",
    "**检查符号。**点选对了，但更新的方向反了：这里 $y = {y}$。",
  ],
  forgotB: [
    "**The bias moves too.** Your $w$ is right; now update $b$ as a weight whose input is 1.",
    "**偏置也要更新。**$w$ 算对了；$b$ 相当于输入恒为 1 的权值。",
  ],
  forgotRate: [
    "**Remember the learning rate.** The steps of both $w$ and $b$ are multiplied by $η = {rate}$.",
    "**别忘了学习率。**$w$ 和 $b$ 的增量都要乘以 $η = {rate}$。",
  ],
  forgotTwo: [
    "**That is half the step.** On a mistake, $y − ŷ$ is $2y$.",
    "**只走了半步。**误分类时 $y − ŷ$ 等于 $2y$。",
  ],
  onlyStep: [
    "**That is only the step.** Add it to the old $w$ and $b$.",
    "**这只是增量。**还要加上原来的 $w$ 和 $b$。",
  ],
  noBias: [
    "**This run has no bias.** Your $w$ is right, and $b$ stays 0.",
    "**这次训练不使用偏置。**$w$ 算对了，$b$ 保持为 0。",
  ],
  wrongB: [
    "**Check the bias.** Your $w$ is right. $b$ takes the same step, with 1 in place of $x$.",
    "**检查偏置。**$w$ 算对了。$b$ 的增量形式相同，只是把 $x$ 换成 1。",
  ],
  wrongW: [
    "**Check the weights.** The point is right. Add its step to $w$ one coordinate at a time, with $y = {y}$ and $η = {rate}$.",
    "**检查权值。**点选对了。请逐个分量把增量加到 $w$ 上，其中 $y = {y}$，$η = {rate}$。",
  ],
} satisfies Record<string, Message>;

export type Cause = keyof typeof CAUSES;
export const explain = catalogue(CAUSES);
