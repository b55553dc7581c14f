import { batch, signal } from "@preact/signals";
import { range } from "d3-array";
import { RECIPE_DEFAULTS } from "../../api/generated/tables";
import { api } from "../../api/http";
import { filled } from "../../api/options";
import type { Schemas } from "../../api/types";
import { setPoints } from "../../state/scene/points";
import { origin, setView } from "../../state/scene/scene";
import { Slider } from "../../ui/fields";
import { notify } from "../../ui/Notice";
import { t } from "./messages";

type Recipe = Schemas["Recipe"];

const SIZES = [10, 20, 40, 60, 100, 200, 500, 1000, 2000, 5000];
const NOISES = range(21).map((i) => i / 20);
const CLASSES = range(2, 7);
const MARGINS = [0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2];

/** The recipe being fetched, which the sliders show meanwhile. */
const pending = signal<Recipe | null>(null);

/** Changes the recipe of a generated scene. Changes with the same `gesture` are undone together. */
async function regenerate(change: Partial<Recipe>, gesture?: object): Promise<void> {
  const current = pending.value ?? origin.value.generator;
  if (!current) return;
  const recipe = { ...current, ...change };
  pending.value = recipe;
  try {
    const { x, y, target } = await api<Schemas["Generated"]>("generate", recipe);
    if (pending.value !== recipe || origin.value.generator?.shape !== recipe.shape) return;
    batch(() => {
      setPoints(x, y, gesture);
      origin.value = { ...origin.value, generator: recipe, target, edited: undefined };
      setView({ area: undefined });
    });
  } catch (error) {
    notify((error as Error).message);
  } finally {
    if (pending.value === recipe) pending.value = null;
  }
}

export default function Generator() {
  const given = pending.value ?? origin.value.generator;
  if (!given) return null;
  const recipe = filled(given, RECIPE_DEFAULTS);
  const slider = (name: "size" | "noise" | "margin" | "classes", stops: number[]) => (
    <Slider
      label={t(name)}
      stops={stops}
      value={recipe[name] ?? 0}
      onChange={(value) => regenerate({ [name]: value }, stops)}
    />
  );
  return (
    <div class="generator">
      {slider("size", SIZES)}
      {slider("noise", NOISES)}
      {recipe.shape === "separable" && slider("margin", MARGINS)}
      {recipe.shape === "blobs" && slider("classes", CLASSES)}
      <button type="button" class="link" onClick={() => regenerate({ seed: recipe.seed + 1 })}>
        {t("again")}
      </button>
    </div>
  );
}
