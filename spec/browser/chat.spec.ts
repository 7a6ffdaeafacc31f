import { expect, test, vi } from "vitest";
import { useBrowser } from "./harness.js";
import { swipe } from "./support.js";

vi.setConfig({ testTimeout: 180_000 });
const open = useBrowser();
const PHONE = { width: 390, height: 700 };
/** The list's, above the first row and below the last. */
const PADDING = { top: 8, bottom: 12 };

async function openChat(options?, query = "?quiet") {
  const { page, frames } = await open(`examples/chat/index.html${query}`, options);
  page.setDefaultTimeout(60_000);
  await page.locator(".bubble").first().waitFor();
  const timeline = page.getByRole("region", { name: "Messages" });

  /** The bubbles in view, measured from the timeline's top, with the room left round the text as it is drawn. */
  const bubbles = () =>
    timeline.evaluate((element) => {
      const view = element.getBoundingClientRect();
      const all = [...element.querySelectorAll(".bubble")].map((bubble) => {
        const [box, row] = [bubble.getBoundingClientRect(), bubble.parentElement.getBoundingClientRect()];
        const widths = [...bubble.querySelectorAll("span")].map((line) => {
          const range = new Range();
          range.selectNodeContents(line);
          return range.getBoundingClientRect().width;
        });
        return {
          id: Number(bubble.dataset.id),
          text: bubble.textContent,
          top: box.top - view.top,
          rowTop: row.top - view.top,
          gapBelow: view.bottom - box.bottom,
          spareWidth: box.width - Math.max(...widths),
          lines: widths.length,
          spareHeight: box.height - bubble.firstChild.firstChild.offsetHeight,
        };
      });
      return all.filter(({ top, gapBelow }) => top < view.height && gapBelow < view.height);
    });
  const last = async () => (await bubbles()).at(-1);
  const expectAtEnd = (id) =>
    expect
      .poll(async () => {
        const bubble = await last();
        return [bubble?.id, Math.round(bubble?.gapBelow)];
      })
      .toEqual([id, PADDING.bottom]);
  const status = () => page.getByRole("status").textContent();
  const wheel = async (delta) => {
    await timeline.hover();
    await page.mouse.wheel(0, delta);
  };
  return { page, frames, timeline, bubbles, last, expectAtEnd, status, wheel };
}

test("it opens at the newest of 100,000 messages, in bubbles that hug their text at any width", async () => {
  const { page, bubbles, last, expectAtEnd, status, wheel } = await openChat({
    viewport: { width: 1200, height: 800 },
  });
  const seen = [];
  expect(await status()).toBe("100,000 messages");
  await expectAtEnd(-1);
  seen.push(...(await bubbles()));

  await page.setViewportSize(PHONE);
  await page.locator("aside").waitFor({ state: "hidden" });
  await expectAtEnd(-1);
  for (let i = 0; i < 4; i++) {
    const { id } = await last();
    await wheel(-500);
    await expect.poll(async () => (await last())?.id).toBeLessThan(id);
    seen.push(...(await bubbles()));
  }

  for (const script of [/[a-z]/, /\p{Script=Han}/u, /\p{Emoji_Presentation}/u])
    expect(seen.map(({ text }) => text).join("")).toMatch(script);
  expect(seen.some(({ lines }) => lines > 2)).toBe(true);
  for (const { text, spareWidth, spareHeight } of seen) {
    // Each edge is snapped to a pixel.
    expect(Math.abs(spareWidth - 28), text).toBeLessThan(2);
    expect(Math.abs(spareHeight - 18), text).toBeLessThanOrEqual(1);
  }
});

