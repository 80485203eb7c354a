/** @import { Link } from "../shared/link.js" */
/** @import { Screen } from "../shared/screen.js" */
/** @import { App } from "../shared/widget.js" */
/** @import { ChartPicture, ChartReply, ChooseFilter, ChooseTab, DashboardIntent, DashboardView } from "./messages.js" */
import { base64, bytesOf } from "../shared/base64.js";
import { button, download, fill, h, set, write } from "../shared/dom.js";
import { drawFilters } from "../shared/filters.js";
import { fullScreenButton } from "../shared/full-screen.js";
import { innerLink } from "../shared/link.js";
import { createRegister } from "../shared/register.js";
import { say } from "../shared/words.js";
import { drawStatistics } from "../statistics/panel.js";
import { drawChart } from "./chart.js";
import { keepPolling } from "./polling.js";
import "./dashboard.css";

const NARROW_PX = 560;
const LIVE = "Updates as rounds are saved in “{names}”.";

/** @type {App<DashboardView, DashboardIntent>} */
export function dashboardApp(link, signal) {
  const watch = keepPolling(link, signal);
  return (screen) => {
    watch(screen.root, screen.signal);
    drawDashboard(link, screen);
  };
}

/** @param {Link<DashboardView, DashboardIntent>} link @param {Screen} screen */
function drawDashboard(link, { root, body, signal, announce, keepFocus }) {
  let choosing = 0;
  let fetching = false;
  let drawn = "";

  /** @param {ChooseTab | ChooseFilter} intent */
  async function choose(intent) {
    choosing++;
    await link.send(intent);
    choosing--;
    update();
  }

  const tabs = link.view().tabs.map(([name, label]) => ({
    name,
    element: button(label, () => choose({ type: "tab", name })),
  }));
  const filters = drawFilters((name, value) => choose({ type: "filter", name, value }));
  const chart = drawChart();
  const panelLink = innerLink(link, "statistics", () => null);
  const statistics = drawStatistics(panelLink, { announce, keepFocus });
  const register = createRegister(async (file) =>
    link.send({ type: "class-list", name: file.name, content: await base64(file) }),
  );
  const message = h("p", { class: "ml-dashboard-message" }, "Drawing…");
  const plot = h("div", { class: "ml-dashboard-plot" }, message, set(chart.element, { hidden: true }));
  const counts = h("p", { class: "ml-dashboard-counts" });
  const faults = h("p", { class: "ml-notice ml-dashboard-faults" });
  const watching = h("p", { class: "ml-muted" });
  const save = button("Save picture", () => savePicture(link), "quiet");
  const enlarge = fullScreenButton(root);
  set(root, { "aria-label": "Dashboard of results" }).classList.add("ml-dashboard");
  fill(
    body,
    h("div", { class: "ml-dashboard-tabs", role: "group", "aria-label": "Chart" }, ...tabs.map((tab) => tab.element)),
    h("div", { class: "ml-dashboard-bar" }, filters.element, counts),
    faults,
    plot,
    statistics.element,
    register.element,
    h("div", { class: "ml-dashboard-foot" }, watching, save, enlarge),
  );

  /** One request at a time: whatever changes meanwhile is fetched when it returns. */
  async function fetchChart() {
    const narrow = root.clientWidth < NARROW_PX;
    const dark = root.dataset.theme === "dark";
    const wanted = `${link.view().version} ${narrow} ${dark}`;
    if (fetching || choosing || !root.clientWidth || wanted === drawn) return;
    fetching = true;
    const reply = await link.send({ type: "chart", narrow, dark });
    /** @type {ChartReply} */
    const page = reply.ok ? reply.value : { message: reply.error };
    fetching = false;
    drawn = wanted;
    if (signal.aborted) return;
    keepFocus(() => {
      if ("message" in page) write(message, page.message);
      else chart.show(page);
      message.hidden = !("message" in page);
      chart.element.hidden = "message" in page;
    });
    set(save, { "aria-disabled": "message" in page });
    if (root.matches(":focus-within")) announce("message" in page ? page.message : page.sentence);
    update();
  }

  function update() {
    const view = link.view();
    for (const { name, element } of tabs) set(element, { "aria-pressed": name === view.tab });
    keepFocus(() => filters.show(view.controls, !choosing));
    write(counts, view.simulated ? `Simulated: ${view.counts}` : view.counts);
    write(faults, view.faults.join("\n"));
    faults.hidden = !view.faults.length;
    const live = view.watching.length && !link.lost();
    write(watching, live ? say(LIVE, { names: view.watching.join("”, “") }) : "New rounds will not appear here.");
    const testing = view.tab === "test";
    plot.hidden = save.hidden = testing || Boolean(view.register);
    register.element.hidden = !view.register;
    if (view.register) register.draw(view.register);
    statistics.element.hidden = !testing;
    if (!plot.hidden) fetchChart();
    else if (testing && !choosing) statistics.refresh(view.version);
    set(plot, { "aria-busy": fetching || choosing > 0 });
  }

  const resizes = new ResizeObserver(() => queueMicrotask(update));
  resizes.observe(root);
  signal.addEventListener("abort", () => resizes.disconnect());
  const themes = new MutationObserver(update);
  themes.observe(root, { attributeFilter: ["data-theme"] });
  signal.addEventListener("abort", () => themes.disconnect());
  link.watch(update, signal);
}

/** @param {Link<DashboardView, DashboardIntent>} link */
async function savePicture(link) {
  const reply = await link.send({ type: "picture" });
  if (!reply.ok) return;
  /** @type {ChartPicture} */
  const picture = reply.value;
  download(picture.name, bytesOf(picture.png), "image/png");
}
