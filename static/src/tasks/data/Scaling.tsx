import type { Request } from "../../api/types";
import { NumberField, Select } from "../../ui/fields";
import { t } from "./messages";

type Choices = Pick<Request["data"], "standardize" | "divide_by">;

interface Props {
  data: Choices;
  /** The divisor to begin with. */
  divisor?: number | null;
  onChange(choices: Choices): void;
}

export function Scaling({ data, divisor, onChange }: Props) {
  return (
    <>
      <Select
        label={t("scaling")}
        value={data.standardize ? "standardize" : data.divide_by ? "divide" : "asIs"}
        options={(["asIs", "standardize", "divide"] as const).map((name) => [name, t(name)])}
        onChange={(name) =>
          onChange({
            standardize: name === "standardize" || undefined,
            divide_by: name === "divide" ? (divisor ?? 10) : undefined,
          })
        }
      />
      {!!data.divide_by && (
        <NumberField
          label={t("divisor")}
          value={data.divide_by}
          allows={(value) => value > 0}
          onChange={(divide_by) => onChange({ divide_by })}
        />
      )}
    </>
  );
}
