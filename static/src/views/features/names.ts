import { computed } from "@preact/signals";
import { notationOf } from "../../api/notation";
import { dimensions } from "../../drawing/plot";
import { EXTRA_FEATURES } from "../../maths/features";
import { storedRows } from "../../state/scene/points";
import { request } from "../../state/scene/scene";
import { plainly } from "../../ui/format";

const extra = computed(() => request.value.data.extra_features);

/** The name of the feature that weight j multiplies. */
export function featureName(j: number): string {
  const added = extra.value?.[j - dimensions.value];
  if (added) return EXTRA_FEATURES[added].text;
  const stored = storedRows.value;
  const { feature } = notationOf(request.value);
  return stored?.names?.[j] ?? plainly(feature(j + (stored?.first_index ?? 1)));
}
