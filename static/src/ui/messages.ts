import { catalogue } from "../api/language";

export const t = catalogue({
  notLoaded: ["This part could not be loaded. Reload the page.", "这一部分未能加载，请刷新页面。"],
  explore: ["Explore", "探索"],
  dismiss: ["Dismiss", "关闭提示"],
  close: ["Close", "关闭"],
  copy: ["Copy", "复制"],
  copied: ["Copied", "已复制"],
  number: ["Enter a number.", "请输入一个数。"],
  count: ["Enter a whole number, 0 or more.", "请输入一个非负整数。"],
  outOfRange: ["This number is out of range.", "这个数超出了允许的范围。"],
  sending: ["Uploading {name}: {n}%", "正在上传 {name}：{n}%"],
  reading: ["Reading {name}…", "正在读取 {name}…"],
  cancel: ["Cancel", "取消"],
});
