import { batch } from "@preact/signals";
import { useState } from "preact/hooks";
import { api } from "../../api/http";
import type { Schemas } from "../../api/types";
import { fit } from "../../drawing/plot";
import { replaceAll } from "../../panels/points/paste";
import { isEmpty, points, storedRows } from "../../state/scene/points";
import { FIRST_EXAMPLE, origin, request } from "../../state/scene/scene";
import { Fold } from "../../ui/Fold";
import { notify } from "../../ui/Notice";
import { t } from "./messages";

const POINTS = "3 3 +1\n4 3 +1\n1 1 -1";

/** The points that the work is checked on. Whoever has given none yet is asked for them first. */
export function Problem() {
  const [open, setOpen] = useState(isEmpty.value || origin.value.example === FIRST_EXAMPLE);
  const [text, setText] = useState("");
  const [error, setError] = useState("");

  async function takePoints(): Promise<void> {
    try {
      const read = await api<Schemas["Points"]>("points", { text });
      batch(() => {
        // A start that came with an example is not the exercise's.
        replaceAll(read, origin.value.example ? {} : { init: request.value.init });
        fit();
      });
      notify(() => [t("nowSettings"), ...read.notes].join(" "));
      setError("");
      setOpen(false);
    } catch (problem) {
      setError((problem as Error).message);
    }
  }

  const n = storedRows.value?.total ?? points.value.x.length;
  return (
    <Fold
      summary={t("problem")}
      inUse={<small class="in-use">{t("pointCount", { n })}</small>}
      open={open}
      onToggle={setOpen}
    >
      <p class="note">{t("howPoints")}</p>
      <textarea
        aria-label={t("problem")}
        placeholder={t("example", { text: POINTS })}
        spellcheck={false}
        autocapitalize="off"
        class="filled"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {error && (
        <p class="judgement wrong" role="alert">
          {error}
        </p>
      )}
      <button type="button" disabled={!text.trim()} onClick={takePoints}>
        {t("usePoints")}
      </button>
    </Fold>
  );
}
