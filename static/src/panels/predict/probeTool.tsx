import { catalogue } from "../../api/language";
import { dimensions } from "../../drawing/plot";
import type { Tool } from "../../drawing/tool";
import { probe, probeRow } from "../../state/probe";
import { Icon } from "../../ui/Icon";

const nameOf = catalogue({
  probe: ["Probe", "探测"],
});

export const probeTool = (): Tool => ({
  id: "probe",
  name: nameOf("probe"),
  face: (
    <>
      <Icon path="M10 2.5v5M10 12.5v5M2.5 10h5M12.5 10h5" />
      <span class="wide-only">{nameOf("probe")}</span>
    </>
  ),
  cursor: () => "crosshair",
  tap: ({ point, row }) => (row === null ? probe(point.slice(0, dimensions.value)) : probeRow(row)),
});
