// What the first view must know of lessons: their button, and when to fetch the rest.
import { signal } from "@preact/signals";
import { catalogue } from "../../api/language";
import { isEmbedded } from "../../state/embed";
import { viewKey } from "../../state/scene/scene";
import { Icon } from "../../ui/Icon";
import type { Part } from "../../ui/lazy";
import type { Tab } from "../../ui/Tabs";

export const nameOf = catalogue({
  lessons: ["Lessons", "课程"],
  practice: ["Practice", "练习"],
  marks: ["The lesson’s marks", "课程中的标注"],
  network: ["Network", "网络"],
});

export const PRACTICE = "practice";
const BOOK =
  "M10 5.5C8 4 5.5 4 3 4.5v11C5.5 15 8 15 10 16.5c2-1.5 4.5-1.5 7-1v-11C14.5 4 12 4 10 5.5v11";

/** The open lesson's id, or PRACTICE. */
export const opened = signal(
  (!isEmbedded && new URLSearchParams(location.search).get("lesson")) || null,
);
export const showsContents = signal(false);

export function LessonsButton() {
  const show = () => {
    showsContents.value = true;
  };
  return (
    <button
      id="lessons"
      type="button"
      class="quiet header-action"
      aria-label={nameOf("lessons")}
      aria-haspopup="dialog"
      onClick={show}
    >
      <Icon path={BOOK} />
      <span>{nameOf("lessons")}</span>
    </button>
  );
}

export const loadPractice = () => import("../practice/Practice");

const network = viewKey("network");
export const networkPanel: Tab = {
  id: "network",
  label: () => nameOf("network"),
  load: () => import("../../views/network/Network"),
  when: () => !!network.value,
};

export const lessonParts: Part[] = [
  { id: "contents", load: () => import("./Contents"), when: () => showsContents.value },
  {
    id: "lesson",
    load: () => import("./Lesson"),
    when: () => !!opened.value && opened.value !== PRACTICE,
  },
  { id: PRACTICE, load: loadPractice, when: () => opened.value === PRACTICE },
];
