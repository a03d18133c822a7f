import { post } from "../api.js";
import { FigureView } from "../figure.jsx";
import { Action } from "../form.jsx";
import { redrawWith } from "../navigation.js";
import { Rich } from "../rich.jsx";
import { t } from "../words.js";

/** @type {import("../types").Page} */
export async function explorerPage([problem, figure]) {
  const explore = (/** @type {{sliders?: object}} */ { sliders }) =>
    post("explorers/{problem}/{figure}", { problem, figure, sliders });
  const { sliders, loads = 0 } = history.state ?? {};
  const { title, figures, presets } = await explore({ sliders });
  return (
    <>
      <p class="kicker">{t("explore")}</p>
      <Rich as="h1" html={title} />
      <p class="note">{t(presets.length > 0 ? "load-numbers" : "nothing-to-load")}</p>
      <p class="row">
        {presets.map((preset) => (
          <Action
            label={<Rich html={preset.title} />}
            look="quiet"
            run={() => redrawWith({ sliders: preset.sliders, loads: loads + 1 })}
          />
        ))}
      </p>
      <FigureView
        key={loads}
        figure={figures[0]}
        recompute={async (moved) => (await explore(moved)).figures}
      />
    </>
  );
}
