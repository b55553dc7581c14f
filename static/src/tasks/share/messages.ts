import { catalogue } from "../../api/language";

export const t = catalogue({
  title: ["Share this scene", "分享此场景"],
  about: [
    "The link opens this data, these options and this view, at this step.",
    "此链接可还原当前的数据、选项、视图和所在的步数。",
  ],
  aboutPractice: [
    "The link opens this problem in Practice, from its start and without your answers.",
    "此链接会在“练习”中从头打开这道题，不含你的答案。",
  ],
  local: [
    "This address reaches only your own computer. The part from # on works after any lab’s address.",
    "此地址只能在本机打开。从 # 开始的部分可接在任何一个实验室的地址之后。",
  ],
  link: ["Link", "链接"],
  tooBig: [
    "This scene is too big for a link. Save it as a file: whoever gets it drops it on the lab’s page.",
    "此场景太大，无法放入链接。请保存为文件，对方把它拖到实验室页面上即可打开。",
  ],
  needsUpload: [
    "This scene needs your upload, so it opens only on this server, while the upload is kept. Whoever gets it can read or delete that data.",
    "此场景依赖你上传的数据，只能在本服务器上、且数据仍保留时打开。得到它的人可以读取或删除这份数据。",
  ],
  needsMnist: [
    "This scene opens only on a server that has MNIST.",
    "此场景只能在已有 MNIST 的服务器上打开。",
  ],
  save: ["Save as a file", "保存为文件"],
  open: ["Open a scene file…", "打开场景文件…"],

  embed: ["Embed in a page", "嵌入网页"],
  embedAbout: ["Besides the plot, show:", "除图形外，还显示："],
  play: ["Play controls", "播放控件"],
  edit: ["Editing points", "编辑数据点"],
  update: ["This update", "本次更新"],
  panels: ["Table and panels", "表格与面板"],
  data: ["Choice of data", "数据选择"],
  algorithm: ["Algorithm options", "算法选项"],
  snippet: ["HTML to embed", "用于嵌入的 HTML"],
  frameTitle: ["Perceptron Lab", "感知机实验室"],
  openLab: ["Open in Perceptron Lab", "在感知机实验室中打开"],

  badLink: ["This link cannot be opened. {cause}", "无法打开此链接。{cause}"],
  badFile: ["This file cannot be opened. {cause}", "无法打开此文件。{cause}"],
  damaged: ["It is damaged, or was cut short when it was copied.", "链接已损坏，或复制时被截断。"],
  oversized: ["It holds more than a link may.", "其内容超过了链接的容量上限。"],
  bigFile: ["It is larger than {n} MiB.", "文件超过了 {n} MiB。"],
  needsDataset: [
    "It needs an upload or dataset that this server did not give: {cause}",
    "它依赖的上传文件或数据集无法从本服务器取得：{cause}",
  ],
});
