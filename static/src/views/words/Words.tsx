import { range } from "d3-array";
import { useEffect, useMemo } from "preact/hooks";
import { withDefaults } from "../../api/options";
import { isJoint } from "../../maths/rule";
import { focusOf, type Moment, rowNumber } from "../../state/run/moment";
import { playing } from "../../state/run/player";
import { useEvaluation } from "../../state/run/resting";
import { moment } from "../../state/run/session";
import { shownOf } from "../../state/run/shown";
import { formatNumber } from "../../ui/format";
import { Scroller } from "../../ui/Scroller";
import { ModelName, NoWeights } from "../features/ModelName";
import { Lexicon } from "./lexicon";
import { t } from "./messages";
import { Named } from "./Named";
import { Sentence, signed, tint } from "./Sentence";
import { Typed } from "./Typed";
import "./words.css";

const MOST_WORDS = 8;
const MOST_CLASSES = 24;
const MOST_MISTAKES = 12;

function Learned({ shown, lexicon }: { shown: Moment; lexicon: Lexicon }) {
  const { rows, state, before, summary } = shown;
  const row = focusOf(shown);
  const pieces = row === undefined ? undefined : rows.sentences?.[row];
  const { batch, batch_size } = withDefaults(shown.request);
  if (summary || batch || batch_size > 1) return null;
  if (row === undefined || !pieces) {
    return <p class="learned note">{state.update === 0 && t("pressPlay")}</p>;
  }
  const position = before && typeof state.class === "number" ? state.class : rows.y[row];
  return (
    <figure class="learned">
      <figcaption>
        <span class="note">{t("sentence", { i: rowNumber(rows, row) })}</span>{" "}
        <Named rows={rows} position={rows.y[row]} />
        {" · "}
        <span class="note">
          {before
            ? t(isJoint(shown) ? "led" : "scored", { s: formatNumber(Number(state.score), 4) })
            : t("passed")}
        </span>
      </figcaption>
      <Sentence pieces={pieces} lexicon={lexicon} position={position} numbered />
    </figure>
  );
}

function Strongest({ lexicon, isLong }: { lexicon: Lexicon; isLong: boolean }) {
  const { rows } = lexicon;
  const count = isLong ? 2 * MOST_WORDS : MOST_WORDS;
  return (
    <div class={isLong ? "strongest long" : "strongest"}>
      {range(Math.min(rows.classes.length, MOST_CLASSES)).map((position) => (
        <figure key={position}>
          <figcaption>
            <span class="note">{t("strongest")}</span> <Named rows={rows} position={position} />
          </figcaption>
          <ol>
            {lexicon.strongestFor(position, count).map(([word, weight]) => (
              <li key={word} style={tint(lexicon, weight, position)}>
                <span title={word}>{word}</span> <span>{signed(weight)}</span>
              </li>
            ))}
          </ol>
        </figure>
      ))}
    </div>
  );
}

/** The server lists them, so they wait while the run plays. The count does not. */
function Wrong({ shown, lexicon }: { shown: Moment; lexicon: Lexicon }) {
  const { value: found, error, stale } = useEvaluation();
  const { wrong, testWrong } = shownOf(shown);
  const { rows = 0, test_rows = 0 } = shown.run.started ?? {};
  const { sentences, number, y = [], predicted = [] } = found?.mistakes ?? {};
  const count = test_rows
    ? t("testWrong", { k: testWrong ?? 0, n: test_rows })
    : t("trainWrong", { k: wrong, n: rows });
  const listed = stale || playing.value ? [] : (sentences ?? []).slice(0, MOST_MISTAKES);
  return (
    <figure class="wrong-sentences" aria-busy={stale}>
      <figcaption>
        <b>{count}</b> {listed.length > 0 && <span class="note">{t("arrow")}</span>}
      </figcaption>
      {error && <p class="note">{error}</p>}
      <ul>
        {listed.map((pieces, i) => (
          <li key={number?.[i]}>
            <span>
              <Named rows={shown.rows} position={y[i]} /> →{" "}
              <Named rows={shown.rows} position={predicted[i]} />
            </span>
            <Sentence pieces={pieces} lexicon={lexicon} position={predicted[i]} />
          </li>
        ))}
      </ul>
    </figure>
  );
}

/** The weights as words, around the sentence that has just changed them. */
export default function Words() {
  const shown = moment.value;
  const weights = shown && shownOf(shown).weights;
  const lexicon = useMemo(
    () => shown && weights?.w && new Lexicon(shown.rows, weights),
    [shown, weights],
  );
  // On a phone this view is taller than the part of the stage that stays above the settings.
  useEffect(() => void scrollTo(0, 0), []);
  if (!shown) return null;
  if (!weights || !lexicon) return <NoWeights />;
  const { wrong, testWrong } = shownOf(shown);
  // With no sentence to show, right or wrong, the words have the room.
  const isLong = !!shown.summary && !wrong && !testWrong && shown.rows.classes.length === 2;
  return (
    <Scroller class="view-scroll words" label={t("words")}>
      <ModelName />
      <Learned shown={shown} lexicon={lexicon} />
      <Strongest lexicon={lexicon} isLong={isLong} />
      <Typed moment={shown} weights={weights} lexicon={lexicon} />
      {shown.state.update > 0 && <Wrong shown={shown} lexicon={lexicon} />}
    </Scroller>
  );
}
