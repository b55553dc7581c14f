import * as v from "valibot";

/** The largest coordinate that the server trains on. */
const LARGEST_VALUE = 1e100;

const within = (least: number, most: number) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const place = within(-1000 * LARGEST_VALUE, 1000 * LARGEST_VALUE);
const length = within(1 / LARGEST_VALUE ** 3, 1000 * LARGEST_VALUE);

/**
 * How the scene is looked at. Every setting is declared here and only here: its checker gives its
 * type, and guards it in links, files and storage.
 */
const settings = {
  /** What the plot must show. Absent: fit the points. */
  area: v.object({ x: place, y: place, width: length, height: length }),
  /** Layers that differ from their default. */
  layers: v.record(v.string(), v.boolean()),
  /** The 3-D view's eye, in degrees. A pitch of 90 looks straight down. */
  orbit: v.object({ yaw: within(-360, 360), pitch: within(-90, 90), zoom: within(0.5, 6) }),
  panel: v.string(),
  /** The point that the Predict panel is about. */
  probe: v.array(place),
  /** The two features that the slice shows. */
  slice: v.pipe(v.array(v.pipe(within(0, 1e6), v.integer())), v.length(2)),
  stage: v.string(),
  /** Also stop at the points that pass the test. */
  visits: v.boolean(),
  /** Whether the controls of the variants are unfolded. */
  variants: v.boolean(),
};

export type View = { [Key in keyof typeof settings]?: v.InferOutput<(typeof settings)[Key]> };

/** The settings that can be read. The others return to their defaults, which loses no data. */
export function checkedView(view: Record<string, unknown>): View {
  const entries = Object.entries(settings).flatMap(([key, checker]) => {
    const { success, output } = v.safeParse(checker, view[key]);
    return success && output !== undefined ? [[key, output]] : [];
  });
  return Object.fromEntries(entries);
}