test("the composer grows, sends, and brings the timeline back to its end", async () => {
  const { page, last, expectAtEnd, status, wheel } = await openChat({ viewport: PHONE });
  const field = page.getByRole("textbox");
  const height = async () => (await field.boundingBox()).height;
  const jump = page.getByRole("button", { name: "Jump to latest" });

  await field.click();
  await page.keyboard.press("Enter");
  await page.keyboard.type("<b>Hi</b>");
  await page.keyboard.press("Shift+Enter");
  await page.keyboard.insertText("你好 👋");
  await expect.poll(height).toBe(66);
  await expectAtEnd(-1);

  await page.keyboard.press("Enter");
  await expectAtEnd(0);
  expect((await last()).text).toBe("<b>Hi</b>\n你好 👋");
  expect(await status()).toBe("100,001 messages");
  await expect.poll(height).toBe(44);

  await wheel(-3000);
  await jump.click();
  await expectAtEnd(0);

  await wheel(-3000);
  await jump.waitFor();
  await field.fill("x".repeat(200));
  await page.getByRole("button", { name: "Send" }).click();
  await expectAtEnd(1);
  expect(await field.evaluate((element) => element === document.activeElement)).toBe(true);
  expect((await last()).spareWidth).toBeGreaterThan(26);
  await jump.waitFor({ state: "hidden" });
});

test("older messages load without moving what is being read", async () => {
  const { page, frames, timeline, bubbles, last, status, wheel } = await openChat();
  await wheel(-5000);
  await expect.poll(async () => (await last())?.id).toBeLessThan(-20);
  await frames();
  const before = await bubbles();
  await page.getByRole("button", { name: "Load older" }).click();
  await expect.poll(status).toBe("101,000 messages");
  expect(await bubbles()).toEqual(before);

  // Reaching the top loads more, and the message that was first stays where a first message is.
  await timeline.press("Home");
  await expect.poll(status).toBe("102,000 messages");
  await frames();
  expect((await bubbles()).find(({ id }) => id === -101_000).rowTop).toBe(PADDING.top);
});

test("a finger and the scrollbar scroll it, and the document stays small", async () => {
  const chat = await openChat({ viewport: PHONE, hasTouch: true });
  const { page, last } = chat;
  const lastId = async () => (await last())?.id;

  const handle = await page.locator(".handle").boundingBox();
  await page.mouse.move(handle.x + 3, handle.y + 10);
  await page.mouse.down();
  await page.mouse.move(handle.x + 3, PHONE.height / 2, { steps: 5 });
  await page.mouse.up();
  await expect.poll(lastId).toBeLessThan(-40_000);
  await chat.frames();
  const middle = await lastId();
  expect(middle).toBeGreaterThan(-60_000);

  await swipe(chat, { x: 200, y: 150 }, { x: 200, y: 500 });
  await expect.poll(lastId).toBeLessThan(middle - 1);
  expect(await page.locator(".bubble").count()).toBeLessThan(25);
});

test("Page Up works on load, and moves by exactly a page each time", async () => {
  const { page, frames, timeline, bubbles, expectAtEnd } = await openChat({ viewport: PHONE });
  await expectAtEnd(-1);
  const { height } = await timeline.boundingBox();
  for (let i = 0; i < 12; i++) {
    const [{ id, top }] = await bubbles();
    await page.keyboard.press("PageUp");
    await frames();
    const moved = async () =>
      (await page.locator(`.bubble[data-id="${id}"]`).boundingBox()).y - (await timeline.boundingBox()).y - top;
    await expect.poll(async () => Math.abs((await moved()) - height * 0.875), { timeout: 5000 }).toBeLessThanOrEqual(1);
  }
});

test("incoming messages show at the end, and leave a reader who is further up alone", async () => {
  const { page, frames, bubbles, last, wheel } = await openChat({ viewport: PHONE }, "");
  await expect.poll(async () => (await last())?.id).toBeGreaterThanOrEqual(0);
  await wheel(-2000);
  await page.getByRole("button", { name: "Jump to latest" }).waitFor();
  await frames();
  const before = await bubbles();
  await page.getByRole("button", { name: /\d new/ }).waitFor();
  expect(await bubbles()).toEqual(before);
});

test("holding the scrollbar at the top while older messages load stays on the same message", async () => {
  const { page, frames, bubbles, status, expectAtEnd } = await openChat({ viewport: PHONE });
  await expectAtEnd(-1);
  const handle = await page.locator(".handle").boundingBox();
  await page.mouse.move(handle.x + 3, handle.y + 10);
  await page.mouse.down();
  await page.mouse.move(handle.x + 3, 20, { steps: 3 });
  await expect.poll(status).toBe("101,000 messages");
  await page.mouse.move(handle.x + 2, 18);
  await frames();
  expect((await bubbles()).find(({ id }) => id === -100_000).rowTop).toBe(PADDING.top);
});
