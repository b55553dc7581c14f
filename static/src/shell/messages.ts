import { catalogue } from "../ui/language";

export const t = catalogue({
  title: ["Perceptron Lab", "感知机实验室"],
  data: ["Data", "数据"],
  algorithm: ["Algorithm", "算法"],
  more: ["More", "更多"],
  settings: ["Settings", "设置"],
  details: ["Details", "详情"],
  views: ["Views", "视图"],
  otherLanguage: ["中文", "English"],
  dark: ["Dark theme", "深色主题"],
  light: ["Light theme", "浅色主题"],
});
