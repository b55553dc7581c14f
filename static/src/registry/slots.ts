// Places on the page where parts stand one after another, in the order listed.
import { Algorithm, MoreOptions } from "../controls/Algorithm";
import { Examples } from "../controls/Examples";
import { Variants } from "../controls/Variants";
import { WayOut } from "../controls/WayOut";
import { DataButtons, DropTarget } from "../datasets/Entrance";
import { intake } from "../datasets/intake";
import { LessonsButton, lessonParts } from "../lessons/entrance";
import { Hint } from "../plot/Hint";
import { Tooltip } from "../plot/Tooltip";
import { hasNamedSides, isInline } from "../scene/points";
import { origin } from "../scene/scene";
import { Actions, openDialog } from "../share/Actions";
import { shows } from "../share/embed";
import { ProjectorSwitch } from "../shell/projector";
import { KeysSwitch, LanguageSwitch, ThemeSwitch } from "../shell/switches";
import { cycleMark, failureNote } from "../theory/parts";
import type { Part } from "../ui/lazy";
import { keptNote, roundingNote } from "../update/notes";

/** In the header, beside the title. */
export const headerLinks: Part[] = [{ id: "lessons", component: LessonsButton }];

/** In the header, at its far end. */
export const headerActions: Part[] = [
  { id: "projector", component: ProjectorSwitch },
  { id: "language", component: LanguageSwitch },
  { id: "theme", component: ThemeSwitch },
  { id: "share", component: Actions },
];

/** In place of the header, on an embedded page. */
export const embedFooter: Part[] = [{ id: "lab", load: () => import("../share/EmbedLink") }];

/** Under "Data". */
export const dataControls: Part[] = [
  { id: "examples", component: Examples },
  {
    id: "generator",
    load: () => import("../controls/Generator"),
    when: () => !!origin.value.generator,
  },
  { id: "files", component: DataButtons },
  { id: "dataset", load: () => import("../datasets/Summary"), when: () => !isInline.value },
  { id: "signs", load: () => import("../datasets/Signs"), when: () => hasNamedSides.value },
];

/** Under "Algorithm". */
export const algorithmControls: Part[] = [
  { id: "algorithm", component: Algorithm },
  { id: "variants", component: Variants },
];

/** Folded under "More". */
export const moreControls: Part[] = [
  { id: "options", component: MoreOptions },
  { id: "keys", component: KeysSwitch },
];

/** Over the plot's canvas. */
export const plotOverlays: Part[] = [
  { id: "hint", component: Hint },
  { id: "cursor", load: () => import("../plot/Cursor") },
  { id: "tooltip", component: Tooltip },
];

/** Between the stage and the status line, such as a long run's progress. */
export const stageNotes: Part[] = [
  { id: "way-out", component: WayOut },
  { id: "progress", load: () => import("../datasets/Progress"), when: () => !isInline.value },
];

/** On the timeline's track, which is their positioning box. */
export const timelineMarks: Part[] = [cycleMark];

/** Under the formulas of "This update". */
export const updateNotes: Part[] = [keptNote, failureNote, roundingNote];

/** Children of the page's grid: drawers, dialogs and drop targets. */
export const pageParts: Part[] = [
  ...lessonParts,
  {
    id: "share",
    load: () => import("../share/ShareDialog"),
    when: () => openDialog.value === "share",
  },
  {
    id: "export",
    load: () => import("../export/ExportDialog"),
    when: () => openDialog.value === "export",
  },
  { id: "drop", component: DropTarget, when: () => shows("data") },
  { id: "data", load: () => import("../datasets/DataDialog"), when: () => !!intake.value },
];
