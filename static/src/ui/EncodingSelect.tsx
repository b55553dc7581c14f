import { catalogue } from "../api/language";
import { Select } from "./fields";

const t = catalogue({
  encoding: ["Text encoding", "文本编码"],
  automatic: ["Automatic", "自动"],
});

const ENCODINGS = [
  ["utf-8", "UTF-8"],
  ["utf-16", "UTF-16"],
  ["gb18030", "GBK 简体"],
  ["cp950", "Big5 繁體"],
  ["cp932", "Shift JIS 日本語"],
  ["cp949", "EUC-KR 한국어"],
  ["cp1252", "Windows-1252 Français"],
  ["cp1250", "Windows-1250 Polski"],
  ["cp1251", "Windows-1251 Русский"],
  ["cp1254", "Windows-1254 Türkçe"],
  ["cp1256", "Windows-1256 العربية"],
] satisfies [string, string][];

/** How a file's text is decoded. Empty leaves it to the server. */
export const EncodingSelect = (props: { value: string; onChange: (name: string) => void }) => (
  <Select label={t("encoding")} options={[["", t("automatic")], ...ENCODINGS]} {...props} />
);
