"""Timing a page from outside: what its frames cost, and how long a drag waits for its answer."""

import orjson
import psutil

SCRIPT_EVENTS = {"FunctionCall", "RunMicrotasks", "EvaluateScript", "MinorGC", "MajorGC"}
# A move is answered by the first picture painted after the end of a run that was asked for after
# it. The clock runs from the event's own time stamp until that frame has left the main thread.
WATCH_DRAG = """() => {
    const moves = [], asked = new Map(), watched = new WeakSet(), afterFrame = new MessageChannel();
    let answered = 0;
    window.waits = [];
    const note = ({buttons, timeStamp: at}) => buttons && at !== moves.at(-1) && moves.push(at);
    for (const type of ["pointerrawupdate", "pointermove"]) addEventListener(type, note, true);
    const {send} = WebSocket.prototype, {clearRect} = CanvasRenderingContext2D.prototype;
    const hear = ({data}) => {
        if (data.includes('"done"')) answered = asked.get(JSON.parse(data).run) ?? answered;
    };
    WebSocket.prototype.send = function (text) {
        const {type, run, credit} = JSON.parse(text);
        if (type === "start" && credit === 0) {
            asked.set(run, moves.length);
            if (!watched.has(this)) this.addEventListener("message", hear);
            watched.add(this);
        }
        send.call(this, text);
    };
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
        if (this.canvas.ariaLabel === "Plot") afterFrame.port2.postMessage(answered);
        clearRect.apply(this, box);
    };
    afterFrame.port1.onmessage = ({data: shown}) => {
        while (waits.length < shown) waits.push(performance.now() - moves[waits.length]);
    };
    window.allAnswered = () => waits.length === moves.length;
}"""


def frame_costs(page, act):
    """The script time of each frame drawn during `act`, in ms, and the frames drawn a second.

    Chromium's own trace gives the main thread's CPU time in every handler, callback, microtask and
    garbage collection since the frame before. Frames in which nothing was animated are left out.
    """
    browser = page.context.browser
    browser.start_tracing(page=page, categories=["devtools.timeline", "v8.execute"])
    act()
    events = orjson.loads(browser.stop_tracing())["traceEvents"]
    thread = next((e["pid"], e["tid"]) for e in events if e["name"] == "FireAnimationFrame")
    own = [e for e in events if (e["pid"], e["tid"]) == thread and e["ph"] == "X"]
    costs, times, cost, counted_until, animated = [], [], 0, 0, False
    for event in sorted(own, key=lambda e: (e["ts"], -e.get("dur", 0))):
        if event["name"] in SCRIPT_EVENTS and event["ts"] >= counted_until:
            cost += event.get("tdur", 0) / 1000
            counted_until = event["ts"] + event["dur"]
        elif event["name"] == "FireAnimationFrame":
            animated = True
        elif event["name"] == "PrePaint" and animated and event["ts"] >= counted_until:
            costs.append(cost)
            times.append(event["ts"] / 1e6)
            cost, animated = 0, False
    return costs, (len(times) - 1) / (times[-1] - times[0])


def tab_megabytes(browser):
    """The largest tab's own memory, and its resident memory, which adds the code all tabs share."""
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = [psutil.Process(entry["id"]) for entry in listed if entry["type"] == "renderer"]
    largest = max(tabs, key=lambda tab: tab.memory_info().rss).memory_full_info()
    return largest.uss / 1e6, largest.rss / 1e6
