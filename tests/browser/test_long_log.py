"""With TAKUROKU_CHAT_LINES=20000 and `-s`, this is also the measurement of a long log."""

import os
import statistics

from playwright.sync_api import expect

LINES = int(os.environ.get("TAKUROKU_CHAT_LINES", 500))

# A page at a time, as fast as frames allow. Gives each frame's length, and how far a line in sight ever slipped.
SCROLL_TO_THE_TOP = """async (log, seconds) => {
    const frame = () => new Promise(requestAnimationFrame);
    const [frames, deadline] = [[], Date.now() + seconds * 1000];
    let [slip, most] = [0, 0];
    while (log.scrollTop > 0 || log.querySelector(":scope > button")) {
        if (Date.now() > deadline) throw new Error("The log does not reach its start.");
        const start = performance.now();
        log.scrollTop -= log.clientHeight;
        const line = [...log.querySelectorAll("li")].find((line) => line.offsetTop >= log.scrollTop);
        const top = line.getBoundingClientRect().top;
        await frame();
        frames.push(performance.now() - start);
        slip = Math.max(slip, Math.abs(line.getBoundingClientRect().top - top));
        most = Math.max(most, log.querySelectorAll("li").length);
    }
    return { frames, slip, most };
}"""

# From Enter to the frame that shows the line, the server's round trip included.
SAY = """async (box, text) => {
    box.value = text;
    box.dispatchEvent(new Event("input"));
    const start = performance.now();
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    while (!document.querySelector(".line:last-child").textContent.includes(text)) {
        await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
}"""


def spread(milliseconds):
    percentiles = statistics.quantiles(milliseconds, n=100, method="inclusive")
    return f"median {percentiles[49]:.0f} ms, p99 {percentiles[98]:.0f} ms"


def test_a_long_log_is_read_to_its_start_through_a_small_window(table):
    seats = [table.gm, table.join("Mio")]
    table.gm.send("say", tab="info", text="The key is under the mat")
    for start in range(0, LINES, 50):
        texts = [
            f"2D6 line {n}" if n % 5 == 4 else f"line {n} 扉の向こうで物音がした。" for n in range(start, start + 50)
        ]
        seats[start // 50 % 2].converse(*({"type": "command", "command": {"kind": "say", "text": t}} for t in texts))
    page = table.gm.open()
    log, box = page.get_by_role("log"), page.locator("[name=say]")
    expect(log.get_by_text(f"line {LINES - 1}")).to_be_in_viewport()

    scrolled = log.evaluate(SCROLL_TO_THE_TOP, 60 + LINES / 50)
    expect(log.get_by_text("line 0 ")).to_be_in_viewport()
    assert scrolled["most"] <= 120
    assert scrolled["slip"] < 2

    seats[1].send("say", text="newer")
    expect(page.locator("[aria-live=polite]", has_text="Mio: newer")).to_be_attached()
    expect(log.get_by_text("line 0 ")).to_be_in_viewport()
    page.get_by_role("button", name="Jump to the latest").click()
    expect(log.get_by_text("newer")).to_be_in_viewport()

    saying = [box.evaluate(SAY, f"reply {n}.") for n in range(max(3, LINES // 200))]
    expect(log.locator(".line").last).to_be_in_viewport()
    print(f"\n{LINES} lines. Scrolling, a frame: {spread(scrolled['frames'])}. Saying a line: {spread(saying)}.")

    page.reload()
    page.get_by_role("tab", name="Info").click()
    expect(log).to_contain_text("The key is under the mat")
