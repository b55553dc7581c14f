// Projector mode: the whole page magnified, the settings folded away, and a clicker's keys.
import { computed, effect, signal } from "@preact/signals";
import { recall, remember } from "../../api/storage";
import { isEmbedded } from "../../state/embed";
import { pause, stepBack, stepForward } from "../../state/run/player";
import { type Keys, offeredKeys } from "../../state/shortcuts";
import { IconButton } from "../../ui/Icon";
import { notify } from "../../ui/Notice";
import { pageZoom } from "../../ui/useCanvas";
import { t } from "../messages";
import "./projector.css";

/** The size that the plot and "This update" need, in CSS pixels. They are magnified to fill the window. */
const NEEDED = { width: 820, height: 550 };
const SCREEN = "M2.5 4h15M4 4v9h12V4M10 13v2.5M7 17.5l3-2 3 2";
const SLIDERS = "M3 6h8M15 6h2M3 14h2M9 14h8M13 4v4M7 12v4";

const chosen = signal(!isEmbedded && recall("projector") === "on");
const showsSettings = signal(false);
const blank = signal(false);
const magnification = signal(0);
const measure = () => {
  magnification.value = Math.min(innerWidth / NEEDED.width, innerHeight / NEEDED.height);
  document.documentElement.style.setProperty("--window-width", `${innerWidth}px`);
  document.documentElement.style.setProperty("--window-height", `${innerHeight}px`);
};
measure();
addEventListener("resize", measure);

const fits = computed(() => magnification.value > 1);
const isOn = computed(() => chosen.value && fits.value);

const toggleBlank = () => {
  blank.value = !blank.value;
};

/** What clickers send for next, previous, start, stop and blank, in lower case. */
const clicker: Keys = {
  pagedown: () => (offeredKeys().pagedown ?? stepForward)(),
  pageup: () => (offeredKeys().pageup ?? stepBack)(),
  f5: () => offeredKeys()[" "]?.(),
  escape: pause,
  b: toggleBlank,
  ".": toggleBlank,
};

function listenToClicker(event: KeyboardEvent): void {
  const key = event.key?.toLowerCase();
  // A capital B comes as Shift and then B, which must count as one press.
  if (key === "shift") return;
  const isTyping =
    key?.length === 1 && (event.target as Element).matches("[type=text], textarea, select");
  const isElsewhere =
    isTyping || event.ctrlKey || event.metaKey || document.querySelector(":modal");
  if (!blank.value && (isElsewhere || !Object.hasOwn(clicker, key))) return;
  // Whichever control has the focus, the clicker drives the run.
  event.preventDefault();
  (blank.value ? toggleBlank : clicker[key])();
}

effect(() => {
  const root = document.documentElement;
  pageZoom.value = isOn.value ? Math.floor(20 * magnification.value) / 20 : 1;
  root.style.setProperty("--zoom", String(pageZoom.peek()));
  root.classList.toggle("projector", isOn.value);
  root.classList.toggle("with-settings", showsSettings.value);
  root.classList.toggle("blank", blank.value);
  if (!isOn.value) return;
  addEventListener("keydown", listenToClicker, true);
  addEventListener("pointerdown", wake);
  return () => {
    removeEventListener("keydown", listenToClicker, true);
    removeEventListener("pointerdown", wake);
  };
});

function wake(): void {
  blank.value = false;
}

function toggle(): void {
  chosen.value = !chosen.value;
  remember("projector", chosen.value ? "on" : "off");
  notify(chosen.value ? () => t("clicker") : "");
}

export function ProjectorSwitch() {
  if (!fits.value) return null;
  return (
    <>
      {isOn.value && (
        <IconButton
          label={t("settings")}
          icon={SLIDERS}
          aria-expanded={showsSettings.value}
          onClick={() => {
            showsSettings.value = !showsSettings.value;
          }}
        />
      )}
      <IconButton label={t("projector")} icon={SCREEN} aria-pressed={isOn.value} onClick={toggle} />
    </>
  );
}
