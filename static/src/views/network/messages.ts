import { catalogue } from "../../api/language";

export const t = catalogue({
  networkName: ["The network", "网络"],
  networkAbout: [
    "Two inputs feed two perceptrons, whose outputs feed a third",
    "两个输入送入两个感知机，它们的输出再送入第三个感知机",
  ],
  input: ["Input {i} is {value}. Flip it", "输入 {i} 为 {value}，按下可翻转"],
  outputs: ["On ({x}) the network gives {y}", "输入 ({x}) 时网络输出 {y}"],
});
