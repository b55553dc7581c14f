import { catalogue } from "../../api/language";

export const t = catalogue({
  notScene: ["It does not hold a scene.", "其中没有场景。"],
  newer: ["It was made by a newer version of the lab.", "它由更新版本的实验室生成。"],
  badField: ["Its field “{field}” cannot be read.", "其中的“{field}”字段无法读取。"],
});
